//! A game of Define as a message.

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES};

use super::Handler;
use crate::chat::games;
use crate::chat::markup::{bold, fit_to_repeat, literal};

impl Handler<'_> {
    pub fn define_board(&self, listed: games::Game, game: &Game) -> String {
        let used = game.guesses.len();
        let mut lines = vec![format!(
            "{} · {used}/{GUESSES}",
            self.board_title(listed, &game.date)
        )];
        for (number, clue) in (1..).zip(&game.clues) {
            let label = self.text(&format!("clue-{number}"));
            lines.push(format!(
                "{} {}",
                bold(&format!("{label}:")),
                literal(&clue.text)
            ));
        }
        lines.push(String::new());
        lines.extend(game.guesses.iter().map(|guess| self.guess_line(guess)));
        match (game.status(), &game.bonus_round) {
            (_, Some(round)) => lines.extend(self.bonus_lines(round)),
            (GameStatus::Won, _) => lines.push(self.text("define-won")),
            (GameStatus::Lost, _) => {
                lines.push(self.format("word-was", &[("word", &literal(game.answer()))]))
            }
            _ => lines.push(self.text("define-prompt")),
        }
        lines.join("\n")
    }

    fn guess_line(&self, guess: &CountedGuess) -> String {
        let word = literal(fit_to_repeat("en", &guess.word));
        match guess {
            CountedGuess { passed: true, .. } => self.text("define-passed"),
            CountedGuess { correct: true, .. } => format!("🟩 {}", bold(&word)),
            CountedGuess { close: true, .. } => self.format("define-close", &[("word", &word)]),
            CountedGuess { near: true, .. } => self.format("define-near", &[("word", &word)]),
            _ => format!("🟥 {word}"),
        }
    }

    fn bonus_lines(&self, round: &BonusRound) -> Vec<String> {
        let mut lines = vec![format!("\n{}", bold(&self.text("bonus-title")))];
        for result in &round.results {
            let medal = define::Tier::of(result.distance).medal();
            let word = literal(fit_to_repeat("en", &result.guessed_word));
            let side = match result.direction() {
                Direction::Before => "bonus-before",
                _ => "bonus-after",
            };
            let distance = self.format(side, &[("distance", &result.distance)]);
            lines.push(format!("{medal} {word}: {distance}, +{}", result.points));
        }
        lines.push(self.format("bonus-points", &[("points", &round.total_points)]));
        if round.over {
            let words: Vec<_> = round
                .neighbors
                .iter()
                .map(|near| literal(&near.word))
                .collect();
            lines.push(self.format("bonus-neighbors", &[("words", &words.join(", "))]));
            return lines;
        }
        if let Some(hint) = &round.hint {
            lines.push(format!("💡 {}…", literal(hint)));
        }
        lines.push(self.format(
            "bonus-prompt",
            &[
                ("next", &(round.completed + 1)),
                ("all", &round.attempts),
                ("word", &literal(&round.target)),
            ],
        ));
        lines
    }
}
