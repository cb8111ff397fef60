//! Commands about the player and the chat: `/start`, `/link`, `/play` and `/language`.

use serde_json::json;
use wordhall_proto::players::v1::LinkTelegramRequest;
use wordhall_runtime::{Result, normalize_code};

use super::language::Language;
use super::reply::Reply;
use super::turn::Turn;
use super::{chat, html};

/// Longer than any code, and short enough for a button's 64 bytes.
const MAX_CODE_CHARS: usize = 32;

impl Turn<'_> {
    /// A `t.me` link arrives as `/start` with its payload.
    pub async fn start(&self, payload: &str) -> Result<Reply> {
        match payload {
            _ if !self.event.is_private => Ok(self.help()),
            "" => Ok(self.help()),
            "play" => Ok(self.play()),
            "define" => self.define("", "").await,
            "link" => self.link("").await,
            code => Ok(self.offer_link(code)),
        }
    }

    /// Anybody can send a `t.me` link, and opening one must not hand an account to its sender.
    fn offer_link(&self, code: &str) -> Reply {
        let code: String = normalize_code(code).chars().take(MAX_CODE_CHARS).collect();
        let question = self.say(
            "Join this Telegram account to a web player, for good? Do so only if you have just come from your own profile.",
            "Liên kết vĩnh viễn tài khoản Telegram này với một người chơi trên web? Chỉ bấm nếu bạn vừa mở từ trang hồ sơ của chính mình.",
        );
        Reply::note(question).with_buttons(
            json!([{"text": self.say("🔗 Link", "🔗 Liên kết"), "callback_data": format!("link:{code}")}]),
        )
    }

    pub async fn link(&self, code: &str) -> Result<Reply> {
        if code.is_empty() {
            return Ok(Reply::note(self.say(
                "Get a link code from your profile on the web, and send /link with it.",
                "Lấy mã liên kết trong trang hồ sơ trên web, rồi gửi /link kèm mã đó.",
            )));
        }
        let (telegram_id, mut players) = (self.event.sender.id, self.app.clients.players());
        let link = players.link_telegram(LinkTelegramRequest {
            telegram_id,
            code: code.into(),
        });
        let name = html::name(
            &self
                .app
                .limits
                .try_code(telegram_id, link)
                .await?
                .into_inner()
                .player
                .unwrap_or_default()
                .name,
        );
        Ok(Reply::note(self.say(
            format!("🔗 Linked. You are <b>{name}</b> here and on the web."),
            format!("🔗 Đã liên kết. Bạn là <b>{name}</b> ở đây và trên web."),
        )))
    }

    pub fn play(&self) -> Reply {
        // Telegram opens a Mini App only over HTTPS, and only from a private chat.
        match self.app.options.public_url.as_ref().filter(|url| url.scheme() == "https") {
            None => Reply::note(self.say(
                "This server has no public HTTPS address, so it cannot open in Telegram.",
                "Máy chủ này chưa có địa chỉ HTTPS công khai nên không mở được trong Telegram.",
            )),
            Some(_) if !self.event.is_private => self.only_in_private("play"),
            Some(url) => Reply::note(self.say("All of today's games:", "Tất cả trò chơi hôm nay:"))
                .with_buttons(json!([{"text": self.say("🎮 Play", "🎮 Chơi"), "web_app": {"url": url.as_str()}}])),
        }
    }

    pub fn only_in_private(&self, command: &str) -> Reply {
        let url = format!(
            "https://t.me/{}?start={command}",
            self.bot.username().unwrap_or_default()
        );
        let note = format!(
            "/{command} {}",
            self.say(
                "works only in a private chat with me.",
                "chỉ dùng được khi nhắn riêng với bot."
            )
        );
        Reply::note(note)
            .with_buttons(json!([{"text": self.say("Open the chat", "Nhắn riêng"), "url": url}]))
    }

    pub async fn choose_language(&self, name: &str) -> Result<Reply> {
        let Some(language) = Language::named(name) else {
            let buttons = json!([{"text": "English", "callback_data": "language:en"}, {"text": "Tiếng Việt", "callback_data": "language:vi"}]);
            return Ok(Reply::note("Choose a language · Chọn ngôn ngữ").with_buttons(buttons));
        };
        chat::set_language(self.app, self.chat, language).await?;
        Ok(Reply::note(language.pick(
            "I will speak English here.",
            "Bot sẽ nói tiếng Việt ở đây.",
        )))
    }
}
