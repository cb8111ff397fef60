//! Commands about the player and the chat: `/link`, `/play` and `/language`.

use wordhall_proto::players::v1::LinkChatRequest;
use wordhall_runtime::{Result, normalize_code};

use super::Handler;
use super::group::{RestrictedAction, Subject};
use crate::chat::language::Language;
use crate::chat::reply::{Audience, Button, ButtonAction, Reply};
use crate::chat::{markup, settings};

/// Longer than any code, and short enough for a button's 64 bytes.
const MAX_CODE_CHARS: usize = 32;

impl Handler<'_> {
    /// Anybody can send a private link, and opening one must not hand an account to its sender.
    pub fn offer_link(&self, code: &str) -> Reply {
        let code: String = normalize_code(code).chars().take(MAX_CODE_CHARS).collect();
        let button = Button::new(self.text("link-button"), format!("link:{code}"));
        Reply::note(self.text("link-question")).with_buttons(vec![button])
    }

    pub async fn link(&self, code: &str) -> Result<Reply> {
        if code.is_empty() {
            return Ok(Reply::note(self.text("link-needs-code")));
        }
        let request = LinkChatRequest {
            identity: Some(self.identity()),
            code: code.into(),
        };
        let mut players = self.app.clients.players();
        let link = players.link_chat(request);
        let response = self.app.limits.try_code(self.event.sender.id, link).await?;
        let name = markup::name(&response.into_inner().player.unwrap_or_default().name);
        Ok(Reply::note(self.format("link-done", &[("name", &name)])))
    }

    /// A platform opens an app only over HTTPS, and only in private.
    pub fn play(&self) -> Reply {
        let public_url = self.app.options.public_url.as_ref();
        let Some(url) = public_url.filter(|url| url.scheme() == "https") else {
            return Reply::note(self.text("play-needs-https"));
        };
        if !self.is_in_confidence() {
            return self.only_in_private("play");
        }
        let button = Button {
            text: self.text("play-button"),
            action: ButtonAction::App(url.to_string()),
        };
        Reply::note(self.text("play-intro")).with_buttons(vec![button])
    }

    pub fn only_in_private(&self, command: &str) -> Reply {
        let note = Reply::note(self.format("private-only", &[("command", &command)]));
        note.with_buttons(self.private_button(command))
    }

    /// Empty where a platform has no private links.
    pub fn private_button(&self, payload: &str) -> Vec<Button> {
        Vec::from_iter(self.platform.private_link(payload).map(|link| Button {
            text: self.text("private-button"),
            action: ButtonAction::Link(link),
        }))
    }

    pub async fn choose_language(&self, name: &str) -> Result<Reply> {
        if let Some(language) =
            Language::named(name).filter(|language| self.app.site.speaks(language.code))
        {
            let restricted = RestrictedAction {
                command: format!("{} {}", self.slash("language"), language.code),
                subject: Subject::Chat,
            };
            if let Some(refusal) = self.check_permission(restricted).await? {
                return Ok(refusal);
            }
            settings::set_language(self.app, self.chat, language).await?;
            return Ok(Reply::note(language.text("language-chosen")).to(Audience::Chat));
        }
        let button = |language: &Language| {
            Button::new(
                language.text("language-name"),
                format!("language:{}", language.code),
            )
        };
        let languages = Language::offered(&self.app.site);
        let prompts = Vec::from_iter(languages.clone().map(|it| it.text("language-choose")));
        Ok(Reply::note(prompts.join(" · ")).with_buttons(languages.map(button).collect()))
    }
}
