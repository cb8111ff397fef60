//! The bot's markup as Telegram's HTML.

use crate::chat::markup::{self, Style};

pub fn render(text: &str) -> String {
    let render_span = |(style, text)| {
        let text = html_escape::encode_text(text);
        match style {
            Style::Plain => text.into_owned(),
            Style::Bold => format!("<b>{text}</b>"),
            Style::Table => format!("<pre>{text}</pre>"),
            Style::Copyable => format!("<code>{text}</code>"),
        }
    };
    markup::spans(text).into_iter().map(render_span).collect()
}
