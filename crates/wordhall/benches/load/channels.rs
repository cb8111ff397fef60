//! How soon the Discord bot answers when many channels play at once.

use std::time::Duration;

use crate::stand_ins::discord::{DiscordApi, Origin};
use crate::support::{Hall, eventually, words};

const CHANNELS: i64 = 200;
const GUESSES: usize = 10;
const GUESS_EVERY: Duration = Duration::from_secs(2);

pub async fn two_hundred(mut hall: Hall) {
    let discord = DiscordApi::start().await;
    for (name, value) in discord.settings() {
        hall.set(name, value);
    }
    hall.resume().await;
    eventually("the bot is up", async || discord.is_ready()).await;
    let channels = 1000..1000 + CHANNELS;
    let mut ticks = tokio::time::interval(GUESS_EVERY);
    for word in words::vietnamese(GUESSES) {
        ticks.tick().await;
        let time = hall.now();
        for channel in channels.clone() {
            let origin = Origin {
                channel,
                user: channel + CHANNELS,
                name: "Member",
                time,
            };
            discord.command(origin, "doantu", &[word]);
        }
    }
    let last_sent = std::time::Instant::now();
    let last_board = format!("guesses: {GUESSES}");
    let is_current = |channel| {
        discord
            .shown_in(channel)
            .iter()
            .any(|it| it.text.contains(&last_board))
    };
    eventually("every board is current", async || {
        channels.clone().all(is_current)
    })
    .await;
    println!(
        "every board was current {:.1?} after the last guess",
        last_sent.elapsed()
    );

    let state = discord.state.lock();
    let interactions = state.interactions.values();
    let deferrals = Vec::from_iter(interactions.clone().filter_map(|it| it.deferred_after));
    let answers = Vec::from_iter(interactions.filter_map(|it| it.answered_after));
    for (name, mut times) in [("deferred", deferrals), ("answered", answers)] {
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let all = state.interactions.len();
        println!(
            "{name} {} of {all}: median {median:.0?}, slowest {slowest:.0?}",
            times.len()
        );
    }
    println!("faults: {:?}", state.faults);
}
