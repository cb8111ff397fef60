//! `/top [contest] [language] [period]`.

use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::Result;

use super::games::GAMES;
use super::handler::Handler;
use super::reply::Reply;
use super::table;

const MAX_USAGE_LINES: usize = 30;

impl Handler<'_> {
    pub async fn top(&self, argument: &str) -> Result<Reply> {
        let request = ListContestsRequest {};
        let response = self
            .app
            .clients
            .leaderboard()
            .list_contests(request)
            .await?;
        let mut contests = response.into_inner().contests;
        contests.retain(|contest| self.app.site.offers_contest(&contest.id));
        let Some((contest, period)) = choose(&contests, argument, self.language.code) else {
            let usage = |contest: &Contest| {
                let periods: Vec<_> = contest.periods().map(keyword).collect();
                format!(
                    "{} {} {}",
                    self.slash("top"),
                    typed_name(contest),
                    periods.join(" | ")
                )
            };
            let lines: Vec<_> = contests.iter().take(MAX_USAGE_LINES).map(usage).collect();
            return Ok(Reply::note(lines.join("\n")));
        };

        let mut boards = Vec::new();
        if let Some(chat) = self.group().filter(|_| contest.has_chat_boards) {
            boards.push((format!("{}.chat{chat}.{period}", contest.id), "top-chat"));
        }
        boards.push((format!("{}.{period}", contest.id), "top-overall"));
        let viewer_id = self.player().await?.id;
        let mut tables = Vec::new();
        for (leaderboard_id, scope) in boards {
            let view = View {
                leaderboard_id,
                viewer_id: viewer_id.clone(),
                chat_id: self.group(),
                ..View::default()
            };
            let request = GetBoardRequest {
                view: Some(view),
                ..GetBoardRequest::default()
            };
            let response = self.app.clients.leaderboard().get_board(request).await?;
            let rows = response.into_inner().page.unwrap_or_default().entries;
            tables.push(format!(
                "🏆 <b>{}</b> · {} · {}\n{}",
                typed_name(contest),
                self.text(scope),
                self.text(&format!("period-{period}")),
                self.table(&rows)
            ));
        }
        Ok(Reply::note(tables.join("\n")))
    }

    fn table(&self, rows: &[Row]) -> String {
        if rows.is_empty() {
            return self.text("top-empty");
        }
        table::ranking(rows)
    }
}

/// The contest and the period that an argument names. A contest that exists in several languages is
/// taken in the chat's, unless another is named.
fn choose<'a>(
    contests: &'a [Contest],
    argument: &str,
    language: &str,
) -> Option<(&'a Contest, &'static str)> {
    let argument = argument.to_lowercase().replace('.', " ").replace('_', "-");
    let (periods, names): (Vec<&str>, Vec<&str>) = argument
        .split_whitespace()
        .partition(|word| ["today", "week", "month", "all"].contains(word));
    let id = match names[..] {
        [] => GAMES[0].command.to_owned(),
        _ => names.join("."),
    };
    let find = |id: &str| contests.iter().find(|contest| contest.id == id);
    let contest = find(&id)
        .or(find(&format!("{id}.{language}")))
        .or(find(&format!("{id}.en")))?;
    let period = contest
        .periods()
        .map(keyword)
        .find(|&period| periods.is_empty() || periods == [period])?;
    Some((contest, period))
}

/// With a dot, Telegram would make a link of it.
fn typed_name(contest: &Contest) -> String {
    contest.id.replace('.', " ")
}

fn keyword(period: Period) -> &'static str {
    match period {
        Period::Day => "today",
        Period::Week => "week",
        Period::Month => "month",
        Period::All | Period::Unspecified => "all",
    }
}
