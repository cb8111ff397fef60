//! A round of Doantu or semantle as a message.

use wordhall_proto::doantu_game::v1::{Round, ScoredWord};
use wordhall_rules::doantu::{BOARD_ROWS, on_board, warmth_emoji};

use super::games::Game;
use super::handler::Handler;
use super::html;

/// With the other columns, this fits a phone.
const WORD_WIDTH: usize = 16;

impl Handler<'_> {
    pub fn round_board(&self, game: Game, round: &Round) -> String {
        let guesses = self.format("round-guesses", &[("count", &round.guess_count)]);
        let header = format!("<b>{}</b> · {guesses}", game.header);
        let total = (round.guess_count + round.hint_count) as usize;
        if total == 0 {
            let empty = self.text("round-empty");
            let command = self.slash(game.command);
            let invitation = self.format("round-invitation", &[("command", &command)]);
            return format!("{header}\n<pre>{empty}</pre>\n{invitation}");
        }
        let is_latest = |word: &ScoredWord| word.number as usize == total;
        let shown = on_board(&round.guesses, BOARD_ROWS, |word| is_latest(word));
        let words = shown.iter().map(|word| word.canonical.as_str());
        let width = html::column_width(words, WORD_WIDTH);
        let digits = total.to_string().len();
        // The emoji stands last, since no font agrees on its width.
        let row = |word: &&ScoredWord| {
            let mark = if is_latest(word) { '>' } else { ' ' };
            let number = html::escape(&format!("{mark}{:>digits$}", word.number));
            let cell = html::cell(&word.canonical, width);
            let rank = word.rank.map(|rank| format!("#{rank}")).unwrap_or_default();
            let emoji = warmth_emoji(word.warmth);
            let hint = if word.hint { "💡" } else { "" };
            format!("{number} {cell} {:>3} {rank:>5} {emoji}{hint}", word.warmth)
        };
        let rows: Vec<_> = shown.iter().map(row).collect();
        let mut board = format!("{header}\n<pre>{}</pre>", rows.join("\n"));
        if total > shown.len() {
            board += "\n";
            board += &self.format("round-more", &[("count", &(total - shown.len()))]);
        }
        board
    }
}

/// A guess or a hint, in a line.
pub fn describe(word: &ScoredWord) -> String {
    let name = html::name(&word.canonical);
    let emoji = warmth_emoji(word.warmth);
    let rank = word
        .rank
        .map(|rank| format!(" (#{rank})"))
        .unwrap_or_default();
    format!("<b>{name}</b> {emoji} {}{rank}", word.warmth)
}
