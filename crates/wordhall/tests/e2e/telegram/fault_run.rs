//! Two replicas of everything, while processes and stores are killed, frozen and restarted at random.
//! `WORDHALL_TEST_FAULT_SECONDS` and `WORDHALL_TEST_SEED` make it longer, or another.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use wordhall_rules::random::SplitMix64;

use super::*;
use crate::crashes::Crowd;
use crate::stand_ins::receiver::Receiver;

const CHATS: i64 = 20;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn nothing_acknowledged_is_lost_or_counts_twice() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let duration = Duration::from_secs(setting("WORDHALL_TEST_FAULT_SECONDS", 30));
    let mut random = SplitMix64::new(setting("WORDHALL_TEST_SEED", 1));
    let stores = OwnStores::new();
    let mut bot = Chatting::quiet(Hall::plan_apart(
        stores.urls(),
        2,
        &[("WORDHALL_WEBHOOK_PRIVATE", "on")],
    ))
    .await;
    let receiver = Receiver::start().await;
    let webhook = json!({"url": receiver.url, "events": ["result.recorded"]});
    bot.hall
        .key(&["webhooks"])
        .post("/api/admin/webhooks", webhook)
        .await
        .expect(201);
    for chat in 1..=CHATS {
        bot.say(chat, chat, &format!("/daily 12:{chat:02}")).await;
    }

    let crowd = Crowd::start(&bot.hall).await;
    let started = Instant::now();
    let mut faults = 0;
    while started.elapsed() < duration {
        // The chats' posts fall due one by one, all through the run.
        let share = started.elapsed().as_secs_f64() / duration.as_secs_f64();
        bot.hall.set_seconds((share * 60.0 * CHATS as f64) as i64);
        cause_a_fault(&mut bot.hall, &stores, &mut random).await;
        crowd.plays_on().await;
        faults += 1;
    }
    bot.hall.set_seconds(60 * CHATS);
    let players = crowd.assert_nothing_lost(&bot.hall).await;
    for chat in 1..=CHATS {
        bot.hears(chat, "New words").await;
    }
    let mut expected = HashSet::new();
    for player in &players {
        for contest in ["challenge.en", "define", "semantle-daily"] {
            expected.insert(json!([player.id, contest]));
        }
    }
    eventually("every result has reached the webhook", async || {
        let events = receiver.events.lock();
        let mut versions = HashSet::new();
        for event in events.values() {
            let version = pick(&event["data"], ["playerId", "contestId", "key", "revision"]);
            assert!(
                versions.insert(version),
                "a result was recorded twice: {event}"
            );
            expected.remove(&pick(&event["data"], ["playerId", "contestId"]));
        }
        expected.is_empty()
    })
    .await;
    println!(
        "{faults} faults, {} players, {} events",
        players.len(),
        receiver.events.lock().len()
    );
}

async fn cause_a_fault(hall: &mut Hall, stores: &OwnStores, random: &mut SplitMix64) {
    let pause = tokio::time::sleep(Duration::from_millis(500 + random.below(4000) as u64));
    let victim = random.below(hall.processes.len());
    let victim = &mut hall.processes[victim];
    let store = ["postgres", "redis"][random.below(2)];
    match random.below(6) {
        0 | 1 => {
            victim.kill();
            pause.await;
        }
        2 | 3 => {
            victim.signal("STOP");
            pause.await;
            victim.signal("CONT");
        }
        4 => {
            stores.script("stop", store);
            pause.await;
            stores.script("start", store);
        }
        _ => {
            stores.signal(store, "STOP");
            pause.await;
            stores.signal(store, "CONT");
        }
    }
    hall.resume().await;
}
