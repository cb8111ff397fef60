//! The games that the bot plays. Commands, the menu, `/help` and replies to boards all follow from
//! this table.

use wordhall_proto::doantu_game::v1::Variant;

#[derive(Clone, Copy)]
pub struct Game {
    pub command: &'static str,
    /// What may follow the command after an underscore.
    pub actions: &'static [&'static str],
    /// Starts its board, and tells which game a reply to that board is for.
    pub header: &'static str,
    /// A group would see the player's guesses, and so the answer.
    pub is_private: bool,
    pub engine: Engine,
}

/// Which code plays a game.
#[derive(Clone, Copy)]
pub enum Engine {
    Rounds(Variant),
    Define,
}

pub const GAMES: &[Game] = &[
    Game {
        command: "doantu",
        actions: &["hint", "giveup", "stats"],
        header: "🇻🇳 Đoán từ",
        is_private: false,
        engine: Engine::Rounds(Variant::Doantu),
    },
    Game {
        command: "semantle",
        actions: &["hint", "giveup", "stats"],
        header: "🇬🇧 Semantle",
        is_private: false,
        engine: Engine::Rounds(Variant::Semantle),
    },
    Game {
        command: "define",
        actions: &["pass", "hint", "skip"],
        header: "📖 Define",
        is_private: true,
        engine: Engine::Define,
    },
];

const OTHER_COMMANDS: [&str; 6] = ["top", "play", "link", "language", "start", "help"];

/// The game and the action that a command names. A game's own command has an empty action.
pub fn parse_command(command: &str) -> Option<(Game, &str)> {
    let (name, action) = command.split_once('_').unwrap_or((command, ""));
    let game = GAMES.iter().find(|game| game.command == name)?;
    (action.is_empty() || game.actions.contains(&action)).then_some((*game, action))
}

/// In the order of the menu.
pub fn all_commands() -> Vec<String> {
    let mut commands = Vec::new();
    for game in GAMES {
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
