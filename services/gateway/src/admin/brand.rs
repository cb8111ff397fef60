//! The site's name, pictures, colours, games and languages.

use std::collections::{BTreeMap, HashMap};

use axum::extract::Request;
use serde_json::Value;
use wordhall_proto::daily::v1::Difference;

use super::prelude::*;
use super::sheets::describe_edit;
use crate::body::read_body;
use crate::rest::parse_json;
use crate::site::brand::{Brand, Look};
use crate::site::{languages, looks};

/// Four pictures in base64.
const MAX_BODY_BYTES: usize = 1536 * 1024;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_brand, set_brand))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewBrand {
    /// The whole of it. What it leaves out follows the settings.
    brand: Brand,
    /// The `version` that you opened. If there is another by now, you get `stale_move`.
    expected_version: Option<u32>,
    /// Check it and show how it would look, and store nothing.
    dry_run: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct BrandInUse {
    version: i64,
    brand: Brand,
    /// From here on, as the pages have it once the settings have filled the gaps.
    name: String,
    /// By theme, as red, green and blue.
    accents: BTreeMap<&'static str, String>,
    pictures: Vec<&'static str>,
    games: Vec<&'static str>,
    languages: Vec<String>,
    /// What there is to choose from.
    all_games: Vec<&'static str>,
    all_languages: Vec<String>,
}

fn in_use(app: &App, look: &Look) -> Json<BrandInUse> {
    Json(BrandInUse {
        version: look.version,
        brand: look.brand.clone(),
        name: look.name.clone(),
        accents: look
            .accent
            .iter()
            .flat_map(|accent| accent.channels())
            .collect(),
        pictures: look.pictures.keys().copied().collect(),
        games: look.games.clone(),
        languages: look.languages.clone(),
        all_games: app.site.games.iter().map(|game| game.0).collect(),
        all_languages: languages(),
    })
}

/// The site's brand
#[utoipa::path(get, path = "/brand", responses((status = 200, body = BrandInUse)))]
async fn get_brand(State(app): State<App>) -> Reply<BrandInUse> {
    looks::refresh(app.clone()).await?;
    Ok(in_use(&app, &app.looks.current()))
}

/// Change the site's brand, with no restart
#[utoipa::path(put, path = "/brand", request_body = NewBrand, responses((status = 200, body = BrandInUse)))]
async fn set_brand(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    request: Request,
) -> Reply<BrandInUse> {
    let body: NewBrand = parse_json(&read_body(request.into_body(), MAX_BODY_BYTES).await?)?;
    looks::refresh(app.clone()).await?;
    let before = app.looks.current();
    let version = body.expected_version.map_or(before.version, i64::from);
    let look = body.brand.look(&app.site, version + 1)?;
    if body.dry_run == Some(true) {
        return Ok(in_use(&app, &look));
    }
    let save = async { Ok(tonic::Response::new(looks::save(&app, &look).await?)) };
    signed_in
        .change(
            "change the brand",
            &describe_edit(
                &look.name,
                &Difference::between(&cells(&before.brand)?, &cells(&look.brand)?),
            ),
            save,
        )
        .await?;
    Ok(in_use(&app, &app.looks.current()))
}

/// The brand's fields as text for the audit log. A picture is too large, so only its size is given.
fn cells(brand: &Brand) -> wordhall_runtime::Result<HashMap<String, String>> {
    let fields: HashMap<String, Value> = serde_json::from_value(serde_json::to_value(brand)?)?;
    let mut cells = HashMap::new();
    for (name, value) in fields {
        match value {
            Value::Object(pictures) if name == "pictures" => {
                for (picture, base64) in pictures {
                    let bytes = base64.as_str().unwrap_or_default().len() / 4 * 3;
                    cells.insert(picture, format!("{bytes} bytes"));
                }
            }
            Value::Null => {}
            Value::String(text) => drop(cells.insert(name, text)),
            other => drop(cells.insert(name, other.to_string())),
        }
    }
    Ok(cells)
}
