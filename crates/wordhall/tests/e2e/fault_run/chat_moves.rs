//! A first move in each game on each platform, each by a new member in a chat of their own.

use wordhall_runtime::sql::{Sql, query};

use crate::stand_ins::Shown;
use crate::stand_ins::bot_api::BotApi;
use crate::stand_ins::discord::{DiscordApi, Origin};
use crate::support::chains::Talker;
use crate::support::*;
use crate::telegram::message_with;

pub const APOLOGY: &str = "cannot be reached";
const FIRST_MEMBER: i64 = 1_000_000;
const MEMBERS_A_FAULT: i64 = 100;

#[derive(Clone, Copy)]
pub struct Platforms<'a> {
    pub telegram: &'a BotApi,
    pub discord: &'a DiscordApi,
    /// By the servers' clock.
    pub now: i64,
}

#[derive(Debug)]
pub struct ChatMove {
    is_on_discord: bool,
    member: i64,
    chat: i64,
    pub command: &'static str,
    argument: String,
    messages_before: usize,
}

impl ChatMove {
    /// Those for the fault with this number.
    pub async fn plan(hall: &Hall, platforms: Platforms<'_>, number: usize) -> Vec<Self> {
        let groups = hall.player("Scout").await;
        let groups = groups
            .insist("GET", "/api/groups/daily", Value::Null)
            .await
            .ok();
        let four_words: Vec<String> = serde_json::from_value(groups["words"].clone()).unwrap();
        let lines = [
            ("define", words::WRONG[0].to_owned()),
            ("letters", "fjord".into()),
            ("groups", four_words[..4].join(", ")),
            ("doantu_daily", words::never_daily("doantu", 1)[0].into()),
            (
                "semantle_daily",
                words::never_daily("semantle", 1)[0].into(),
            ),
            ("noitu", String::new()),
        ];
        let mut members = FIRST_MEMBER + number as i64 * MEMBERS_A_FAULT..;
        let mut moves = Vec::new();
        for is_on_discord in [false, true] {
            for ((command, argument), member) in lines.clone().into_iter().zip(&mut members) {
                let mut planned = Self {
                    is_on_discord,
                    member,
                    chat: member,
                    command,
                    argument,
                    messages_before: 0,
                };
                if command == "noitu" {
                    planned.open_chain(platforms).await;
                }
                moves.push(planned);
            }
        }
        moves
    }

    async fn open_chain(&mut self, platforms: Platforms<'_>) {
        self.chat = match self.is_on_discord {
            true => 10 * self.member,
            false => -self.member,
        };
        let first_word = |planned: &Self| {
            let shown = planned.shown(platforms).pop()?.text;
            let mut lines = shown.lines().skip_while(|line| !line.starts_with('🧵'));
            lines.nth(1).map(String::from)
        };
        self.repeat_until(platforms, async || first_word(self).is_some())
            .await;
        self.argument = Talker::default().after(&first_word(self).unwrap());
        self.messages_before = self.shown(platforms).len();
    }

    pub fn send(&self, platforms: Platforms) {
        if self.is_on_discord {
            let origin = Origin {
                channel: self.chat,
                user: self.member,
                name: "Member",
                time: platforms.now,
            };
            let values = Vec::from_iter([&*self.argument].into_iter().filter(|it| !it.is_empty()));
            platforms.discord.command(origin, self.command, &values);
        } else {
            let line = format!("/{} {}", self.command, self.argument);
            let dated = json!({"date": platforms.now / 1000});
            let update = message_with(self.chat, self.member, line.trim(), dated);
            platforms.telegram.state.lock().updates.push(update);
        }
    }

    /// A move that the bot has shown must be stored. Any other is sent again, as its member would.
    pub async fn finish(&self, platforms: Platforms<'_>, sql: &Sql) {
        let mut news = self.shown(platforms).into_iter().skip(self.messages_before);
        if news.any(|shown| !shown.text.is_empty() && !shown.text.contains(APOLOGY)) {
            assert_eq!(self.times_stored(sql).await, 1, "{self:?}");
        }
        self.repeat_until(platforms, async || self.times_stored(sql).await > 0)
            .await;
    }

    /// All moves ask at once over a few connections, so a question may time out.
    pub async fn times_stored(&self, sql: &Sql) -> i64 {
        let mut count = None;
        eventually("the database answers", async || {
            count = self.count_rows(sql).await.ok();
            count.is_some()
        })
        .await;
        count.unwrap()
    }

    async fn count_rows(&self, sql: &Sql) -> wordhall_runtime::Result<i64> {
        let moves = query(
            "SELECT CAST(
                 (SELECT COALESCE(SUM(guesses), 0) FROM daily_plays WHERE player_id = players.id)
                 + (SELECT COUNT(*) FROM chain_words WHERE player_id = players.id) AS BIGINT)
             FROM players WHERE telegram_id = $1 OR discord_id = $2",
        );
        let moves = moves.bind(self.member).bind(self.member.to_string());
        Ok(moves.optional(sql).await?.map_or(0, |(count,)| count))
    }

    async fn repeat_until(&self, platforms: Platforms<'_>, is_done: impl AsyncFn() -> bool) {
        let mut sent_at = None::<std::time::Instant>;
        eventually(&format!("{self:?} is answered"), async || {
            if sent_at.is_none_or(|time| time.elapsed().as_secs() >= 5) {
                self.send(platforms);
                sent_at = Some(std::time::Instant::now());
            }
            is_done().await
        })
        .await;
    }

    fn shown(&self, platforms: Platforms) -> Vec<Shown> {
        match self.is_on_discord {
            true => platforms.discord.shown_in(self.chat),
            false => platforms.telegram.shown_in(self.chat),
        }
    }
}
