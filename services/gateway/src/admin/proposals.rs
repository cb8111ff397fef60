//! The words that players of Nối từ have asked for.

use wordhall_proto::chain_game::v1::*;
use wordhall_proto::dictionary::v1::SetWordRulesResponse;
use wordhall_rules::chain::LANGUAGE;
use wordhall_runtime::ServiceName;

use super::prelude::*;
use super::words::{WordList, allow_words};
use crate::games::require_running;
use crate::rest::chain::ProposedWord;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_proposals))
        .routes(routes!(accept_proposal))
        .routes(routes!(dismiss_proposal))
}

/// The 100 words that most players have proposed
#[utoipa::path(get, path = "/noitu/proposals", responses((status = 200, body = ListProposalsResponse)))]
async fn list_proposals(State(app): State<App>) -> Reply<ListProposalsResponse> {
    require_running(&app, "noitu", ServiceName::ChainGame)?;
    let response = app
        .clients
        .chains()
        .list_proposals(ListProposalsRequest {})
        .await?;
    Ok(Json(response.into_inner()))
}

/// Allow a proposed word on the whole site
#[utoipa::path(
    post,
    path = "/noitu/proposals/accept",
    request_body = ProposedWord,
    responses((status = 200, body = SetWordRulesResponse)),
)]
async fn accept_proposal(
    State(app): State<App>,
    signed_in: Extension<SignedInOperator>,
    Body(ProposedWord { word }): Body<ProposedWord>,
) -> Reply<SetWordRulesResponse> {
    require_running(&app, "noitu", ServiceName::ChainGame)?;
    let list = WordList {
        language: LANGUAGE.into(),
        words: vec![word.clone()],
        like: None,
    };
    let allowed = allow_words(State(app.clone()), signed_in, Body(list)).await?;
    app.clients
        .chains()
        .close_proposal(CloseProposalRequest { word })
        .await?;
    Ok(allowed)
}

/// Take a word off the list of proposals
#[utoipa::path(
    post,
    path = "/noitu/proposals/dismiss",
    request_body = ProposedWord,
    responses((status = 200, body = Done)),
)]
async fn dismiss_proposal(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(ProposedWord { word }): Body<ProposedWord>,
) -> Reply<Done> {
    require_running(&app, "noitu", ServiceName::ChainGame)?;
    let request = CloseProposalRequest { word: word.clone() };
    signed_in
        .change(
            "dismiss a proposal",
            &word,
            app.clients.chains().close_proposal(request),
        )
        .await?;
    Ok(Json(Done {}))
}
