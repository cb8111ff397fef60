//! Commands about the player and the chat: `/link`, `/play` and `/language`.

use wordhall_proto::players::v1::LinkTelegramRequest;
use wordhall_runtime::{Result, normalize_code};

use super::group::RestrictedAction;
use super::handler::Handler;
use super::language::Language;
use super::methods::{Button, ButtonAction};
use super::reply::Reply;
use super::{chat, html};

/// Longer than any code, and short enough for a button's 64 bytes.
const MAX_CODE_CHARS: usize = 32;

impl Handler<'_> {
    /// Anybody can send a `t.me` link, and opening one must not hand an account to its sender.
    pub fn offer_link(&self, code: &str) -> Reply {
        let code: String = normalize_code(code).chars().take(MAX_CODE_CHARS).collect();
        let button = Button {
            text: self.text("link-button"),
            action: ButtonAction::CallbackData(format!("link:{code}")),
        };
        Reply::note(self.text("link-question")).with_buttons(vec![button])
    }

    pub async fn link(&self, code: &str) -> Result<Reply> {
        if code.is_empty() {
            return Ok(Reply::note(self.text("link-needs-code")));
        }
        let telegram_id = self.event.sender.id;
        let request = LinkTelegramRequest {
            telegram_id,
            code: code.into(),
        };
        let mut players = self.app.clients.players();
        let link = players.link_telegram(request);
        let response = self.app.limits.try_code(telegram_id, link).await?;
        let name = html::name(&response.into_inner().player.unwrap_or_default().name);
        Ok(Reply::note(self.format("link-done", &[("name", &name)])))
    }

    /// Telegram opens a Mini App only over HTTPS, and only from a private chat.
    pub fn play(&self) -> Reply {
        let public_url = self.app.options.public_url.as_ref();
        let Some(url) = public_url.filter(|url| url.scheme() == "https") else {
            return Reply::note(self.text("play-needs-https"));
        };
        if !self.event.is_private {
            return self.only_in_private("play");
        }
        let button = Button {
            text: self.text("play-button"),
            action: ButtonAction::WebApp {
                url: url.to_string(),
            },
        };
        Reply::note(self.text("play-intro")).with_buttons(vec![button])
    }

    pub fn only_in_private(&self, command: &str) -> Reply {
        let button = Button {
            text: self.text("private-button"),
            action: ButtonAction::Url(self.private_link(command)),
        };
        Reply::note(self.format("private-only", &[("command", &command)]))
            .with_buttons(vec![button])
    }

    /// Opens the private chat with the bot, and starts a command there.
    pub fn private_link(&self, command: &str) -> String {
        let bot = self.bot.username().unwrap_or_default();
        format!("https://t.me/{bot}?start={command}")
    }

    pub async fn choose_language(&self, name: &str) -> Result<Reply> {
        if let Some(language) =
            Language::named(name).filter(|language| self.app.site.speaks(language.code))
        {
            let restricted = RestrictedAction {
                command: format!("{} {}", self.slash("language"), language.code),
                seat: None,
            };
            if let Some(refusal) = self.check_permission(restricted).await? {
                return Ok(refusal);
            }
            chat::set_language(self.app, self.chat, language).await?;
            return Ok(Reply::note(language.text("language-chosen")));
        }
        let button = |language: &Language| Button {
            text: language.text("language-name"),
            action: ButtonAction::CallbackData(format!("language:{}", language.code)),
        };
        let languages = Language::offered(&self.app.site);
        let prompts: Vec<_> = languages
            .clone()
            .map(|language| language.text("language-choose"))
            .collect();
        Ok(Reply::note(prompts.join(" · ")).with_buttons(languages.map(button).collect()))
    }
}
