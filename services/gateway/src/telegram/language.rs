use serde::{Deserialize, Serialize};
use wordhall_runtime::{Error, Reason};

use super::html::escape;

/// What the bot speaks. Each text stands beside its translation, where it is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    English,
    Vietnamese,
}

impl Language {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().split('-').next()? {
            "en" | "english" => Some(Self::English),
            "vi" | "vietnamese" | "tiếng việt" => Some(Self::Vietnamese),
            _ => None,
        }
    }

    pub fn pick<T>(self, english: T, vietnamese: T) -> T {
        if self == Self::English {
            english
        } else {
            vietnamese
        }
    }

    pub fn explain(self, error: &Error) -> String {
        let (english, vietnamese) = match error.reason {
            reason if reason.is_outage() || reason == Reason::Internal => (
                "Sorry, the game cannot be reached just now. That cost you nothing; please try again shortly.",
                "Xin lỗi, trò chơi đang gián đoạn. Bạn không mất lượt nào; hãy thử lại sau ít phút.",
            ),
            Reason::InvalidGuess => (
                "A guess is one word of up to 64 letters.",
                "Mỗi lần chỉ đoán một từ, dài tối đa 64 chữ cái.",
            ),
            Reason::NoRound => (
                "There is no round to give up.",
                "Chưa có ván nào đang chơi.",
            ),
            Reason::NoHint => ("There is no hint to give.", "Không còn gợi ý nào."),
            Reason::SameWord => (
                "That is the day's word itself.",
                "Đó chính là từ của hôm nay.",
            ),
            Reason::AlreadyGuessed => ("🔁 already guessed", "🔁 đã đoán rồi"),
            Reason::UnknownCode => (
                "That code is wrong, or has expired.",
                "Mã không đúng hoặc đã hết hạn.",
            ),
            Reason::AlreadyLinked => (
                "That player is linked to another account.",
                "Người chơi này đã liên kết với tài khoản khác.",
            ),
            Reason::Banned => (
                "An operator has banned this player.",
                "Người chơi này đã bị cấm.",
            ),
            Reason::RateLimited => ("Too fast; wait a minute.", "Nhanh quá; hãy chờ một phút."),
            Reason::LimitReached => (
                "This round is full: find the word, or give up.",
                "Ván này đã đầy: hãy đoán đúng hoặc bỏ cuộc.",
            ),
            _ => return format!("⚠️ {}", escape(&error.message)),
        };
        format!("⚠️ {}", self.pick(english, vietnamese))
    }
}
