//! Every command of the bot, on Discord, whose stand-in knows when each was answered.

use super::player::text;
use super::site::Site;
use super::timer::Timer;
use crate::stand_ins::discord::Origin;
use crate::support::words::never_daily;
use crate::support::{Player, eventually, json};

const FIRST_MEMBER: i64 = 1000;
const FIRST_CHANNEL: i64 = 2000;

pub async fn commands(timer: &Timer, site: &Site, veterans: &[Player]) {
    for (number, veteran) in (0..).zip(veterans) {
        let origin = Origin {
            channel: FIRST_CHANNEL + number,
            user: FIRST_MEMBER + number,
            name: "Member",
            time: site.hall.now(),
        };
        site.discord.state.lock().admins.insert(origin.user);
        let code = veteran
            .post("/api/players/me/link-code", json!({}))
            .await
            .ok();
        // A game's own command comes before those that it begins, so those find a round.
        let mut names = site.commands();
        names.sort_by_key(|name| (name != "link", name.ends_with("giveup"), name.clone()));
        for name in names {
            let word = |game| never_daily(game, 2)[1];
            let values = match name.as_str() {
                "link" => vec![text(&code, "code")],
                "doantu" | "doantu_daily" => vec![word("doantu")],
                "semantle" | "semantle_daily" => vec![word("semantle")],
                "doantu_next" => vec!["con mèo"],
                "semantle_next" => vec!["elephant"],
                "daily" => vec!["08:00"],
                "bar" | "unbar" => vec!["999"],
                _ => Vec::new(),
            };
            let token = format!(
                "interaction-token-{}",
                site.discord.command(origin, &name, &values)
            );
            let answered_after = || site.discord.state.lock().interactions[&token].answered_after;
            eventually(&format!("/{name} is answered"), async || {
                answered_after().is_some()
            })
            .await;
            timer.record(&format!("/{name}"), answered_after().unwrap());
        }
    }
}
