//! What the daily games have in common in a chat: which day a move is for, and sharing a result.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::common::v1::Player;
use wordhall_runtime::{Reason, Result, input};

use super::Handler;
use crate::chat::games::{self, Engine, Game};
use crate::chat::markup;
use crate::chat::reply::{Audience, Button, Reply};

/// Platforms keep an event for a day. A time that is much older comes from a wrong clock.
const OLDEST_EVENT_MS: i64 = 7 * 24 * 3_600_000;

/// Where a player stands in one day's game.
#[derive(Default)]
pub struct Progress {
    pub is_under_way: bool,
    /// This very event has made its move, and is being taken again after a crash.
    pub has_made_move: bool,
    pub share_text: Option<String>,
}

impl Handler<'_> {
    /// The day on which a move was sent, or the day before while that was open and under way.
    /// `Err` is the reply for a move whose day has closed since.
    pub async fn day_in_play(
        &self,
        game: Game,
        player: &Player,
        is_move: bool,
    ) -> Result<Result<Date, Reply>> {
        let calendar = &self.app.context.calendar;
        let now = self.app.context.now();
        let is_credible = |time: &i64| is_move && (now - OLDEST_EVENT_MS..=now).contains(time);
        let sent_at = self.event.sent_at.filter(is_credible).unwrap_or(now);
        let mut day = calendar.day_at(sent_at);
        let day_before = day.saturating_sub(1.day());
        if !calendar.is_closed(day_before, sent_at) {
            let progress = self.progress(game, player, day_before).await?;
            if progress.is_under_way || progress.has_made_move {
                day = day_before;
            }
        }
        if calendar.is_closed(day, now) && !self.progress(game, player, day).await?.has_made_move {
            return Ok(Err(self.too_late(day)));
        }
        Ok(Ok(day))
    }

    pub fn too_late(&self, day: Date) -> Reply {
        Reply::note(self.format("day-closed", &[("date", &self.language.date(day))]))
    }

    /// The player of a daily game. One who plays in a group's channel counts in its daily post.
    pub async fn daily_player(&self) -> Result<Player> {
        let player = self.player().await?;
        if self.group().is_some() {
            self.join_chat_in_background(&player);
        }
        Ok(player)
    }

    pub fn board_title(&self, game: Game, date: &str) -> String {
        let date = input::date(date).map(|date| self.language.date(date));
        format!(
            "{} · {}",
            markup::bold(game.header),
            date.unwrap_or_default()
        )
    }

    /// For a game that was played in a group, where only its player saw it.
    pub fn share_button(&self, game: Game, day: Date) -> Vec<Button> {
        let button = Button::new(
            self.text("share-button"),
            format!("share:{}:{day}", game.command),
        );
        Vec::from_iter(self.group().map(|_| button))
    }

    pub async fn share(&self, command: &str, date: &str) -> Result<Option<Reply>> {
        let Some((game, "")) = games::parse_command(command) else {
            return Ok(None);
        };
        let player = self.player().await?;
        let progress = self.progress(game, &player, input::date(date)?).await?;
        Ok(progress.share_text.map(|text| {
            let name = markup::bold(&markup::name(&player.name));
            Reply::note(format!("👤 {name}\n{}", markup::literal(&text))).to(Audience::Chat)
        }))
    }

    async fn progress(&self, game: Game, player: &Player, day: Date) -> Result<Progress> {
        let progress = match game.engine {
            Engine::DailyWord(variant) => self.daily_word_progress(variant, player, day).await,
            Engine::Define => self.define_progress(player, day).await,
            Engine::Puzzle(puzzle) => self.puzzle_progress(game, puzzle, player, day).await,
            Engine::Rounds(_) | Engine::Chain => Ok(Progress::default()),
        };
        match progress {
            Err(error) if error.reason == Reason::UnknownDay => Ok(Progress::default()),
            progress => progress,
        }
    }
}
