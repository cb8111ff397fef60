//! Looking at a player's results and at flags, and striking or restoring a result.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::{Contest, ScoreParts, built_in, built_in_contests};
use wordhall_rules::points;
use wordhall_runtime::{Result, input};

use crate::boards::entry::{entry_ids, shortest_period_entry_id};
use crate::boards::reader::Board;
use crate::boards::view::no_entry;
use crate::boards::writer;
use crate::results::result::ContestResult;
use crate::{Leaderboard, store};

const RESULTS_LISTED: usize = 200;
const WITHHELD_LISTED: usize = 20;
const FLAGGED_LISTED: u32 = 1000;

impl Leaderboard {
    pub(crate) async fn remove_entry(
        &self,
        request: RemoveEntryRequest,
    ) -> Result<RemoveEntryResponse> {
        let board = Board::find(&self.context, &request.leaderboard_id).await?;
        let is_behind_row = |result: &ContestResult| {
            let boards = board.contest.boards(result.day, result.chat_id);
            result.ranked_score().is_some() && boards.contains(&board.id)
        };
        let count = self
            .review(&board.contest, &request.player_id, is_behind_row, true)
            .await?;
        Ok(RemoveEntryResponse {
            results_removed: count as u32,
        })
    }

    pub(crate) async fn review_result(
        &self,
        request: ReviewResultRequest,
    ) -> Result<ReviewResultResponse> {
        let contest = store::contests::get(self.context.sql(), &request.contest_id).await?;
        let has_key = |result: &ContestResult| result.key == request.key;
        self.review(&contest, &request.player_id, has_key, request.strike)
            .await?;
        Ok(ReviewResultResponse {})
    }

    pub(crate) async fn list_player_results(
        &self,
        request: ListPlayerResultsRequest,
    ) -> Result<ListPlayerResultsResponse> {
        let all = store::results::of_players(self.context.sql(), &[request.player_id]).await?;
        let mut all = newest_games(all);
        if let Some(id) = &request.leaderboard_id {
            let board = Board::find(&self.context, id).await?;
            all.retain(|result| is_behind(&board, result));
        }
        let mut results = Vec::new();
        for result in all.into_iter().take(RESULTS_LISTED) {
            let ScoreParts { guesses, hints, .. } = score_parts(&result);
            results.push(PlayerResult {
                guesses,
                hints,
                leaderboard_id: self.first_board(&result).await?,
                withheld: result.withholding().map(Into::into),
                contest_id: result.contest_id,
                key: result.key,
                date: result.day.to_string(),
                score: result.score,
                initials: result.initials,
                is_removed: result.is_removed,
                flags: result.flags.into_iter().map(Into::into).collect(),
            });
        }
        Ok(ListPlayerResultsResponse { results })
    }

    pub(crate) async fn list_withheld(
        &self,
        request: ListWithheldRequest,
    ) -> Result<ListWithheldResponse> {
        let all = newest_games(
            store::results::off_the_boards(self.context.sql(), &request.player_id).await?,
        );
        let scored = all.iter().filter(|result| result.score.is_some());
        let reason = |result: &ContestResult| match result.is_removed {
            true => Some(Withholding::Struck),
            false => result.withholding(),
        };
        let withheld: Vec<_> = scored
            .filter_map(|result| Some((result, reason(result)?)))
            .collect();
        let mut results = Vec::new();
        for (result, reason) in withheld.into_iter().take(WITHHELD_LISTED) {
            results.push(WithheldResult {
                contest_id: result.contest_id.clone(),
                date: result.day.to_string(),
                leaderboard_id: self.first_board(result).await?,
                reason: reason.into(),
            });
        }
        Ok(ListWithheldResponse { results })
    }

    pub(crate) async fn list_flags(&self, _: ListFlagsRequest) -> Result<ListFlagsResponse> {
        let sql = self.context.sql();
        let mut results = store::results::newest_flagged(sql, FLAGGED_LISTED).await?;
        results.retain(is_whole_game);
        let player_ids = results.iter().map(|result| result.player_id.as_str());
        let names = store::players::names(sql, player_ids.collect()).await?;
        let mut flags = Vec::new();
        for result in &results {
            let leaderboard_id = self.first_board(result).await?;
            let ScoreParts { guesses, hints, .. } = score_parts(result);
            let mut copied = None;
            if result.flags.contains(&FlagReason::RepeatedHistory) {
                copied =
                    store::results::first_with_same_words(sql, result, &leaderboard_id).await?;
            }
            let (copied_player_id, copied_player_name) = copied.unzip();
            flags.extend(result.flags.iter().map(|&reason| Flag {
                words: result.history.clone(),
                copied_player_id: copied_player_id.clone(),
                copied_player_name: copied_player_name.clone(),
                guesses,
                hints,
                player_id: result.player_id.clone(),
                player_name: names.get(&result.player_id).cloned().unwrap_or_default(),
                leaderboard_id: leaderboard_id.clone(),
                contest_id: result.contest_id.clone(),
                key: result.key.clone(),
                reason: reason.into(),
                score: result.score,
                at: result.played_at,
                is_held: result.is_held,
            }));
        }
        Ok(ListFlagsResponse { flags })
    }

    /// Strikes or restores some of a player's results, with the other parts of their games. Returns
    /// how many there were.
    async fn review(
        &self,
        contest: &Contest,
        player_id: &str,
        is_meant: impl Fn(&ContestResult) -> bool,
        strike: bool,
    ) -> Result<usize> {
        let player_id = input::id("player_id", player_id)?;
        let mut tx = self.context.sql().begin().await?;
        let mut locked = Vec::new();
        for contest in contests_of_same_game(contest) {
            if let Some(version) = store::locks::acquire(&mut tx, &contest.id).await? {
                locked.push((contest, version));
            }
        }
        let results = store::results::in_contest(&mut tx, &contest.id, [player_id]).await?;
        let ids: BTreeSet<_> = results
            .iter()
            .filter(|result| is_meant(result))
            .map(ContestResult::id)
            .collect();
        if ids.is_empty() {
            return Err(no_entry());
        }
        for (contest, version) in locked {
            let parts = store::results::load(&mut tx, &contest.id, ids.clone()).await?;
            let affected = parts
                .values()
                .flat_map(|result| entry_ids(&contest, result))
                .collect();
            store::results::review(&mut tx, &contest.id, ids.clone(), strike).await?;
            writer::refresh(&mut tx, version, &contest, &affected).await?;
        }
        let daily = results
            .iter()
            .filter(|result| is_meant(result) && result.is_daily());
        store::point_days::reopen(&mut tx, daily.map(|result| result.day).collect()).await?;
        tx.commit().await?;
        Ok(ids.len())
    }

    /// The board of its contest's shortest period.
    async fn first_board(&self, result: &ContestResult) -> Result<String> {
        let contest = store::contests::get(self.context.sql(), &result.contest_id).await?;
        Ok(shortest_period_entry_id(&contest, result).board)
    }
}

fn newest_games(mut results: Vec<ContestResult>) -> Vec<ContestResult> {
    results.retain(is_whole_game);
    results.sort_by_key(|result| Reverse(result.played_at));
    results
}

/// Points stand for the results of all the daily games.
fn is_behind(board: &Board, result: &ContestResult) -> bool {
    let is_of_contest = match board.contest.id.as_str() {
        points::CONTEST => result.is_daily() && built_in(&result.contest_id).is_some(),
        id => result.contest_id == board.contest.part_of.as_deref().unwrap_or(id),
    };
    is_of_contest
        && board
            .contest
            .boards(result.day, result.chat_id)
            .contains(&board.id)
}

fn score_parts(result: &ContestResult) -> ScoreParts {
    match (built_in(&result.contest_id), result.score) {
        (Some(contest), Some(score)) => contest.row_detail.split(score),
        _ => ScoreParts::default(),
    }
}

/// A game is listed once, under its own contest.
pub fn is_whole_game(result: &ContestResult) -> bool {
    result.contest_id != points::CONTEST
        && built_in(&result.contest_id).is_none_or(|contest| contest.part_of.is_none())
}

/// A contest and those that share its games, always in one order, so that locks cannot deadlock.
fn contests_of_same_game(contest: &Contest) -> Vec<Contest> {
    let game = |contest: &Contest| contest.part_of.clone().unwrap_or(contest.id.clone());
    let mut contests = built_in_contests(&[]);
    contests.retain(|other| game(other) == game(contest));
    if contests.is_empty() {
        contests.push(contest.clone());
    }
    contests
}
