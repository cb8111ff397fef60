//! Replies that wait to be sent, and how several become one message.

use serde::{Deserialize, Serialize};

use super::platform::Message;

const MAX_BUTTON_ROWS: usize = 5;
pub const MAX_GUESS_LINES: usize = 20;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub chat: i64,
    pub thread: Option<i64>,
    pub made_at: i64,
    /// The member's message that it answers.
    pub message_id: Option<i64>,
    pub audience: Audience,
    /// In markup, as is the board.
    pub note: String,
    /// The command of the game that it is about.
    pub game: Option<String>,
    pub board: Option<Board>,
    /// One row.
    pub buttons: Vec<Button>,
    /// Rows of buttons that go with the board, in place of any others.
    pub keypad: Vec<Vec<Button>>,
    /// The message that it is to be edited into.
    pub replaces: Option<i64>,
    /// In a group it stands in for the note, where the chat allows reactions.
    #[serde(skip)]
    pub reaction: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Only the member who asked needs it.
    #[default]
    Asker,
    /// The same, for a guess. A flood may drop it, since the board shows it too.
    Guesser,
    /// Everybody, without a notification.
    Chat,
    /// A message of its own that notifies: a round's end, or the daily post.
    News,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    pub text: String,
    /// Of a group's round, whose one board is edited in place. Any other board goes with its note.
    pub round_id: Option<String>,
    /// Who played what, to be shown under a group's board.
    pub latest_move: Option<String>,
    /// It is posted again, wherever it stands.
    pub is_asked_for: bool,
    /// Its round is over, so it is not posted if it is missing.
    pub is_final: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub text: String,
    pub action: ButtonAction,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonAction {
    /// At most 64 bytes, which come back in an event.
    Press(String),
    Link(String),
    /// The web client, inside the platform's app if it can be.
    App(String),
}

impl Button {
    pub fn new(text: String, data: String) -> Self {
        Self {
            text,
            action: ButtonAction::Press(data),
        }
    }
}

impl Reply {
    pub fn note(note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..Self::default()
        }
    }

    pub fn to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn with_board(self, text: String) -> Self {
        let board = Some(Board {
            text,
            ..Board::default()
        });
        Self { board, ..self }
    }

    pub fn with_buttons(self, buttons: Vec<Button>) -> Self {
        Self { buttons, ..self }
    }

    /// The board of a group's round.
    pub fn shared_board(&self) -> Option<&Board> {
        self.board.as_ref().filter(|board| board.round_id.is_some())
    }

    pub fn is_news(&self) -> bool {
        self.audience == Audience::News && !self.note.is_empty()
    }

    /// What is left to do once its note has reached its readers.
    pub fn without_note(&self) -> Option<Self> {
        Some(Self {
            note: String::new(),
            buttons: Vec::new(),
            board: Some(self.shared_board()?.clone()),
            ..self.clone()
        })
    }
}

/// The positions of the first reply, and of as many later ones of its topic as fit in one message.
pub fn next_batch(waiting: &[&Reply], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    let first = waiting[0];
    let mut taken = vec![0];
    if !first.is_news() {
        let of_topic = (1..waiting.len()).filter(|&later| waiting[later].thread == first.thread);
        taken.extend(of_topic.take_while(|&later| {
            !waiting[later].is_news() && waiting[later].replaces == first.replaces
        }));
    }
    loop {
        let replies = Vec::from_iter(taken.iter().map(|&position| waiting[position]));
        if taken.len() == 1 || fits(&merge(&replies).text) {
            return taken;
        }
        taken.truncate(taken.len() * 3 / 4);
    }
}

/// The notes, and then the latest board of each game that is not a group's round.
pub fn merge(replies: &[&Reply]) -> Message {
    let is_guess = |reply: &Reply| reply.audience == Audience::Guesser && !reply.note.is_empty();
    let guesses = replies.iter().filter(|reply| is_guess(reply)).count();
    let mut to_drop = guesses.saturating_sub(MAX_GUESS_LINES);
    let mut notes = Vec::from_iter((to_drop > 0).then(|| format!("… +{to_drop}")));
    let mut boards: Vec<&Reply> = Vec::new();
    let mut buttons = Vec::new();
    for &reply in replies {
        if is_guess(reply) && to_drop > 0 {
            to_drop -= 1;
        } else if !reply.note.is_empty() && !notes.contains(&reply.note) {
            notes.push(reply.note.clone());
        }
        if reply.board.is_some() && reply.shared_board().is_none() {
            boards.retain(|earlier| earlier.game != reply.game);
            boards.push(reply);
        }
        let is_new_row = !reply.buttons.is_empty() && !buttons.contains(&reply.buttons);
        if is_new_row && buttons.len() < MAX_BUTTON_ROWS {
            buttons.push(reply.buttons.clone());
        }
    }
    if let Some(reply) = boards.iter().rfind(|reply| !reply.keypad.is_empty()) {
        buttons.clone_from(&reply.keypad);
    }
    let mut parts = vec![notes.join("\n")];
    parts.extend(
        boards
            .iter()
            .flat_map(|reply| &reply.board)
            .map(|board| board.text.clone()),
    );
    parts.retain(|part| !part.is_empty());
    Message {
        text: parts.join("\n\n"),
        buttons,
        notifies: replies.iter().any(|reply| reply.is_news()),
        expects_reply: boards.iter().any(|reply| reply.replaces.is_none()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(number: usize) -> Reply {
        let note = Reply::note(format!("guess {number}")).to(Audience::Guesser);
        note.with_board(format!("board {number}"))
    }

    #[test]
    fn a_flood_becomes_one_message_that_keeps_a_hint_and_the_last_board() {
        let mut replies: Vec<Reply> = (0..1000).map(guess).collect();
        replies[3] = Reply::note("hint");
        let text = merge(&Vec::from_iter(&replies)).text;
        assert!(text.starts_with("… +979\nhint\nguess 980\n"), "{text}");
        assert!(text.ends_with("guess 999\n\nboard 999"), "{text}");
    }

    #[test]
    fn topics_news_and_the_length_limit_keep_replies_apart() {
        let taken =
            |replies: &[Reply]| next_batch(&Vec::from_iter(replies), |text| text.len() < 4096);
        let in_topic = Reply {
            thread: Some(7),
            ..guess(1)
        };
        assert_eq!(taken(&[guess(0), in_topic, guess(2)]), [0, 2]);
        let win = || Reply::note("solved").to(Audience::News);
        assert_eq!(taken(&[guess(0), win(), guess(2)]), [0]);
        assert_eq!(taken(&[win(), guess(1)]), [0]);
        assert_eq!(
            taken(&["a", "b", "c"].map(|letter| Reply::note(letter.repeat(2000)))),
            [0, 1]
        );
    }
}
