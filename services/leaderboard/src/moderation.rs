//! Changes to results that are stored already. Each takes them off their boards and puts back what should stand.

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::boards::displaces;
use wordhall_runtime::input::Change;
use wordhall_runtime::sql::query;
use wordhall_runtime::{Result, input};

use crate::books::Wanted;
use crate::feat::{Feat, Kind};
use crate::ledger::Ledger;
use crate::standings::Standing;
use crate::views::no_entry;
use crate::{Leaderboard, leagues};

const DEFAULT_DISAGREEMENTS: u32 = 100;
const MAX_DISAGREEMENTS: usize = 10_000;

impl Leaderboard {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let Change {
            player,
            status,
            revision,
            merged_into,
        } = input::player_change(request.change)?;
        let merged_into = merged_into.map(|kept| kept.id);
        let mut ledger = Ledger::new(self.turns.hold().await?);
        ledger
            .read_standings([player.id.clone()].into_iter().chain(merged_into.clone()))
            .await?;
        let known = ledger.books.standings.get(&player.id).cloned();
        if known
            .as_ref()
            .is_some_and(|known| known.revision >= revision)
        {
            return Ok(ApplyPlayerChangeResponse {});
        }
        if matches!(
            status,
            PlayerStatus::Merged | PlayerStatus::Deleted | PlayerStatus::Abandoned
        ) {
            leagues::hand_over(ledger.turn.tx()?, &player.id, merged_into.as_deref()).await?;
        }
        if status != PlayerStatus::Abandoned {
            let feats = Feat::of_player(ledger.turn.tx()?, &player.id).await?;
            feats.iter().for_each(|feat| ledger.take(feat));
            let standing = Standing {
                id: player.id.clone(),
                name: player.name,
                status: status as i64,
                merged_into,
                revision,
            };
            ledger
                .books
                .standings
                .set(ledger.turn.tx()?, standing)
                .await?;
            put_back(&mut ledger, &player.id, feats).await?;
        }
        if status == PlayerStatus::Deleted {
            query("DELETE FROM leaderboard_disagreements WHERE player_id = $1")
                .bind(&player.id)
                .run(ledger.turn.tx()?)
                .await?;
        }
        ledger.commit(None).await?;
        Ok(ApplyPlayerChangeResponse {})
    }

    pub(crate) async fn move_chat(&self, request: MoveChatRequest) -> Result<MoveChatResponse> {
        let mut ledger = Ledger::new(self.turns.hold().await?);
        let note = query(
            "INSERT INTO leaderboard_moved_chats (old_id, new_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        note.bind(request.from_chat_id)
            .bind(request.to_chat_id)
            .run(ledger.turn.tx()?)
            .await?;
        let solves = query("SELECT result FROM leaderboard_results WHERE chat_id = $1")
            .bind(request.from_chat_id);
        let solves = Feat::load(solves, ledger.turn.tx()?).await?;
        ledger
            .read_standings(Vec::from_iter(
                solves.iter().map(|feat| feat.player_id.clone()),
            ))
            .await?;
        for mut feat in solves {
            ledger.take(&feat);
            if let Kind::Solve { chat, .. } = &mut feat.kind {
                *chat = Some(request.to_chat_id);
            }
            ledger.add(feat);
        }
        ledger.commit(None).await?;
        Ok(MoveChatResponse {})
    }

    pub(crate) async fn remove_entry(
        &self,
        request: RemoveEntryRequest,
    ) -> Result<RemoveEntryResponse> {
        let board = self.board(&request.leaderboard_id)?.to_string();
        let mut ledger = Ledger::new(self.turns.hold().await?);
        ledger
            .read_standings([input::id("player_id", &request.player_id)?.into()])
            .await?;
        let mut feats = Feat::of_player(ledger.turn.tx()?, &request.player_id).await?;
        feats.retain(|feat| feat.shares().iter().any(|share| share.board == board));
        let results_removed = Some(feats.len() as u32)
            .filter(|&count| count > 0)
            .ok_or_else(no_entry)?;
        for feat in feats {
            ledger.take(&feat);
            ledger.add(Feat {
                removed: true,
                ..feat
            });
        }
        ledger.commit(None).await?;
        Ok(RemoveEntryResponse { results_removed })
    }

    pub(crate) async fn list_disagreements(
        &self,
        request: ListDisagreementsRequest,
    ) -> Result<ListDisagreementsResponse> {
        let limit = if request.limit == 0 {
            DEFAULT_DISAGREEMENTS
        } else {
            request.limit
        };
        input::within("limit", limit, 1..=MAX_DISAGREEMENTS)?;
        let newest = query(
            "SELECT player_id, board, client_score, score, submitted_at FROM leaderboard_disagreements
             ORDER BY submitted_at DESC, player_id DESC LIMIT $1",
        );
        let describe = |(player_id, leaderboard_id, client_score, score, at)| Disagreement {
            player_id,
            leaderboard_id,
            client_score,
            score,
            at,
        };
        Ok(ListDisagreementsResponse {
            disagreements: newest
                .bind(limit)
                .all(self.context.sql())
                .await?
                .into_iter()
                .map(describe)
                .collect(),
        })
    }
}

/// Gives a player's feats to whoever has them now.
async fn put_back(ledger: &mut Ledger, player_id: &str, mut feats: Vec<Feat>) -> Result<()> {
    let heir = ledger.books.standings.heir(player_id).to_owned();
    feats
        .iter_mut()
        .for_each(|feat| feat.player_id.clone_from(&heir));
    let contested = feats
        .iter()
        .filter(|_| heir != player_id)
        .map(Feat::key)
        .collect();
    ledger
        .read(Wanted {
            results: contested,
            ..Wanted::default()
        })
        .await?;
    for feat in feats {
        match ledger.books.result(&feat.key()).cloned() {
            Some(rival) if displaces(feat.at, rival.at) => ledger.take(&rival),
            Some(_) => continue,
            None => {}
        }
        ledger.add(feat);
    }
    Ok(())
}
