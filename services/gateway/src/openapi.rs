//! The API's description, and its page, which loads nothing from another host.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use serde_json::{Value, json};
use utoipa::PartialSchema;
use utoipa::openapi::OpenApi;
use utoipa_swagger_ui::Config;
use wordhall_runtime::Reason;

use crate::App;
use crate::admin::SESSION_COOKIE;
use crate::failure::{Failure, FailureBody};
use crate::rest::COOKIE_NAME;

const PAGE_POLICY: &str = "\
    default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors \
    'none'";

pub fn routes(generated: OpenApi, prefix: &str) -> anyhow::Result<Router<App>> {
    let mut document = complete(serde_json::to_value(generated)?);
    if !prefix.is_empty() {
        document["servers"] = json!([{ "url": prefix }]);
    }
    let document = Bytes::from(serde_json::to_vec(&document)?);
    Ok(Router::new()
        .route(
            "/openapi.json",
            get(async move || ([(CONTENT_TYPE, "application/json")], document)),
        )
        .route("/docs", get(page))
        .route("/docs/", get(page))
        .route("/docs/{file}", get(page)))
}

/// Adds what holds for every route, so that no handler repeats it.
fn complete(mut document: Value) -> Value {
    document["info"] = json!({
        "title": "Wordhall",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Get a token from POST /api/players. Times are milliseconds since the Unix epoch, and dates are \
            in the instance's time zone. Replies may gain fields.",
        "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
    });
    document["security"] = json!([{"token": []}, {"cookie": []}]);
    let components = &mut document["components"];
    components["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE_NAME},
        "key": {"type": "http", "scheme": "bearer", "description": "From `wordhall keys create`."},
        "session": {"type": "apiKey", "in": "cookie", "name": SESSION_COOKIE},
    });
    components["schemas"]["Failure"] = json!(FailureBody::schema());
    let failure = |statuses: std::ops::Range<u16>| {
        let listed = Reason::ALL
            .iter()
            .filter(|reason| statuses.contains(&reason.http_status()));
        let names: Vec<_> = listed
            .map(|reason| format!("`{}` ({})", reason.name(), reason.http_status()))
            .collect();
        let schema = json!({"$ref": "#/components/schemas/Failure"});
        json!({"description": names.join(", "), "content": {"application/json": {"schema": schema}}})
    };
    components["responses"] =
        json!({"Refused": failure(400..500), "Unavailable": failure(503..504)});

    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        let group = path
            .strip_prefix("/api/")
            .and_then(|rest| rest.split('/').next())
            .unwrap_or("health");
        for operation in item
            .as_object_mut()
            .into_iter()
            .flat_map(|item| item.values_mut())
        {
            operation["operationId"] = json!(format!(
                "{group}_{}",
                operation["operationId"].as_str().unwrap_or_default()
            ));
            operation["tags"] = json!([group]);
            // An optional body is left out, and is never null.
            if let Some(schema) =
                operation.pointer_mut("/requestBody/content/application~1json/schema")
                && let Some(choices) = schema["oneOf"].as_array()
                && let Some(body) = choices.iter().find(|choice| choice["type"] != "null")
            {
                *schema = body.clone();
            }
            for response in operation["responses"]
                .as_object_mut()
                .into_iter()
                .flat_map(|all| all.values_mut())
            {
                response["description"] = json!(
                    response["description"]
                        .as_str()
                        .filter(|text| !text.is_empty())
                        .unwrap_or("Done")
                );
            }
            operation["responses"]["4XX"] = json!({"$ref": "#/components/responses/Refused"});
            operation["responses"]["503"] = json!({"$ref": "#/components/responses/Unavailable"});
        }
    }
    document
}

async fn page(State(app): State<App>, uri: Uri) -> Response {
    let prefix = app.options.path_prefix();
    let name = uri
        .path()
        .strip_prefix("/docs/")
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let config = Config::from(format!("{prefix}/openapi.json"))
        .validator_url("none")
        .use_base_layout();
    let Ok(Some(file)) = utoipa_swagger_ui::serve(name, Arc::new(config)) else {
        return Failure(Reason::NotFound.because("the API's page has no such file"))
            .into_response();
    };
    let body = match (name, file.bytes) {
        // Its links are relative, and `/docs` has no slash at its end.
        ("index.html", page) => String::from_utf8_lossy(&page)
            .replacen(
                "<head>",
                &format!("<head><base href=\"{prefix}/docs/\">"),
                1,
            )
            .into_bytes()
            .into(),
        (_, other) => other,
    };
    let headers = [
        (CONTENT_TYPE, file.content_type.as_str()),
        (CONTENT_SECURITY_POLICY, PAGE_POLICY),
        (CACHE_CONTROL, "max-age=3600"),
    ];
    (headers, body).into_response()
}
