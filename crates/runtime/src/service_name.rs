use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ServiceName {
    Dictionary,
    ReplayValidator,
    Leaderboard,
    DoantuGame,
    SimilarityProxy,
    DefineGame,
    DuelGame,
    PuzzleGames,
    ChainGame,
    Players,
    Gateway,
}

use ServiceName::*;

impl ServiceName {
    pub const ALL: [Self; 11] = [
        Dictionary,
        ReplayValidator,
        Leaderboard,
        DoantuGame,
        SimilarityProxy,
        DefineGame,
        DuelGame,
        PuzzleGames,
        ChainGame,
        Players,
        Gateway,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Dictionary => "dictionary",
            ReplayValidator => "replay-validator",
            Leaderboard => "leaderboard",
            DoantuGame => "doantu-game",
            SimilarityProxy => "similarity-proxy",
            DefineGame => "define-game",
            DuelGame => "duel-game",
            PuzzleGames => "puzzle-games",
            ChainGame => "chain-game",
            Players => "players",
            Gateway => "gateway",
        }
    }

    /// The services that it calls, directly or through its outbox.
    pub fn calls(self) -> &'static [Self] {
        match self {
            Dictionary | SimilarityProxy => &[],
            ReplayValidator | DuelGame => &[Dictionary],
            Leaderboard => &[ReplayValidator],
            DoantuGame => &[SimilarityProxy, Leaderboard],
            DefineGame | PuzzleGames | ChainGame => &[Dictionary, Leaderboard],
            Players => &[Leaderboard, DoantuGame, DefineGame, DuelGame],
            Gateway => &[
                Dictionary,
                ReplayValidator,
                Leaderboard,
                DoantuGame,
                SimilarityProxy,
                DefineGame,
                DuelGame,
                Players,
            ],
        }
    }

    /// The services that it also calls if it is told where they are, and otherwise does without.
    pub fn may_call(self) -> &'static [Self] {
        match self {
            DoantuGame => &[Dictionary],
            Dictionary | DefineGame => &[SimilarityProxy],
            Players | Gateway => &[PuzzleGames, ChainGame],
            _ => &[],
        }
    }

    /// Those of [`calls`](Self::calls) and of [`may_call`](Self::may_call).
    pub fn all_called(self) -> impl Iterator<Item = Self> {
        self.calls().iter().chain(self.may_call()).copied()
    }

    pub fn uses_sql(self) -> bool {
        self != SimilarityProxy
    }

    pub fn uses_kv(self) -> bool {
        matches!(self, DoantuGame | Gateway)
    }

    /// The setting that says where it runs.
    pub fn url_variable(self) -> String {
        format!(
            "WORDHALL_{}_URL",
            self.as_str().to_uppercase().replace('-', "_")
        )
    }
}

impl fmt::Display for ServiceName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for ServiceName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = || Self::ALL.map(Self::as_str).join(", ");
        Self::ALL
            .into_iter()
            .find(|service| service.as_str() == name)
            .ok_or_else(|| format!("choose from {}", known()))
    }
}
