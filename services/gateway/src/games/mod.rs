//! The table of games. Their routes, calendars, sheets and closed days all follow from it.

mod groups;
mod letters;
pub(crate) mod puzzle;

use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::daily::v1::daily_service_client::DailyServiceClient;
use wordhall_proto::doantu_game::v1::Variant;
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Reason, Result, ServiceName};
use wordhall_sheets::Columns;
use wordhall_sheets::dated::DATE;

use crate::{App, rest};
use puzzle::PuzzleGame;

pub struct Game {
    /// As `WORDHALL_GAMES` spells it.
    pub name: &'static str,
    pub service: ServiceName,
    pub(crate) routes: fn() -> OpenApiRouter<App>,
    pub(crate) days: Days,
}

/// How a game's days get their puzzles.
pub(crate) enum Days {
    /// No editor chooses them.
    Unedited,
    Define,
    /// With its title and its language.
    DailyWord(Variant, &'static str, &'static str),
    Puzzle(PuzzleGame),
}

/// What an editor writes for a game.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub columns: Columns,
    pub help: &'static str,
}

/// The days of one game in one language.
#[derive(Clone, Copy)]
pub struct Calendar {
    /// Such as `define` or `letters.vi`.
    pub id: &'static str,
    pub title: &'static str,
    pub language: &'static str,
    pub sheet: Sheet,
    pub game: &'static Game,
}

pub const GAMES: &[Game] = &[
    letters::GAME,
    groups::GAME,
    Game {
        name: "define",
        service: ServiceName::DefineGame,
        routes: || rest::define::routes().merge(rest::bonus::routes()),
        days: Days::Define,
    },
    Game {
        name: "challenge",
        service: ServiceName::ReplayValidator,
        routes: rest::challenge::routes,
        days: Days::Unedited,
    },
    Game {
        name: "duel",
        service: ServiceName::DuelGame,
        routes: rest::duels::routes,
        days: Days::Unedited,
    },
    Game {
        name: "doantu",
        service: ServiceName::DoantuGame,
        routes: || rest::round_routes("/api/doantu", Variant::Doantu),
        days: Days::DailyWord(Variant::Doantu, "Đoán từ", "vi"),
    },
    Game {
        name: "semantle",
        service: ServiceName::DoantuGame,
        routes: || rest::round_routes("/api/semantle", Variant::Semantle),
        days: Days::DailyWord(Variant::Semantle, "Semantle", "en"),
    },
    Game {
        name: "noitu",
        service: ServiceName::ChainGame,
        routes: rest::chain::routes,
        days: Days::Unedited,
    },
];

const DEFINE_SHEET: Sheet = Sheet {
    columns: wordhall_sheets::puzzles::COLUMNS,
    help: "A word, and its clues. Put commas between its equivalents, and ___ for the word in its sentence.",
};
const WORD_SHEET: Sheet = Sheet {
    columns: Columns {
        names: &[&["word", "answer", "từ"], &["hints", "hint", "gợiý"], DATE],
        required: 1,
    },
    help: "An everyday word, and up to ten hints of your own, with commas between and the vaguest first.",
};

impl Game {
    pub fn calendars(&'static self) -> Vec<Calendar> {
        let calendar = |id, title, language, sheet| Calendar {
            id,
            title,
            language,
            sheet,
            game: self,
        };
        match &self.days {
            Days::Unedited => Vec::new(),
            Days::Define => vec![calendar(self.name, "Define", "en", DEFINE_SHEET)],
            Days::DailyWord(_, title, language) => {
                vec![calendar(self.name, title, language, WORD_SHEET)]
            }
            Days::Puzzle(puzzle) => {
                let editions = puzzle.kind.editions();
                editions
                    .map(|it| calendar(it.id, it.title, it.language, puzzle.sheet))
                    .into()
            }
        }
    }

    /// For the games that doantu-game runs.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match self.days {
            Days::DailyWord(variant, ..) => Some(variant),
            _ => None,
        }
    }

    pub(crate) fn has_custom_puzzles(&self) -> bool {
        matches!(self.days, Days::Define | Days::Puzzle(_))
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleGame> {
        match &self.days {
            Days::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }
}

impl Calendar {
    /// By its id, or by its game's name and a language, which a game of one language ignores.
    pub fn find(game: &str, language: Option<&str>) -> Result<Self> {
        let all = || GAMES.iter().flat_map(Game::calendars);
        let is_meant = |calendar: &Self| {
            calendar.id == game
                || (calendar.game.name == game && calendar.language == language.unwrap_or("en"))
        };
        all().find(is_meant).ok_or_else(|| {
            let ids = Vec::from_iter(all().map(|calendar| calendar.id)).join(", ");
            Reason::NotFound.because(format_args!("the games with a calendar are {ids}"))
        })
    }

    pub(crate) fn client(&self, app: &App) -> DailyServiceClient<Channel> {
        DailyServiceClient::new(app.context.network.channel(self.game.service))
    }
}

pub fn named(name: &str) -> Option<&'static Game> {
    GAMES.iter().find(|game| game.name == name)
}

/// Those that this instance runs, whether or not the site offers them.
pub(crate) fn running(app: &App) -> impl Iterator<Item = &'static Game> {
    GAMES
        .iter()
        .filter(|game| app.context.network.reaches(game.service))
}

pub(crate) fn calendar(app: &App, game: &str, language: Option<&str>) -> Result<Calendar> {
    let calendar = Calendar::find(game, language)?;
    require_running(app, game, calendar.game.service)?;
    Ok(calendar)
}

pub(crate) fn require_running(app: &App, game: &str, service: ServiceName) -> Result<()> {
    if !app.context.network.reaches(service) {
        return Err(Reason::NotFound.because(format_args!(
            "{game} does not run here; set {}",
            service.url_variable()
        )));
    }
    Ok(())
}
