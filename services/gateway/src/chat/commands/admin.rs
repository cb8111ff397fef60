//! What a group's admins can do: `/settings`, `/bar` and choosing the next word.

use wordhall_proto::doantu_game::v1::{ChooseNextWordRequest, Seat, Variant};
use wordhall_runtime::{Reason, Result};

use super::Handler;
use crate::chat::event::Action;
use crate::chat::games::{self, Game};
use crate::chat::reply::{Button, Reply};
use crate::chat::settings::{CONTROLS, Settings};

const MAX_BARRED: usize = 500;

impl Handler<'_> {
    pub async fn change_settings(&self, argument: &str) -> Result<Reply> {
        if self.event.is_private {
            return Ok(Reply::note(self.text("settings-groups-only")));
        }
        let argument = argument.to_lowercase();
        let control = CONTROLS.iter().find(|(_, name)| *name == argument);
        if !self.is_admin().await? {
            // A press comes from an anonymous admin's own account, which the bot may not know as one.
            let typed = control.filter(|_| matches!(self.event.action, Action::Button { .. }));
            let command = typed.map(|(_, name)| format!("{} {name}", self.slash("settings")));
            return Ok(Reply::note(match command {
                Some(command) => self.format("admins-only-button", &[("command", &command)]),
                None => self.text("admins-only"),
            }));
        }
        let change = |settings: &mut Settings| {
            match (control, argument.as_str()) {
                (Some(&(control, _)), _) => settings.control = control,
                (None, "all") => settings.has_all_languages = true,
                (None, "own") => settings.has_all_languages = false,
                _ => {}
            }
            Ok(())
        };
        Settings::update(self.app, self.chat, change).await?;
        let (_, settings) = Settings::load(self.app, self.chat).await?;
        let mut note = String::new();
        let mut buttons = Vec::new();
        for (listed, name) in CONTROLS {
            let who = self.text(&format!("control-{name}"));
            if listed == settings.control {
                note = self.format("settings-control", &[("who", &who)]);
            }
            buttons.push(Button::new(who, format!("settings:{name}")));
        }
        let games = if settings.has_all_languages {
            "settings-all"
        } else {
            "settings-own"
        };
        let games = self.format(games, &[("command", &self.slash("settings"))]);
        Ok(Reply::note(format!("{note}\n{games}")).with_buttons(buttons))
    }

    pub async fn bar(&self, is_barred: bool) -> Result<Reply> {
        if self.event.is_private {
            return Ok(Reply::note(self.text("settings-groups-only")));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let Some(member) = self.event.about else {
            return Ok(Reply::note(self.text("bar-needs-member")));
        };
        let change = |settings: &mut Settings| {
            settings.barred.retain(|&barred| barred != member);
            if is_barred {
                settings.barred.push(member);
            }
            let surplus = settings.barred.len().saturating_sub(MAX_BARRED);
            settings.barred.drain(..surplus);
            Ok(())
        };
        Settings::update(self.app, self.chat, change).await?;
        Ok(Reply::note(self.text(if is_barred {
            "bar-done"
        } else {
            "bar-lifted"
        })))
    }

    pub async fn choose_next_word(
        &self,
        game: Game,
        variant: Variant,
        word: &str,
    ) -> Result<Reply> {
        let player = self.player().await?;
        let command = format!("{}_next", game.command);
        let Some(group) = self.group().or(self.settings.choosing_for) else {
            return Ok(Reply::note(
                self.format("next-in-group", &[("command", &command)]),
            ));
        };
        if !self.platform.is_admin(group, self.event).await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        if !self.is_in_confidence() {
            let button = self.private_button(&format!("{command}_{group}"));
            return Ok(Reply::note(self.text("next-in-private")).with_buttons(button));
        }
        if word.is_empty() {
            return Ok(Reply::note(
                self.format("next-needs-word", &[("command", &command)]),
            ));
        }
        let seat = Seat {
            chat_id: Some(group),
            ..self.seat(variant, player)
        };
        let request = ChooseNextWordRequest {
            seat: Some(seat),
            word: word.into(),
        };
        let chosen = self.app.clients.doantu().choose_next_word(request).await;
        Ok(Reply::note(
            match chosen.map_err(wordhall_runtime::Error::from) {
                Err(error) if error.reason == Reason::InvalidWord => self.text("next-refused"),
                chosen => self.format("next-chosen", &[("word", &chosen?.into_inner().word)]),
            },
        ))
    }

    /// Takes a private link's payload such as `doantu_next_-42`. `None` for any other.
    pub async fn come_to_choose(&self, payload: &str) -> Result<Option<Reply>> {
        let (command, group) = payload.rsplit_once('_').unwrap_or_default();
        let (Some((_, "next")), Ok(group @ ..0)) = (games::parse_command(command), group.parse())
        else {
            return Ok(None);
        };
        let remember = |settings: &mut Settings| {
            settings.choosing_for = Some(group);
            Ok(())
        };
        Settings::update(self.app, self.chat, remember).await?;
        Ok(Some(Reply::note(
            self.format("next-needs-word", &[("command", &command)]),
        )))
    }
}
