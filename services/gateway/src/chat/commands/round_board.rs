//! A round of Doantu or semantle as a message.

use wordhall_proto::doantu_game::v1::{Ending, Round, ScoredWord};
use wordhall_rules::doantu::{BOARD_ROWS, on_board, position_emoji};

use super::Handler;
use crate::chat::games::Game;
use crate::chat::markup;
use crate::chat::reply::{Button, Reply};

/// With the other columns, this fits a phone.
const WORD_WIDTH: usize = 16;
const NEAREST_SHOWN: usize = 8;
const MAX_BUTTON_BYTES: usize = 64;

impl Handler<'_> {
    pub fn round_board(&self, game: Game, round: &Round) -> String {
        let header = markup::bold(game.header);
        self.guess_table(
            game,
            &header,
            &round.guesses,
            round.guess_count,
            round.hint_count,
        )
    }

    pub fn guess_table(
        &self,
        game: Game,
        header: &str,
        guesses: &[ScoredWord],
        guess_count: u32,
        hint_count: u32,
    ) -> String {
        let header = format!(
            "{header} · {}",
            self.format("round-guesses", &[("count", &guess_count)])
        );
        let total = (guess_count + hint_count) as usize;
        if total == 0 {
            let empty = markup::table(&[self.text("round-empty")]);
            let command = self.slash(game.command);
            let invitation = self.format("round-invitation", &[("command", &command)]);
            return format!("{header}\n{empty}\n{invitation}");
        }
        let is_latest = |word: &ScoredWord| word.number as usize == total;
        let shown = on_board(guesses, BOARD_ROWS, |word| is_latest(word));
        let [word_label, warmth_label, position_label] =
            ["column-word", "column-warmth", "column-position"].map(|id| self.text(id));
        let words = shown.iter().map(|word| game.fit_to_repeat(&word.canonical));
        let width = markup::column_width(words.chain([&*word_label]), WORD_WIDTH);
        let digits = total.to_string().len();
        let word_label = markup::cell(&word_label, width);
        let mut rows = vec![format!(
            "{:digits$}  {word_label} {warmth_label:>4} {position_label:>6}",
            ""
        )];
        for word in &shown {
            let mark = if is_latest(word) { '>' } else { ' ' };
            let cell = markup::cell(game.fit_to_repeat(&word.canonical), width);
            let position = position(word).unwrap_or_default();
            // The emoji stands last, since no font agrees on its width.
            let emoji = position_emoji(word.position);
            let hint = if word.hint { "💡" } else { "" };
            let ScoredWord { number, warmth, .. } = word;
            rows.push(format!(
                "{mark}{number:>digits$} {cell} {warmth:>4} {position:>6} {emoji}{hint}"
            ));
        }
        let mut board = format!("{header}\n{}", markup::table(&rows));
        if total > shown.len() {
            board += "\n";
            board += &self.format("round-more", &[("count", &(total - shown.len()))]);
        }
        board
    }

    /// A guess or a hint, in a line.
    pub fn describe(&self, game: Game, word: &ScoredWord) -> String {
        let name = markup::bold(game.fit_to_repeat(&word.canonical));
        let emoji = position_emoji(word.position);
        let mut line = format!("{name} {emoji} {}", word.warmth);
        if let Some(position) = position(word) {
            line += &format!(" ({position})");
        }
        if word.same_meaning() {
            line += &format!(" · {}", self.text("round-same-meaning"));
        }
        line
    }

    /// With a button for each suggestion, which guesses it.
    pub fn not_in_vocabulary(&self, game: Game, suggestions: &[String]) -> Reply {
        let button = |word: &String| {
            let data = format!("guess:{}:{word}", game.command);
            (data.len() <= MAX_BUTTON_BYTES).then(|| Button::new(word.clone(), data))
        };
        let buttons = Vec::from_iter(suggestions.iter().filter_map(button));
        let note = if buttons.is_empty() {
            "round-unknown-word"
        } else {
            "round-suggestions"
        };
        Reply::note(self.text(note)).with_buttons(buttons)
    }

    pub fn nearest_line(&self, ending: &Ending) -> Option<String> {
        let nearest = ending.nearest.iter().take(NEAREST_SHOWN);
        let words: Vec<_> = nearest
            .map(|word| markup::literal(&word.canonical))
            .collect();
        (!words.is_empty()).then(|| self.format("round-nearest", &[("words", &words.join(", "))]))
    }
}

/// The target has none to show.
fn position(word: &ScoredWord) -> Option<String> {
    let position = word.position.filter(|&position| position > 0)?;
    Some(format!("#{position}"))
}
