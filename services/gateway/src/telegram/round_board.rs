//! A round of Doantu or semantle as a message.

use wordhall_proto::doantu_game::v1::{Ending, Round, ScoredWord};
use wordhall_rules::doantu::{BOARD_ROWS, on_board, position_emoji};

use super::games::Game;
use super::handler::Handler;
use super::html;
use super::methods::{Button, ButtonAction};
use super::reply::Reply;

/// With the other columns, this fits a phone.
const WORD_WIDTH: usize = 16;
const NEAREST_SHOWN: usize = 8;
const MAX_CALLBACK_BYTES: usize = 64;

impl Handler<'_> {
    pub fn round_board(&self, game: Game, round: &Round) -> String {
        let header = format!("<b>{}</b>", game.header);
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
            let empty = self.text("round-empty");
            let command = self.slash(game.command);
            let invitation = self.format("round-invitation", &[("command", &command)]);
            return format!("{header}\n<pre>{empty}</pre>\n{invitation}");
        }
        let is_latest = |word: &ScoredWord| word.number as usize == total;
        let shown = on_board(guesses, BOARD_ROWS, |word| is_latest(word));
        let words = shown.iter().map(|word| game.fit_to_repeat(&word.canonical));
        let width = html::column_width(words, WORD_WIDTH);
        let digits = total.to_string().len();
        // The emoji stands last, since no font agrees on its width.
        let row = |word: &&ScoredWord| {
            let mark = if is_latest(word) { '>' } else { ' ' };
            let number = html::escape(&format!("{mark}{:>digits$}", word.number));
            let cell = html::cell(game.fit_to_repeat(&word.canonical), width);
            let position = position(word).unwrap_or_default();
            let emoji = position_emoji(word.position);
            let hint = if word.hint { "💡" } else { "" };
            format!(
                "{number} {cell} {:>3} {position:>6} {emoji}{hint}",
                word.warmth
            )
        };
        let rows: Vec<_> = shown.iter().map(row).collect();
        let mut board = format!("{header}\n<pre>{}</pre>", rows.join("\n"));
        if total > shown.len() {
            board += "\n";
            board += &self.format("round-more", &[("count", &(total - shown.len()))]);
        }
        board
    }

    /// A guess or a hint, in a line.
    pub fn describe(&self, game: Game, word: &ScoredWord) -> String {
        let name = html::name(game.fit_to_repeat(&word.canonical));
        let emoji = position_emoji(word.position);
        let mut line = format!("<b>{name}</b> {emoji} {}", word.warmth);
        if let Some(position) = position(word) {
            line += &format!(" ({position})");
        }
        if word.same_meaning() {
            line += &format!(" · {}", self.text("round-same-meaning"));
        }
        line
    }

    /// With a button for each suggestion, which guesses it.
    pub fn not_in_vocabulary(&self, game: Game, typed: &str, suggestions: &[String]) -> Reply {
        // It is no word of the game's language, so it may be a slur in another.
        let word = html::name(html::fit_to_repeat("en", game.fit_to_repeat(typed)));
        let note = Reply::note(self.format("round-unknown-word", &[("word", &word)]));
        let button = |word: &String| {
            let data = format!("guess:{}:{word}", game.command);
            (data.len() <= MAX_CALLBACK_BYTES).then(|| Button {
                text: word.clone(),
                action: ButtonAction::CallbackData(data),
            })
        };
        let buttons: Vec<_> = suggestions.iter().filter_map(button).collect();
        if buttons.is_empty() {
            note
        } else {
            note.with_buttons(buttons)
        }
    }

    pub fn nearest_line(&self, ending: &Ending) -> Option<String> {
        let nearest = ending.nearest.iter().take(NEAREST_SHOWN);
        let words: Vec<_> = nearest.map(|word| html::name(&word.canonical)).collect();
        (!words.is_empty()).then(|| self.format("round-nearest", &[("words", &words.join(", "))]))
    }
}

/// The target has none to show.
fn position(word: &ScoredWord) -> Option<String> {
    let position = word.position.filter(|&position| position > 0)?;
    Some(format!("#{position}"))
}
