use wordhall_proto::common::v1::Player;
use wordhall_proto::common::v1::PlayerStatus::{Abandoned, Active, Deleted, Merged};
use wordhall_runtime::input::Change;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Backoff, Context, Result};

use crate::room::Room;
use crate::store::rooms::{JoinedRooms, StoredRoom};
use crate::variant::GameVariant;

/// Rooms show the player's new name, or that of the player who was kept, or none.
pub async fn follow(context: &Context, game: GameVariant, change: &Change) -> Result<()> {
    let kv = context.kv();
    let old_id = &change.player.id;
    let successor = match (&change.merged_into, change.status) {
        (Some(kept), _) => kept.clone(),
        (None, Active) => change.player.clone(),
        (None, Deleted | Abandoned) => Player {
            id: format!(
                "gone-{:x}",
                context.secret.derive_number("erased player", old_id)
            ),
            ..Player::default()
        },
        (None, _) => Player {
            name: String::new(),
            ..change.player.clone()
        },
    };
    let mut backoff = Backoff::default();
    loop {
        backoff.wait().await;
        let mut joined = JoinedRooms::load(kv, game, old_id).await?;
        if joined.codes.is_empty() {
            return Ok(());
        }
        for code in &joined.codes {
            update_room(context, game, code, old_id, &successor).await?;
        }
        if !matches!(change.status, Merged | Deleted | Abandoned) {
            return Ok(());
        }
        let codes = std::mem::take(&mut joined.codes);
        let mut commit = joined.write(Commit::default())?;
        if change.merged_into.is_some() {
            let mut kept = JoinedRooms::load(kv, game, &successor.id).await?;
            kept.codes.retain(|code| !codes.contains(code));
            kept.codes.extend(codes);
            commit = kept.write(commit)?;
        }
        if kv.commit(commit).await? {
            return Ok(());
        }
    }
}

async fn update_room(
    context: &Context,
    game: GameVariant,
    code: &str,
    old_id: &str,
    successor: &Player,
) -> Result<()> {
    let mut backoff = Backoff::default();
    loop {
        backoff.wait().await;
        let stored = StoredRoom::load(context.kv(), game, code).await?;
        let Some(mut room) = stored.room(context.now())? else {
            return Ok(());
        };
        replace_member(&mut room, old_id, successor);
        if context
            .kv()
            .commit(stored.write(Commit::default(), &room)?)
            .await?
        {
            return Ok(());
        }
    }
}

fn replace_member(room: &mut Room, old_id: &str, successor: &Player) {
    for member in room.members.iter_mut().filter(|member| member.id == old_id) {
        member.id.clone_from(&successor.id);
        member.name.clone_from(&successor.name);
    }
    // Both of two linked players may have been here.
    let mut seen = std::collections::HashSet::new();
    room.members.retain(|member| seen.insert(member.id.clone()));
    for guess in &mut room.fixed.round.guesses {
        if guess.player_id.as_deref() == Some(old_id) {
            guess.player_id = Some(successor.id.clone());
        }
    }
}
