//! The web client, from inside the binary.
//!
//! Assets live under a hash of them all and never change, and the page that names the hash is always checked. So an
//! upgrade shows at the next visit, and old and new modules never mix.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::http::header::*;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use wordhall_runtime::Reason;

use crate::App;
use crate::door::Failure;

const PAGES: [&str; 8] = [
    "/",
    "/define",
    "/challenge",
    "/duel",
    "/doantu",
    "/semantle",
    "/leaderboards",
    "/profile",
];
/// Telegram's web version shows the Mini App in a frame.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self' https://web.telegram.org";
const FOREVER: &str = "public, max-age=31536000, immutable";
const CHECK_FIRST: &str = "no-cache";

#[derive(Embed)]
#[folder = "web/public"]
struct Source;

#[derive(Clone)]
struct File {
    kind: String,
    caching: &'static str,
    plain: Bytes,
    gzipped: Bytes,
}

pub fn routes() -> anyhow::Result<Router<App>> {
    let mut sources: Vec<_> = Source::iter()
        .filter_map(|name| Some((Source::get(&name)?, name)))
        .collect();
    sources.sort_by(|left, right| left.1.cmp(&right.1));
    let hash = sources.iter().fold(Sha256::new(), |hash, (file, name)| {
        hash.chain_update(&**name).chain_update(&file.data)
    });
    let version = hex::encode(&hash.finalize()[..6]);

    let mut files = HashMap::new();
    for (source, name) in sources {
        let kind = source.metadata.mimetype();
        if let Some(name) = name.strip_prefix("assets/") {
            let file = File::new(kind, FOREVER, source.data.to_vec())?;
            files.extend((name == "icon.svg").then(|| {
                (
                    "/favicon.ico".into(),
                    File {
                        caching: CHECK_FIRST,
                        ..file.clone()
                    },
                )
            }));
            files.insert(format!("/assets/{version}/{name}"), file);
        } else if name == "index.html" {
            let page = std::str::from_utf8(&source.data).context("index.html is not UTF-8")?;
            let page = File::new(
                kind,
                CHECK_FIRST,
                page.replace("{{assets}}", &format!("/assets/{version}"))
                    .into(),
            )?;
            files.extend(PAGES.map(|path| (path.to_owned(), page.clone())));
        }
    }
    let shared = Arc::new((files, format!("W/\"{version}\"")));
    let serve = get(
        async move |uri: Uri, headers: HeaderMap| match shared.0.get(uri.path()) {
            Some(file) => file.reply(&headers, &shared.1),
            None => {
                Failure(Reason::NotFound.because("this version has no such file; reload the page"))
                    .into_response()
            }
        },
    );
    let paths = PAGES.into_iter().chain(["/favicon.ico", "/assets/{*file}"]);
    Ok(paths.fold(Router::new(), |router, path| {
        router.route(path, serve.clone())
    }))
}

impl File {
    fn new(kind: &str, caching: &'static str, content: Vec<u8>) -> anyhow::Result<Self> {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&content)?;
        let kind = if kind.starts_with("text/") {
            format!("{kind}; charset=utf-8")
        } else {
            kind.into()
        };
        Ok(Self {
            kind,
            caching,
            plain: content.into(),
            gzipped: gzip.finish()?.into(),
        })
    }

    fn reply(&self, request: &HeaderMap, tag: &str) -> Response {
        let lists = |name, item: &str| {
            let value = request
                .get(name)
                .and_then(|value| value.to_str().ok())
                .unwrap_or_default();
            let is_refused = |weight: &str| {
                weight
                    .trim()
                    .strip_prefix("q=")
                    .and_then(|q| q.parse().ok())
                    == Some(0.0)
            };
            let mut listed = value
                .split(',')
                .map(|listed| listed.split_once(';').unwrap_or((listed, "")));
            listed.any(|(listed, weight)| listed.trim() == item && !is_refused(weight))
        };
        let headers = [
            (CONTENT_TYPE, self.kind.as_str()),
            (CACHE_CONTROL, self.caching),
            (ETAG, tag),
            (VARY, "accept-encoding"),
            (CONTENT_SECURITY_POLICY, POLICY),
            // Invitation links hold a code.
            (REFERRER_POLICY, "same-origin"),
        ];
        if lists(IF_NONE_MATCH, tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if lists(ACCEPT_ENCODING, "gzip") {
            (headers, [(CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (headers, self.plain.clone()).into_response()
        }
    }
}
