//! How a chat makes Nối từ its own: a topic for it, and words that the list lacks.

use wordhall_proto::chain_game::v1::{AcceptChatWordRequest, ProposeWordRequest};
use wordhall_runtime::{Error, Reason, Result};

use super::Handler;
use crate::chat::games::CHAIN;
use crate::chat::markup;
use crate::chat::reply::{Audience, Button, Reply};
use crate::chat::settings::Settings;

const MAX_TOPICS: usize = 20;

impl Handler<'_> {
    /// Turns plain moves on in this topic, or off again.
    pub async fn set_topic_aside(&self) -> Result<Reply> {
        if self.event.is_private {
            return Ok(Reply::note(self.text("settings-groups-only")));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let topic = self.event.thread;
        let was_aside = self.settings.chain_topics.contains(&topic);
        let chain = self.chain_at(&self.chain_seat().await?).await?;
        let change = |settings: &mut Settings| {
            settings.chain_topics.retain(|&listed| listed != topic);
            if !was_aside {
                settings.chain_topics.insert(0, topic);
                settings.chain_topics.truncate(MAX_TOPICS);
            }
            Ok(())
        };
        Settings::update(self.app, self.chat, change).await?;
        if was_aside {
            return Ok(Reply::note(self.text("chain-topic-off")).to(Audience::Chat));
        }
        let how = if self.platform.hears_everything(self.chat).await {
            self.format("chain-topic-on", &[("command", &self.slash("noitu_here"))])
        } else {
            let remedy = self.text(&format!("hear-everything-{}", self.platform.traits().name));
            let command = self.slash(CHAIN.command);
            format!(
                "{} {remedy}",
                self.format("chain-topic-deaf", &[("command", &command)])
            )
        };
        Ok(Reply::note(format!("{how}\n\n{}", self.chain_board(&chain))).to(Audience::Chat))
    }

    /// Answers a button that proposes a word, or accepts it for the chat.
    pub async fn grow_list(&self, button: &str, word: &str) -> Result<Reply> {
        let outcome = match button {
            "accept" => self.accept_word(word).await,
            _ => self.propose_word(word).await,
        };
        let reply = outcome.or_else(|error: Error| match error.reason {
            Reason::InvalidWord => Ok(Reply::note(self.text("chain-not-addable"))),
            Reason::LimitReached => Ok(Reply::note(self.text("chain-list-full"))),
            _ => Err(error),
        })?;
        Ok(Reply {
            game: Some(CHAIN.command.into()),
            ..reply
        })
    }

    async fn propose_word(&self, word: &str) -> Result<Reply> {
        let player = self.player().await?;
        let request = ProposeWordRequest {
            player_id: player.id,
            word: word.into(),
        };
        let word = self
            .app
            .clients
            .chains()
            .propose_word(request)
            .await?
            .into_inner()
            .word;
        if self.event.is_private {
            return Ok(Reply::note(self.text("chain-proposed")));
        }
        let note = self.format(
            "chain-proposed-here",
            &[("name", &markup::name(&player.name))],
        );
        let button = Button::new(format!("✅ {word}"), format!("accept:{word}"));
        Ok(Reply::note(note)
            .to(Audience::Chat)
            .with_buttons(vec![button]))
    }

    async fn accept_word(&self, word: &str) -> Result<Reply> {
        self.player().await?;
        if self.event.is_private || !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let request = AcceptChatWordRequest {
            chat_id: self.chat,
            word: word.into(),
        };
        let word = self
            .app
            .clients
            .chains()
            .accept_chat_word(request)
            .await?
            .into_inner()
            .word;
        Ok(Reply::note(self.format("chain-accepted-here", &[("word", &word)])).to(Audience::Chat))
    }
}
