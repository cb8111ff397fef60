//! The days as an editor sees them: their words, and the wording of their clues.

use jiff::ToSpan;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::last_use;
use wordhall_runtime::{Result, input};

use super::puzzles::require_playable;
use crate::schedule::{MAX_DAYS_AHEAD, Outlook};
use crate::store::corrections;
use crate::store::days::{self, Day};
use crate::store::puzzles::Catalogue;
use crate::words::normalize;
use crate::{DefineGame, draft, view};

impl DefineGame {
    pub(crate) async fn list_schedule(
        &self,
        request: ListScheduleRequest,
    ) -> Result<ListScheduleResponse> {
        let count = input::within("days", request.days, 1..=MAX_DAYS_AHEAD + 1)?;
        let today = self.schedule.begin_today().await?;
        let Outlook {
            catalogue,
            known,
            mut words,
        } = self.schedule.outlook(count - 1).await?;
        words.insert(0, (today.puzzle.word.clone(), false));
        let mut used = days::words(&mut self.context.sql().begin_snapshot().await?).await?;
        let mut days = Vec::new();
        for (date, (word, chosen)) in today.date.series(1.day()).zip(words) {
            let listed = catalogue.0.get(&word);
            days.push(ScheduledDay {
                date: date.to_string(),
                word: word.clone(),
                begun: date == today.date,
                chosen,
                warnings: listed
                    .map(|listed| draft::warnings(&listed.puzzle, &known))
                    .unwrap_or_default(),
                own: listed.is_some_and(|listed| listed.imported),
                last_used: last_use(&used, date, &word).map(|date| date.to_string()),
            });
            used.push((date, word));
        }
        let has_own = catalogue.0.values().any(|listed| listed.imported);
        let first_shipped = days
            .iter()
            .find(|day| !day.own && !day.begun && !day.chosen);
        Ok(ListScheduleResponse {
            own_puzzles_end: first_shipped
                .filter(|_| has_own)
                .map(|day| day.date.clone()),
            days,
        })
    }

    pub(crate) async fn schedule_puzzle(
        &self,
        request: SchedulePuzzleRequest,
    ) -> Result<SchedulePuzzleResponse> {
        self.schedule.begin_today().await?;
        let date = self.context.future_day(&request.date)?;
        let word = request.word.as_deref().map(normalize).transpose()?;
        if let Some(word) = &word {
            let listed = Catalogue::load(self.context.sql()).await?.take(word)?;
            let known = self.words.of_puzzles(date, vec![&listed.puzzle]).await?;
            require_playable(&listed, &known)?;
            // It was allowed for a later day.
            if known.get(word).is_none() {
                self.words.allow(word, date).await?;
            }
        }
        let (mut tx, _) = days::lock_schedule(self.context.sql()).await?;
        days::clear_choice(&mut tx, date).await?;
        days::choose(&mut tx, word.map(|word| (date, word)).into_iter().collect()).await?;
        tx.commit().await?;
        Ok(SchedulePuzzleResponse {})
    }

    pub(crate) async fn get_day(&self, request: GetDayRequest) -> Result<GetDayResponse> {
        let day = self.schedule.day_or_forecast(&request.date).await?;
        Ok(GetDayResponse {
            day: Some(self.editors_day(&day).await?),
        })
    }

    pub(crate) async fn correct_day(
        &self,
        request: CorrectDayRequest,
    ) -> Result<CorrectDayResponse> {
        let day = self.schedule.day_or_forecast(&request.date).await?;
        let correct = |puzzle| {
            let old = view::puzzle(puzzle, None);
            let new = request.clone();
            draft::parse(&Puzzle {
                definition: new.definition.unwrap_or(old.definition),
                equivalents: new.equivalents.map_or(old.equivalents, |new| new.words),
                sentence: new.sentence.unwrap_or(old.sentence),
                etymology: new.etymology.unwrap_or(old.etymology),
                ..old
            })
        };
        // Before reading, so that two editors' corrections both stand.
        let (mut tx, _) = days::lock_schedule(self.context.sql()).await?;
        let corrected = correct(self.corrections.puzzle(&day).await?)?;
        // The puzzle may come round again, and should not bring its typo with it.
        let mut listed = Catalogue::load(self.context.sql())
            .await?
            .0
            .remove(&day.puzzle.word);
        if let Some(listed) = &mut listed {
            listed.puzzle = correct(listed.puzzle.clone())?;
        }

        Catalogue::store(&mut tx, listed.into_iter().collect()).await?;
        if day.date <= self.context.today() {
            corrections::save(&mut tx, day.date, &corrected).await?;
        }
        tx.commit().await?;
        let day = self.schedule.day_or_forecast(&request.date).await?;
        Ok(CorrectDayResponse {
            day: Some(self.editors_day(&day).await?),
        })
    }

    async fn editors_day(&self, day: &Day) -> Result<EditorsDay> {
        let puzzle = self.corrections.puzzle(day).await?;
        Ok(EditorsDay {
            date: day.date.to_string(),
            word: puzzle.word.clone(),
            begun: day.date <= self.context.today(),
            clues: view::clues(&puzzle),
            target: day.target.as_ref().map(|target| target.spelling.clone()),
            warnings: puzzle.faults(),
            puzzle: Some(view::puzzle(puzzle, Some(day.date.to_string()))),
        })
    }
}
