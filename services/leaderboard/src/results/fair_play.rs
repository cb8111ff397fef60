//! Flags a game's result by the evidence that came with it.

use std::time::Duration;

use jiff::ToSpan;
use wordhall_proto::common::v1::Origin;
use wordhall_proto::leaderboard::v1::{Evidence, FlagReason};
use wordhall_rules::contests::BoardId;
use wordhall_rules::fair_play::*;
use wordhall_runtime::{Context, Result};

use crate::results::result::ContestResult;
use crate::store;
use crate::store::fair_play::FinishedGame;

const ARCHIVE_GAME_DAYS: u16 = 90;
const SWEEP_EVERY: Duration = Duration::from_secs(600);
/// Leaves time for a quick win that an outage has held up.
const ENDINGS_KEPT_MS: i64 = 24 * 3_600_000;

pub struct FairPlay {
    context: Context,
}

impl FairPlay {
    pub fn start(context: &Context) -> Self {
        let sweeping = context.clone();
        context.every(SWEEP_EVERY, move || sweep(sweeping.clone()));
        Self {
            context: context.clone(),
        }
    }

    pub async fn examine(&self, result: &mut ContestResult, evidence: Evidence) -> Result<()> {
        let is_won = result.score.is_some();
        let is_quick = evidence.is_flawless || is_quick_win(evidence.guesses, evidence.hints);
        result.is_quick_win = is_won && is_quick;
        if is_won && is_too_fast(evidence.letters_typed, evidence.typing_ms) {
            result.flags.push(FlagReason::TooFast);
        }
        if result.is_quick_win {
            let earlier =
                store::results::count_quick_wins(self.context.sql(), result, RESULTS_JUDGED - 1)
                    .await?;
            if is_too_lucky(&result.contest_id, earlier + 1)
                || is_beyond_luck(&result.contest_id, evidence.guesses)
            {
                result.flags.push(FlagReason::TooLucky);
            }
        }
        match evidence.origin {
            Some(origin) => self.examine_address(result, origin).await,
            None => Ok(()),
        }
    }

    /// Flags a quick win whose answer was just shown at its address. Any other game is stored, to
    /// judge later wins by.
    async fn examine_address(&self, result: &mut ContestResult, origin: Origin) -> Result<()> {
        let board = BoardId::of_day(&result.contest_id, result.day).to_string();
        if result.is_quick_win {
            let since = result.played_at - SHOWN_ANSWER_MS;
            let (thrown, ordinary) = store::fair_play::count_endings(
                self.context.sql(),
                &origin.address_hash,
                &board,
                since,
            )
            .await?;
            if was_shown_answer(thrown, ordinary) {
                result.flags.push(FlagReason::ShownAnswer);
                return Ok(());
            }
        }
        let game = format!("{} {board}", result.player_id);
        let ending = FinishedGame {
            address_hash: origin.address_hash,
            board,
            game_hash: self
                .context
                .secret
                .derive_number("ending", &game)
                .cast_signed(),
            is_thrown: result.score.is_none()
                && is_thrown(origin.player_created_at, result.played_at),
            ended_at: result.played_at,
        };
        store::fair_play::add_ending(self.context.sql(), ending).await
    }
}

async fn sweep(context: Context) -> Result<()> {
    let now = context.steady_now().await?;
    let yesterday = context.calendar.day_at(now).saturating_sub(1.day());
    let archive_time = now - context.kept_for_ms(ARCHIVE_GAME_DAYS);
    store::progress::delete_before(context.sql(), yesterday, archive_time).await?;
    // Address hashes go by the system clock, so that they are never kept longer than is stated.
    store::fair_play::delete_before(context.sql(), yesterday, context.now() - ENDINGS_KEPT_MS).await
}
