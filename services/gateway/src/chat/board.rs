//! The one board of a group's round: where it stands, and when it is posted again.

use serde::{Deserialize, Serialize};
use wordhall_rules::doantu::ROUND_LIFETIME_MS;
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use super::platform::Platform;
use super::reply::{Board, Reply};

/// A board that this many messages have followed has scrolled far away.
const FAR: i64 = 40;
const MOVES_SHOWN: usize = 3;

/// A board in a chat.
#[derive(Default, Serialize, Deserialize)]
pub struct Posted {
    pub message_id: Option<i64>,
    round_id: Option<String>,
    /// The table, without the latest moves, which hold names.
    text: String,
    moves_since: i64,
}

pub enum Step {
    /// With the board of the same round that it replaces.
    Post(Option<i64>),
    Edit(i64),
    Nothing,
}

/// What some replies make of one round's board.
pub struct Update<'a> {
    pub game: &'a str,
    key: String,
    /// Oldest first, each with a shared board.
    replies: Vec<&'a Reply>,
    board: &'a Board,
}

impl<'a> Update<'a> {
    /// For the round of the first reply that has a shared board.
    pub fn first_of(replies: &[&'a Reply]) -> Option<Self> {
        let first = replies
            .iter()
            .find(|reply| reply.shared_board().is_some())?;
        let round = |reply: &Reply| {
            let round_id = reply.shared_board().map(|board| board.round_id.clone());
            (reply.thread, round_id)
        };
        let mut replies = replies.to_vec();
        replies.retain(|reply| round(reply) == round(first));
        let game = first.game.as_deref()?;
        let thread = first.thread.unwrap_or_default();
        Some(Self {
            game,
            key: format!("wordhall:chat:board:{}:{thread}:{game}", first.chat),
            board: replies.last()?.shared_board()?,
            replies,
        })
    }

    pub fn covers(&self, reply: &Reply) -> bool {
        self.replies.iter().any(|own| std::ptr::eq(*own, reply))
    }

    pub fn text(&self) -> String {
        let moves = Vec::from_iter(
            self.boards()
                .filter_map(|board| board.latest_move.as_deref()),
        );
        let latest = &moves[moves.len().saturating_sub(MOVES_SHOWN)..];
        [&[&*self.board.text], latest].concat().join("\n")
    }

    pub async fn posted(&self, kv: &Kv) -> Result<Posted> {
        let [json] = kv.get([&self.key]).await?;
        let posted: Option<Posted> = json.as_deref().map(serde_json::from_str).transpose()?;
        let of_this_round = posted.filter(|posted| posted.round_id == self.board.round_id);
        Ok(of_this_round.unwrap_or_default())
    }

    pub fn step(&self, posted: &Posted, platform: &dyn Platform) -> Step {
        let Some(id) = posted.message_id else {
            return if self.board.is_final {
                Step::Nothing
            } else {
                Step::Post(None)
            };
        };
        let mut distance = posted.moves_since + self.replies.len() as i64;
        for reply in self
            .replies
            .iter()
            .filter(|reply| platform.numbers_messages(reply.chat))
        {
            distance = distance.max(reply.message_id.unwrap_or(id) - id);
        }
        let is_wanted_here = distance > FAR || self.boards().any(|board| board.is_asked_for);
        if is_wanted_here && !self.board.is_final {
            Step::Post(Some(id))
        } else if posted.text == self.board.text {
            Step::Nothing
        } else {
            Step::Edit(id)
        }
    }

    /// Notes that the board now stands in this message, or in none.
    pub fn record(
        &self,
        commit: Commit,
        before: &Posted,
        message_id: Option<i64>,
        now: i64,
    ) -> Result<Commit> {
        let has_stayed = message_id == before.message_id;
        let posted = Posted {
            message_id,
            round_id: self.board.round_id.clone(),
            text: self.board.text.clone(),
            moves_since: if has_stayed {
                before.moves_since + self.replies.len() as i64
            } else {
                0
            },
        };
        Ok(commit.put(
            &self.key,
            serde_json::to_string(&posted)?,
            Some(now + ROUND_LIFETIME_MS),
        ))
    }

    fn boards(&self) -> impl Iterator<Item = &'a Board> {
        self.replies.iter().filter_map(|reply| reply.shared_board())
    }
}
