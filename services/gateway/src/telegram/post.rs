//! A chat's daily post: yesterday's words, how its members did, and buttons for today's games.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::{GetChatDayRequest, Page};

use wordhall_rules::contests::built_in;
use wordhall_runtime::Result;

use super::games::{self, Engine, Game};
use super::language::Language;
use super::methods::{Button, ButtonAction};
use super::reply::Reply;
use super::{html, table};
use crate::{App, closed_days};

/// The Daily Challenge has a board for each language, and a message holds 4,096 characters.
const ROOM_FOR_BOARDS: usize = 3700;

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
    let answers = closed_days::answers(app, &yesterday.to_string()).await?;
    for game in daily_games(app) {
        if let Some(word) = answers.get(game.name()) {
            words.push(format!("{}: <b>{}</b>", game.title(), html::escape(word)));
        }
    }
    if !words.is_empty() {
        parts.push(format!(
            "{}\n{}",
            language.text("post-words"),
            words.join("\n")
        ));
    }
    let pages = results
        .pages
        .iter()
        .filter(|page| app.site.offers_contest(&page.leaderboard_id));
    let mut left_out = 0;
    for board in pages.map(|page| board(language, page)) {
        let length: usize = parts
            .iter()
            .chain([&board])
            .map(|part| part.encode_utf16().count())
            .sum();
        if length <= ROOM_FOR_BOARDS {
            parts.push(board);
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        parts.push(language.format("post-more-boards", &[("count", &left_out)]));
    }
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
    let mut buttons: Vec<_> = daily_games(app)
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

fn daily_games(app: &App) -> impl Iterator<Item = &'static Game> {
    games::offered(&app.site).filter(|game| !matches!(game.engine, Engine::Rounds(_)))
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
