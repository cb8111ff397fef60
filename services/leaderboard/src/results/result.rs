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
    /// Off the boards and out of streaks, since an erased player of the same account may have played it.
    pub is_second_try: bool,
    pub is_quick_win: bool,
    /// A moderator has struck or passed it, so a report that arrives again cannot flag it.
    pub is_reviewed: bool,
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
        if self.is_second_try {
            Some(Withholding::SecondTry)
        } else if self.is_guest {
            Some(Withholding::Guest)
        } else {
            self.is_held.then_some(Withholding::Checking)
        }
    }

    /// A player has one try at it.
    pub fn is_daily(&self) -> bool {
        self.key == self.day.to_string()
    }

    /// What takes its place when `new` arrives under the same key, if anything does: a later revision
    /// of the same game, or after a link the earlier of two games.
    pub fn successor(&self, new: &Self) -> Option<Self> {
        if new.played_at != self.played_at {
            return (new.revision > 0 && displaces(new.played_at, self.played_at))
                .then(|| new.clone());
        }
        // A game is judged by its first report, which a later revision may have overtaken.
        let (first, latest) = if new.revision > self.revision {
            (self, new)
        } else {
            (new, self)
        };
        let brings_verdict = new.revision < self.revision
            && !self.is_reviewed
            && (new.flags.len() > self.flags.len() || (new.is_quick_win && !self.is_quick_win));
        (new.revision > self.revision || brings_verdict).then(|| Self {
            flags: first.flags.clone(),
            is_quick_win: first.is_quick_win,
            is_reviewed: self.is_reviewed,
            ..latest.clone()
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_and_the_latest_score_stand_in_either_order() {
        let win = ContestResult {
            revision: 1,
            score: Some(10),
            flags: vec![FlagReason::ShownAnswer],
            ..ContestResult::default()
        };
        let bonus = ContestResult {
            revision: 2,
            score: Some(20),
            ..ContestResult::default()
        };
        let both = ContestResult {
            flags: win.flags.clone(),
            ..bonus.clone()
        };
        assert_eq!(win.successor(&bonus).unwrap(), both);
        assert_eq!(bonus.successor(&win).unwrap(), both);
        assert_eq!((both.successor(&win), both.successor(&bonus)), (None, None));
    }
}
