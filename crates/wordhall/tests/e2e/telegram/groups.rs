use super::*;

in_both_profiles!(
    only_what_is_meant_for_the_bot_is_a_guess,
    twenty_people_guess_at_once,
    names_and_a_huge_board_stay_well_formed,
    a_supergroup_keeps_its_round_whichever_signal_comes_first,
    topics_get_their_own_replies,
);

async fn only_what_is_meant_for_the_bot_is_a_guess(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.seed(&[GROUP], "mèo");
    let board = bot.say(GROUP, LAN, "/DoanTu@ourbot con chó").await;
    assert_holds(&board, &["Lan: chó", "guesses: 1"]);

    let win = || message(GROUP, LAN, "/doantu mèo")["message"].clone();
    let ignored = [
        message(GROUP, LAN, "/doantu@other mèo"),
        message(GROUP, LAN, "mèo"),
        message(GROUP, LAN, "try /doantu mèo"),
        message(GROUP, LAN, "/another_bots_command"),
        message_with(
            GROUP,
            LAN,
            "mèo",
            json!({"reply_to_message": {"from": {"id": MINH}, "text": board}}),
        ),
        message_with(
            GROUP,
            LAN,
            "",
            json!({"text": null, "sticker": {"emoji": "🐈"}}),
        ),
        message_with(
            GROUP,
            LAN,
            "🐈 mèo",
            json!({"entities": [{"type": "bot_command", "offset": 1, "length": 99}]}),
        ),
        message_with(
            GROUP,
            LAN,
            "🐈 mèo",
            json!({"entities": [{"type": "bot_command", "offset": 1, "length": 2}]}),
        ),
        update("edited_message", win()),
        update("a_future_kind", win()),
    ];
    ignored.iter().for_each(|update| bot.deliver(update));
    let next = bot
        .ask(&[
            message(GROUP, MINH, "🐈 /doantu bàn"),
            message_with(GROUP, MINH, "ghế", reply_to(&board)),
        ])
        .await;
    assert_holds(&next.text, &["👤 Minh: bàn"]);
    assert_holds(&bot.hears(GROUP, "guesses: 3").await.text, &["ghế"]);
}

async fn twenty_people_guess_at_once(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.seed(&[GROUP], "mèo");
    // Replies with buttons must not queue up in front.
    (1..=5).for_each(|user| bot.deliver(&message(GROUP, user, "/define")));
    let words = [words::vietnamese(19), vec!["mèo"]].concat();
    bot.ask(&Vec::from_iter((1..).zip(&words).map(|(user, word)| {
        message(GROUP, user, &format!("/doantu {word}"))
    })))
    .await;
    eventually("each wrong guess has its reaction", async || {
        bot.api.calls("setMessageReaction").len() == 19
    })
    .await;
    let sent_before_win = bot.api.sent_to(GROUP).len();
    bot.hears(GROUP, "User 20 found mèo on guess 20").await;
    let later = bot.api.sent_to(GROUP).split_off(sent_before_win);
    let later = Vec::from_iter(later.into_iter().map(|sent| sent.text));
    // A group may have a message every three seconds, so three is the most that fit in ten.
    assert!(later.len() <= 3, "{later:?}");

    bot.deliver(&message(GROUP, 1, "/top all"));
    let top = bot.hears(GROUP, "all time").await.text;
    assert_eq!(top.matches("User 20").count(), 2);
    assert_holds(
        &bot.say(GROUP - 1, 1, "/top").await,
        &["this chat · this week\nNobody yet"],
    );
    bot.hall
        .get(&format!("/api/leaderboards/doantu.chat{GROUP}.all"))
        .await
        .refused(403, "forbidden");
}

async fn names_and_a_huge_board_stay_well_formed(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let guesses = words::vietnamese(500)
        .into_iter()
        .map(|word| json!({"word": word, "canonical": word, "similarity": 0}));
    let round = json!({"target": "mèo", "guesses": Vec::from_iter(guesses)});
    let records = json!([{"key": format!("doantu:game:{GROUP}"), "value": round.to_string()}]);
    bot.hall
        .command(&[
            "import",
            "doantu-kv",
            &bot.hall.file("kv.json", records.to_string()),
        ])
        .ok();

    // Telegram gives every anonymous admin this one user.
    let anonymous = |chat: i64, title: &str, text| {
        message_with(
            GROUP,
            1_087_968_824,
            text,
            json!({"sender_chat": {"id": chat, "title": title}}),
        )
    };
    let board = bot
        .ask(&[anonymous(GROUP, ">_< a&b", "/doantu vì")])
        .await
        .text;
    assert_holds(
        &board,
        &["👤 >_< a&b:", "guesses: 501", ">501 vì", "+485 more"],
    );
    bot.deliver(&anonymous(-77, &"&".repeat(32), "/doantu mèo"));
    bot.hears(GROUP, &format!("🎉 {}… found", "&".repeat(19)))
        .await;
    assert_holds(
        &bot.say(LAN, LAN, "/top").await,
        &[&format!(" 1 {}…    1", "&".repeat(17))],
    );
}

async fn a_supergroup_keeps_its_round_whichever_signal_comes_first(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let follows = async |first_signal: i64| {
        let old = GROUP - first_signal;
        let new = -1_001_000_000_000 - first_signal;
        bot.say(old, LAN, "/doantu mèo").await;
        // The next round is for guesses that were sent once the win could be seen.
        bot.say(old, LAN, "/doantu_stats").await;
        let guess = message(old, LAN, &format!("/doantu {}", words::vietnamese(1)[0]));
        let to = || {
            message_with(
                old,
                LAN,
                "",
                json!({"text": null, "migrate_to_chat_id": new}),
            )
        };
        let from = || {
            message_with(
                new,
                LAN,
                "",
                json!({"text": null, "migrate_from_chat_id": old}),
            )
        };
        if first_signal == 0 {
            bot.api.state.lock().supergroups.insert(old, new);
            bot.deliver(&guess);
            bot.hears(new, "guesses: 1").await;
        } else {
            bot.ask(&[guess]).await;
        }
        if first_signal == 1 {
            [to(), from()]
        } else {
            [from(), to()]
        }
        .iter()
        .for_each(|signal| bot.deliver(signal));
        assert_holds(&bot.say(new, LAN, "/doantu").await, &["guesses: 1"]);
        assert_holds(&bot.say(new, LAN, "/doantu_stats").await, &["Played: 1"]);
        assert_holds(
            &bot.say(new, MINH, "/top").await,
            &["this chat · this week\n # name score\n 1 Lan     1"],
        );
    };
    bot.seed(&[GROUP, GROUP - 1, GROUP - 2], "mèo");
    futures::future::join_all([0, 1, 2].map(follows)).await;
}

async fn topics_get_their_own_replies(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let in_topic = message_with(
        GROUP,
        LAN,
        "/doantu",
        json!({"message_thread_id": 7, "is_topic_message": true}),
    );
    assert_eq!(bot.ask(&[in_topic]).await.request["message_thread_id"], 7);
    let in_chain_of_replies =
        message_with(GROUP - 1, LAN, "/doantu", json!({"message_thread_id": 7}));
    assert_eq!(
        bot.ask(&[in_chain_of_replies])
            .await
            .request
            .get("message_thread_id"),
        None
    );
}
