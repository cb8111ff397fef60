//! Define's puzzles, and their links to the dictionary.

use wordhall_proto::define_game::v1::*;
use wordhall_proto::dictionary::v1::{Edition, SearchEntriesRequest, SearchEntriesResponse};

use super::prelude::*;

const PUZZLES_FOUND: u32 = 50;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_puzzles))
        .routes(routes!(link_puzzle))
        .routes(routes!(search_entries))
        .routes(routes!(list_bonus_neighbors))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    search: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EntryQuery {
    entry: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Link {
    /// Leave it out to remove the link.
    entry: Option<String>,
    /// The link that you saw, or empty for none. If it has another by now, you get `stale_move`.
    expected_entry: Option<String>,
}

/// Up to 50 puzzles whose word holds a text, the site's own first
#[utoipa::path(
    get,
    path = "/puzzles",
    params(Search),
    responses((status = 200, body = ListPuzzlesResponse)),
)]
async fn list_puzzles(
    State(app): State<App>,
    Query(query): Query<Search>,
) -> Reply<ListPuzzlesResponse> {
    let request = ListPuzzlesRequest {
        search: query.search.unwrap_or_default(),
        limit: PUZZLES_FOUND,
        ..ListPuzzlesRequest::default()
    };
    let response = app.clients.define().list_puzzles(request).await?;
    Ok(Json(response.into_inner()))
}

/// Aim a puzzle's bonus round at a dictionary entry, on days that have not begun
#[utoipa::path(
    put,
    path = "/puzzles/{word}/entry",
    params(("word" = String, Path)),
    request_body = Link,
    responses((status = 200, body = Done)),
)]
async fn link_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(word): Path,
    Body(body): Body<Link>,
) -> Reply<Done> {
    let subject = format!(
        "{word} to {}",
        body.entry.as_deref().unwrap_or("its own entry")
    );
    let request = LinkPuzzleRequest {
        word,
        entry: body.entry,
        expected_entry: body.expected_entry,
    };
    signed_in
        .change(
            "link a puzzle",
            &subject,
            app.clients.define().link_puzzle(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// 20 dictionary entries, from a spelling on
#[utoipa::path(
    get,
    path = "/dictionary/entries",
    params(Search),
    responses((status = 200, body = SearchEntriesResponse)),
)]
async fn search_entries(
    State(app): State<App>,
    Query(query): Query<Search>,
) -> Reply<SearchEntriesResponse> {
    let edition = Edition {
        language: "en".into(),
        date: String::new(),
        preview: true,
    };
    let request = SearchEntriesRequest {
        edition: Some(edition),
        text: query.search.unwrap_or_default(),
    };
    let response = app.clients.dictionary().search_entries(request).await?;
    Ok(Json(response.into_inner()))
}

/// The words that earn points in a bonus round that aims at an entry
#[utoipa::path(
    get,
    path = "/dictionary/neighbors",
    params(EntryQuery),
    responses((status = 200, body = ListBonusNeighborsResponse)),
)]
async fn list_bonus_neighbors(
    State(app): State<App>,
    Query(query): Query<EntryQuery>,
) -> Reply<ListBonusNeighborsResponse> {
    let request = ListBonusNeighborsRequest { entry: query.entry };
    let response = app.clients.define().list_bonus_neighbors(request).await?;
    Ok(Json(response.into_inner()))
}
