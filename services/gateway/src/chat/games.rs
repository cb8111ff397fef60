//! The games that the bot plays. Commands, the menu, `/help` and replies to boards all follow from
//! this table.

use std::sync::LazyLock;

use wordhall_proto::doantu_game::v1::Variant;
use wordhall_rules::chain;

use super::markup;
use crate::games::puzzle::PuzzleGame;
use crate::site::Site;

#[derive(Clone, Copy)]
pub struct Game {
    pub command: &'static str,
    /// What may follow the command after an underscore.
    pub actions: &'static [&'static str],
    /// Starts its board, and tells which game a reply to that board is for.
    pub header: &'static str,
    /// A group would see the player's guesses, and so the answer.
    pub is_private: bool,
    /// Of its words.
    pub language: &'static str,
    pub engine: Engine,
}

/// Which code plays a game.
#[derive(Clone, Copy)]
pub enum Engine {
    Rounds(Variant),
    DailyWord(Variant),
    Define,
    Chain,
    Puzzle(&'static PuzzleGame),
}

pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut games = Vec::from(OWN_COMMANDS);
    for puzzle in crate::games::GAMES.iter().filter_map(|game| game.puzzle()) {
        games.extend(puzzle.kind.editions().map(|edition| Game {
            command: edition.id.replace('.', "_").leak(),
            actions: &[],
            header: format!("{} {}", puzzle.emoji, edition.title).leak(),
            is_private: true,
            language: edition.language,
            engine: Engine::Puzzle(puzzle),
        }));
    }
    games
});

/// The games that have commands of their own.
const OWN_COMMANDS: &[Game] = &[
    Game {
        command: "doantu",
        actions: &["hint", "giveup", "stats", "next"],
        header: "🇻🇳 Đoán từ",
        is_private: false,
        language: "vi",
        engine: Engine::Rounds(Variant::Doantu),
    },
    Game {
        command: "semantle",
        actions: &["hint", "giveup", "stats", "next"],
        header: "🇬🇧 Semantle",
        is_private: false,
        language: "en",
        engine: Engine::Rounds(Variant::Semantle),
    },
    Game {
        command: "doantu_daily",
        actions: &["hint", "giveup"],
        header: "📅 Đoán từ",
        is_private: true,
        language: "vi",
        engine: Engine::DailyWord(Variant::Doantu),
    },
    Game {
        command: "semantle_daily",
        actions: &["hint", "giveup"],
        header: "📅 Semantle",
        is_private: true,
        language: "en",
        engine: Engine::DailyWord(Variant::Semantle),
    },
    Game {
        command: "define",
        actions: &["pass", "hint", "skip"],
        header: "📖 Define",
        is_private: true,
        language: "en",
        engine: Engine::Define,
    },
    CHAIN,
];

pub const CHAIN: Game = Game {
    command: "noitu",
    actions: &["skip", "here"],
    header: "🧵 Nối từ",
    is_private: false,
    language: "vi",
    engine: Engine::Chain,
};

impl Game {
    /// As `WORDHALL_GAMES` spells it.
    pub fn name(&self) -> &'static str {
        self.command.split('_').next().unwrap_or_default()
    }

    /// Of its calendar.
    pub fn calendar_id(&self) -> String {
        self.command.trim_end_matches("_daily").replace('_', ".")
    }

    /// For a game that groups play together.
    pub fn contest_id(&self) -> &'static str {
        match self.engine {
            Engine::Chain => chain::CONTEST,
            _ => self.command,
        }
    }

    /// Its header without the emoji.
    pub fn title(&self) -> &'static str {
        self.header
            .split_once(' ')
            .map_or(self.header, |(_, title)| title)
    }

    pub fn fit_to_repeat<'a>(&self, guess: &'a str) -> &'a str {
        markup::fit_to_repeat(self.language, guess)
    }
}

const OTHER_COMMANDS: [&str; 10] = [
    "daily", "top", "play", "link", "language", "settings", "bar", "unbar", "start", "help",
];

/// The game and the action that a command names. A game's own command has an empty action.
pub fn parse_command(command: &str) -> Option<(Game, &str)> {
    GAMES.iter().find_map(|game| {
        let rest = command.strip_prefix(game.command)?;
        let action = if rest.is_empty() {
            rest
        } else {
            rest.strip_prefix('_')?
        };
        (rest.is_empty() || game.actions.contains(&action)).then_some((*game, action))
    })
}

/// A game that has an edition in each language is played in the chat's by its bare name.
pub fn in_language(name: &str, language: &str) -> Option<Game> {
    let editions = || {
        GAMES
            .iter()
            .filter(|game| matches!(game.engine, Engine::Puzzle(_)) && game.name() == name)
    };
    let spoken = editions().find(|game| game.language == language);
    spoken.or(editions().next()).copied()
}

/// The command of the last board in one of the bot's messages, as the platform quotes it.
pub fn of_board(text: &str) -> Option<&'static str> {
    let starts_board = |line: &str| {
        let line = line.trim_start_matches('*');
        Some(
            GAMES
                .iter()
                .find(|game| line.starts_with(game.header))?
                .command,
        )
    };
    text.lines().rev().find_map(starts_board)
}

pub fn is_game(command: &str) -> bool {
    GAMES.iter().any(|game| game.command == command)
}

pub fn offered(site: &Site) -> impl Iterator<Item = &'static Game> {
    GAMES.iter().filter(|game| site.offers(game.name()))
}

/// In the order of the menu.
pub fn all_commands(site: &Site) -> Vec<String> {
    let mut commands = Vec::<String>::new();
    for game in offered(site) {
        if matches!(game.engine, Engine::Puzzle(_)) && !commands.contains(&game.name().into()) {
            commands.push(game.name().into());
        }
        commands.push(game.command.into());
        commands.extend(
            game.actions
                .iter()
                .map(|action| format!("{}_{action}", game.command)),
        );
    }
    commands.extend(OTHER_COMMANDS.map(String::from));
    commands
}
