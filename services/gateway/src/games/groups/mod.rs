mod chat;
mod routes;

use wordhall_rules::puzzles::groups::KIND;
use wordhall_sheets::Columns;
use wordhall_sheets::dated::DATE;

use super::puzzle::PuzzleGame;
use super::{Game, Sheet};

pub const GAME: Game = PuzzleGame {
    kind: KIND,
    emoji: "🧩",
    sheet: Sheet {
        columns: Columns {
            names: &[
                &["group1", "title1", "nhóm1"],
                &["words1", "từ1"],
                &["group2", "title2", "nhóm2"],
                &["words2", "từ2"],
                &["group3", "title3", "nhóm3"],
                &["words3", "từ3"],
                &["group4", "title4", "nhóm4"],
                &["words4", "từ4"],
                &["name"],
                DATE,
            ],
            required: 2,
        },
        help: "Four groups, from plain to hard. Each has a title, and four words with commas between.",
    },
    play_in_chat: |chat_move| Box::pin(chat::play(chat_move)),
}
.with_routes(routes::routes);
