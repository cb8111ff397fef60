use utoipa::PartialSchema;
use utoipa::openapi::{Object, ObjectBuilder, RefOr, Schema, Type};
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::{Reason, input};

use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(check_guess))
        .routes(routes!(hint))
        .routes(routes!(skip))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BonusGuess {
    /// Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
    #[schema(min_length = 1, max_length = 64)]
    guess: String,
    word_id: String,
    /// Must be the signed-in player.
    #[schema(format = "uuid")]
    player_id: String,
    /// From 1. The same number and guess again get the same reply, and score nothing more.
    attempt_number: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BonusVerdict {
    Scored(ScoredAttempt),
    NotAWord(NotAWord),
}

#[derive(Serialize)]
struct ScoredAttempt {
    valid: bool,
    #[serde(flatten)]
    result: BonusResult,
}

/// Code generators cannot merge a flattened part into one choice of several, so it is done here.
impl PartialSchema for ScoredAttempt {
    fn schema() -> RefOr<Schema> {
        let mut schema = BonusResult::schema();
        if let RefOr::T(Schema::Object(object)) = &mut schema {
            object
                .properties
                .insert("valid".into(), always(true).into());
            object.required.push("valid".into());
        }
        schema
    }
}

impl ToSchema for ScoredAttempt {}

/// The word is not in the dictionary, which costs no attempt.
#[derive(Serialize, ToSchema)]
struct NotAWord {
    #[schema(schema_with = always_false)]
    valid: bool,
    error: &'static str,
    message: &'static str,
}

/// By this a client's types can tell the two verdicts apart.
fn always(value: bool) -> Object {
    ObjectBuilder::new()
        .schema_type(Type::Boolean)
        .enum_values(Some([value]))
        .build()
}

fn always_false() -> Object {
    always(false)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BonusRoundId {
    word_id: String,
}

/// Guess a dictionary neighbour of the word that you found
#[utoipa::path(
    post,
    path = "/api/bonus/check-guess",
    request_body = BonusGuess,
    responses((status = 200, body = BonusVerdict)),
)]
async fn check_guess(
    State(app): State<App>,
    player: Result<SignedIn, Failure>,
    body: Result<Body<BonusGuess>, Failure>,
) -> Reply<BonusVerdict> {
    let check = async {
        let SignedIn(player) = player?;
        let Body(BonusGuess {
            guess,
            word_id,
            player_id,
            attempt_number,
        }) = body?;
        for (field, value) in [
            ("guess", &guess),
            ("wordId", &word_id),
            ("playerId", &player_id),
        ] {
            input::required(field, (!value.is_empty()).then_some(()))?;
        }
        if player_id != player.id {
            return Err(Failure(
                Reason::Forbidden.because("playerId is not the signed-in player"),
            ));
        }
        let request = CheckBonusGuessRequest {
            player: Some(player),
            word_id,
            guess,
            attempt_number,
            request_id: None,
        };
        Ok(app
            .clients
            .define()
            .check_bonus_guess(request)
            .await?
            .into_inner()
            .result)
    };
    Ok(Json(
        match check
            .await
            .map_err(|Failure(error)| error.with("valid", false))?
        {
            Some(result) => BonusVerdict::Scored(ScoredAttempt {
                valid: true,
                result,
            }),
            None => BonusVerdict::NotAWord(NotAWord {
                valid: false,
                error: "word_not_found",
                message: "Word not in dictionary",
            }),
        },
    ))
}

/// See how a gold word starts, for half the next attempt's points
#[utoipa::path(
    post,
    path = "/api/bonus/hint",
    request_body = BonusRoundId,
    responses((status = 200, body = Game)),
)]
async fn hint(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(BonusRoundId { word_id }): Body<BonusRoundId>,
) -> Reply<Game> {
    let request = TakeBonusHintRequest {
        player: Some(player),
        word_id,
    };
    let response = app.clients.define().take_bonus_hint(request).await?;
    reply(response.into_inner().game)
}

/// Give up the attempts that are left
#[utoipa::path(
    post,
    path = "/api/bonus/skip",
    request_body = BonusRoundId,
    responses((status = 200, body = Game)),
)]
async fn skip(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(BonusRoundId { word_id }): Body<BonusRoundId>,
) -> Reply<Game> {
    let request = SkipBonusRequest {
        player: Some(player),
        word_id,
    };
    let response = app.clients.define().skip_bonus(request).await?;
    reply(response.into_inner().game)
}
