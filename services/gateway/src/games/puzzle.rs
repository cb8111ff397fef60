//! What the games of the puzzle-games service share in the gateway.

use futures::future::BoxFuture;
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_proto::daily::v1::{GetRecordRequest, GetRecordResponse, Move, Seat, Standing};
use wordhall_rules::puzzles::Kind;
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Result, ServiceName};

use super::{Days, Game, Sheet};
use crate::chat::Language;
use crate::rest::prelude::*;

pub struct PuzzleGame {
    pub kind: Kind,
    /// Starts its board in a chat.
    pub emoji: &'static str,
    pub sheet: Sheet,
    pub play_in_chat: fn(ChatMove) -> BoxFuture<'static, Result<Screen>>,
}

impl PuzzleGame {
    /// Its row of the table.
    pub const fn with_routes(self, routes: fn() -> OpenApiRouter<App>) -> Game {
        Game {
            name: self.kind.name,
            service: ServiceName::PuzzleGames,
            routes,
            days: Days::Puzzle(self),
        }
    }
}

/// A guess from a chat, or with no text, a look at the play.
pub struct ChatMove {
    pub channel: Channel,
    pub language: &'static Language,
    pub seat: Seat,
    pub request_id: String,
    /// Choices that were made by buttons have commas between.
    pub typed: String,
}

impl ChatMove {
    pub fn about(&self) -> Option<Move> {
        Some(Move {
            request_id: Some(self.request_id.clone()),
            ..Move::default()
        })
    }
}

/// A play as a chat shows it, in markup.
#[derive(Default)]
pub struct Screen {
    /// What became of the guess.
    pub note: String,
    pub board: String,
    /// A guess may be made by tapping `choices_a_guess` of these.
    pub choices: Vec<String>,
    pub choices_a_guess: usize,
    pub standing: Standing,
    /// After a look: this request has made a move before.
    pub has_made_move: bool,
}

pub fn channel(app: &App) -> Channel {
    app.context.network.channel(ServiceName::PuzzleGames)
}

#[derive(Clone, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
pub struct PuzzleDay {
    /// `en` or `vi`; `en` when left out.
    pub language: Option<String>,
    /// Today when left out.
    #[param(format = Date)]
    #[schema(format = Date)]
    pub date: Option<String>,
}

impl PuzzleDay {
    pub fn seat(self, player: Player) -> Option<Seat> {
        Some(Seat {
            player: Some(player),
            language: self.language.unwrap_or_default(),
            date: self.date.unwrap_or_default(),
            code: String::new(),
        })
    }
}

pub fn seat_at_code(player: Player, code: String) -> Option<Seat> {
    Some(Seat {
        player: Some(player),
        code,
        ..Seat::default()
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleMove {
    /// A guess that is sent again with the same id counts once.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    request_id: Option<String>,
    /// From 1. If the play is at another guess, you get `stale_move`.
    guess_number: Option<u32>,
}

impl PuzzleMove {
    pub fn with(self, origin: Option<Origin>) -> Option<Move> {
        Some(Move {
            request_id: Some(request_id(self.request_id)),
            guess_number: self.guess_number,
            origin,
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Creation {
    /// `en` or `vi`; `en` when left out.
    pub language: Option<String>,
    /// A puzzle that is sent again with the same id is made once.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    pub request_id: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InLanguage {
    /// `en` or `vi`; `en` when left out.
    language: Option<String>,
}

/// A game's routes under its name, with those that every such game has.
pub fn nest(kind: Kind, own: OpenApiRouter<App>) -> OpenApiRouter<App> {
    let routes = own.routes(routes!(daily_stats)).layer(Extension(kind));
    OpenApiRouter::new().nest(&format!("/api/{}", kind.name), routes)
}

/// Your streak, how each of your days went, and the puzzles that you made
#[utoipa::path(get, path = "/daily/stats", params(InLanguage), responses((status = 200, body = GetRecordResponse)))]
async fn daily_stats(
    State(app): State<App>,
    Extension(kind): Extension<Kind>,
    SignedIn(player): SignedIn,
    Query(InLanguage { language }): Query<InLanguage>,
) -> Reply<GetRecordResponse> {
    let calendar = super::calendar(&app, kind.name, language.as_deref())?;
    let request = GetRecordRequest {
        game: calendar.id.into(),
        player_id: player.id,
    };
    Ok(Json(
        calendar
            .client(&app)
            .get_record(request)
            .await?
            .into_inner(),
    ))
}
