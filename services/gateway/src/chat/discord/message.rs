//! The bot's messages as Discord takes them.

use serde_json::{Value, json};

use crate::chat::markup::{self, Style};
use crate::chat::platform::Message;
use crate::chat::reply::{Button, ButtonAction};

pub const EPHEMERAL: u32 = 1 << 6;
const SUPPRESS_EMBEDS: u32 = 1 << 2;
const SUPPRESS_NOTIFICATIONS: u32 = 1 << 12;

const ACTION_ROW: u8 = 1;
const BUTTON: u8 = 2;
const GREY: u8 = 2;
const LINK: u8 = 5;
const MAX_BUTTONS_A_ROW: usize = 5;

pub fn new(message: &Message) -> Value {
    let mut body = content(message);
    let silence = if message.notifies {
        0
    } else {
        SUPPRESS_NOTIFICATIONS
    };
    body["flags"] = (SUPPRESS_EMBEDS | silence).into();
    body
}

pub fn content(message: &Message) -> Value {
    // Discord refuses a message in which two buttons have one id.
    let mut shown: Vec<&ButtonAction> = Vec::new();
    let mut rows = Vec::new();
    for row in &message.buttons {
        let mut buttons = Vec::new();
        for listed in row.iter().take(MAX_BUTTONS_A_ROW) {
            if !shown.contains(&&listed.action) {
                shown.push(&listed.action);
                buttons.push(button(listed));
            }
        }
        if !buttons.is_empty() {
            rows.push(json!({"type": ACTION_ROW, "components": buttons}));
        }
    }
    json!({"content": markdown(&message.text), "components": rows, "allowed_mentions": {"parse": []}})
}

fn button(Button { text, action }: &Button) -> Value {
    match action {
        ButtonAction::Press(data) => {
            json!({"type": BUTTON, "style": GREY, "label": text, "custom_id": data})
        }
        ButtonAction::Link(url) | ButtonAction::App(url) => {
            json!({"type": BUTTON, "style": LINK, "label": text, "url": url})
        }
    }
}

pub fn markdown(text: &str) -> String {
    let mut rendered = String::new();
    for (style, text) in markup::spans(text) {
        match style {
            Style::Plain => escape(text, &mut rendered),
            Style::Bold => {
                rendered += "**";
                escape(text, &mut rendered);
                rendered += "**";
            }
            // Nothing can be escaped in a block of code, and only a backtick could end it.
            Style::Table | Style::Copyable => {
                rendered += &format!("```\n{}\n```", text.replace('`', "ˋ"))
            }
        }
    }
    rendered
}

fn escape(text: &str, rendered: &mut String) {
    for character in text.chars() {
        let starts_line = rendered.is_empty() || rendered.ends_with('\n');
        if "\\*_~|`<[]".contains(character) || (starts_line && "#->".contains(character)) {
            rendered.push('\\');
        }
        rendered.push(character);
    }
}
