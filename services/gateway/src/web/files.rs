//! The web client's files, and how one is sent.

use anyhow::Context;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

const FOREVER: &str = "public, max-age=31536000, immutable";
const CHECK_FIRST: &str = "no-cache";

#[derive(Embed)]
#[folder = "web/public"]
pub struct Source;

#[derive(Clone)]
pub struct File {
    content_type: String,
    caching: &'static str,
    etag: ETag,
    content: Bytes,
}

/// The codes of the interface's languages: one for each catalogue of messages.
pub fn languages() -> Vec<String> {
    let code = |name: &str| {
        Some(
            name.strip_prefix("assets/messages/")?
                .strip_suffix(".js")?
                .to_owned(),
        )
    };
    let mut codes: Vec<_> = Source::iter()
        .filter_map(|name| code(&name))
        .filter(|code| code != "languages")
        .collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    codes
}

/// The players' style sheets as one. Those that others build on come first.
pub fn style_sheet() -> anyhow::Result<File> {
    const FIRST: [&str; 7] = [
        "colours", "base", "shell", "controls", "home", "define", "board",
    ];
    let mut names: Vec<_> = Source::iter()
        .filter(|name| name.starts_with("assets/styles/"))
        .collect();
    let place = |name: &str| {
        FIRST
            .iter()
            .position(|first| name == format!("assets/styles/{first}.css"))
    };
    names.sort_by_key(|name| (place(name).unwrap_or(FIRST.len()), name.clone()));
    let mut css = String::new();
    for name in names {
        css += File::read(&name)?.text()?;
    }
    File::new("text/css", css)
}

/// A hash of every file.
pub fn version() -> anyhow::Result<String> {
    let mut names: Vec<_> = Source::iter().collect();
    names.sort();
    let mut hash = Sha256::new();
    for name in &names {
        hash.update(&**name);
        hash.update(File::read(name)?.content);
    }
    Ok(hex::encode(&hash.finalize()[..6]))
}

impl File {
    pub fn new(content_type: &str, content: impl Into<Bytes>) -> anyhow::Result<Self> {
        let content = content.into();
        let charset = if content_type.starts_with("text/") {
            "; charset=utf-8"
        } else {
            ""
        };
        Ok(Self {
            content_type: format!("{content_type}{charset}"),
            caching: CHECK_FIRST,
            etag: format!("W/\"{}\"", hex::encode(&Sha256::digest(&content)[..6])).parse()?,
            content,
        })
    }

    pub fn read(name: &str) -> anyhow::Result<Self> {
        let source = Source::get(name).with_context(|| format!("the web client has no {name}"))?;
        Self::new(source.metadata.mimetype(), Bytes::from_owner(source.data))
    }

    pub fn unchanging(self) -> Self {
        Self {
            caching: FOREVER,
            ..self
        }
    }

    pub fn text(&self) -> anyhow::Result<&str> {
        Ok(std::str::from_utf8(&self.content)?)
    }

    pub fn reply(&self, request: &HeaderMap, policy: HeaderValue) -> Response {
        let headers = [
            (CONTENT_TYPE, self.content_type.as_str()),
            (CACHE_CONTROL, self.caching),
            // Invitation links hold a code.
            (REFERRER_POLICY, "same-origin"),
        ];
        let mut response = match request.typed_get::<IfNoneMatch>() {
            Some(cached) if !cached.precondition_passes(&self.etag) => {
                (StatusCode::NOT_MODIFIED, headers).into_response()
            }
            _ => (headers, self.content.clone()).into_response(),
        };
        response
            .headers_mut()
            .insert(CONTENT_SECURITY_POLICY, policy);
        response.headers_mut().typed_insert(self.etag.clone());
        response
    }
}
