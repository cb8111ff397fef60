//! A chat's daily post: yesterday's words, how its members did, and buttons for today's games.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::{GetChatDayRequest, Page};
use wordhall_proto::{define_game, doantu_game};
use wordhall_rules::contests::built_in;
use wordhall_runtime::Result;

use super::games::{Engine, GAMES, Game};
use super::language::Language;
use super::methods::{Button, ButtonAction};
use super::reply::Reply;
use super::{html, table};
use crate::App;

/// The Daily Challenge has a board for each language, and a message has a limit.
const MAX_BOARDS: usize = 8;

/// `None` for a private chat whose player has been erased.
pub async fn compose(
    app: &App,
    chat: i64,
    language: &Language,
    day: Date,
) -> Result<Option<Reply>> {
    let yesterday = day.saturating_sub(1.day());
    let request = GetChatDayRequest {
        chat_id: chat,
        date: yesterday.to_string(),
    };
    let response = app.clients.leaderboard().get_chat_day(request).await?;
    let results = response.into_inner();
    if chat > 0 && results.members == 0 {
        return Ok(None);
    }

    let mut parts = vec![language.format("post-title", &[("date", &day)])];
    let mut words = Vec::new();
    for game in daily_games() {
        if let Some(word) = closed_word(app, game, yesterday).await? {
            words.push(format!("{}: <b>{}</b>", game.title(), html::escape(&word)));
        }
    }
    if !words.is_empty() {
        parts.push(format!(
            "{}\n{}",
            language.text("post-words"),
            words.join("\n")
        ));
    }
    parts.extend(
        results
            .pages
            .iter()
            .take(MAX_BOARDS)
            .map(|page| board(language, page)),
    );
    parts.push(match results.streak {
        0 => language.text("post-no-streak"),
        days => language.format("post-streak", &[("days", &days)]),
    });
    Ok(Some(
        Reply::note(parts.join("\n\n")).with_buttons(buttons(app, language)),
    ))
}

/// A press tells the bot who pressed it in which chat, as a plain link would not.
pub fn buttons(app: &App, language: &Language) -> Vec<Button> {
    let button = |text: String, command: &str| Button {
        text,
        action: ButtonAction::CallbackData(format!("open:{command}")),
    };
    let mut buttons: Vec<_> = daily_games()
        .map(|game| button(game.title().into(), game.command))
        .collect();
    if app
        .options
        .public_url
        .as_ref()
        .is_some_and(|url| url.scheme() == "https")
    {
        buttons.push(button(language.text("play-button"), "play"));
    }
    buttons
}

fn daily_games() -> impl Iterator<Item = &'static Game> {
    GAMES
        .iter()
        .filter(|game| !matches!(game.engine, Engine::Rounds(_)))
}

async fn closed_word(app: &App, game: &Game, day: Date) -> Result<Option<String>> {
    let date = day.to_string();
    Ok(match game.engine {
        Engine::DailyWord(variant) => {
            let request = doantu_game::v1::GetClosedWordRequest {
                variant: variant.into(),
                date,
            };
            app.clients
                .doantu()
                .get_closed_word(request)
                .await?
                .into_inner()
                .word
        }
        Engine::Define => {
            let request = define_game::v1::GetClosedWordRequest { date };
            app.clients
                .define()
                .get_closed_word(request)
                .await?
                .into_inner()
                .word
        }
        Engine::Rounds(_) => None,
    })
}

fn board(language: &Language, page: &Page) -> String {
    let contest = page
        .leaderboard_id
        .rsplit_once('.')
        .and_then(|(id, _)| built_in(id));
    let title = contest.map(|contest| contest.title).unwrap_or_default();
    let mut text = format!(
        "🏆 <b>{}</b>\n{}",
        html::escape(&title),
        table::ranking(&page.entries)
    );
    let others = page.total - page.entries.len() as i64;
    if others > 0 {
        text += &language.format("post-others", &[("count", &others)]);
    }
    text
}
