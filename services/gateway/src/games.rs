//! The table of games. Their routes, calendars and closed days all follow from it.

use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::daily::v1::daily_service_client::DailyServiceClient;
use wordhall_proto::doantu_game::v1::Variant;
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Reason, Result, ServiceName};

use crate::{App, rest};

pub struct Game {
    /// As `WORDHALL_GAMES` spells it.
    pub name: &'static str,
    pub(crate) routes: fn() -> OpenApiRouter<App>,
    /// The service that keeps its calendar, if editors can choose its puzzles.
    pub(crate) calendar: Option<ServiceName>,
    /// For the games that doantu-game runs.
    pub(crate) variant: Option<Variant>,
}

pub const GAMES: &[Game] = &[
    Game {
        name: "define",
        routes: || rest::define::routes().merge(rest::bonus::routes()),
        calendar: Some(ServiceName::DefineGame),
        variant: None,
    },
    Game {
        name: "challenge",
        routes: rest::challenge::routes,
        calendar: None,
        variant: None,
    },
    Game {
        name: "duel",
        routes: rest::duels::routes,
        calendar: None,
        variant: None,
    },
    Game {
        name: "doantu",
        routes: || rest::round_routes("/api/doantu", Variant::Doantu),
        calendar: Some(ServiceName::DoantuGame),
        variant: Some(Variant::Doantu),
    },
    Game {
        name: "semantle",
        routes: || rest::round_routes("/api/semantle", Variant::Semantle),
        calendar: Some(ServiceName::DoantuGame),
        variant: Some(Variant::Semantle),
    },
];

pub fn named(name: &str) -> Option<&'static Game> {
    GAMES.iter().find(|game| game.name == name)
}

pub(crate) fn calendar_of(app: &App, name: &str) -> Result<DailyServiceClient<Channel>> {
    let Some(service) = named(name).and_then(|game| game.calendar) else {
        let with_calendar = GAMES.iter().filter(|game| game.calendar.is_some());
        let names = Vec::from_iter(with_calendar.map(|game| game.name)).join(", ");
        return Err(Reason::NotFound.because(format_args!("the games with a calendar are {names}")));
    };
    Ok(DailyServiceClient::new(
        app.context.network.channel(service),
    ))
}
