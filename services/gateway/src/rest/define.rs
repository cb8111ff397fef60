use wordhall_proto::define_game::v1::*;

use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(today))
        .routes(routes!(day))
        .routes(routes!(custom_puzzle))
        .routes(routes!(days))
        .routes(routes!(guess))
        .routes(routes!(pass))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DefineGuess {
    word_id: String,
    /// Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
    #[schema(min_length = 1, max_length = 64)]
    guess: String,
    /// The latest clue that you have seen. If the game has moved on, you get `stale_move`.
    #[schema(minimum = 1, maximum = 6)]
    clue: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DefinePass {
    word_id: String,
    /// Up to 64 letters, digits, dots, dashes and underscores. A pass sent again with the same id
    /// counts once.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    request_id: Option<String>,
    /// As for a guess.
    #[schema(minimum = 1, maximum = 6)]
    clue: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Earlier {
    /// Only days before this date.
    #[param(format = Date)]
    before: Option<String>,
}

/// Today's game
#[utoipa::path(get, path = "/api/define/today", responses((status = 200, body = Game)))]
async fn today(app: State<App>, player: SignedIn) -> Reply<Game> {
    day(app, player, Path(String::new())).await
}

/// A past day's game, which is unranked
#[utoipa::path(
    get,
    path = "/api/define/days/{date}",
    params(("date" = String, Path, format = Date)),
    responses((status = 200, body = Game)),
)]
async fn day(State(app): State<App>, SignedIn(player): SignedIn, Path(date): Path) -> Reply<Game> {
    let request = GetGameRequest {
        player_id: player.id,
        date,
        code: None,
    };
    let response = app.clients.define().get_game(request).await?;
    reply(response.into_inner().game)
}

/// An editor's puzzle without a day, whose `wordId` is its code
#[utoipa::path(
    get,
    path = "/api/define/puzzles/{code}",
    params(("code" = String, Path)),
    responses((status = 200, body = Game)),
)]
async fn custom_puzzle(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
) -> Reply<Game> {
    let request = GetGameRequest {
        player_id: player.id,
        date: String::new(),
        code: Some(code),
    };
    reply(
        app.clients
            .define()
            .get_game(request)
            .await?
            .into_inner()
            .game,
    )
}

/// The archive: up to 100 days, newest first
#[utoipa::path(
    get,
    path = "/api/define/days",
    params(Earlier),
    responses((status = 200, body = ListDaysResponse)),
)]
async fn days(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Query(earlier): Query<Earlier>,
) -> Reply<ListDaysResponse> {
    let before = earlier
        .before
        .as_deref()
        .map(wordhall_runtime::input::date)
        .transpose()?;
    let request = ListDaysRequest {
        player_id: player.id,
        before_date: before.map(|day| day.to_string()).unwrap_or_default(),
    };
    let response = app.clients.define().list_days(request).await?;
    Ok(Json(response.into_inner()))
}

/// Guess the word; an unknown word and a repeat cost nothing
#[utoipa::path(
    post,
    path = "/api/define/guess",
    request_body = DefineGuess,
    responses((status = 200, body = GuessResponse)),
)]
async fn guess(
    State(app): State<App>,
    Moving(player, origin): Moving,
    Body(body): Body<DefineGuess>,
) -> Reply<GuessResponse> {
    let request = GuessRequest {
        player: Some(player),
        word_id: body.word_id,
        guess: body.guess,
        request_id: None,
        clue: body.clue,
        origin,
    };
    let response = app.clients.define().guess(request).await?;
    Ok(Json(response.into_inner()))
}

/// Use a guess to open the next clue
#[utoipa::path(
    post,
    path = "/api/define/pass",
    request_body = DefinePass,
    responses((status = 200, body = Game)),
)]
async fn pass(
    State(app): State<App>,
    Moving(player, origin): Moving,
    Body(body): Body<DefinePass>,
) -> Reply<Game> {
    let request = PassRequest {
        player: Some(player),
        word_id: body.word_id,
        request_id: request_id(body.request_id),
        clue: body.clue,
        origin,
    };
    let response = app.clients.define().pass(request).await?;
    reply(response.into_inner().game)
}
