//! A chat's daily post: yesterday's words, how its members did, and buttons for today's games.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use wordhall_proto::leaderboard::v1::{GetBoardRequest, GetChatDayRequest, Page, Row, View};
use wordhall_rules::calendar::week_of;
use wordhall_runtime::Result;

use super::games::{self, Engine, Game};
use super::language::{Argument, Language};
use super::platform::Platform;
use super::reply::{Audience, Button, Reply};
use super::settings::Settings;
use super::{markup, table};
use crate::{App, closed_days};

const WINNERS_SHOWN: u32 = 3;

/// `None` for a private chat whose player has been erased.
pub async fn compose(
    app: &App,
    platform: &dyn Platform,
    chat: i64,
    settings: &Settings,
    day: Date,
) -> Result<Option<Reply>> {
    let language = Language::preferred(&app.site, &[settings.language()]);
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

    let mut parts = vec![language.format("post-title", &[("date", &language.date(day))])];
    let answers = closed_days::answers(app, &yesterday.to_string()).await?;
    let mut words = vec![language.text("post-words")];
    for game in daily_games(app, language, settings) {
        if let Some(word) = answers.get(&game.calendar_id()) {
            words.push(format!("{}: {}", game.title(), markup::bold(word)));
        }
    }
    if words.len() > 1 {
        parts.push(words.join("\n"));
    }
    if chat < 0 {
        parts.extend(
            results
                .points
                .as_ref()
                .map(|page| points(language, page, day)),
        );
        parts.extend(own_rounds(app, chat, language, day).await?);
    }
    let streak = match results.streak {
        0 => language.text("post-no-streak"),
        days => language.format("post-streak", &[("days", &days)]),
    };
    let more_boards = |count: usize| language.format("post-more-boards", &[("count", &count)]);
    let mut left_out = 0;
    for page in results
        .pages
        .iter()
        .filter(|page| app.site.offers_contest(&page.leaderboard_id))
    {
        parts.push(board(language, page));
        if !platform.fits(
            &[&parts[..], &[more_boards(99), streak.clone()]]
                .concat()
                .join("\n\n"),
        ) {
            parts.pop();
            left_out += 1;
        }
    }
    if left_out > 0 {
        parts.push(more_boards(left_out));
    }
    parts.push(streak);
    let post = Reply::note(parts.join("\n\n")).to(Audience::News);
    Ok(Some(post.with_buttons(buttons(app, language, settings))))
}

/// A press tells the bot who pressed it in which chat, as a plain link would not.
pub fn buttons(app: &App, language: &Language, settings: &Settings) -> Vec<Button> {
    let button = |text: String, command: &str| Button::new(text, format!("open:{command}"));
    let games = daily_games(app, language, settings).into_iter();
    let mut buttons = Vec::from_iter(games.map(|game| button(game.title().into(), game.command)));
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

/// Those in the chat's language, unless there are none or an admin has asked for all.
fn daily_games(app: &App, language: &Language, settings: &Settings) -> Vec<&'static Game> {
    let mut games = Vec::from_iter(games::offered(&app.site));
    games.retain(|game| game.is_private);
    if !settings.has_all_languages && games.iter().any(|game| game.language == language.code) {
        games.retain(|game| game.language == language.code);
    }
    games
}

/// The members' points in yesterday's week. On Monday that week is over, and has a champion.
fn points(language: &Language, page: &Page, day: Date) -> String {
    let heading = match day.weekday() {
        Weekday::Monday => {
            let best = page.entries.first().map_or(0, |row| row.score);
            language.format(
                "post-week-champion",
                &[("name", &leaders(&page.entries)), ("count", &best)],
            )
        }
        _ => language.text("post-points"),
    };
    format!("{heading}\n{}", table::ranking(language, &page.entries))
}

fn leaders(rows: &[Row]) -> String {
    let leaders = rows.iter().filter(|row| row.rank == 1);
    Vec::from_iter(leaders.map(|row| markup::name(&row.name))).join(", ")
}

/// Who has won the group's rounds in yesterday's week. On Monday that week is over, and has a champion.
async fn own_rounds(app: &App, chat: i64, language: &Language, day: Date) -> Result<Vec<String>> {
    let week = week_of(day.saturating_sub(1.day()));
    let mut parts = Vec::new();
    for game in games::offered(&app.site).filter(|game| !game.is_private) {
        let view = View {
            leaderboard_id: format!("{}.chat{chat}.{week}", game.contest_id()),
            chat_id: Some(chat),
            limit: Some(WINNERS_SHOWN),
            ..View::default()
        };
        let request = GetBoardRequest {
            view: Some(view),
            ..GetBoardRequest::default()
        };
        let response = app.clients.leaderboard().get_board(request).await?;
        let rows = response.into_inner().page.unwrap_or_default().entries;
        let Some(leader) = rows.first() else {
            continue;
        };
        if day.weekday() == Weekday::Monday {
            let arguments: [Argument; 3] = [
                ("game", &game.title()),
                ("name", &leaders(&rows)),
                ("count", &leader.score),
            ];
            let message = match game.engine {
                Engine::Chain => "chain-champion",
                _ => "post-champion",
            };
            parts.push(language.format(message, &arguments));
        } else {
            let title = language.format("post-rounds", &[("game", &game.title())]);
            parts.push(format!("{title}\n{}", table::ranking(language, &rows)));
        }
    }
    Ok(parts)
}

fn board(language: &Language, page: &Page) -> String {
    let (contest_id, _) = page.leaderboard_id.rsplit_once('.').unwrap_or_default();
    let title = table::title(language, contest_id, contest_id);
    let mut text = format!(
        "🏆 {}\n{}",
        markup::bold(&title),
        table::ranking(language, &page.entries)
    );
    let others = page.total - page.entries.len() as i64;
    if others > 0 {
        text += &language.format("post-others", &[("count", &others)]);
    }
    text
}
