mod chat;
mod routes;

use wordhall_rules::puzzles::letters::KIND;
use wordhall_sheets::Columns;
use wordhall_sheets::dated::DATE;

use super::puzzle::PuzzleGame;
use super::{Game, Sheet};

pub const GAME: Game = PuzzleGame {
    kind: KIND,
    emoji: "🔤",
    sheet: Sheet {
        columns: Columns {
            names: &[&["word", "answer", "từ"], DATE],
            required: 1,
        },
        help: "A known word: of five letters in English, and of two syllables and seven letters in Vietnamese.",
    },
    play_in_chat: |chat_move| Box::pin(chat::play(chat_move)),
}
.with_routes(routes::routes);
