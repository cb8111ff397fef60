//! Letters and the games like it, for their player's eyes only. A game says what its board and its
//! choices are, and is played here by words or by buttons.

use jiff::civil::Date;
use wordhall_proto::common::v1::Player;
use wordhall_proto::daily::v1::{Seat, Status};
use wordhall_runtime::{Result, input};

use super::Handler;
use super::day::Progress;
use crate::chat::event::TAP;
use crate::chat::games::{self, Engine, Game};
use crate::chat::markup;
use crate::chat::reply::{Button, Reply};
use crate::chat::store::Picks;
use crate::games::puzzle::{self, ChatMove, PuzzleGame, Screen};
use crate::links::public_link;

const BUTTONS_A_ROW: usize = 4;
const SUBMIT: &str = "submit";

/// A player at one day's puzzle.
struct Table<'a> {
    game: Game,
    puzzle: &'a PuzzleGame,
    player: &'a Player,
    day: Date,
}

impl Handler<'_> {
    pub async fn play_puzzle(&self, game: Game, puzzle: &PuzzleGame, typed: &str) -> Result<Reply> {
        let player = &self.daily_player().await?;
        let day = match self.day_in_play(game, player, !typed.is_empty()).await? {
            Ok(day) => day,
            Err(too_late) => return Ok(too_late),
        };
        let table = Table {
            game,
            puzzle,
            player,
            day,
        };
        let screen = self.screen(&table, typed).await?;
        let picks = self.picks(&table, &screen).await?;
        Ok(self.puzzle_reply(&table, screen, &picks))
    }

    /// `tap` is a day, and then `submit`, or `+` or `-` with a choice's key. A repeat of it changes nothing.
    pub async fn tap(&self, command: &str, tap: &str) -> Result<Option<Reply>> {
        let (date, action) = tap.split_once(':').unwrap_or_default();
        let Some((game, _)) =
            games::parse_command(command).filter(|(game, _)| self.app.site.offers(game.name()))
        else {
            return Ok(None);
        };
        let Engine::Puzzle(puzzle) = game.engine else {
            return Ok(None);
        };
        let (player, day) = (&self.daily_player().await?, input::date(date)?);
        let context = &self.app.context;
        if context.calendar.is_closed(day, context.now()) {
            return Ok(Some(self.too_late(day)));
        }
        let table = Table {
            game,
            puzzle,
            player,
            day,
        };
        let mut screen = self.screen(&table, "").await?;
        let mut picks = self.picks(&table, &screen).await?;
        let needed = screen.choices_a_guess;
        let tapped = screen
            .choices
            .iter()
            .find(|choice| action.ends_with(&self.key_of(choice)));
        match tapped {
            Some(choice) => {
                picks.choices.retain(|picked| picked != choice);
                if action.starts_with('+') && picks.choices.len() < needed {
                    picks.choices.push(choice.clone());
                }
                picks.save(context.kv(), context.now()).await?;
            }
            None if action != SUBMIT || screen.choices.is_empty() || screen.has_made_move => {}
            None if picks.choices.len() < needed => {
                screen.note = self.format("puzzle-pick", &[("needed", &needed)])
            }
            None => {
                screen = self.screen(&table, &picks.choices.join(", ")).await?;
                picks
                    .choices
                    .retain(|picked| screen.choices.contains(picked));
            }
        }
        Ok(Some(Reply {
            game: Some(game.command.into()),
            replaces: self.event.replies_to,
            ..self.puzzle_reply(&table, screen, &picks)
        }))
    }

    pub async fn puzzle_progress(
        &self,
        game: Game,
        puzzle: &PuzzleGame,
        player: &Player,
        day: Date,
    ) -> Result<Progress> {
        let table = Table {
            game,
            puzzle,
            player,
            day,
        };
        let screen = self.screen(&table, "").await?;
        Ok(Progress {
            is_under_way: screen.standing.status() == Status::Playing
                && screen.standing.guess_count > 0,
            has_made_move: screen.has_made_move,
            share_text: self.share_text(game, &screen),
        })
    }

    async fn screen(&self, table: &Table<'_>, typed: &str) -> Result<Screen> {
        let chat_move = ChatMove {
            channel: puzzle::channel(self.app),
            language: self.language,
            seat: Seat {
                player: Some(table.player.clone()),
                language: table.game.language.into(),
                date: table.day.to_string(),
                code: String::new(),
            },
            request_id: self.request_id.clone(),
            typed: typed.into(),
        };
        (table.puzzle.play_in_chat)(chat_move).await
    }

    async fn picks(&self, table: &Table<'_>, screen: &Screen) -> Result<Picks> {
        let board = format!("{}:{}", table.game.command, table.day);
        let mut picks = Picks::load(
            self.app.context.kv(),
            self.chat,
            self.event.sender.id,
            &board,
        )
        .await?;
        picks
            .choices
            .retain(|picked| screen.choices.contains(picked));
        Ok(picks)
    }

    fn puzzle_reply(&self, table: &Table, screen: Screen, picks: &Picks) -> Reply {
        let mut lines = vec![
            self.board_title(table.game, &table.day.to_string()),
            screen.board.clone(),
        ];
        let mut keypad = self.keypad(table, &screen, picks);
        if let Some(share_text) = self.share_text(table.game, &screen) {
            let is_won = screen.standing.status() == Status::Won;
            lines.push(self.text(if is_won { "puzzle-won" } else { "puzzle-lost" }));
            lines.push(self.format("daily-streak", &[("days", &screen.standing.streak())]));
            if self.event.is_private {
                lines.extend([self.text("daily-share"), markup::copyable(&share_text)]);
            } else {
                keypad.push(self.share_button(table.game, table.day));
            }
        }
        Reply {
            keypad,
            ..Reply::note(screen.note).with_board(lines.join("\n"))
        }
    }

    fn keypad(&self, table: &Table, screen: &Screen, picks: &Picks) -> Vec<Vec<Button>> {
        if screen.choices.is_empty() {
            return Vec::new();
        }
        let button = |text, action: &str| {
            Button::new(
                text,
                format!("{TAP}:{}:{}:{action}", table.game.command, table.day),
            )
        };
        let choice_button = |choice: &String| match picks.choices.contains(choice) {
            true => button(format!("✅ {choice}"), &format!("-{}", self.key_of(choice))),
            false => button(choice.clone(), &format!("+{}", self.key_of(choice))),
        };
        let row = |choices: &[String]| choices.iter().map(choice_button).collect();
        let mut rows: Vec<Vec<Button>> = screen.choices.chunks(BUTTONS_A_ROW).map(row).collect();
        let submit = self.format(
            "puzzle-submit",
            &[
                ("picked", &picks.choices.len()),
                ("needed", &screen.choices_a_guess),
            ],
        );
        rows.push(vec![button(submit, SUBMIT)]);
        rows
    }

    /// A choice itself may be too long for a button's data.
    fn key_of(&self, choice: &str) -> String {
        format!(
            "{:016x}",
            self.app.context.secret.derive_number("chat choice", choice)
        )
    }

    fn share_text(&self, game: Game, screen: &Screen) -> Option<String> {
        let mut lines = vec![screen.standing.share_text.clone()?];
        lines.extend(public_link(
            &self.app.options,
            &format!("/{}?language={}", game.name(), game.language),
        ));
        Some(lines.join("\n"))
    }
}
