use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::{FlagReason, Withholding};
use wordhall_rules::boards::displaces;
use wordhall_rules::contests::{Combine, Contest};

/// What a player achieved in one game or round of a contest.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ContestResult {
    pub player_id: String,
    pub contest_id: String,
    pub key: String,
    pub day: Date,
    /// `None` for a game that was lost.
    pub score: Option<i64>,
    /// 0 for a result that is final.
    pub revision: i64,
    pub played_at: i64,
    pub reached_at: i64,
    /// Orders results that were reached in the same millisecond.
    pub seq: i64,
    pub chat_id: Option<i64>,
    /// Shown on a day's board in place of the player's name.
    pub initials: Option<String>,
    /// The words of a game that can be replayed.
    pub history: Vec<String>,
    /// The rank that it was answered with, for when it is sent again.
    pub first_rank: Option<i64>,
    pub is_removed: bool,
    /// Why it looks unfair, until a moderator has reviewed it.
    pub flags: Vec<FlagReason>,
    /// Off the boards until a moderator passes it.
    pub is_held: bool,
    /// Off the boards until its player is a member.
    pub is_guest: bool,
    pub is_quick_win: bool,
}

/// A contest has one result for each of these.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ResultId {
    pub player_id: String,
    pub key: String,
}

impl ContestResult {
    pub fn id(&self) -> ResultId {
        ResultId {
            player_id: self.player_id.clone(),
            key: self.key.clone(),
        }
    }

    /// The score, unless the result is on no board.
    pub fn ranked_score(&self) -> Option<i64> {
        self.score
            .filter(|_| !self.is_removed && self.withholding().is_none())
    }

    pub fn withholding(&self) -> Option<Withholding> {
        let guest = self.is_guest.then_some(Withholding::Guest);
        guest.or(self.is_held.then_some(Withholding::Checking))
    }

    /// Whether it takes the place of `stored` on arrival: as a later revision of the same game, or
    /// after a link as the earlier of two games.
    pub fn replaces(&self, stored: &Self) -> bool {
        let is_revision = self.played_at == stored.played_at && self.revision > stored.revision;
        self.revision > 0 && (is_revision || displaces(self.played_at, stored.played_at))
    }

    /// A score whose adding to the entries has the effect of replacing `old`. If there is none,
    /// they must be derived again from all of the player's results.
    pub fn gain_over(&self, old: &Self, contest: &Contest) -> Option<i64> {
        let score = self.ranked_score()?;
        let old_score = old.ranked_score()?;
        if self.day != old.day || self.chat_id != old.chat_id || self.reached_at < old.reached_at {
            return None;
        }
        if contest.pass_mark.is_some() {
            return None;
        }
        let is_better = contest.order.sort_key(score) < contest.order.sort_key(old_score);
        match contest.combine {
            Combine::Sum => Some(score - old_score),
            Combine::Best => is_better.then_some(score),
        }
    }
}
