//! `/top [game] [period]`.

use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::boards::{BoardId, Contest, Period};
use wordhall_rules::define::GUESSES;
use wordhall_runtime::Result;

use super::html;
use super::reply::Reply;
use super::turn::Turn;

const NAME_WIDTH: usize = 18;
const GAMES: [&str; 5] = ["doantu", "semantle", "define", "bonus", "challenge"];

impl Turn<'_> {
    pub async fn top(&self, argument: &str) -> Result<Reply> {
        let argument = argument.to_lowercase();
        let mut words: Vec<&str> = argument.split_whitespace().collect();
        let game = GAMES
            .into_iter()
            .find(|game| words.contains(game))
            .unwrap_or(GAMES[0]);
        words.retain(|word| *word != game);
        let (today, overall) = (self.app.context.today(), contest(game, None));
        let Some(period) = overall
            .periods(today)
            .find(|&period| words.is_empty() || words == [keyword(period)])
        else {
            let usage = |game| {
                let periods = Vec::from_iter(contest(game, None).periods(today).map(keyword));
                format!("{} {game} {}", self.slash("top"), periods.join(" | "))
            };
            return Ok(Reply::note(GAMES.map(usage).join("\n")));
        };
        let when = match period {
            Period::Day(_) => self.say("today", "hôm nay"),
            Period::Week(_) => self.say("this week", "tuần này"),
            Period::AllTime => self.say("all time", "mọi lúc"),
        };
        let own = Some(contest(game, self.group())).filter(|own| *own != overall);
        let own = own.map(|own| (own, self.say("this chat", "nhóm này")));
        let (mut tables, viewer_id) = (Vec::new(), self.player().await?.id);
        for (contest, scope) in own
            .into_iter()
            .chain([(overall, self.say("overall", "toàn bộ"))])
        {
            let leaderboard_id = BoardId { contest, period }.to_string();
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
            let rows = self
                .app
                .clients
                .leaderboard()
                .get_board(request)
                .await?
                .into_inner()
                .page
                .unwrap_or_default()
                .entries;
            tables.push(format!(
                "🏆 <b>{game}</b> · {scope} · {when}\n{}",
                self.table(&rows)
            ));
        }
        Ok(Reply::note(tables.join("\n")))
    }

    fn table(&self, rows: &[Row]) -> String {
        if rows.is_empty() {
            return self.say("Nobody yet.", "Chưa có ai.").into();
        }
        let width = html::column_width(rows.iter().map(|row| row.name.as_str()), NAME_WIDTH);
        let line = |row: &Row| {
            let score = row.guesses.map_or(row.score.to_string(), |guesses| {
                format!("{guesses}/{GUESSES} +{}", row.bonus_points())
            });
            format!(
                "{:>2} {} {score:>4}{}",
                row.rank,
                html::cell(&row.name, width),
                if row.is_me { " ←" } else { "" }
            )
        };
        format!(
            "<pre>{}</pre>",
            rows.iter().map(line).collect::<Vec<_>>().join("\n")
        )
    }
}

/// Only Doantu and semantle have boards by chat.
fn contest(game: &str, chat: Option<i64>) -> Contest {
    match game {
        "define" => Contest::Define,
        "bonus" => Contest::Bonus,
        "challenge" => Contest::Challenge {
            language: "en".into(),
        },
        _ => Contest::Solves {
            game: game.into(),
            chat,
        },
    }
}

fn keyword(period: Period) -> &'static str {
    match period {
        Period::Day(_) => "today",
        Period::Week(_) => "week",
        Period::AllTime => "all",
    }
}
