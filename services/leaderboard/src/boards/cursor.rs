use std::fmt;

/// An entry's place in its board's order. As text it is a page's cursor, and names no player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, sqlx::FromRow)]
pub struct Position {
    pub sort: i64,
    pub reached_at: i64,
    pub seq: i64,
}

impl Position {
    pub const START: Self = Self {
        sort: i64::MIN,
        reached_at: 0,
        seq: 0,
    };

    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('_').map(str::parse::<i64>);
        let mut next = || numbers.next()?.ok();
        let position = Self {
            sort: next()?.checked_neg()?,
            reached_at: next()?,
            seq: next()?,
        };
        Some(position).filter(|position| position.to_string() == text)
    }

    pub fn score(self) -> i64 {
        self.sort.saturating_neg()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}_{}_{}", self.score(), self.reached_at, self.seq)
    }
}
