//! The commands, for `/help` and for Telegram's own menu.

use serde_json::{Value, json};

use super::Bot;
use super::language::Language;
use super::reply::Reply;
use super::turn::Turn;

/// A command, in English and in Vietnamese.
const COMMANDS: [(&str, &str, &str); 18] = [
    (
        "doantu",
        "Show the Vietnamese round, or add a word to guess it",
        "Xem ván tiếng Việt, hoặc kèm một từ để đoán",
    ),
    ("doantu_hint", "Get a nearer word", "Xin một từ gần hơn"),
    (
        "doantu_giveup",
        "End the round and see the word",
        "Bỏ cuộc và xem đáp án",
    ),
    ("doantu_stats", "Show this chat's totals", "Xem thống kê"),
    (
        "semantle",
        "The same game in English",
        "Cùng trò chơi bằng tiếng Anh",
    ),
    ("semantle_hint", "Get a nearer word", "Xin một từ gần hơn"),
    (
        "semantle_giveup",
        "End the round and see the word",
        "Bỏ cuộc và xem đáp án",
    ),
    ("semantle_stats", "Show this chat's totals", "Xem thống kê"),
    (
        "define",
        "The daily word and its bonus round, in private",
        "Từ của ngày và vòng thưởng, khi nhắn riêng",
    ),
    (
        "define_pass",
        "Use a guess to open the next clue",
        "Bỏ một lượt để mở gợi ý tiếp",
    ),
    (
        "define_hint",
        "A bonus hint, for half the points",
        "Gợi ý vòng thưởng, chỉ còn nửa số điểm",
    ),
    ("define_skip", "End the bonus round", "Kết thúc vòng thưởng"),
    (
        "top",
        "Leaderboards; add a game, or week or all",
        "Bảng xếp hạng; kèm tên trò chơi, week hoặc all",
    ),
    (
        "play",
        "Open all the games in Telegram",
        "Mở mọi trò chơi trong Telegram",
    ),
    (
        "link",
        "Join your web player, with its link code",
        "Liên kết với người chơi trên web bằng mã",
    ),
    (
        "language",
        "English or Tiếng Việt",
        "Tiếng Việt hoặc English",
    ),
    ("start", "Say hello", "Bắt đầu"),
    ("help", "List the commands", "Xem các lệnh"),
];

pub(super) async fn register(bot: &Bot) {
    // The list without a language serves every language that has none of its own.
    for (language, code) in [(Language::English, ""), (Language::Vietnamese, "vi")] {
        let entry = |(command, english, vietnamese)| json!({"command": command, "description": language.pick(english, vietnamese)});
        bot.api
            .insist::<Value>(
                "setMyCommands",
                json!({"commands": COMMANDS.map(entry), "language_code": code}),
            )
            .await;
    }
}

impl Turn<'_> {
    pub fn help(&self) -> Reply {
        let about = self.say(
            "Guess a secret word by its meaning: the warmer, the nearer. A group shares one round, and a reply to its board is a guess.",
            "Đoán từ bí mật theo nghĩa: càng nóng càng gần. Cả nhóm chơi chung một ván; trả lời bảng điểm cũng là một lượt đoán.",
        );
        let offered = COMMANDS
            .into_iter()
            .filter(|(command, ..)| self.event.is_private || !command.starts_with("define_"));
        let lines: String = offered
            .map(|(command, english, vietnamese)| {
                format!(
                    "\n{} · {}",
                    self.slash(command),
                    self.say(english, vietnamese)
                )
            })
            .collect();
        Reply::note(format!("<b>Wordhall</b>\n{about}\n{lines}"))
    }
}
