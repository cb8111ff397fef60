//! Players' calls. A move, the stats, the leaderboard's outbox entry and the request's id are one compare-and-set.

use std::time::Duration;

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1::RecordSolveRequest;
use wordhall_rules::doantu::{self, MAX_GUESSES};
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Result, Tries, input};

use crate::moves::{Move, Mover, Receipt};
use crate::scorer::Scorer;
use crate::subjects::subject_of;
use crate::table::Table;
use crate::variant::Game;
use crate::{DoantuGame, view};

/// Twice as long as Telegram keeps an update.
pub const RECEIPT_LIFETIME_MS: i64 = 48 * 3_600_000;
/// For a web player's move that leaves the round going, which is retried at once or never.
const SHORT_RECEIPT_LIFETIME_MS: i64 = 15 * 60_000;
const NEAREST_SHOWN: usize = 20;
/// The round has ended by then, so its reply does not wait long for this extra.
const NEAREST_WAIT: Duration = Duration::from_secs(2);

struct Sitting {
    game: Game,
    player: Player,
    chat_id: Option<i64>,
    subject: String,
}

impl Sitting {
    fn of(seat: Option<Seat>) -> Result<Self> {
        let seat = input::required("seat", seat)?;
        let (game, player) = (Game::of(seat.variant())?, input::player(seat.player)?);
        let subject = seat
            .chat_id
            .map_or_else(|| subject_of(&player), |chat| chat.to_string());
        Ok(Self {
            game,
            player,
            chat_id: seat.chat_id,
            subject,
        })
    }
}

impl DoantuGame {
    pub(crate) async fn get_round(&self, request: GetRoundRequest) -> Result<GetRoundResponse> {
        let sitting = Sitting::of(request.seat)?;
        let mut mover = self.mover(sitting.game);
        let mut tries = Tries::default();
        loop {
            tries.begin().await;
            let mut table = self.table(&sitting).await?;
            if let Some(round) = table.active_round() {
                return Ok(GetRoundResponse {
                    round: Some(view::round(round)),
                });
            }
            table.round = Some(mover.active_or_new(&mut table).await?);
            self.context
                .kv()
                .commit(table.write(Commit::default(), mover.now)?)
                .await?;
        }
    }

    pub(crate) async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let sitting = Sitting::of(request.seat)?;
        let action = Move::Guess(sitting.game.normalize(&request.word)?);
        let (receipt, round) = self.make(&sitting, &request.request_id, action).await?;
        let ending = self.ending(sitting.game, receipt.ended.as_ref()).await;
        Ok(GuessResponse {
            outcome: receipt.outcome,
            guess: view::receipt_word(&receipt),
            round: Some(round),
            ending,
        })
    }

    pub(crate) async fn take_hint(&self, request: TakeHintRequest) -> Result<TakeHintResponse> {
        let (receipt, round) = self
            .make(&Sitting::of(request.seat)?, &request.request_id, Move::Hint)
            .await?;
        Ok(TakeHintResponse {
            outcome: receipt.outcome,
            hint: view::receipt_word(&receipt),
            round: Some(round),
        })
    }

    pub(crate) async fn give_up(&self, request: GiveUpRequest) -> Result<GiveUpResponse> {
        let sitting = Sitting::of(request.seat)?;
        let (receipt, _) = self
            .make(&sitting, &request.request_id, Move::GiveUp)
            .await?;
        Ok(GiveUpResponse {
            ending: self.ending(sitting.game, receipt.ended.as_ref()).await,
        })
    }

    pub(crate) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let doantu::Stats {
            played,
            solved,
            total_guesses,
            best_guess_count,
            last_result_at,
            hints,
            ..
        } = self.table(&Sitting::of(request.seat)?).await?.stats;
        Ok(GetStatsResponse {
            played,
            solved,
            total_guesses,
            best_guess_count,
            last_result_at,
            hints,
        })
    }

    pub(crate) async fn list_guesses(
        &self,
        request: ListGuessesRequest,
    ) -> Result<ListGuessesResponse> {
        let limit = input::within("limit", request.limit, 1..=MAX_GUESSES)?;
        let round = self
            .table(&Sitting::of(request.seat)?)
            .await?
            .round
            .unwrap_or_default();
        let page = round
            .by_warmth()
            .into_iter()
            .skip(request.offset as usize)
            .take(limit);
        let guesses = page
            .map(|position| view::word(&round.guesses[position], position))
            .collect();
        Ok(ListGuessesResponse {
            guesses,
            total: round.guesses.len() as u32,
        })
    }

    async fn make(
        &self,
        sitting: &Sitting,
        request_id: &str,
        action: Move,
    ) -> Result<(Receipt, Round)> {
        let kind = match action {
            Move::Guess(_) => "guess",
            Move::Hint => "hint",
            Move::GiveUp => "giveup",
        };
        // By player and not by subject, which a link or a group's new id may change between two deliveries.
        let receipt_key = format!(
            "{}:request:{}:{kind}:{}",
            sitting.game.name,
            sitting.player.id,
            input::id("requestId", request_id)?
        );
        let mut mover = self.mover(sitting.game);
        let shown = |receipt: Receipt, table: Table| {
            let round = view::round(
                receipt
                    .ended
                    .as_ref()
                    .or(table.round.as_ref())
                    .unwrap_or(&doantu::Round::default()),
            );
            Ok((receipt, round))
        };
        let mut tries = Tries::default();
        loop {
            tries.begin().await;
            let (mut table, earlier) = Table::load_with(
                self.context.kv(),
                sitting.game,
                &sitting.subject,
                &receipt_key,
            )
            .await?;
            if let Some(earlier) = earlier {
                return shown(serde_json::from_str(&earlier)?, table);
            }
            let receipt = mover.apply(&mut table, &action).await?;
            let is_lasting = receipt.ended.is_some() || sitting.player.telegram_id.is_some();
            let lifetime = if is_lasting {
                RECEIPT_LIFETIME_MS
            } else {
                SHORT_RECEIPT_LIFETIME_MS
            };
            let commit = Commit::default().expect(&receipt_key, None);
            let mut commit = commit.put(
                &receipt_key,
                serde_json::to_string(&receipt)?,
                Some(mover.now + lifetime),
            );
            let is_ranked = receipt
                .ended
                .as_ref()
                .is_some_and(doantu::Round::is_solved_unaided);
            if is_ranked {
                commit = commit.enqueue(self.outbox.entry(&self.solve(sitting, &table, mover.now)));
            }
            if self
                .context
                .kv()
                .commit(table.write(commit, mover.now)?)
                .await?
            {
                if is_ranked {
                    self.outbox.flush().await;
                }
                return shown(receipt, table);
            }
        }
    }

    async fn ending(&self, game: Game, round: Option<&doantu::Round>) -> Option<Ending> {
        let mut scorer = self.mover(game).scorer;
        let nearest = deadline::within(
            NEAREST_WAIT,
            scorer.neighbors_by_any_model(&round?.target, NEAREST_SHOWN),
        )
        .await;
        Some(view::ending(
            game,
            round?,
            nearest.unwrap_or_default().neighbors,
        ))
    }

    async fn table(&self, sitting: &Sitting) -> Result<Table> {
        Table::load(self.context.kv(), sitting.game, &sitting.subject).await
    }

    fn mover(&self, game: Game) -> Mover {
        Mover {
            game,
            scorer: Scorer::new(self.similarity.clone(), game.language),
            now: self.context.now(),
        }
    }

    /// The id names the round, so a backup that caught the result but not the round's end cannot count it twice.
    fn solve(&self, sitting: &Sitting, table: &Table, now: i64) -> RecordSolveRequest {
        let started_at = table
            .round
            .as_ref()
            .and_then(|round| round.started_at)
            .unwrap_or_default();
        let round = format!("{} {started_at} {}", sitting.subject, table.stats.played);
        RecordSolveRequest {
            solve_id: format!(
                "{:016x}",
                self.context.secret.derive_number("solve", &round)
            ),
            player: Some(sitting.player.clone()),
            game: sitting.game.name.into(),
            chat_id: sitting.chat_id,
            solved_at: now,
        }
    }
}
