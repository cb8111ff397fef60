//! Listing, checking and linking puzzles.

use std::collections::HashMap;

use jiff::ToSpan;
use wordhall_daily::Listed;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::draft::{faults, require_playable};
use crate::words::{KnownWords, normalize};
use crate::{DefineGame, view};

const MAX_PUZZLES_A_PAGE: usize = 1000;
/// As far as an attempt earns points.
const BONUS_RADIUS: u32 = 30;

impl DefineGame {
    pub(crate) async fn list_puzzles(
        &self,
        request: ListPuzzlesRequest,
    ) -> Result<ListPuzzlesResponse> {
        let limit = input::within("limit", request.limit, 1..=MAX_PUZZLES_A_PAGE)?;
        let search = request.search.trim().to_lowercase();
        let schedule = self.daily.schedule().await?;
        let mut found = Vec::from_iter(schedule.catalogue.0.into_values());
        found.retain(|listed| {
            listed.puzzle.word.contains(&search) && (listed.is_own || !request.only_own)
        });
        found.sort_by_key(|listed| (listed.puzzle.word != search, !listed.is_own));
        let page: Vec<_> = found
            .into_iter()
            .skip(request.offset as usize)
            .take(limit)
            .collect();

        let puzzles = Vec::from_iter(page.iter().map(|listed| &listed.puzzle));
        let known = self.known_within_a_year(&puzzles).await?;
        let chosen_days = schedule.days.iter().filter(|(_, slot)| slot.is_chosen);
        let latest_choices: HashMap<_, _> = chosen_days
            .map(|(date, slot)| (&slot.puzzle_id, date))
            .collect();
        let message = |Listed::<define::Puzzle> { puzzle, is_own, .. }| {
            let date = latest_choices.get(&puzzle.word).map(ToString::to_string);
            ListedPuzzle {
                own: is_own,
                target: known.target(&puzzle).map(|target| target.spelling),
                puzzle: Some(view::puzzle(puzzle, date)),
            }
        };
        Ok(ListPuzzlesResponse {
            puzzles: page.into_iter().map(message).collect(),
        })
    }

    pub(crate) async fn check_puzzles(
        &self,
        _: CheckPuzzlesRequest,
    ) -> Result<CheckPuzzlesResponse> {
        let catalogue = self.daily.catalogue().await?;
        let known = self.known_within_a_year(&catalogue.puzzles()).await?;
        let mut all = Vec::new();
        for puzzle in catalogue.puzzles() {
            let found = [faults(puzzle, &known, false), known.warnings(puzzle)].concat();
            all.extend(
                found
                    .iter()
                    .map(|warning| format!("{}: {warning}", puzzle.word)),
            );
        }
        Ok(CheckPuzzlesResponse {
            puzzles: catalogue.0.len() as u32,
            warnings: all,
        })
    }

    pub(crate) async fn link_puzzle(
        &self,
        request: LinkPuzzleRequest,
    ) -> Result<LinkPuzzleResponse> {
        until_stored(|| async {
            let mut schedule = self.daily.schedule().await?;
            let listed = schedule.catalogue.get(&normalize(&request.word)?)?;
            let linked = define::Puzzle {
                entry: request.entry.as_deref().map(normalize).transpose()?,
                ..listed.puzzle.clone()
            };
            let current = listed.puzzle.entry.as_deref().unwrap_or_default();
            if request
                .expected_entry
                .as_ref()
                .is_some_and(|seen| seen != current)
                && linked != listed.puzzle
            {
                return Err(
                    Reason::StaleMove.because("that puzzle's link has changed since you opened it")
                );
            }
            let known = self.known_within_a_year(&[&linked]).await?;
            require_playable(&linked, &known, listed.is_own)?;
            schedule.put(linked, listed.is_own)?;
            schedule.save().await
        })
        .await?;
        Ok(LinkPuzzleResponse {})
    }

    pub(crate) async fn list_bonus_neighbors(
        &self,
        request: ListBonusNeighborsRequest,
    ) -> Result<ListBonusNeighborsResponse> {
        let tomorrow = self.context.today().saturating_add(1.day());
        let word = normalize(&request.entry)?;
        let known = self.words.look_up(tomorrow, vec![word.clone()]).await?;
        let no_entry =
            || Reason::TargetNotFound.because(format_args!("{word:?} has no dictionary entry"));
        let target = known.entry(&word).ok_or_else(no_entry)?;
        let words = self
            .words
            .neighbors(tomorrow, &target, BONUS_RADIUS)
            .await?;
        let neighbors = words.into_iter().map(|word| BonusNeighbor {
            offset: word.lex_rank as i32 - target.rank as i32,
            tier: view::tier(word.lex_rank.abs_diff(target.rank)).into(),
            word: word.spelling,
        });
        Ok(ListBonusNeighborsResponse {
            neighbors: neighbors.collect(),
            entry: target.spelling,
        })
    }

    /// Knows the words that are allowed only from their days, too.
    async fn known_within_a_year(&self, puzzles: &[&define::Puzzle]) -> Result<KnownWords> {
        let day = self.context.today().saturating_add(1.year());
        self.words.of_puzzles(day, puzzles).await
    }
}
