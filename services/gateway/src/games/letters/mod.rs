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
        help: "A known word. A day's has five letters, or in Vietnamese two syllables and seven letters. One without a day has four to eight.",
    },
    play_in_chat: |chat_move| Box::pin(chat::play(chat_move)),
}
.with_routes(routes::routes);
