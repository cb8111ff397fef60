//! Sends replies within a platform's limits. Whatever gathers while a chat must wait goes out as one
//! message, and one change to each board.

use std::time::Duration;

use tokio::time::{sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;

use super::board::{Step, Update};
use super::bot::Bot;
use super::guess_lines::GuessLines;
use super::platform::{Message, RETRY_PAUSE, Undelivered};
use super::queue::Waiting;
use super::reply::{Audience, Reply, merge, next_batch};
use super::settings::{Settings, move_chat, unsubscribe};
use super::store;
use crate::App;

/// Nobody still waits for a reply this old.
const GIVE_UP_AFTER_MS: i64 = 24 * 3_600_000;

/// One turn of one chat's topic.
struct Sender {
    app: App,
    bot: Bot,
    term: CancellationToken,
    chat: i64,
    thread: Option<i64>,
}

/// Sends a chat's next notes and boards, and returns when the chat may have more.
pub(super) async fn send_next(
    app: App,
    bot: Bot,
    term: CancellationToken,
    waiting: Waiting<Reply>,
) -> Result<()> {
    let first = &waiting[0].1;
    let (chat, _) = Settings::load(&app, first.chat).await?;
    let sender = Sender {
        thread: first.thread,
        app,
        bot,
        term,
        chat,
    };
    if chat != first.chat {
        return sender.forward(&waiting).await;
    }
    let replies = Vec::from_iter(waiting.iter().map(|(_, reply)| reply));
    let taken = next_batch(&replies, |text| sender.bot.platform.fits(text));
    let batch = Vec::from_iter(taken.iter().map(|&position| waiting[position].clone()));
    let Some(mut boards) = sender.send_notes(batch).await? else {
        return Ok(());
    };
    // The end of a round is what everybody waits for, and it brings the round's last board.
    let next = waiting.get(taken.len()).map(|(_, reply)| reply);
    if next.is_some_and(|next| next.is_news() && next.thread == sender.thread) {
        let news = vec![waiting[taken.len()].clone()];
        let Some(last_board) = sender.send_notes(news).await? else {
            return Ok(());
        };
        boards.extend(last_board);
    }
    sender.show_boards(boards).await
}

impl Sender {
    /// Returns the boards that are left to show, or `None` if the notes must wait.
    async fn send_notes(&self, batch: Waiting<Reply>) -> Result<Option<Waiting<Reply>>> {
        let replies = Vec::from_iter(batch.iter().map(|(_, reply)| reply));
        let mut message = merge(&replies);
        let platform = &self.bot.platform;
        let now = self.app.context.now();
        let mut commit = Commit::default();
        let is_silence = message.text.is_empty();
        if !is_silence {
            message.text = platform.fitted(message.text);
            match self.deliver(&message, replies[0].replaces).await {
                Ok(id) => commit = self.note_sent(id, &message, &replies).await?,
                Err(failure) if self.is_kept(&failure, replies[0]).await? => return Ok(None),
                Err(_) => {}
            }
        }
        let mut boards = Vec::new();
        for (id, reply) in &batch {
            commit = self.bot.replies.remove(commit, id);
            if let Some(game) = reply
                .game
                .as_ref()
                .filter(|_| reply.is_news() && self.chat < 0)
            {
                commit = store::mark_ending(commit, self.chat, game, true, now);
            }
            if let Some(rest) = reply.without_note() {
                commit = self.bot.replies.push(commit, id, self.chat, &rest)?;
                boards.push((id.clone(), rest));
            }
        }
        self.app.context.kv().commit(commit).await?;
        if !is_silence {
            self.pause(None).await;
        }
        Ok(Some(boards))
    }

    /// Returns the message's id.
    async fn deliver(&self, message: &Message, replaces: Option<i64>) -> Result<i64, Undelivered> {
        let platform = &self.bot.platform;
        match replaces {
            Some(id) => self
                .in_turn(platform.edit(self.chat, id, message))
                .await
                .map(|()| id),
            None => {
                self.in_turn(platform.send(self.chat, self.thread, message))
                    .await
            }
        }
    }

    /// Starts the commit that follows a message of notes, and deletes the guesses' lines that it displaces.
    async fn note_sent(&self, id: i64, message: &Message, replies: &[&Reply]) -> Result<Commit> {
        let now = self.app.context.now();
        let mut commit = Commit::default();
        if let Some(game) = replies.iter().rev().find_map(|reply| reply.game.as_deref()) {
            commit = store::mark_game(commit, self.chat, id, game, now);
        }
        let is_for_guesser = |reply: &&Reply| reply.audience == Audience::Guesser;
        if self.chat > 0 || !replies.iter().all(is_for_guesser) {
            return Ok(commit);
        }
        let mut lines = GuessLines::load(self.app.context.kv(), self.chat, self.thread).await?;
        for displaced in lines.add(id, &message.text) {
            sleep_until(self.bot.pace.book()).await;
            self.bot.platform.delete(self.chat, displaced).await;
        }
        lines.save(commit, now)
    }

    async fn show_boards(&self, mut waiting: Waiting<Reply>) -> Result<()> {
        let kv = self.app.context.kv();
        let platform = &*self.bot.platform;
        loop {
            let replies = Vec::from_iter(waiting.iter().map(|(_, reply)| reply));
            let Some(update) = Update::first_of(&replies) else {
                return Ok(());
            };
            let posted = update.posted(kv).await?;
            let message = Message {
                text: platform.fitted(update.text()),
                ..Message::default()
            };
            let step = update.step(&posted, platform);
            let shown = match step {
                Step::Nothing => Ok(posted.message_id),
                Step::Edit(id) => {
                    let edit = self.in_turn(platform.edit(self.chat, id, &message));
                    edit.await.map(|()| Some(id))
                }
                Step::Post(_) => {
                    let post = self.in_turn(platform.send(self.chat, self.thread, &message));
                    post.await.map(Some)
                }
            };
            let now = self.app.context.now();
            let mut commit = Commit::default();
            match shown {
                Ok(id) => {
                    commit = update.record(commit, &posted, id, now)?;
                    if let Some(id) = id {
                        commit = store::mark_game(commit, self.chat, id, update.game, now);
                    }
                }
                // The replies stay, and the next turn posts the board again.
                Err(Undelivered::MessageGone) => {
                    kv.commit(update.record(commit, &posted, None, now)?)
                        .await?;
                    self.pause(None).await;
                    return Ok(());
                }
                Err(ref failure) if self.is_kept(failure, replies[0]).await? => return Ok(()),
                Err(_) => {}
            }
            let (done, rest): (Vec<_>, Vec<_>) =
                waiting.iter().partition(|(_, it)| update.covers(it));
            for (id, _) in done {
                commit = self.bot.replies.remove(commit, id);
            }
            kv.commit(commit).await?;
            if let (Step::Post(Some(replaced)), Ok(_)) = (&step, &shown) {
                platform.delete(self.chat, *replaced).await;
            }
            if !matches!(step, Step::Nothing) {
                self.pause(None).await;
            }
            waiting = rest.into_iter().cloned().collect();
        }
    }

    /// Makes a call once the bot's overall pace allows it.
    async fn in_turn<T>(
        &self,
        call: impl Future<Output = Result<T, Undelivered>>,
    ) -> Result<T, Undelivered> {
        let turn = self
            .term
            .run_until_cancelled(sleep_until(self.bot.pace.book()));
        turn.await.ok_or(Undelivered::Later(None))?;
        call.await
    }

    /// Deals with a failure, and tells whether the reply is to be tried again.
    async fn is_kept(&self, failure: &Undelivered, oldest: &Reply) -> Result<bool> {
        match *failure {
            Undelivered::Moved(new) => {
                move_chat(&self.app, self.chat, new).await?;
                return Ok(true);
            }
            Undelivered::Later(wait)
                if self.app.context.now() - oldest.made_at <= GIVE_UP_AFTER_MS =>
            {
                self.pause(Some(wait.unwrap_or(RETRY_PAUSE))).await;
                return Ok(true);
            }
            Undelivered::ChatGone => unsubscribe(&self.app, self.chat, |_| true).await?,
            Undelivered::TopicGone => {
                unsubscribe(&self.app, self.chat, |topic| topic == self.thread).await?
            }
            _ => {}
        }
        tracing::warn!(?failure, "a reply was not sent, and is dropped");
        Ok(false)
    }

    async fn pause(&self, asked: Option<Duration>) {
        let traits = self.bot.platform.traits();
        let usual = if self.chat > 0 {
            traits.private_pause
        } else {
            traits.group_pause
        };
        let pause = self
            .term
            .run_until_cancelled(sleep(usual.max(asked.unwrap_or_default())));
        // The shortest pause outlasts a term, or the next leader's first message would come too soon.
        tokio::join!(sleep(traits.private_pause), pause);
    }

    /// Moves a group's replies to the queue of its new id, so that one task paces the chat.
    async fn forward(&self, waiting: &Waiting<Reply>) -> Result<()> {
        let mut commit = Commit::default();
        for (id, reply) in waiting {
            let moved = Reply {
                chat: self.chat,
                ..reply.clone()
            };
            commit = self.bot.replies.remove(commit, id);
            commit = self.bot.replies.push(commit, id, self.chat, &moved)?;
        }
        self.app.context.kv().commit(commit).await.map(drop)
    }
}
