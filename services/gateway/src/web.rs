//! The web client, from inside the binary.
//!
//! Assets live under a hash of them all and never change, and the page that names the hash is
//! always checked. So an upgrade shows at the next visit, and old and new modules never mix.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;
use wordhall_runtime::Reason;

use crate::App;
use crate::failure::Failure;

/// Telegram's web version shows the Mini App in a frame.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self' https://web.telegram.org";
const FOREVER: &str = "public, max-age=31536000, immutable";
const CHECK_FIRST: &str = "no-cache";

#[derive(Embed)]
#[folder = "web/public"]
struct Source;

struct Site {
    /// By path.
    files: HashMap<String, File>,
    etag: ETag,
}

#[derive(Clone)]
struct File {
    content_type: String,
    caching: &'static str,
    content: Bytes,
}

pub fn routes() -> anyhow::Result<Router<App>> {
    let site = Arc::new(Site::load()?);
    let mut paths: Vec<_> = site.files.keys().cloned().collect();
    paths.retain(|path| !path.starts_with("/assets/"));
    paths.push("/assets/{*file}".into());
    let serve = get(async move |uri: Uri, headers: HeaderMap| site.reply(uri.path(), &headers));
    let mut router = Router::new();
    for path in paths {
        router = router.route(&path, serve.clone());
    }
    Ok(router.layer(CompressionLayer::new()))
}

impl Site {
    fn load() -> anyhow::Result<Self> {
        let mut names: Vec<_> = Source::iter().collect();
        names.sort();
        let mut hash = Sha256::new();
        for name in &names {
            hash.update(&**name);
            hash.update(File::read(name, FOREVER)?.content);
        }
        let version = hex::encode(&hash.finalize()[..6]);
        let assets = format!("/assets/{version}");

        let mut page = File::read("index.html", CHECK_FIRST)?;
        let template = std::str::from_utf8(&page.content).context("index.html is not UTF-8")?;
        page.content = template.replace("{{assets}}", &assets).into();
        let icon = File::read("assets/icon.svg", CHECK_FIRST)?;
        let mut files = HashMap::from([("/favicon.ico".into(), icon)]);
        for name in &names {
            let Some(asset) = name.strip_prefix("assets/") else {
                continue;
            };
            files.insert(format!("{assets}/{asset}"), File::read(name, FOREVER)?);
            // A folder with a page.js is a page, so a new game needs no route here.
            match asset.strip_suffix("/page.js") {
                Some("home") => files.insert("/".into(), page.clone()),
                Some(folder) => files.insert(format!("/{folder}"), page.clone()),
                None => None,
            };
        }
        Ok(Self {
            files,
            etag: format!("W/\"{version}\"").parse()?,
        })
    }

    fn reply(&self, path: &str, request: &HeaderMap) -> Response {
        let Some(file) = self.files.get(path) else {
            let error = Reason::NotFound.because("this version has no such file; reload the page");
            return Failure(error).into_response();
        };
        let headers = [
            (CONTENT_TYPE, file.content_type.as_str()),
            (CACHE_CONTROL, file.caching),
            (CONTENT_SECURITY_POLICY, POLICY),
            // Invitation links hold a code.
            (REFERRER_POLICY, "same-origin"),
        ];
        let mut response = match request.typed_get::<IfNoneMatch>() {
            Some(cached) if !cached.precondition_passes(&self.etag) => {
                (StatusCode::NOT_MODIFIED, headers).into_response()
            }
            _ => (headers, file.content.clone()).into_response(),
        };
        response.headers_mut().typed_insert(self.etag.clone());
        response
    }
}

impl File {
    fn read(name: &str, caching: &'static str) -> anyhow::Result<Self> {
        let source = Source::get(name).with_context(|| format!("the web client has no {name}"))?;
        let mut content_type = source.metadata.mimetype().to_owned();
        if content_type.starts_with("text/") {
            content_type += "; charset=utf-8";
        }
        Ok(Self {
            content_type,
            caching,
            content: source.data.into_owned().into(),
        })
    }
}
