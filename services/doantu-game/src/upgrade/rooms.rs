use serde::Deserialize;
use wordhall_rules::doantu::Round;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Result, Stores};

use super::OldMove;
use crate::rooms::store::{self, GuessRow, MemberRow, RoomRow};
use crate::variant::GameVariant;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldRoom {
    code: String,
    fixed: OldRound,
    members: Vec<OldMember>,
    is_word_chosen: bool,
    expires_at: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldRound {
    round: Round,
    ended_at: Option<i64>,
    moves: Vec<OldMove>,
}

#[derive(Deserialize)]
struct OldMember {
    id: String,
    name: String,
}

pub async fn convert(stores: &Stores, game: GameVariant) -> Result<()> {
    // It also finds each player's list of rooms, which the table of members replaces.
    let prefix = format!("{}:room", game.name);
    let mut scan = stores.kv.scan(&prefix);
    while let Some(entries) = scan.next_page().await? {
        for entry in entries
            .iter()
            .filter(|entry| entry.key[prefix.len()..].starts_with(':'))
        {
            convert_room(&stores.sql, game, serde_json::from_str(&entry.value)?).await?;
        }
        stores
            .kv
            .delete_all(entries.iter().map(|entry| &entry.key))
            .await?;
    }
    Ok(())
}

async fn convert_room(sql: &Sql, game: GameVariant, old: OldRoom) -> Result<()> {
    let OldRound {
        round,
        ended_at,
        moves,
    } = old.fixed;
    let request_of = |index| {
        moves
            .iter()
            .find(|made| made.index == index)
            .map(|made| made.id.to_string())
    };
    let row = RoomRow {
        next_code: None,
        code: old.code,
        game: game.name.into(),
        target: round.target,
        model: round.model,
        is_word_chosen: old.is_word_chosen.into(),
        started_at: round.started_at.unwrap_or_default(),
        ended_at,
        is_solved: round.solved.into(),
        give_up_id: request_of(None),
        expires_at: old.expires_at,
        version: old.members.len() as i64,
        revision: 0,
        moves: round.guesses.len() as i64,
    };
    let mut tx = sql.begin().await?;
    // It was stored by an earlier try, or by another replica.
    if !store::save_room(&mut tx, &row).await? {
        return Ok(());
    }
    for (OldMember { id, name }, joined_in) in old.members.into_iter().zip(1..) {
        store::add_member(
            &mut tx,
            &row.code,
            &MemberRow {
                player_id: id,
                joined_in,
                name,
            },
        )
        .await?;
    }
    let mut guesses = Vec::new();
    for (place, guess) in round.guesses.into_iter().enumerate() {
        guesses.push(GuessRow::of(place, guess, request_of(Some(place)))?);
    }
    store::save_guesses(&mut tx, &row.code, guesses).await?;
    tx.commit().await
}
