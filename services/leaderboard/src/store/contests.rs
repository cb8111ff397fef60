use wordhall_rules::contests::{Contest, PeriodKind, built_in};
use wordhall_runtime::sql::{Sql, Target, Tx, query};
use wordhall_runtime::{Reason, Result};

/// A built-in contest, or one of the operator's.
pub async fn find(target: impl Into<Target<'_>>, id: &str) -> Result<Option<Contest>> {
    if let Some(contest) = built_in(id) {
        return Ok(Some(contest));
    }
    let row = query("SELECT definition FROM leaderboard_contests WHERE id = $1")
        .bind(id)
        .optional(target)
        .await?;
    row.map(parse).transpose()
}

pub async fn get(target: impl Into<Target<'_>>, id: &str) -> Result<Contest> {
    let unknown = || Reason::UnknownContest.because(format_args!("there is no contest {id:?}"));
    find(target, id).await?.ok_or_else(unknown)
}

pub async fn of_operator(target: impl Into<Target<'_>>) -> Result<Vec<Contest>> {
    let rows = query("SELECT definition FROM leaderboard_contests ORDER BY id")
        .all(target)
        .await?;
    rows.into_iter().map(parse).collect()
}

/// The games with a day's board that anybody has played, by id.
pub async fn played_daily(sql: &Sql) -> Result<Vec<Contest>> {
    played(sql, PeriodKind::Day).await
}

/// The games with boards of this kind that anybody has played, by id.
pub async fn played(sql: &Sql, kind: PeriodKind) -> Result<Vec<Contest>> {
    let mut ids = super::locks::versions(sql).await?.contest_ids();
    ids.sort();
    let mut contests = Vec::new();
    for id in ids {
        contests.extend(find(sql, &id).await?);
    }
    contests.retain(|contest| contest.periods.contains(&kind) && contest.part_of.is_none());
    Ok(contests)
}

pub async fn save(tx: &mut Tx, contest: &Contest) -> Result<()> {
    query(
        "INSERT INTO leaderboard_contests (id, definition) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET definition = excluded.definition",
    )
    .bind(&contest.id)
    .bind(serde_json::to_string(contest)?)
    .run(tx)
    .await?;
    Ok(())
}

fn parse((definition,): (String,)) -> Result<Contest> {
    Ok(serde_json::from_str(&definition)?)
}
