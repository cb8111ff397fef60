//! `/top [contest] [language] [period]`.

use jiff::ToSpan;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::calendar::week_of;
use wordhall_rules::points;
use wordhall_runtime::Result;

use super::Handler;
use crate::chat::games::GAMES;
use crate::chat::reply::{Audience, Reply};
use crate::chat::{markup, table};

const LAST_WEEK: &str = "lastweek";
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
                let periods = keywords(contest);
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

        let dated = match period {
            LAST_WEEK => week_of(self.app.context.today().saturating_sub(1.week())),
            _ => period.into(),
        };
        let mut boards = Vec::new();
        if let Some(chat) = self.group().filter(|_| contest.has_chat_boards) {
            boards.push((format!("{}.chat{chat}.{dated}", contest.id), "top-chat"));
        }
        boards.push((format!("{}.{dated}", contest.id), "top-overall"));
        let viewer_id = self.player().await?.id;
        let mut tables = Vec::new();
        if contest.id == points::CONTEST
            && self.group().is_some()
            && matches!(period, "week" | LAST_WEEK)
        {
            let rows = self.points_of_members(period == LAST_WEEK).await?;
            tables.push(self.titled_table(contest, "top-chat", period, &rows));
        }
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
            tables.push(self.titled_table(contest, scope, period, &rows));
        }
        Ok(Reply::note(tables.join("\n")).to(Audience::Chat))
    }

    async fn points_of_members(&self, is_last_week: bool) -> Result<Vec<Row>> {
        let day = self
            .app
            .context
            .today()
            .saturating_sub(i64::from(is_last_week).weeks());
        let request = GetChatDayRequest {
            chat_id: self.chat,
            date: day.to_string(),
        };
        let response = self.app.clients.leaderboard().get_chat_day(request).await?;
        Ok(response.into_inner().points.unwrap_or_default().entries)
    }

    fn titled_table(&self, contest: &Contest, scope: &str, period: &str, rows: &[Row]) -> String {
        let table = match rows {
            [] => self.text("top-empty"),
            _ => table::ranking(self.language, rows),
        };
        format!(
            "🏆 {} · {} · {}\n{table}",
            markup::bold(&table::title(self.language, &contest.id, &contest.title)),
            self.text(scope),
            self.text(&format!("period-{period}")),
        )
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
    let argument = argument
        .replace("last week", LAST_WEEK)
        .replace("last-week", LAST_WEEK);
    let (periods, names): (Vec<&str>, Vec<&str>) = argument
        .split_whitespace()
        .partition(|word| ["today", "week", LAST_WEEK, "month", "all"].contains(word));
    let id = match names[..] {
        [] => {
            let mut commands = GAMES.iter().map(|game| game.command);
            commands
                .find(|&id| contests.iter().any(|it| it.id == id))?
                .to_owned()
        }
        ["points" | "daily"] => points::CONTEST.into(),
        _ => names.join("."),
    };
    let find = |id: &str| contests.iter().find(|contest| contest.id == id);
    let contest = find(&id)
        .or(find(&format!("{id}.{language}")))
        .or(find(&format!("{id}.en")))
        .or(find(&format!("{id}.vi")))?;
    let period = keywords(contest)
        .into_iter()
        .find(|&period| periods.is_empty() || periods == [period])?;
    Some((contest, period))
}

/// With a dot, a platform would make a link of it.
fn typed_name(contest: &Contest) -> String {
    contest.id.replace('.', " ")
}

fn keywords(contest: &Contest) -> Vec<&'static str> {
    let of_period = |period| match period {
        Period::Day => &["today"][..],
        Period::Week => &["week", LAST_WEEK],
        Period::Month => &["month"],
        Period::All | Period::Unspecified => &["all"],
    };
    contest.periods().flat_map(of_period).copied().collect()
}
