//! A game of Define as a message.

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES};

use super::html::escape;
use super::turn::Turn;

pub const HEADER: &str = "📖 Define";

impl Turn<'_> {
    pub fn define_board(&self, game: &Game) -> String {
        let mut lines = vec![format!(
            "<b>{HEADER}</b> · {} · {}/{GUESSES}",
            game.date,
            game.guesses.len()
        )];
        let labels = self.say(
            [
                "Definition",
                "Equivalents",
                "First letter",
                "In a sentence",
                "Number of letters",
                "Etymology",
            ],
            [
                "Định nghĩa",
                "Từ đồng nghĩa",
                "Chữ cái đầu",
                "Trong câu",
                "Số chữ cái",
                "Từ nguyên",
            ],
        );
        lines.extend(
            labels
                .iter()
                .zip(&game.clues)
                .map(|(label, clue)| format!("<b>{label}:</b> {}", escape(&clue.text))),
        );
        lines.push(String::new());
        lines.extend(game.guesses.iter().map(|guess| match guess {
            CountedGuess { passed: true, .. } => format!("⬛ {}", self.say("passed", "bỏ lượt")),
            CountedGuess {
                correct: true,
                word,
                ..
            } => format!("🟩 <b>{}</b>", escape(word)),
            CountedGuess {
                close: true, word, ..
            } => {
                format!("🟨 {} ({})", escape(word), self.say("close", "gần đúng"))
            }
            CountedGuess { word, .. } => format!("🟥 {}", escape(word)),
        }));
        let answer = escape(game.answer());
        match (game.status(), &game.bonus_round) {
            (_, Some(round)) => lines.extend(self.bonus_lines(round)),
            (GameStatus::Won, _) => lines.push(
                self.say(
                    "🎉 Solved! A new word comes tomorrow.",
                    "🎉 Chính xác! Mai sẽ có từ mới.",
                )
                .into(),
            ),
            (GameStatus::Lost, _) => lines.push(format!(
                "{} <b>{answer}</b>.",
                self.say("The word was", "Từ cần tìm là")
            )),
            _ => lines.push(
                self.say(
                    "Reply with an English word, or /define_pass for the next clue.",
                    "Trả lời bằng một từ tiếng Anh, hoặc /define_pass để mở gợi ý tiếp.",
                )
                .into(),
            ),
        }
        lines.join("\n")
    }

    fn bonus_lines(&self, round: &BonusRound) -> Vec<String> {
        let mut lines = vec![format!(
            "\n<b>{}</b>",
            self.say("🎉 Bonus Round Unlocked!", "🎉 Mở khoá vòng thưởng!")
        )];
        lines.extend(round.results.iter().map(|result| {
            let side = if result.direction() == Direction::Before {
                self.say("before", "phía trước")
            } else {
                self.say("after", "phía sau")
            };
            format!(
                "{} {}: {} {side}, +{}",
                define::Tier::of(result.distance).medal(),
                escape(&result.guessed_word),
                result.distance,
                result.points
            )
        }));
        lines.push(format!(
            "{}: {}",
            self.say("Points", "Điểm"),
            round.total_points
        ));
        if round.over {
            let neighbors: Vec<_> = round
                .neighbors
                .iter()
                .map(|neighbor| escape(&neighbor.word))
                .collect();
            lines.push(format!(
                "{}: {}",
                self.say("Neighbours", "Các từ kề bên"),
                neighbors.join(", ")
            ));
            return lines;
        }
        lines.extend(
            round
                .hint
                .iter()
                .map(|hint| format!("💡 {}…", escape(hint))),
        );
        let (next, all, target) = (round.completed + 1, round.attempts, escape(&round.target));
        lines.push(self.say(
            format!("Attempt {next} of {all}: reply with a word that stands near <b>{target}</b> in the dictionary. /define_hint · /define_skip"),
            format!("Lượt {next}/{all}: trả lời bằng một từ đứng gần <b>{target}</b> trong từ điển. /define_hint · /define_skip"),
        ));
        lines
    }
}
