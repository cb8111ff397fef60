//! A day whose words have been shown takes no more games, even if the clock has gone back.

use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::results::batch::Submission;
use crate::store;

pub async fn mark_late(sql: &Sql, submissions: &mut [Submission]) -> Result<()> {
    let has_words = |submission: &&mut Submission| !submission.result.history.is_empty();
    let games = Vec::from_iter(submissions.iter_mut().filter(has_words));
    let Some(first) = games.iter().map(|game| game.result.day).min() else {
        return Ok(());
    };
    let shown = store::progress::shown_days(sql, first).await?;
    for game in games {
        game.is_late |= shown.contains(&game.result.day);
    }
    Ok(())
}
