//! Allowed and denied words. They are listed apart, since an allowed word may be a coming answer.

use jiff::civil::Date;
use wordhall_proto::access::v1::Scope;
use wordhall_proto::daily::v1::ListDaysRequest;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::Reason;

use super::prelude::*;
use crate::games::{self, Game};

const DAYS_IN_A_CALENDAR: u32 = 366;

pub fn allowing_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_allowed))
        .routes(routes!(allow_words))
}

pub fn denying_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_denied))
        .routes(routes!(deny_words))
        .routes(routes!(lift_denial))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DictionaryLanguage {
    /// `en` when left out.
    pub language: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct WordList {
    pub language: String,
    pub words: Vec<String>,
    /// When allowing: a known word whose meaning the words take in Doantu or Semantle.
    pub like: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Allow,
    Deny,
    Lift,
}

/// The words that are allowed, now or from a later day
#[utoipa::path(
    get,
    path = "/words/allowed",
    params(DictionaryLanguage),
    responses((status = 200, body = ListWordRulesResponse)),
)]
async fn list_allowed(
    State(app): State<App>,
    Query(query): Query<DictionaryLanguage>,
) -> Reply<ListWordRulesResponse> {
    list(&app, query.language, true).await
}

/// Allow words: at once in unranked games, and from tomorrow in daily ones
#[utoipa::path(
    post,
    path = "/words/allowed",
    request_body = WordList,
    responses((status = 200, body = SetWordRulesResponse)),
)]
pub async fn allow_words(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<WordList>,
) -> Reply<SetWordRulesResponse> {
    set(&app, &signed_in, body, Rule::Allow).await
}

/// The words that are denied, now or from tomorrow
#[utoipa::path(
    get,
    path = "/words/denied",
    params(DictionaryLanguage),
    responses((status = 200, body = ListWordRulesResponse)),
)]
async fn list_denied(
    State(app): State<App>,
    Query(query): Query<DictionaryLanguage>,
) -> Reply<ListWordRulesResponse> {
    list(&app, query.language, false).await
}

/// Deny words in every game, from tomorrow on
#[utoipa::path(
    post,
    path = "/words/denied",
    request_body = WordList,
    responses((status = 200, body = SetWordRulesResponse)),
)]
async fn deny_words(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<WordList>,
) -> Reply<SetWordRulesResponse> {
    let language = body.language.clone();
    let mut reply = set(&app, &signed_in, body, Rule::Deny).await?;
    // Only an editor may learn a coming answer.
    if signed_in
        .operator
        .scopes()
        .any(|scope| scope == Scope::Puzzles)
    {
        reply.warnings = scheduled_days(&app, &language, &reply.rules).await;
    }
    Ok(reply)
}

async fn scheduled_days(app: &App, language: &str, rules: &[WordRule]) -> Vec<String> {
    let mut warnings = Vec::new();
    for calendar in Vec::from_iter(games::running(app).flat_map(Game::calendars)) {
        if calendar.language != language {
            continue;
        }
        let request = ListDaysRequest {
            game: calendar.id.into(),
            days: DAYS_IN_A_CALENDAR,
        };
        // The denial has been made, so a game that is down only goes without its warning.
        let Ok(response) = calendar.client(app).list_days(request).await else {
            continue;
        };
        for day in response.into_inner().days.iter().filter(|day| !day.begun) {
            if rules.iter().any(|rule| rule.word == day.word()) {
                warnings.push(format!(
                    "{} has {:?} on {}, and will have another puzzle unless this is lifted",
                    calendar.title,
                    day.word(),
                    day.date
                ));
            }
        }
    }
    warnings
}

/// Take words off the denied list, from tomorrow on
#[utoipa::path(
    post,
    path = "/words/denied/lift",
    request_body = WordList,
    responses((status = 200, body = SetWordRulesResponse)),
)]
async fn lift_denial(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<WordList>,
) -> Reply<SetWordRulesResponse> {
    let denied = list(&app, Some(body.language.clone()), false)
        .await?
        .0
        .rules;
    if let Some(word) = body
        .words
        .iter()
        .find(|word| denied.iter().all(|rule| rule.word != **word))
    {
        return Err(Failure(
            Reason::InvalidRequest.because(format_args!("{word:?} is not on the denied list")),
        ));
    }
    set(&app, &signed_in, body, Rule::Lift).await
}

async fn list(app: &App, language: Option<String>, allowed: bool) -> Reply<ListWordRulesResponse> {
    let request = ListWordRulesRequest {
        language: language.unwrap_or("en".into()),
        on_date: Some(Date::MAX.to_string()),
    };
    let mut reply = app
        .clients
        .dictionary()
        .list_word_rules(request)
        .await?
        .into_inner();
    reply.rules.retain(|rule| rule.allowed == allowed);
    Ok(Json(reply))
}

async fn set(
    app: &App,
    signed_in: &SignedInOperator,
    list: WordList,
    rule: Rule,
) -> Reply<SetWordRulesResponse> {
    let action = match rule {
        Rule::Allow => "allow words",
        Rule::Deny => "deny words",
        Rule::Lift => "lift a denial",
    };
    let subject = format!("{}: {}", list.language, list.words.join(", "));
    let request = SetWordRulesRequest {
        language: list.language,
        words: list.words,
        allowed: rule == Rule::Allow,
        lift: rule == Rule::Lift,
        from_date: None,
        like: list.like,
    };
    Ok(Json(
        signed_in
            .change(
                action,
                &subject,
                app.clients.dictionary().set_word_rules(request),
            )
            .await?,
    ))
}
