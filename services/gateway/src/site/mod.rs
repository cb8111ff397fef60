//! What makes an instance its host's own: its looks, its games and languages, and its sign-in.

mod accent;
pub(crate) mod brand;
mod logo;
pub(crate) mod looks;
mod sign_in;

use std::str::FromStr;

pub use accent::Accent;
pub use logo::Logo;
pub use sign_in::HostSignIn;
use url::Url;
use wordhall_rules::contests::{BONUS, DEFINE, is_reserved_id};
use wordhall_rules::{chain, puzzles};

use crate::games::{self, GAMES, Game};
pub use crate::web::languages;

pub struct Site {
    pub logo: Option<Logo>,
    pub accent: Option<Accent>,
    pub custom_css: Option<String>,
    pub games: Vec<GameId>,
    /// Of the interface, the default first. Empty for all of them.
    pub languages: Vec<String>,
    /// Sites that may frame the players' pages.
    pub embed_origins: Vec<String>,
    pub sign_in: Option<HostSignIn>,
    pub sign_in_url: Option<Url>,
    pub ranks_only_members: bool,
}

/// One of [`GAMES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameId(pub(crate) &'static str);

impl FromStr for GameId {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let game = games::named(&typed.trim().to_ascii_lowercase());
        let names = || Vec::from_iter(GAMES.iter().map(|game| game.name)).join(", ");
        game.map(|game| Self(game.name))
            .ok_or_else(|| format!("choose from {}", names()))
    }
}

impl Default for Site {
    fn default() -> Self {
        Self {
            logo: None,
            accent: None,
            custom_css: None,
            games: GAMES.iter().map(|game| GameId(game.name)).collect(),
            languages: Vec::new(),
            embed_origins: Vec::new(),
            sign_in: None,
            sign_in_url: None,
            ranks_only_members: false,
        }
    }
}

impl Site {
    /// False only for the name of a game that the host has left out.
    pub(crate) fn offers(&self, name: &str) -> bool {
        games::named(name).is_none() || self.games.iter().any(|game| game.0 == name)
    }

    /// Those that it offers, in the order of the table.
    pub(crate) fn games(&self) -> impl Iterator<Item = &'static Game> {
        GAMES.iter().filter(|game| self.offers(game.name))
    }

    /// By the id of a contest, or of one of its boards.
    pub(crate) fn offers_contest(&self, id: &str) -> bool {
        // An operator's own contest may have the bare name of one of these games.
        if let Some(edition) = puzzles::editions().find(|edition| id.starts_with(edition.id)) {
            return self.offers(edition.kind.name);
        }
        if id.starts_with(chain::CONTEST) {
            return self.offers("noitu");
        }
        match id.split('.').next().unwrap_or_default() {
            BONUS => self.offers(DEFINE),
            name if is_reserved_id(name) => self.offers(name.trim_end_matches("-daily")),
            _ => true,
        }
    }

    pub(crate) fn speaks(&self, language: &str) -> bool {
        self.languages.is_empty() || self.languages.iter().any(|code| code == language)
    }
}
