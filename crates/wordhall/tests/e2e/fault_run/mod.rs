//! Two replicas of everything, while every game is played on the web and in both chats. Processes and
//! stores are killed and frozen at random, both stores fail over, Redis is emptied, backups are made,
//! and players sign in and are erased.
//! `WORDHALL_TEST_FAULT_SECONDS` and `WORDHALL_TEST_SEED` make it longer, or another.

mod chat_moves;
mod faults;
mod stores;

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use chat_moves::{APOLOGY, ChatMove, Platforms};
use faults::Fault;
use stores::MovableStores;
use wordhall_rules::random::SplitMix64;
use wordhall_runtime::sql::query;

use crate::crashes::Crowd;
use crate::stand_ins::bot_api::BotApi;
use crate::stand_ins::discord::{DiscordApi, Origin};
use crate::stand_ins::receiver::Receiver;
use crate::support::*;
use crate::telegram::{Chatting, GROUP, LAN, MINH, message, message_with};

const CHATS: i64 = 20;
const CHANNEL: i64 = 77;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn nothing_acknowledged_is_lost_or_counts_twice() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let duration = Duration::from_secs(setting("WORDHALL_TEST_FAULT_SECONDS", 30));
    let mut random = SplitMix64::new(setting("WORDHALL_TEST_SEED", 1));
    let mut stores = MovableStores::start().await;
    let discord = DiscordApi::start().await;
    let [token, url] = discord.settings();
    let mut bot = Chatting::quiet(Hall::plan_apart(
        stores.urls(),
        2,
        &[
            ("WORDHALL_WEBHOOK_PRIVATE", "on"),
            ("REDIS_URL", &stores.sentinel_url()),
            host::SIGN_IN,
            token,
            url,
        ],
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

    let word = bot.hall.daily_word("doantu").await;
    let mut crowd = Crowd::start(&bot.hall).await;
    crowd.plays_on().await;
    // Before any post is due, since one that waits to be sent is in Redis.
    crowd.empty_redis(&bot.hall).await;
    // A backup refuses a Redis without that mark.
    eventually("the servers have marked Redis again", async || {
        stores
            .urls()
            .redis(&["EXISTS", wordhall_runtime::FINGERPRINT_KEY])
    })
    .await;
    eventually("the Discord bot is up", async || discord.is_ready()).await;
    bot.seed(&[GROUP, i64::MIN + CHANNEL], "mèo");
    let chat_words = words::vietnamese(2000);
    guess_in_chats(&bot, &discord, chat_words[0]);
    assert_chats_have(&bot, &discord, 1).await;
    let _groups = Groups(&bot.api, &discord);
    let mut members = Vec::new();
    let mut erased_ids = Vec::new();
    let mut chat_moves = Vec::new();
    let mut faults = BTreeMap::<Fault, usize>::new();
    let mut group_guesses = 1;
    let started = Instant::now();
    while started.elapsed() < duration || members.len() < Fault::FIRST.len() {
        let number = members.len();
        let fault = Fault::choose(number, &mut random);
        println!("fault {number}: {fault:?}");
        *faults.entry(fault).or_default() += 1;
        // Redis replicates after it has answered. So its failover can lose the last moment of what
        // only it holds: endless rounds, and messages that wait to be sent.
        let may_lose_redis_writes = fault == Fault::RedisFailover;
        if !may_lose_redis_writes {
            // The chats' posts fall due one by one, all through the run.
            let share = started.elapsed().as_secs_f64() / duration.as_secs_f64();
            bot.hall
                .set_seconds((share.min(1.0) * 60.0 * CHATS as f64) as i64);
        }
        let gateway = Client::clone(&bot.hall);
        let chat_word = chat_words[group_guesses];
        let apologies_before = apologies(&bot, &discord);
        let platforms = Platforms {
            telegram: &bot.api,
            discord: &discord,
            now: bot.hall.now(),
        };
        let moves = ChatMove::plan(&bot.hall, platforms, number).await;
        let play_in_chats = async {
            tokio::time::sleep(Duration::from_millis(300)).await;
            moves.iter().for_each(|planned| planned.send(platforms));
            if !may_lose_redis_writes {
                // Made only now, since Telegram numbers its updates in the order that they come.
                let dated = json!({"date": platforms.now / 1000});
                let guess = message_with(GROUP, LAN, &format!("/doantu {chat_word}"), dated);
                bot.api.state.lock().updates.push(guess);
                guess_on_discord(&discord, chat_word, platforms.now);
            }
        };
        let cause_the_fault = async {
            let causing = fault.cause(&mut bot.hall, &mut stores, &mut random);
            match may_lose_redis_writes {
                true => crowd.despite_losses_in_redis(causing).await,
                false => causing.await,
            }
        };
        let (member, erased_id, (), ()) = tokio::join!(
            win_while_signing_in(&gateway, &word, number),
            win_while_being_erased(&gateway, &word),
            cause_the_fault,
            play_in_chats,
        );
        members.push(member);
        erased_ids.push(erased_id);
        if number % 4 == 0 {
            assert_backup_has(&bot.hall, &members).await;
        }
        crowd.plays_on().await;
        let sql = bot.hall.database();
        futures::future::join_all(moves.iter().map(|sent| sent.finish(platforms, &sql))).await;
        chat_moves.extend(moves);
        if may_lose_redis_writes {
            continue;
        }
        group_guesses += 1;
        eventually(
            "each chat's guess has counted, or been refused",
            async || {
                let apologies = apologies(&bot, &discord);
                let boards = boards_show(&bot, &discord, group_guesses);
                (0..2).all(|chat| boards[chat] || apologies[chat] > apologies_before[chat])
            },
        )
        .await;
        // As a member would after an apology. A guess that has counted is a repeat.
        guess_in_chats(&bot, &discord, chat_word);
        assert_chats_have(&bot, &discord, group_guesses).await;
    }
    bot.hall.set_seconds(60 * CHATS);
    crowd.other_chain_players = chat_moves.iter().filter(|it| it.command == "noitu").count();
    let players = crowd.assert_nothing_lost(&bot.hall).await;
    assert_all_have_won(&bot.hall, &members).await;
    let sql = bot.hall.database();
    for chat_move in &chat_moves {
        assert_eq!(chat_move.times_stored(&sql).await, 1, "{chat_move:?}");
    }
    for id in erased_ids {
        let plays = query("SELECT COUNT(*) FROM daily_plays WHERE player_id = $1").bind(id);
        assert_eq!(plays.one::<(i64,)>(&sql).await.unwrap(), (0,));
    }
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
        "{faults:?}, {} players, {} moves in chats, {} events",
        players.len(),
        chat_moves.len(),
        receiver.events.lock().len()
    );
}

fn guess_in_chats(bot: &Chatting, discord: &DiscordApi, word: &str) {
    bot.deliver(&message(GROUP, LAN, &format!("/doantu {word}")));
    guess_on_discord(discord, word, bot.hall.now());
}

/// As a reply to the board where there is one, since a command's answer is due within three seconds.
fn guess_on_discord(discord: &DiscordApi, word: &str, time: i64) {
    let origin = Origin {
        channel: CHANNEL,
        user: MINH,
        name: "Minh",
        time,
    };
    let shown = discord.shown_in(CHANNEL);
    match shown.iter().rfind(|it| it.text.contains("guesses: ")) {
        Some(board) => discord.write(origin, word, Some(board.id)),
        None => discord.command(origin, "doantu", &[word]),
    };
}

/// The id of the latest message with this text: on Telegram, and on Discord. A count would not do,
/// since the bot deletes its older lines in a rush.
fn latest_with(bot: &Chatting, discord: &DiscordApi, text: &str) -> [Option<i64>; 2] {
    [bot.api.shown_in(GROUP), discord.shown_in(CHANNEL)].map(|shown| {
        let with_text = shown.iter().filter(|it| it.text.contains(text));
        with_text.map(|it| it.id).max()
    })
}

fn apologies(bot: &Chatting, discord: &DiscordApi) -> [Option<i64>; 2] {
    latest_with(bot, discord, APOLOGY)
}

fn boards_show(bot: &Chatting, discord: &DiscordApi, guesses: usize) -> [bool; 2] {
    latest_with(bot, discord, &format!("guesses: {guesses}\n")).map(|id| id.is_some())
}

/// Prints what the groups show if the run fails.
struct Groups<'a>(&'a BotApi, &'a DiscordApi);

impl Drop for Groups<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{:#?} {:#?}",
                self.0.shown_in(GROUP),
                self.1.shown_in(CHANNEL)
            );
        }
    }
}

async fn assert_chats_have(bot: &Chatting, discord: &DiscordApi, guesses: usize) {
    let are_shown = async || boards_show(bot, discord, guesses) == [true; 2];
    eventually("both boards have the guess", are_shown).await;
}

async fn new_guest(gateway: &Client) -> Player {
    Player::of(
        gateway,
        &gateway
            .insist("POST", "/api/players", json!({}))
            .await
            .expect(201),
    )
}

/// Returns the member whom the guest became.
async fn win_while_signing_in(gateway: &Client, word: &str, number: usize) -> Player {
    let subject = format!("reader {number}");
    let member = host::sign_in(gateway, &subject).await;
    let guest = new_guest(gateway).await;
    let win = guest.insist("POST", "/api/doantu/daily/guess", json!({ "word": word }));
    tokio::join!(win, host::sign_in(&guest, &subject)).0.ok();
    member
}

async fn win_while_being_erased(gateway: &Client, word: &str) -> String {
    let guest = new_guest(gateway).await;
    tokio::join!(
        guest.insist("POST", "/api/doantu/daily/guess", json!({ "word": word })),
        guest.insist("DELETE", "/api/players/me", Value::Null),
    );
    guest.id
}

async fn assert_all_have_won(hall: &Hall, members: &[Player]) {
    hall.settle().await;
    for member in members {
        let round = member
            .at(hall)
            .insist("GET", "/api/doantu/daily", Value::Null)
            .await
            .ok();
        assert_eq!(round["status"], "solved");
    }
    let board = hall
        .insist("GET", "/api/leaderboards/doantu-daily.today", Value::Null)
        .await
        .ok();
    assert_eq!(board["total"], members.len());
}

async fn assert_backup_has(hall: &Hall, members: &[Player]) {
    let file = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &file]).ok();
    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &file]).ok();
    restored.resume().await;
    assert_all_have_won(&restored, members).await;
}
