use jiff::ToSpan;
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::{
    Challenge, GetChallengeRequest, ReplayRequest, ReplayResponse,
};
use wordhall_rules::boards::parse_challenge_id;
use wordhall_runtime::Reason;

use super::prelude::*;

pub const DEFAULT_LANGUAGE: &str = "en";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(today))
        .routes(routes!(games))
        .routes(routes!(get))
        .routes(routes!(replay))
        .routes(routes!(progress))
        .routes(routes!(submit))
        .routes(routes!(recap))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Language {
    /// `en` when left out.
    language: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Whose {
    /// A row's `entryId`, once the day has closed. Your own entry when left out.
    entry: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ChallengeWithEntry {
    #[serde(flatten)]
    challenge: Challenge,
    /// The signed-in player's submission.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<ChallengeEntry>,
    /// The words that are recorded for the signed-in player, until they submit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    progress: Vec<String>,
    /// Those words are the whole game, which is still to be submitted.
    #[serde(rename = "isOver", skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    is_over: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct History {
    challenge_id: String,
    language: String,
    word_history: Vec<String>,
    /// Also return the board after each word, and a text to share.
    with_boards: Option<bool>,
    /// When recording: you end the game here, so it takes no more words.
    is_ended: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Submission {
    challenge_id: String,
    language: String,
    word_history: Vec<String>,
    /// One to three letters or digits of any script. Anything else gets `invalid_initials`.
    #[schema(min_length = 1)]
    initials: String,
    /// Recorded for the operator when it is wrong, and otherwise ignored.
    client_score: Option<f64>,
}

/// Today's challenge
#[utoipa::path(
    get,
    path = "/api/challenge/today",
    security((), ("token" = [])),
    params(Language),
    responses((status = 200, body = ChallengeWithEntry)),
)]
async fn today(
    State(app): State<App>,
    visitor: Visitor,
    Query(Language { language }): Query<Language>,
) -> Reply<ChallengeWithEntry> {
    let language = language.unwrap_or_else(|| DEFAULT_LANGUAGE.into());
    with_entry(
        &app,
        visitor,
        GetChallengeRequest {
            language,
            date: String::new(),
        },
    )
    .await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// Yesterday when left out.
    #[param(format = Date)]
    from: Option<String>,
}

/// Your challenges in every language, submitted or not, newest first
#[utoipa::path(
    get,
    path = "/api/challenge/games",
    params(Since),
    responses((status = 200, body = ListChallengeGamesResponse)),
)]
async fn games(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Query(Since { from }): Query<Since>,
) -> Reply<ListChallengeGamesResponse> {
    let yesterday = app.context.today().saturating_sub(1.day());
    let request = ListChallengeGamesRequest {
        player_id: player.id,
        from_date: from.unwrap_or_else(|| yesterday.to_string()),
    };
    Ok(Json(
        app.clients
            .leaderboard()
            .list_challenge_games(request)
            .await?
            .into_inner(),
    ))
}

/// A challenge of today or of a past day
#[utoipa::path(
    get,
    path = "/api/challenge/{challengeId}",
    security((), ("token" = [])),
    params(("challengeId" = String, Path, example = "2026-12-25-en")),
    responses((status = 200, body = ChallengeWithEntry)),
)]
async fn get(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path,
) -> Reply<ChallengeWithEntry> {
    let unknown = || Reason::UnknownChallenge.because(format_args!("there is no challenge {id:?}"));
    let (language, day) = parse_challenge_id(&id).ok_or_else(unknown)?;
    with_entry(
        &app,
        visitor,
        GetChallengeRequest {
            language: language.into(),
            date: day.to_string(),
        },
    )
    .await
}

async fn with_entry(
    app: &App,
    Visitor(player): Visitor,
    wanted: GetChallengeRequest,
) -> Reply<ChallengeWithEntry> {
    let challenge = app
        .clients
        .replays()
        .get_challenge(wanted)
        .await?
        .into_inner()
        .challenge
        .unwrap_or_default();
    let mut own = GetChallengeEntryResponse::default();
    if let Some(player) = player {
        let request = GetChallengeEntryRequest {
            player_id: player.id,
            challenge_id: challenge.challenge_id.clone(),
        };
        own = app
            .clients
            .leaderboard()
            .get_challenge_entry(request)
            .await?
            .into_inner();
    }
    Ok(Json(ChallengeWithEntry {
        challenge,
        entry: own.entry,
        progress: own.progress,
        is_over: own.is_over,
    }))
}

/// Play a history from the start, storing nothing
#[utoipa::path(
    post,
    path = "/api/challenge/replay",
    security(()),
    request_body = History,
    responses((status = 200, body = ReplayResponse)),
)]
async fn replay(State(app): State<App>, Body(history): Body<History>) -> Reply<ReplayResponse> {
    let History {
        challenge_id,
        language,
        word_history,
        with_boards,
        ..
    } = history;
    let request = ReplayRequest {
        challenge_id,
        language,
        word_history,
        with_boards: with_boards.unwrap_or_default(),
    };
    let response = app.clients.replays().replay(request).await?;
    Ok(Json(response.into_inner()))
}

/// Record your words so far, which must begin with those recorded before, and play them
#[utoipa::path(
    post,
    path = "/api/challenge/progress",
    request_body = History,
    responses((status = 200, body = ReplayResponse)),
)]
async fn progress(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(history): Body<History>,
) -> Reply<ReplayResponse> {
    let request = RecordProgressRequest {
        player_id: player.id,
        challenge_id: history.challenge_id,
        language: history.language,
        word_history: history.word_history,
        with_boards: history.with_boards.unwrap_or_default(),
        is_ended: history.is_ended.unwrap_or_default(),
    };
    let response = app.clients.leaderboard().record_progress(request).await?;
    reply(response.into_inner().replay)
}

/// Submit a history, which the server replays and scores
#[utoipa::path(
    post,
    path = "/api/challenge/submit",
    request_body = Submission,
    responses((status = 200, body = SubmitChallengeResponse)),
)]
async fn submit(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(body): Body<Submission>,
) -> Reply<SubmitChallengeResponse> {
    let Submission {
        challenge_id,
        language,
        word_history,
        initials,
        client_score,
    } = body;
    let request = SubmitChallengeRequest {
        player: Some(player),
        challenge_id,
        language,
        word_history,
        initials,
        client_score,
    };
    let response = app.clients.leaderboard().submit_challenge(request).await?;
    Ok(Json(response.into_inner()))
}

/// An entry played through, with the best words once the day has closed
#[utoipa::path(
    get,
    path = "/api/challenge/{challengeId}/recap",
    security((), ("token" = [])),
    params(("challengeId" = String, Path, example = "2026-12-25-en"), Whose),
    responses((status = 200, body = GetRecapResponse)),
)]
async fn recap(
    State(app): State<App>,
    visitor: Visitor,
    Path(challenge_id): Path,
    Query(whose): Query<Whose>,
) -> Reply<GetRecapResponse> {
    let request = GetRecapRequest {
        challenge_id,
        viewer_id: visitor.id(),
        entry_id: whose.entry,
    };
    let response = app.clients.leaderboard().get_recap(request).await?;
    Ok(Json(response.into_inner()))
}
