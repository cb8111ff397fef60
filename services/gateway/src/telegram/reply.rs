//! Replies that wait to be sent, and how several become one message.

use serde::{Deserialize, Serialize};

use super::methods::Button;

/// Telegram's limit. It counts after parsing, so the length of the HTML is a safe measure.
const MAX_MESSAGE_UNITS: usize = 4096;
const MAX_BUTTON_ROWS: usize = 8;
const MAX_ROUTINE_NOTES: usize = 25;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Reply {
    pub chat: i64,
    pub thread: Option<i64>,
    pub made_at: i64,
    /// HTML, as is the board.
    pub note: String,
    /// The note only repeats what the board shows, so a flood may drop it.
    pub is_routine: bool,
    /// The game's command and its board, which a later board of that game replaces.
    pub board: Option<(String, String)>,
    /// One row.
    pub buttons: Option<Vec<Button>>,
}

impl Reply {
    pub fn note(note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..Self::default()
        }
    }

    pub fn with_board(self, command: &str, board: String) -> Self {
        Self {
            board: Some((command.into(), board)),
            ..self
        }
    }

    pub fn with_buttons(self, row: Vec<Button>) -> Self {
        Self {
            buttons: Some(row),
            ..self
        }
    }
}

/// One message for the first reply and as many later ones of its topic as fit, with those replies'
/// positions.
pub fn merge(waiting: &[&Reply]) -> (String, Vec<usize>) {
    let Some(first) = waiting.first() else {
        return Default::default();
    };
    let of_topic = (1..waiting.len()).filter(|&position| waiting[position].thread == first.thread);
    let mut taken: Vec<usize> = [0].into_iter().chain(of_topic).collect();
    loop {
        let text = render(
            &taken
                .iter()
                .map(|&position| waiting[position])
                .collect::<Vec<_>>(),
        );
        if text.encode_utf16().count() <= MAX_MESSAGE_UNITS || taken.len() == 1 {
            return (text, taken);
        }
        taken.truncate(taken.len() * 3 / 4);
    }
}

/// The different rows of buttons of the replies in one message.
pub fn keyboard<'a>(replies: &[&'a Reply]) -> Vec<&'a [Button]> {
    let mut rows = Vec::new();
    for row in replies.iter().filter_map(|reply| reply.buttons.as_deref()) {
        if !rows.contains(&row) && rows.len() < MAX_BUTTON_ROWS {
            rows.push(row);
        }
    }
    rows
}

fn render(replies: &[&Reply]) -> String {
    let mut to_drop = replies
        .iter()
        .filter(|reply| reply.is_routine)
        .count()
        .saturating_sub(MAX_ROUTINE_NOTES);
    let dropped = (to_drop > 0).then(|| format!("… +{to_drop}"));
    let (mut notes, mut boards): (Vec<&str>, Vec<&(String, String)>) =
        (dropped.iter().map(String::as_str).collect(), Vec::new());
    for reply in replies {
        if reply.is_routine && to_drop > 0 {
            to_drop -= 1;
        } else if !reply.note.is_empty() && !notes.contains(&reply.note.as_str()) {
            notes.push(&reply.note);
        }
        if let Some(board) = &reply.board {
            boards.retain(|(game, _)| *game != board.0);
            boards.push(board);
        }
    }
    let notes = notes.join("\n");
    let parts = [notes.as_str()]
        .into_iter()
        .chain(boards.iter().map(|(_, board)| board.as_str()));
    parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(number: usize) -> Reply {
        Reply {
            is_routine: true,
            ..Reply::note(format!("guess {number}"))
        }
        .with_board("doantu", format!("board {number}"))
    }

    #[test]
    fn a_flood_becomes_one_message_that_keeps_the_solve_and_the_last_board() {
        let mut replies: Vec<Reply> = (0..1000).map(guess).collect();
        replies[3] = Reply::note("solved");
        let (text, taken) = merge(&replies.iter().collect::<Vec<_>>());
        assert_eq!(taken.len(), 1000);
        assert!(
            text.starts_with("… +974\nsolved\nguess 975\n")
                && text.ends_with("guess 999\n\nboard 999"),
            "{text}"
        );
    }

    #[test]
    fn topics_and_the_length_limit_keep_replies_apart() {
        let taken = |replies: &[Reply]| merge(&replies.iter().collect::<Vec<_>>()).1;
        assert_eq!(
            taken(&[
                guess(0),
                Reply {
                    thread: Some(7),
                    ..guess(1)
                },
                guess(2)
            ]),
            [0, 2]
        );
        assert_eq!(
            taken(&[guess(0), guess(1).with_buttons(Vec::new()), guess(2)]),
            [0, 1, 2]
        );
        assert_eq!(
            taken(&["a", "b", "c"].map(|letter| Reply::note(letter.repeat(2000)))),
            [0, 1]
        );
    }
}
