//! The web client, from inside the binary.
//!
//! Assets live under a hash of them all and never change, and the page that names the hash is
//! always checked. So an upgrade shows at the next visit, and old and new modules never mix.

mod bundles;
mod files;
mod manifest;
mod module;
mod pages;

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use wordhall_runtime::{Error, Reason};

use crate::App;
use crate::failure::Failure;
use bundles::Bundles;
pub use files::languages;
use files::{File, Source};
use pages::Pages;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";
/// The host's style sheet may use the host's own fonts and pictures.
const POLICY_WITH_CUSTOM_CSS: &str = "default-src 'self'; img-src 'self' data: https:; font-src 'self' data: https:; \
    style-src 'self' https:; object-src 'none'; base-uri 'none'; form-action 'self'";
/// Telegram's web version shows the Mini App in a frame.
const FRAMED_BY: &str = "'self' https://web.telegram.org";
const CONSOLE: &str = "/admin";

pub fn routes(app: &App) -> anyhow::Result<Router<App>> {
    let assets = format!("/assets/{}", files::version()?);
    let files = Arc::new(load(app, &assets)?);
    let bundles = Arc::new(Bundles::new()?);
    let bundles_folder = format!("{assets}/bundles/");
    let mut paths: Vec<_> = files
        .keys()
        .filter(|path| !path.starts_with("/assets/"))
        .cloned()
        .collect();
    paths.push("/assets/{*file}".into());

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
        let file = match path.strip_prefix(&bundles_folder) {
            Some(module) => bundles.get(module).transpose().map_err(Error::internal)?,
            None => files.get(path).cloned(),
        };
        let missing = || Reason::NotFound.because("this version has no such file; reload the page");
        let policy = if path.starts_with(CONSOLE) {
            for_console
        } else {
            for_players
        };
        Ok::<_, Failure>(file.ok_or_else(missing)?.reply(&headers, policy))
    });
    let mut router = Router::new();
    for path in paths {
        router = router.route(&path, serve.clone());
    }
    Ok(router.layer(CompressionLayer::new()))
}

/// By path.
fn load(app: &App, assets: &str) -> anyhow::Result<HashMap<String, File>> {
    let site = &app.site;
    let pages = Pages::new(app, assets);
    let mut files = HashMap::new();
    for name in Source::iter() {
        let Some(asset) = name.strip_prefix("assets/") else {
            continue;
        };
        files.insert(format!("{assets}/{asset}"), File::read(&name)?.unchanging());
        // A folder with a page.js is a page, so a new game needs no route here.
        if let Some(folder) = asset.strip_suffix("/page.js")
            && site.offers(folder.split('/').next().unwrap_or_default())
        {
            let path = if folder == "home" {
                "/".into()
            } else {
                format!("/{folder}")
            };
            files.insert(path, pages.for_players(folder)?);
        }
    }
    files.insert(
        format!("{assets}/site.css"),
        files::style_sheet()?.unchanging(),
    );
    files.insert(CONSOLE.into(), pages.console()?);
    files.insert(format!("{CONSOLE}/"), pages.console()?);
    files.insert("/embed.js".into(), File::read("embed.js")?);
    files.insert("/manifest.webmanifest".into(), manifest::file(app, assets)?);
    let icon = match &site.logo {
        Some(logo) => File::new(logo.content_type, logo.content.clone())?,
        None => File::read("assets/icon.svg")?,
    };
    files.insert("/site/logo".into(), icon.clone());
    files.insert("/favicon.ico".into(), icon);
    if let Some(accent) = &site.accent {
        files.insert(
            "/site/accent.css".into(),
            File::new("text/css", accent.style_sheet())?,
        );
    }
    if let Some(css) = &site.custom_css {
        files.insert(
            "/site/custom.css".into(),
            File::new("text/css", css.clone())?,
        );
    }
    Ok(files)
}
