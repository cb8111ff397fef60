use std::collections::HashMap;

use wordhall_proto::MAX_DUELS_A_PLAYER;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::departures::Departures;
use wordhall_runtime::sql::{Query, Rows, Target, query};
use wordhall_runtime::{Context, Reason, Result, ServiceName, input, until_stored};

use crate::duel::{StoredDuel, unknown_duel};

/// Since its last move. Longer than sixteen turns of the longest deadline.
const KEPT_FOR_MS: i64 = 30 * 24 * 3_600_000;

/// A duel, and the one that was offered to follow it.
#[derive(PartialEq)]
pub struct WithRematch {
    pub duel: StoredDuel,
    pub rematch: Option<StoredDuel>,
}

#[derive(Clone)]
pub struct Store {
    pub departures: Departures,
    context: Context,
    /// Every duel with a viewer is read a few times a second.
    reads: Batcher<String, Option<StoredDuel>>,
}

impl Store {
    pub fn new(context: Context) -> Self {
        let shared = context.clone();
        Self {
            departures: Departures::new(context.sql(), ServiceName::DuelGame),
            context,
            reads: Batcher::new(move |ids| read_all(shared.clone(), ids)),
        }
    }

    pub async fn load(&self, id: &str) -> Result<StoredDuel> {
        let id = input::id("duelId", id).map_err(|_| unknown_duel())?;
        let duel = self.reads.call(id.into()).await?.ok_or_else(unknown_duel)?;
        input::known_rules(duel.rules_version).map(|()| duel)
    }

    pub async fn with_rematch(&self, duel: StoredDuel) -> Result<WithRematch> {
        let rematch = match &duel.rematch_id {
            Some(id) => self.reads.call(id.clone()).await?,
            None => None,
        };
        Ok(WithRematch { duel, rematch })
    }

    pub async fn require_room(&self, player_id: &str) -> Result<()> {
        let count = query(
            "SELECT (SELECT COUNT(*) FROM duel_duels WHERE first_player = $1)
                  + (SELECT COUNT(*) FROM duel_duels WHERE second_player = $1)",
        );
        let (count,): (i64,) = count.bind(player_id).one(self.context.sql()).await?;
        let full = || {
            Reason::LimitReached.because(format_args!(
                "a player has at most {MAX_DUELS_A_PLAYER} duels in 30 days"
            ))
        };
        (count < i64::from(MAX_DUELS_A_PLAYER))
            .then_some(())
            .ok_or_else(full)
    }

    pub async fn by_invitation(&self, code: String) -> Result<Option<StoredDuel>> {
        Ok(select(
            &self.context,
            query("SELECT version, duel FROM duel_duels WHERE invite_code = $1").bind(code),
        )
        .await?
        .pop())
    }

    pub async fn of_player(&self, player_id: &str, limit: u32) -> Result<Vec<StoredDuel>> {
        let own = query(
            "SELECT version, duel FROM (
                 SELECT version, duel, updated_at, id FROM duel_duels WHERE first_player = $1
                 UNION SELECT version, duel, updated_at, id FROM duel_duels WHERE second_player = $1
             ) AS own ORDER BY updated_at DESC, id LIMIT $2",
        );
        select(
            &self.context,
            own.bind(input::id("player_id", player_id)?).bind(limit),
        )
        .await
    }

    /// The last played first.
    pub async fn open_or_latest(&self, player_id: &str, limit: u32) -> Result<Vec<StoredDuel>> {
        let own = query(
            "SELECT version, duel FROM (
                 SELECT version, duel, is_open, ROW_NUMBER() OVER (ORDER BY updated_at DESC, id) AS place
                 FROM (
                     SELECT * FROM duel_duels WHERE first_player = $1
                     UNION ALL
                     SELECT * FROM duel_duels WHERE second_player = $1 AND first_player <> $1
                 ) AS own
             ) AS numbered
             WHERE is_open = 1 OR place <= $2
             ORDER BY place",
        );
        select(
            &self.context,
            own.bind(input::id("player_id", player_id)?).bind(limit),
        )
        .await
    }

    /// Stores a changed duel over the version that was read. False if somebody else came first.
    pub async fn save(&self, duel: &StoredDuel) -> Result<bool> {
        write(self.context.sql(), duel).await
    }

    /// As [`save`](Self::save), for a duel that is new or has a new player. A player who has been
    /// linked meanwhile gives their seat to the one who was kept.
    pub async fn save_seated(&self, duel: &mut StoredDuel) -> Result<bool> {
        let mut tx = self.departures.begin_write().await?;
        for seat in &mut duel.seats {
            if let Some(departure) = self.departures.find(&mut tx, &seat.player_id).await? {
                let erased =
                    |_| Reason::NotEligible.because("one of this duel's players has been erased");
                *seat = departure.successor().map_err(erased)?.into();
            }
        }
        let is_saved = write(&mut tx, duel).await?;
        tx.commit().await?;
        Ok(is_saved)
    }

    /// Applies `edit` to the latest version of a duel, again if another change came first.
    pub async fn update(
        &self,
        id: &str,
        edit: impl Fn(&mut StoredDuel) -> Result<()>,
    ) -> Result<StoredDuel> {
        until_stored(|| async {
            let before = self.load(id).await?;
            let mut after = before.clone();
            edit(&mut after)?;
            let fills_seat =
                before.seats[1].player_id.is_empty() && !after.seats[1].player_id.is_empty();
            let is_saved = if fills_seat {
                self.save_seated(&mut after).await?
            } else {
                after == before || self.save(&after).await?
            };
            Ok(is_saved.then_some(after))
        })
        .await
    }

    pub async fn sweep(self) -> Result<()> {
        let duels = query("DELETE FROM duel_duels WHERE updated_at < $1")
            .bind(self.context.steady_now().await? - KEPT_FOR_MS)
            .run(self.context.sql())
            .await?;
        if duels > 0 {
            tracing::info!(duels, "erased old duels");
        }
        Ok(())
    }
}

async fn write(target: impl Into<Target<'_>>, duel: &StoredDuel) -> Result<bool> {
    let saved = query(
        "INSERT INTO duel_duels (id, version, first_player, second_player, invite_code, updated_at, duel, is_open)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (id) DO UPDATE
         SET version = $2, first_player = $3, second_player = $4, updated_at = $6, duel = $7, is_open = $8
         WHERE duel_duels.version = $2 - 1",
    )
    .bind(&duel.id)
    .bind(duel.version + 1)
    .bind(&duel.seats[0].player_id)
    .bind(&duel.seats[1].player_id)
    .bind(&duel.invite_code)
    .bind(duel.played_at)
    .bind(serde_json::to_string(duel)?)
    .bind(duel.is_running())
    .run(target)
    .await?;
    Ok(saved == 1)
}

async fn select(context: &Context, duels: Query) -> Result<Vec<StoredDuel>> {
    let parse = |(version, json): (i64, String)| {
        let mut duel = StoredDuel {
            version,
            ..serde_json::from_str(&json)?
        };
        duel.catch_up(context.now());
        Ok(duel)
    };
    duels
        .all(context.sql())
        .await?
        .into_iter()
        .map(parse)
        .collect()
}

async fn read_all(context: Context, ids: Vec<String>) -> Result<Vec<Option<StoredDuel>>> {
    let wanted = Rows::new(["wanted"], ids.iter().map(|id| [id.into()]));
    let duels = query(
        "SELECT version, duel FROM {rows} CROSS JOIN duel_duels WHERE duel_duels.id = batch.wanted",
    )
    .rows(wanted);
    let found: HashMap<_, _> = select(&context, duels)
        .await?
        .into_iter()
        .map(|duel| (duel.id.clone(), duel))
        .collect();
    Ok(ids.iter().map(|id| found.get(id).cloned()).collect())
}
