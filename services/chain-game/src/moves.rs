//! Looking, playing and skipping, in any kind of match.

use wordhall_proto::chain_game::v1::*;
use wordhall_rules::chain::{self, Position, Word};
use wordhall_runtime::{Reason, Result, until_stored};

use crate::matches::{Addition, Match};
use crate::referee::Referee;
use crate::store::words::{self, WordRow};
use crate::vocabulary::typed_word;
use crate::{ChainGame, view};

impl ChainGame {
    pub(crate) async fn get_chain(&self, request: GetChainRequest) -> Result<GetChainResponse> {
        let at = self.find_match(request.seat).await?;
        let chain = view::chain(&at, &self.latest_rows(&at).await?);
        Ok(GetChainResponse { chain: Some(chain) })
    }

    pub(crate) async fn play_word(&self, request: PlayWordRequest) -> Result<PlayWordResponse> {
        let at = self.find_match(request.seat).await?;
        let word = typed_word(&request.word)?;
        let move_id = self.move_id(&at.player, &request.request_id, &[&at.id, &word.spelling])?;
        until_stored(|| self.try_word(&at, &word, &move_id)).await
    }

    async fn try_word(
        &self,
        at: &Match,
        word: &Word,
        move_id: &str,
    ) -> Result<Option<PlayWordResponse>> {
        let mut rows = self.latest_rows(at).await?;
        let respond = |outcome, rows: &[WordRow]| PlayWordResponse {
            outcome: view::outcome(outcome).into(),
            chain: Some(view::chain(at, rows)),
            ..PlayWordResponse::default()
        };
        if let Some(earlier) = words::of_move(self.context.sql(), move_id).await? {
            let outcome = match earlier.is_win {
                0 => chain::Outcome::Accepted,
                _ => chain::Outcome::Won,
            };
            return Ok(Some(respond(outcome, &self.latest_rows(at).await?)));
        }
        let last = open_position(at, &rows)?;
        let position = Position {
            last_word: &Word::new(&last.word),
            length: last.length as u32,
            is_own_word: last.played_by() == Some(&at.player.id),
        };
        if let Some(refusal) = position.refuse(word) {
            return Ok(Some(PlayWordResponse {
                was_overtaken: refusal == chain::Outcome::WrongStart && was_overtaken(word, &rows),
                ..respond(refusal, &rows)
            }));
        }
        let is_ranked = last.computer().is_none();
        let mut referee = Referee::after(last, self, at.group_id());
        let verdict = referee.play(word).await?;
        if !referee.added.is_empty() {
            let addition = Addition {
                rows: referee.added,
                move_id: Some(move_id.into()),
                points: verdict.outcome.points().filter(|_| is_ranked),
            };
            match self.store(at, addition).await? {
                Some(added) => rows.extend(added),
                None => return Ok(None),
            }
        } else if verdict.outcome == chain::Outcome::AlreadyUsed && self.has_moved_on(&rows).await?
        {
            // It was used by a move that came after the rows were read.
            return Ok(None);
        }
        Ok(Some(PlayWordResponse {
            proposal: verdict.can_be_proposed.then(|| word.spelling.clone()),
            ..respond(verdict.outcome, &rows)
        }))
    }

    pub(crate) async fn skip_round(&self, request: SkipRoundRequest) -> Result<SkipRoundResponse> {
        let at = self.find_match(request.seat).await?;
        let move_id = self.move_id(&at.player, &request.request_id, &[&at.id])?;
        let chain = until_stored(|| async {
            let rows = self.latest_rows(&at).await?;
            if let Some(chain) = self.repeated(&at, &move_id).await? {
                return Ok(Some(chain));
            }
            let last = open_position(&at, &rows)?;
            if request
                .round
                .is_some_and(|round| i64::from(round) != last.round)
            {
                return Err(Reason::StaleMove.because("that round is over"));
            }
            if at.can_skip_at(&last) > Some(self.context.now()) {
                let rule = "only the room's maker can skip, until a minute passes without a word";
                return Err(Reason::NotEligible.because(rule));
            }
            let mut referee = Referee::after(last, self, at.group_id());
            referee.skip().await?;
            self.open_round(&at, rows, referee.added, &move_id).await
        });
        Ok(SkipRoundResponse {
            chain: Some(chain.await?),
        })
    }

    pub(crate) async fn face_computer(
        &self,
        request: FaceComputerRequest,
    ) -> Result<FaceComputerResponse> {
        let level = request.level();
        let at = self.find_match(request.seat).await?;
        if level == Level::Unspecified || at.chat_id <= Some(0) {
            return Err(Reason::InvalidRequest.because("this needs a level and a private chat"));
        }
        let move_id = self.move_id(&at.player, &request.request_id, &[&at.id, "/new"])?;
        let chain = until_stored(|| async {
            let rows = self.latest_rows(&at).await?;
            if let Some(chain) = self.repeated(&at, &move_id).await? {
                return Ok(Some(chain));
            }
            let mut referee = Referee::after(rows.last().cloned().unwrap_or_default(), self, None);
            referee.start(self.draw_opening().await?, level);
            self.open_round(&at, rows, referee.added, &move_id).await
        });
        Ok(FaceComputerResponse {
            chain: Some(chain.await?),
        })
    }

    /// The chain, if this move has been made already.
    async fn repeated(&self, at: &Match, move_id: &str) -> Result<Option<Chain>> {
        if words::of_move(self.context.sql(), move_id).await?.is_none() {
            return Ok(None);
        }
        Ok(Some(view::chain(at, &self.latest_rows(at).await?)))
    }

    async fn open_round(
        &self,
        at: &Match,
        rows: Vec<WordRow>,
        added: Vec<WordRow>,
        move_id: &str,
    ) -> Result<Option<Chain>> {
        let addition = Addition {
            rows: added,
            move_id: Some(move_id.into()),
            points: None,
        };
        let stored = self.store(at, addition).await?;
        Ok(stored.map(|added| view::chain(at, &[rows, added].concat())))
    }

    async fn has_moved_on(&self, rows: &[WordRow]) -> Result<bool> {
        let latest = words::latest(self.context.sql(), &rows[0].match_id, 1).await?;
        Ok(latest.last().map(|row| row.place) != rows.last().map(|row| row.place))
    }
}

/// The last row, if the player may add to it.
fn open_position(at: &Match, rows: &[WordRow]) -> Result<WordRow> {
    let last = rows.last().cloned().unwrap_or_default();
    if at.is_watched() {
        return Err(Reason::Forbidden.because("this is another player's game against the computer"));
    }
    if last.is_over() {
        return Err(Reason::GameOver.because("this game is over"));
    }
    Ok(last)
}

/// Whether the word would have fitted where the latest player's word now stands.
fn was_overtaken(word: &Word, rows: &[WordRow]) -> bool {
    let latest = rows.iter().rev().take(2).find(|row| row.length > 1);
    latest.is_some_and(|row| row.computer().is_none() && Word::new(&row.word).first == word.first)
}
