//! A game's days and puzzles, as its editors see them.

use std::collections::HashMap;

use jiff::ToSpan;
use wordhall_proto::daily::v1::*;
use wordhall_rules::schedule::last_use;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::days::changed_meanwhile;
use crate::{Daily, Game, MAX_DAYS_AHEAD, catalogue, store};

const MAX_PUZZLES_LISTED: usize = 500;

impl<G: Game> Daily<G> {
    pub(crate) async fn list_days(&self, request: ListDaysRequest) -> Result<ListDaysResponse> {
        self.calendar(request.days).await
    }

    pub(crate) async fn choose_puzzle(
        &self,
        request: ChoosePuzzleRequest,
    ) -> Result<ChoosePuzzleResponse> {
        until_stored(|| self.try_choice(&request)).await?;
        Ok(ChoosePuzzleResponse {})
    }

    pub(crate) async fn swap_days(&self, request: SwapDaysRequest) -> Result<SwapDaysResponse> {
        let dates = [
            self.coming_day(&request.from_date)?,
            self.coming_day(&request.to_date)?,
        ];
        let seen = [request.from_word.as_str(), &request.to_word];
        until_stored(|| async {
            let mut schedule = self.schedule().await?;
            let current =
                dates.map(|date| schedule.days.get(&date).map_or("", |slot| &slot.puzzle_id));
            // A repeat of this request finds them exchanged.
            if current == [seen[1], seen[0]] {
                return Ok(Some(SwapDaysResponse {}));
            }
            if current != seen {
                return Err(changed_meanwhile(dates[usize::from(current[0] == seen[0])]));
            }
            for (date, id) in [(dates[1], seen[0]), (dates[0], seen[1])] {
                schedule.days.remove(&date);
                if !id.is_empty() {
                    schedule.choose(date, id);
                    schedule.note_edit(id);
                }
            }
            Ok(schedule.save().await?.map(|_| SwapDaysResponse {}))
        })
        .await
    }

    pub(crate) async fn list_versions(
        &self,
        request: ListVersionsRequest,
    ) -> Result<ListVersionsResponse> {
        let mut versions = Vec::new();
        for row in
            store::puzzles::versions(self.context.sql(), self.game.name(), &request.id).await?
        {
            versions.push(PuzzleVersion {
                version: row.version,
                cells: serde_json::from_str(&row.cells)?,
                replaced_at: row.replaced_at,
            });
        }
        Ok(ListVersionsResponse { versions })
    }

    pub(crate) async fn get_closed_word(
        &self,
        request: GetClosedWordRequest,
    ) -> Result<GetClosedWordResponse> {
        let word = self.closed_word(&request.date).await?;
        Ok(GetClosedWordResponse { word })
    }

    pub(crate) async fn list_puzzles(
        &self,
        request: ListPuzzlesRequest,
    ) -> Result<ListPuzzlesResponse> {
        let limit = input::within("limit", request.limit, 1..=MAX_PUZZLES_LISTED)?;
        let search = request.search.trim().to_lowercase();
        let schedule = self.schedule().await?;
        let chosen_days = schedule.days.iter().filter(|(_, slot)| slot.is_chosen);
        let dates: HashMap<_, _> = chosen_days
            .map(|(date, slot)| (&slot.puzzle_id, date))
            .collect();
        let mut puzzles = Vec::new();
        for (id, listed) in &schedule.catalogue.0 {
            if request.only_own && !listed.is_own {
                continue;
            }
            let cells = catalogue::cells::<G>(&listed.puzzle, &listed.byline);
            if id.contains(&search)
                || cells
                    .values()
                    .any(|text| text.to_lowercase().contains(&search))
            {
                puzzles.push(ListedPuzzle {
                    id: id.clone(),
                    cells,
                    version: listed.version,
                    own: listed.is_own,
                    date: dates.get(id).map(ToString::to_string),
                });
            }
        }
        puzzles.sort_by_key(|puzzle| (puzzle.id != search, !puzzle.own));
        let page = puzzles
            .into_iter()
            .skip(request.offset as usize)
            .take(limit);
        Ok(ListPuzzlesResponse {
            puzzles: page.collect(),
        })
    }

    /// `count` days from today on.
    pub async fn calendar(&self, count: u32) -> Result<ListDaysResponse> {
        let count = input::within("days", count, 1..=MAX_DAYS_AHEAD + 1)?;
        let (schedule, setups) = self.dealt_schedule().await?;
        let mut days = Vec::new();
        for date in schedule.today.series(1.day()).take(count) {
            let mut day = CalendarDay {
                date: date.to_string(),
                begun: date == schedule.today,
                ..CalendarDay::default()
            };
            if let Some(slot) = schedule.days.get(&date) {
                let id = &slot.puzzle_id;
                day.word = Some(id.clone());
                day.chosen = slot.is_chosen;
                day.own = schedule.catalogue.is_own(id);
                day.last_used = last_use(&schedule.days, date, id).map(|day| day.to_string());
                day.warnings = match setups.get(id) {
                    Some(setup) => G::warnings(setup),
                    None if day.begun => Vec::new(),
                    None => vec![format!(
                        "{id:?} is denied or unknown, so another puzzle will take its day unless you allow it"
                    )],
                };
            }
            days.push(day);
        }
        let has_own = schedule.catalogue.0.values().any(|listed| listed.is_own);
        let first_shipped = days
            .iter()
            .find(|day| has_own && !day.own && !day.begun && !day.chosen);
        Ok(ListDaysResponse {
            own_puzzles_end: first_shipped.map(|day| day.date.clone()),
            days,
        })
    }

    pub async fn closed_word(&self, date: &str) -> Result<Option<String>> {
        let date = self.context.closed_day(date)?;
        if let Some(day) = self.pinned_day(date).await? {
            return Ok(G::closed_answer(&day.puzzle_id));
        }
        if !self.context.is_playable(date) {
            return Ok(None);
        }
        // Nobody played that day, so its word is not worth waiting out an outage for.
        match self.day(date).await {
            Err(error) if error.reason == Reason::Unavailable => Ok(None),
            day => Ok(G::closed_answer(&day?.puzzle_id)),
        }
    }

    async fn try_choice(&self, request: &ChoosePuzzleRequest) -> Result<Option<()>> {
        let date = self.coming_day(&request.date)?;
        let mut schedule = self.schedule().await?;
        let current = schedule.days.get(&date).map(|slot| &slot.puzzle_id);
        // A repeat of this request finds its own word there.
        let is_as_seen = request.expected_word.is_none()
            || current == request.expected_word.as_ref()
            || current == request.word.as_ref();
        if !is_as_seen {
            return Err(changed_meanwhile(date));
        }
        if let Some(id) = current.cloned() {
            schedule.note_edit(&id);
        }
        match &request.word {
            Some(typed) => {
                let puzzle = self.game.choose(typed, &schedule.catalogue, date).await?;
                let id = G::puzzle_id(&puzzle).to_owned();
                schedule.put(puzzle, schedule.catalogue.is_own(&id))?;
                schedule.note_edit(&id);
                schedule.choose(date, &id);
            }
            None => schedule
                .days
                .retain(|&day, slot| day != date || !slot.is_chosen),
        }
        Ok(schedule.save().await?.map(drop))
    }
}
