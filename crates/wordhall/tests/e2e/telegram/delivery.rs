use futures::future::join_all;

use super::*;
use crate::stand_ins::collector::Collector;
use crate::stand_ins::faulty_link::FaultyLink;
use crate::stand_ins::phow2sim::{Mood, Phow2sim};

in_both_profiles!(
    an_update_takes_effect_once_across_a_restart,
    a_webhook_checks_its_secret,
    a_throttled_chat_waits_and_holds_up_no_other,
    two_hundred_chats_at_once,
    an_outage_gets_an_apology_and_costs_no_guess,
    telegrams_own_failures_are_outlived,
);

mod replicas {
    use super::{
        a_stored_move_is_shown_though_the_next_call_fails,
        a_winning_word_taken_again_is_no_bonus_attempt, another_gateway_takes_over,
    };
    apart_only!(
        a_stored_move_is_shown_though_the_next_call_fails,
        a_winning_word_taken_again_is_no_bonus_attempt,
        another_gateway_takes_over
    );
}

/// As after a crash between a move and its reply, when only the game's own write can know the
/// update.
pub(super) async fn take_again(bot: &Chatting, update: &Value) -> String {
    bot.settle().await;
    let seen = format!("wordhall:telegram:seen:{BOT_ID}:{}", update["update_id"]);
    assert_eq!(
        bot.hall
            .stores
            .as_ref()
            .unwrap()
            .redis::<u32>(&["DEL", &seen]),
        1
    );
    bot.ask(std::slice::from_ref(update)).await.text
}

async fn a_winning_word_taken_again_is_no_bonus_attempt(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.hall
        .command(&["puzzles", "link", "abrupt", "absent"])
        .ok();
    bot.hall.turn_to("abrupt");
    let win = bot.dated(message(LAN, LAN, "/define abrupt"));
    let board = bot.ask(std::slice::from_ref(&win)).await.text;
    assert_holds(&board, &["Attempt 1 of 5"]);
    assert_eq!(take_again(&bot, &win).await, board);
    bot.hall.set_time("2031-03-05T12:00:00Z");
    assert_eq!(take_again(&bot, &win).await, board);
}

async fn a_stored_move_is_shown_though_the_next_call_fails(profile: Profile) {
    let mut hall = Hall::plan(profile, &[]).await;
    let setting = "WORDHALL_DEFINE_GAME_URL";
    let link = FaultyLink::start(&hall.settings[setting], "/CheckBonusGuess").await;
    hall.set(setting, &link.url);
    let bot = Chatting::of(hall).await;
    bot.hall
        .command(&["puzzles", "link", "abrupt", "absent"])
        .ok();
    bot.hall.turn_to("abrupt");
    bot.say(LAN, LAN, "/define abrupt").await;
    assert_holds(&bot.say(LAN, LAN, "/define cat").await, &["Attempt 2 of 5"]);
    assert!(link.refused_calls() > 0);
}

async fn an_update_takes_effect_once_across_a_restart(profile: Profile) {
    let mut bot = Chatting::start(profile, &[]).await;
    bot.seed(&[LAN], "mèo");
    let win = message(LAN, LAN, "/doantu mèo");
    assert_holds(
        &bot.ask(&[win.clone(), win.clone()]).await.text,
        &["found mèo"],
    );
    bot.say(LAN, LAN, "/doantu").await;
    bot.hall.crash_and_restart().await;
    bot.ask(&[win.clone(), message(LAN, LAN, "/doantu_stats")])
        .await;
    bot.hears(LAN, "Played: 1").await;

    if profile == Profile::Apart {
        assert_holds(&take_again(&bot, &win).await, &["found mèo on guess 1"]);
    }
    // After a quiet week, ids start again anywhere.
    bot.settle().await;
    let mut lower = message(LAN, LAN, "/doantu");
    lower["update_id"] = 5.into();
    assert_holds(&bot.ask(&[lower]).await.text, &["guesses: 0"]);
}

async fn a_webhook_checks_its_secret(profile: Profile) {
    let settings = [
        ("TELEGRAM_WEBHOOK_SECRET", "hook"),
        ("WORDHALL_PUBLIC_URL", "https://words.example"),
    ];
    let mut bot = Chatting::start(profile, &settings).await;
    eventually("the webhook is set", async || {
        !bot.api.calls("setWebhook").is_empty()
    })
    .await;
    assert_eq!(
        pick(&bot.api.calls("setWebhook")[0], ["url", "secret_token"]),
        json!(["https://words.example/telegram/webhook", "hook"])
    );

    let path = "/telegram/webhook";
    let header = "x-telegram-bot-api-secret-token";
    let telegram = bot.hall.with(header, "hook");
    let hint = message(LAN, LAN, "/doantu_hint");
    for stranger in [Client::clone(&bot.hall), bot.hall.with(header, "hoo")] {
        stranger
            .post(path, message(LAN, LAN, "/doantu_hint"))
            .await
            .refused(401, "unauthenticated");
    }
    for harmless in [
        "",
        "{",
        "[]",
        r#"{"update_id": 1, "message": 7}"#,
        r#"{"update_id": 2, "poll": {}}"#,
    ] {
        telegram.send("POST", path, harmless).await.ok();
    }
    // Once acknowledged, it is never sent again, so it has to outlive a crash.
    bot.api.state.lock().is_down = true;
    join_all((0..8).map(|_| telegram.post(path, hint.clone())))
        .await
        .into_iter()
        .for_each(|reply| drop(reply.ok()));
    bot.hall.process("gateway").kill();
    bot.api.state.lock().is_down = false;
    bot.hall.resume().await;
    bot.hears(LAN, ">1 ").await;
    telegram
        .post(path, message(LAN, LAN, "/doantu_hint"))
        .await
        .ok();
    // One mark announces the second hint, and each of the two rows has one.
    assert_eq!(bot.hears(LAN, ">2 ").await.text.matches('💡').count(), 3);
    assert_eq!(bot.api.state.lock().polls, 0);
}

async fn a_throttled_chat_waits_and_holds_up_no_other(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.seed(&[LAN], "mèo");
    bot.api
        .state
        .lock()
        .flooded
        .extend([(GROUP, 3600), (LAN, 4)]);
    bot.deliver(&message(GROUP, LAN, "/doantu"));
    assert_holds(&bot.say(LAN, LAN, "/doantu bàn").await, &["guesses: 1"]);
    assert_eq!(
        (
            bot.api.sent_to(LAN).len(),
            bot.api.sent_to(GROUP).len(),
            bot.api.state.lock().muted.len()
        ),
        (1, 0, 2)
    );
}

async fn two_hundred_chats_at_once(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let chats: Vec<i64> = (1..=100).flat_map(|id| [id, -id]).collect();
    bot.seed(&chats, "mèo");
    for word in ["bàn", "mèo"] {
        chats
            .iter()
            .for_each(|&chat| bot.deliver(&message(chat, chat.abs(), &format!("/doantu {word}"))));
    }
    for chat in chats {
        bot.hears(chat, "found mèo on guess 2").await;
    }
    let board = bot
        .hall
        .get("/api/leaderboards/doantu.all?limit=100")
        .await
        .ok();
    assert_eq!(column(&board["entries"], "score"), json!(vec![2; 100]));
}

async fn an_outage_gets_an_apology_and_costs_no_guess(profile: Profile) {
    let upstream = Phow2sim::start().await;
    let bot = Chatting::start(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    bot.say(LAN, LAN, "/doantu bàn").await;
    upstream.set(Mood::Waiting);
    bot.deliver(&message(LAN, LAN, "/doantu con chó"));
    bot.say(MINH, MINH, "/help").await;
    assert!(
        bot.hears(LAN, "Sorry").await.at > bot.api.sent_to(MINH)[0].at,
        "a slow chat holds up no other"
    );
    upstream.set(Mood::Well);
    assert_holds(&bot.say(LAN, LAN, "/doantu con chó").await, &["guesses: 2"]);
}

async fn telegrams_own_failures_are_outlived(profile: Profile) {
    let collector = Collector::start().await;
    let bot = Chatting::start(profile, &collector.settings()).await;
    eventually("the bot polls", async || bot.api.state.lock().polls > 0).await;
    bot.api.state.lock().polls += 1;
    eventually("the conflict is logged", async || {
        bot.hall.logs().contains("another program polls")
    })
    .await;
    bot.hall.get("/readyz").await.ok();

    bot.api.state.lock().is_down = true;
    bot.deliver(&message(LAN, LAN, "/help"));
    eventually("the failure is logged", async || {
        bot.hall.logs().contains("502 no route to /bot<token>/")
    })
    .await;
    bot.api.state.lock().is_down = false;
    bot.hears(LAN, "Wordhall").await;
    eventually("the reply is traced", async || {
        collector
            .spans
            .lock()
            .iter()
            .any(|(_, span)| span.name == "sendMessage")
    })
    .await;
    assert!(!format!("{:?}", collector.spans.lock()).contains(TOKEN));
}

async fn another_gateway_takes_over(_: Profile) {
    let mut bot = Chatting::of(Hall::plan_apart(StoreUrls::fresh().await, 2, &[])).await;
    let words = words::vietnamese(30);
    let gateways = bot.hall.processes.len() - 2;
    for (half, words) in words.chunks(15).enumerate() {
        words
            .iter()
            .for_each(|word| bot.deliver(&message(LAN, LAN, &format!("/doantu {word}"))));
        bot.hears(LAN, words[0]).await;
        bot.hall.processes[gateways + half].kill();
        bot.hears(LAN, &format!("guesses: {}", 15 * (half + 1)))
            .await;
        bot.hall.resume().await;
    }
    assert!(
        bot.api
            .sent_to(LAN)
            .iter()
            .all(|sent| !sent.text.contains("already guessed"))
    );
    assert!(!bot.hall.logs().contains("another program polls"));
}

#[tokio::test(flavor = "multi_thread")]
async fn another_programs_webhook_is_shown_by_doctor_and_removed_with_a_warning() {
    let mut bot = Chatting::start(Profile::Single, &[]).await;
    bot.hall.processes[0].kill();
    bot.api.state.lock().webhook = Some(json!({"url": "https://other.example/its-secret"}));
    let report = bot.hall.command(&["doctor"]).stdout;
    assert!(
        report.contains("FAILED   telegram") && report.contains("other.example"),
        "{report}"
    );
    bot.hall.resume().await;
    bot.say(LAN, LAN, "/help").await;
    let log = bot.hall.logs();
    assert!(log.contains("had a webhook at other.example") && !log.contains("its-secret"));

    bot.hall.set("TELEGRAM_WEBHOOK_SECRET", "secret");
    bot.hall
        .set("WORDHALL_PUBLIC_URL", "https://words.example:8080");
    assert!(
        bot.hall
            .command(&["doctor"])
            .stdout
            .contains("only to the ports")
    );
}
