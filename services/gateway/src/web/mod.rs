//! The web client, from inside the binary.
//!
//! Assets live under a hash of them all and never change, and the page that names the hash is
//! always checked. So an upgrade shows at the next visit, and old and new modules never mix.

mod bundles;
mod client;
mod files;
mod manifest;
mod module;
mod pages;

use std::sync::Arc;

use axum::Router;
use axum::http::header::ACCESS_CONTROL_ALLOW_ORIGIN;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use wordhall_runtime::{Error, Reason};

use crate::App;
use crate::failure::Failure;
use client::Client;
pub use files::languages;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";
/// The host's style sheet may use the host's own fonts and pictures.
const POLICY_WITH_CUSTOM_CSS: &str = "default-src 'self'; img-src 'self' data: https:; font-src 'self' data: https:; \
    style-src 'self' https:; object-src 'none'; base-uri 'none'; form-action 'self'";
/// Telegram's web version shows the Mini App in a frame.
const FRAMED_BY: &str = "'self' https://web.telegram.org";
const CONSOLE: &str = "/admin";

pub fn routes(app: &App) -> anyhow::Result<Router<App>> {
    let client = Arc::new(Client::new(app.clone())?);
    let mut paths = Vec::from_iter(
        client
            .branded()?
            .keys()
            .filter(|path| !path.starts_with("/site/"))
            .cloned(),
    );
    paths.extend(["/assets/{*file}".into(), "/site/{file}".into()]);

    let policy = if app.site.custom_css.is_some() {
        POLICY_WITH_CUSTOM_CSS
    } else {
        POLICY
    };
    let framed_by = [&[FRAMED_BY.to_owned()], &app.site.embed_origins[..]]
        .concat()
        .join(" ");
    let for_players = HeaderValue::try_from(format!("{policy}; frame-ancestors {framed_by}"))?;
    let for_console = HeaderValue::try_from(format!("{POLICY}; frame-ancestors 'none'"))?;
    let serve = get(async move |uri: Uri, headers: HeaderMap| {
        let path = uri.path();
        let file = client.file(path).map_err(Error::internal)?;
        let missing = || Reason::NotFound.because("this version has no such file; reload the page");
        let policy = if path.starts_with(CONSOLE) {
            for_console
        } else {
            for_players
        };
        let mut reply = file.ok_or_else(missing)?.reply(&headers, policy);
        // A browser asks for this when another site loads it as a module.
        if path == "/embed.js" {
            reply
                .headers_mut()
                .insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        }
        Ok::<_, Failure>(reply)
    });
    let mut router = Router::new();
    for path in paths {
        router = router.route(&path, serve.clone());
    }
    Ok(router.layer(CompressionLayer::new()))
}
