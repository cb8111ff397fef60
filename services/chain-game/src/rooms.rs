//! Matches that are reached by a code.

use wordhall_proto::chain_game::v1::*;
use wordhall_runtime::rpc::Updates;
use wordhall_runtime::{Reason, Result, input, random_code};

use crate::matches::{self, Addition, unknown_room};
use crate::store::words::WordRow;
use crate::store::{rooms, words};
use crate::vocabulary::typed_word;
use crate::{ChainGame, view};

const MAX_ROOMS_A_PLAYER: usize = 500;
/// 60 random bits.
const CODE_GROUPS: usize = 3;

impl ChainGame {
    pub(crate) async fn create_room(
        &self,
        request: CreateRoomRequest,
    ) -> Result<CreateRoomResponse> {
        let level = request.level();
        let player = input::player(request.player)?;
        let asked_for = [
            request.word.as_deref().unwrap_or_default(),
            level.as_str_name(),
        ];
        let move_id = self.move_id(&player, &request.request_id, &asked_for)?;
        let opening = match &request.word {
            Some(typed) => self.chosen_opening(typed).await?,
            None => self.draw_opening().await?,
        };
        let (mut tx, maker) = self.departures.begin_write_for(&player).await?;
        tx.lock("opening chain rooms").await?;
        if let Some(earlier) = words::of_move(&mut tx, &move_id).await? {
            return Ok(CreateRoomResponse {
                code: earlier.match_id,
            });
        }
        if rooms::made_by(&mut tx, &maker.id).await?.len() >= MAX_ROOMS_A_PLAYER {
            return Err(Reason::LimitReached.because(format_args!(
                "a player has at most {MAX_ROOMS_A_PLAYER} rooms; a room expires a week after its last word"
            )));
        }
        let code = random_code(CODE_GROUPS);
        rooms::insert(&mut tx, &code, &maker.id, level != Level::Unspecified).await?;
        let addition = Addition {
            rows: self.first_round(&code, opening, level),
            move_id: Some(move_id),
            points: None,
        };
        matches::append(&mut tx, &maker, addition).await?;
        tx.commit().await?;
        Ok(CreateRoomResponse { code })
    }

    async fn chosen_opening(&self, typed: &str) -> Result<String> {
        let word = typed_word(typed)?;
        let vocabulary = self.vocabulary(&word, None, false).await?;
        let refusal =
            |why: &str, reason: &str| Reason::InvalidWord.because(why).with("reason", reason);
        let known = vocabulary
            .find(&word)
            .ok_or_else(|| refusal("that is not a known word of two syllables", "unknown"))?;
        if vocabulary.continuations(&word).next().is_none() {
            return Err(refusal("no word can follow that one", "dead_end"));
        }
        Ok(known.spelling.clone())
    }

    pub(crate) async fn watch_chain(
        &self,
        request: WatchChainRequest,
    ) -> Result<Updates<WatchChainResponse>> {
        let at = self.find_match(request.seat).await?;
        let match_id = at.id.clone();
        let view_of = move |rows: &Vec<WordRow>| {
            if rows.is_empty() {
                return Err(unknown_room());
            }
            Ok(WatchChainResponse {
                chain: Some(view::chain(&at, rows)),
            })
        };
        self.streams.watch(match_id, view_of).await
    }
}
