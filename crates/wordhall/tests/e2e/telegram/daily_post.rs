use std::time::{Duration, Instant};

use super::*;

in_both_profiles!(
    a_group_gets_yesterdays_words_and_its_results,
    a_chat_that_removed_the_bot_is_unsubscribed
);

async fn a_group_gets_yesterdays_words_and_its_results(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.api.state.lock().admins.insert(GROUP, vec![LAN]);
    assert_holds(
        &bot.say(GROUP, MINH, "/daily 08:00").await,
        &["Only this group's admins"],
    );
    assert_holds(&bot.say(GROUP, LAN, "/daily 25:00").await, &["not a time"]);
    assert_holds(
        &bot.say(GROUP, LAN, "/daily 08:00").await,
        &["each day at 08:00"],
    );

    bot.say(GROUP, LAN, "/settings all").await;
    let offer = bot.ask(&[message(GROUP, MINH, "/daily")]).await;
    bot.deliver(&press_in(
        GROUP,
        "open",
        &buttons(&offer)[0]["callback_data"],
    ));
    eventually("the button is answered", async || {
        !bot.api.calls("answerCallbackQuery").is_empty()
    })
    .await;
    let opened = &bot.api.calls("answerCallbackQuery")[0]["url"];
    assert_eq!(opened, "https://t.me/OurBot?start=doantu_daily");
    let word = bot.hall.daily_word("doantu").await;
    let answer = bot.hall.answer();
    bot.say(LAN, LAN, &format!("/doantu_daily {word}")).await;
    bot.say(MINH, MINH, &format!("/doantu_daily {word}")).await;
    bot.hall.settle().await;

    bot.hall.set_time(&format!("{TOMORROW}T08:00:00Z"));
    let post = bot.hears(GROUP, "New words for 4 March").await;
    assert_holds(&post.text, &[&word, &answer, "1 Lan", "from this chat: 1"]);
    assert!(!post.text.contains("Minh"), "{}", post.text);
    assert_eq!(buttons(&post).len(), 7);

    bot.hall.set_time("2031-03-10T08:00:00Z");
    let monday = bot.hears(GROUP, "New words for 10 March").await;
    assert_holds(&monday.text, &["Last week's champion: Lan (points: 100)"]);
}

async fn a_chat_that_removed_the_bot_is_unsubscribed(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let [silent, announced, ended, kept] = [GROUP, GROUP - 1, GROUP - 2, GROUP - 3];
    for chat in [silent, announced, ended, kept] {
        bot.api.state.lock().admins.insert(chat, vec![LAN]);
        let time = if chat == kept { "09:00" } else { "08:00" };
        bot.say(chat, LAN, &format!("/daily {time}")).await;
    }
    let removal = json!({"chat": {"id": announced, "type": "group"}, "from": {"id": LAN, "first_name": "Lan"}, "new_chat_member": {"status": "kicked"}});
    bot.deliver(&update("my_chat_member", removal));
    bot.say(ended, LAN, "/daily off").await;
    bot.api.state.lock().removed_from.insert(silent);
    bot.hall.set_time(&format!("{TOMORROW}T09:00:00Z"));
    bot.hears(kept, "New words for 4 March").await;
    // This reply waits out the chat's pace, by when the refused post has been dealt with.
    bot.say(kept, LAN, "/daily").await;

    bot.api.state.lock().removed_from.clear();
    bot.hall.set_time("2031-03-05T09:00:00Z");
    bot.hears(kept, "New words for 5 March").await;
    for chat in [silent, announced, ended] {
        assert_eq!(posts(&bot, chat, "New words"), 0);
    }
}

fn posts(bot: &Chatting, chat: i64, title: &str) -> usize {
    let sent = bot.api.sent_to(chat);
    sent.iter().filter(|sent| sent.text.contains(title)).count()
}

/// `WORDHALL_TEST_CHATS` makes it larger. With `--nocapture` it prints how long replies took.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn many_chats_get_one_post_across_a_crash_and_a_change_of_clocks() {
    let count = std::env::var("WORDHALL_TEST_CHATS").map_or(100, |count| count.parse().unwrap());
    let zone = [("WORDHALL_TIME_ZONE", "America/New_York")];
    let hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &zone);
    // Summer time starts in the coming night, so 08:00 moves from 13:00 to 12:00 UTC.
    hall.set_time("2031-03-08T20:00:00Z");
    let mut bot = Chatting::quiet(hall).await;
    let chats: Vec<i64> = (0..count).map(|number| GROUP - number).collect();
    for batch in chats.chunks(100) {
        for &chat in batch {
            let as_group = json!({"sender_chat": {"id": chat, "title": "Group"}});
            bot.deliver(&message_with(chat, LAN, "/daily 08:00", as_group));
        }
        for &chat in batch {
            bot.hears(chat, "each day at 08:00").await;
        }
    }

    let title = "New words for 9 March";
    bot.hall.set_time("2031-03-09T11:59:59Z");
    bot.say(LAN, LAN, "/doantu").await;
    bot.say(LAN, LAN, "/doantu").await;
    assert!(chats.iter().all(|&chat| posts(&bot, chat, title) == 0));

    bot.hall.set_time("2031-03-09T12:00:00Z");
    let started = Instant::now();
    let mut progress_at = started;
    let mut slowest_reply = Duration::ZERO;
    let mut waiting = chats.clone();
    let mut has_crashed = false;
    while !waiting.is_empty() {
        assert!(progress_at.elapsed() < PATIENCE, "no post in {waiting:?}");
        if !has_crashed && waiting.len() < chats.len() / 2 {
            bot.hall.crash();
            // The clock stands still, so the dead leader's lease has to be run out.
            bot.hall.set_time("2031-03-09T12:05:00Z");
            bot.hall.resume().await;
            has_crashed = true;
        }
        let asked = Instant::now();
        bot.say(LAN, LAN, "/doantu").await;
        slowest_reply = slowest_reply.max(asked.elapsed());
        let state = bot.api.state.lock();
        let posts = state.sent.iter().filter(|sent| sent.text.contains(title));
        let served: std::collections::HashSet<_> =
            posts.map(|sent| sent.request["chat_id"].as_i64()).collect();
        let waited = waiting.len();
        waiting.retain(|&chat| !served.contains(&Some(chat)));
        if waiting.len() < waited {
            progress_at = Instant::now();
        }
    }
    let repeated = chats
        .iter()
        .filter(|&&chat| posts(&bot, chat, title) > 1)
        .count();
    println!(
        "{count} posts in {:.0?}, {repeated} repeated; the slowest reply took {slowest_reply:.1?}",
        started.elapsed()
    );
    // Only what was on its way during the crash.
    assert!(
        has_crashed && repeated <= 30,
        "{repeated} posts were repeated"
    );
}
