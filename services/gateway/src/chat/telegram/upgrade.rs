//! Converts what earlier releases kept in the key-value store: chats' settings, and waiting replies.

use serde::Deserialize;
use wordhall_runtime::kv::{Commit, Item, Kv};
use wordhall_runtime::{Error, Result, Stores};

use super::methods::{Key, KeyAction};
use crate::chat::reply::{Button, ButtonAction, Reply};
use crate::chat::settings::Settings;
use crate::chat::{markup, store};

const CHAT_PREFIX: &str = "wordhall:telegram:chat:";
/// It repeated the settings' subscriptions.
const SCHEDULE: &str = "wordhall:telegram:schedule";
const LEASES: [&str; 2] = ["wordhall:telegram:leader", "wordhall:outbox:lease"];
const REPLIES: &str = "wordhall:telegram:replies";
const ITEMS_A_COMMIT: u32 = 500;

/// Its texts are HTML.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldReply {
    chat: i64,
    thread: Option<i64>,
    made_at: i64,
    note: String,
    #[serde(rename = "is_routine")]
    _is_routine: bool,
    board: Option<(String, String)>,
    buttons: Option<Vec<Key>>,
}

pub async fn convert(stores: &Stores) -> Result<()> {
    let kv = &stores.kv;
    convert_replies(kv).await?;
    let mut scan = kv.scan(CHAT_PREFIX);
    while let Some(entries) = scan.next_page().await? {
        let mut tx = stores.sql.begin().await?;
        for entry in &entries {
            let chat = entry.key[CHAT_PREFIX.len()..]
                .parse()
                .map_err(Error::internal)?;
            let settings: Settings = serde_json::from_str(&entry.value)?;
            store::save_chat(&mut tx, chat, &settings).await?;
        }
        tx.commit().await?;
        kv.delete_all(entries.iter().map(|entry| &entry.key))
            .await?;
    }
    loop {
        let items = kv.peek(SCHEDULE, "", ITEMS_A_COMMIT).await?;
        if items.is_empty() {
            return kv.delete_all(LEASES).await;
        }
        let commit = items.iter().fold(Commit::default(), |commit, item| {
            commit.dequeue(SCHEDULE, &item.id)
        });
        kv.commit(commit).await?;
    }
}

async fn convert_replies(kv: &Kv) -> Result<()> {
    let mut after = String::new();
    loop {
        let items = kv.peek(REPLIES, &after, ITEMS_A_COMMIT).await?;
        let Some(last) = items.last() else {
            return Ok(());
        };
        after.clone_from(&last.id);
        let mut commit = Commit::default();
        for item in items {
            if let Ok((chat, old)) = serde_json::from_str::<(i64, OldReply)>(&item.value) {
                let value = serde_json::to_string(&(chat, reply(old)))?;
                commit = commit
                    .dequeue(REPLIES, &item.id)
                    .enqueue(Item { value, ..item });
            }
        }
        kv.commit(commit).await?;
    }
}

fn reply(old: OldReply) -> Reply {
    let button = |key: Key| Button {
        text: key.text,
        action: match key.action {
            KeyAction::CallbackData(data) => ButtonAction::Press(data),
            KeyAction::Url(url) => ButtonAction::Link(url),
            KeyAction::WebApp { url } => ButtonAction::App(url),
        },
    };
    let (game, board) = old.board.unzip();
    Reply {
        chat: old.chat,
        thread: old.thread,
        made_at: old.made_at,
        game,
        buttons: old.buttons.into_iter().flatten().map(button).collect(),
        ..Reply::note(from_html(old.note)).with_board(from_html(board.unwrap_or_default()))
    }
}

fn from_html(mut html: String) -> String {
    for (tag, mark) in [
        ("b", markup::BOLD),
        ("pre", markup::TABLE),
        ("code", markup::COPYABLE),
    ] {
        html = html
            .replace(&format!("<{tag}>"), mark)
            .replace(&format!("</{tag}>"), mark);
    }
    html_escape::decode_html_entities(&html).into_owned()
}
