//! A puzzle's title, author, note and link.

use wordhall_proto::common::v1::Byline;
use wordhall_runtime::{Reason, Result, input};

const MAX_LINE_CHARS: usize = 100;
const MAX_NOTE_CHARS: usize = 500;
const MAX_LINK_CHARS: usize = 1000;

/// As it will be stored.
pub fn check(byline: &Byline) -> Result<Byline> {
    let line = |name: &str, text: &str, limit| {
        let line = Vec::from_iter(text.split_whitespace())
            .join(" ")
            .replace(char::is_control, "");
        input::within(
            &format!("the length of the {name}"),
            line.chars().count(),
            0..=limit,
        )
        .map(|_| line)
    };
    let mut link = line("link", &byline.link, MAX_LINK_CHARS)?;
    if !link.is_empty() {
        let url = url::Url::parse(&link)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"));
        let refusal =
            || Reason::InvalidRequest.because("the link must start with http:// or https://");
        link = url.ok_or_else(refusal)?.into();
    }
    Ok(Byline {
        title: line("title", &byline.title, MAX_LINE_CHARS)?,
        author: line("author", &byline.author, MAX_LINE_CHARS)?,
        note: line("note", &byline.note, MAX_NOTE_CHARS)?,
        link,
    })
}

pub fn to_json(byline: &Byline) -> Result<Option<String>> {
    let is_blank = *byline == Byline::default();
    Ok((!is_blank)
        .then(|| serde_json::to_string(byline))
        .transpose()?)
}

pub fn from_json(json: Option<String>) -> Result<Byline> {
    Ok(Byline::from_cells(&serde_json::from_str(
        json.as_deref().unwrap_or("{}"),
    )?))
}
