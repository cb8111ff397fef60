//! The days as an editor sees them: their words, and the wording of their clues.

use wordhall_daily::Day;
use wordhall_proto::daily::v1::CalendarDay;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Reason, Result, until_stored};

use crate::game::Define;
use crate::{DefineGame, draft, view};

impl DefineGame {
    pub(crate) async fn list_schedule(
        &self,
        request: ListScheduleRequest,
    ) -> Result<ListScheduleResponse> {
        let calendar = self.daily.calendar(request.days).await?;
        let scheduled = |day: CalendarDay| ScheduledDay {
            date: day.date,
            word: day.word.unwrap_or_default(),
            begun: day.begun,
            chosen: day.chosen,
            warnings: day.warnings,
            own: day.own,
            last_used: day.last_used,
        };
        Ok(ListScheduleResponse {
            days: calendar.days.into_iter().map(scheduled).collect(),
            own_puzzles_end: calendar.own_puzzles_end,
        })
    }

    pub(crate) async fn get_day(&self, request: GetDayRequest) -> Result<GetDayResponse> {
        let day = self.daily.day_to_edit(&request.date).await?;
        Ok(GetDayResponse {
            day: Some(self.editors_day(day)),
        })
    }

    pub(crate) async fn correct_day(
        &self,
        request: CorrectDayRequest,
    ) -> Result<CorrectDayResponse> {
        until_stored(|| self.try_correction(&request)).await?;
        let day = self.daily.day_to_edit(&request.date).await?;
        Ok(CorrectDayResponse {
            day: Some(self.editors_day(day)),
        })
    }

    async fn try_correction(&self, request: &CorrectDayRequest) -> Result<Option<()>> {
        let mut schedule = self.daily.schedule().await?;
        let mut day = self.daily.day_to_edit(&request.date).await?;
        day.require_as_seen(request.expected_word.as_deref(), None)?;
        if request
            .definition
            .as_ref()
            .is_some_and(|text| text.trim().is_empty())
        {
            return Err(Reason::InvalidRequest.because("the definition cannot be empty"));
        }
        let corrected = reworded(&day.setup.puzzle, request)?;
        // A repeat of this request finds its own wording there, in a later version.
        if corrected == day.setup.puzzle {
            return Ok(Some(()));
        }
        day.require_as_seen(None, request.expected_version)?;
        // The puzzle may come round again, and should not bring its typo with it.
        if let Ok(listed) = schedule.catalogue.get(&day.puzzle_id) {
            schedule.put(reworded(&listed.puzzle, request)?, listed.is_own)?;
        }
        if day.date <= self.context.today() {
            day.setup.puzzle = corrected;
            day.version += 1;
            schedule.pin(&day)?;
        }
        Ok(schedule.save().await?.map(drop))
    }

    fn editors_day(&self, day: Day<Define>) -> EditorsDay {
        let puzzle = day.setup.puzzle;
        EditorsDay {
            date: day.date.to_string(),
            word: day.puzzle_id,
            version: day.version,
            begun: day.date <= self.context.today(),
            clues: view::clues(&puzzle),
            target: day.setup.target.map(|target| target.spelling),
            warnings: puzzle.faults(),
            puzzle: Some(Puzzle {
                byline: Some(day.byline),
                ..view::puzzle(puzzle, Some(day.date.to_string()))
            }),
        }
    }
}

fn reworded(puzzle: &define::Puzzle, request: &CorrectDayRequest) -> Result<define::Puzzle> {
    let old = view::puzzle(puzzle.clone(), None);
    let new = request.clone();
    draft::parse(&Puzzle {
        definition: new.definition.unwrap_or(old.definition),
        equivalents: new.equivalents.map_or(old.equivalents, |new| new.words),
        sentence: new.sentence.unwrap_or(old.sentence),
        etymology: new.etymology.unwrap_or(old.etymology),
        ..old
    })
}
