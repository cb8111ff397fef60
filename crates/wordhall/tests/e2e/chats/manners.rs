//! The bot as a guest in a busy group.

use super::*;

on_both_platforms!(
    thirty_guesses_notify_nobody_and_keep_one_board,
    without_reactions_only_the_latest_guesses_keep_their_lines,
    a_win_stands_alone_and_ends_the_guesses_behind_it,
    a_crowded_round_is_not_one_members_to_end,
    a_troll_gets_no_echo_and_can_be_barred,
    an_admin_chooses_the_next_word_in_private,
    a_move_belongs_to_the_day_on_which_it_was_sent,
);

async fn thirty_guesses_notify_nobody_and_keep_one_board(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    group.seed("doantu", "mèo").await;
    let words = words::vietnamese(42);
    let members = [LAN, MINH, HOA, TUAN].into_iter().cycle();
    let guess_all = async |words: &[&str]| {
        let guesses = words.iter().zip(members.clone());
        let mut sent = Vec::from_iter(
            guesses.map(|(word, member)| group.send(GROUP, member, &format!("doantu {word}"))),
        );
        group.settle(sent.pop().unwrap()).await;
        group.screen()
    };
    guess_all(&words[..1]).await;
    let screen = guess_all(&words[1..30]).await;
    assert!(screen.iter().all(|shown| !shown.notifies));
    assert!(
        text_of(&screen).lines().count() <= 45,
        "{}",
        text_of(&screen)
    );
    let boards = Vec::from_iter(
        screen
            .iter()
            .filter(|shown| shown.text.contains("guesses: ")),
    );
    assert_eq!(boards.len(), 1);
    assert_holds(&boards[0].text, &["guesses: 30", "word", "heat", "rank"]);

    let far = guess_all(&words[30..]).await.pop().unwrap();
    assert!(far.id > boards[0].id && far.text.contains("guesses: 42"));
    let asked = group.say(MINH, "doantu").await.pop().unwrap();
    assert!(asked.id > far.id);
    eventually("the earlier boards are deleted", async || {
        text_of(&group.screen()).matches("guesses: ").count() == 1
    })
    .await;
    let repeat = group.say(HOA, &format!("doantu {}", words[0])).await;
    assert_holds(&text_of(&repeat), &["🔁 already guessed"]);
}

async fn without_reactions_only_the_latest_guesses_keep_their_lines(
    platform: Platform,
    profile: Profile,
) {
    let group = Community::start(platform, profile).await;
    group.telegram.state.lock().forbids_reactions = true;
    group.discord.state.lock().forbids_reactions = true;
    group.seed("doantu", "mèo").await;
    let board = group.say(LAN, "doantu").await.pop().unwrap();
    let words = words::vietnamese(30);
    for burst in words.chunks(10) {
        let guess = |word: &&str| group.send_text(GROUP, MINH, word, Some(&board));
        let mut sent = Vec::from_iter(burst.iter().map(guess));
        group.settle(sent.pop().unwrap()).await;
    }
    let screen = group.screen();
    let text = text_of(&screen);
    assert!(screen.iter().all(|shown| !shown.notifies));
    assert!(text.lines().count() <= 45, "{text}");
    assert_holds(&text, &["guesses: 30", &format!("Minh: {}", words[20])]);
}

async fn a_win_stands_alone_and_ends_the_guesses_behind_it(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    group.seed("doantu", "mèo").await;
    let board = group.say(MINH, "doantu chó").await.pop().unwrap();
    group.send(GROUP, LAN, "doantu con mèo");
    group.settle(group.send(GROUP, HOA, "doantu bàn")).await;
    let [board_now, win] = &group.screen()[..] else {
        panic!("wanted the board and the win");
    };
    assert!(board_now.id == board.id && board_now.text.contains("guesses: 2") && win.notifies);
    assert_holds(&win.text, &["Lan found mèo on guess 2", "Minh: chó"]);

    let next = group
        .write(GROUP, HOA, words::vietnamese(1)[0], Some(win))
        .await;
    assert_holds(&text_of(&next), &["guesses: 1", "👤 Hoa"]);
    assert_holds(
        &text_of(&group.whisper(LAN, "doantu_stats").await),
        &["In groups: guesses 1, wins 1"],
    );
    group.whisper(LAN, "semantle").await;
    let plain = group.write(LAN.0, LAN, "granite", None).await;
    assert_holds(&text_of(&plain), &["Semantle · guesses: 1"]);
}

async fn a_crowded_round_is_not_one_members_to_end(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    group.seed("doantu", "mèo").await;
    group.send(GROUP, MINH, "doantu chó");
    group.send(GROUP, HOA, "doantu bàn");
    group.say(TUAN, "doantu ghế").await;
    for (member, line, reply) in [
        (TROLL, "doantu_giveup", "who have guessed"),
        (MINH, "doantu_hint", "1 of 2"),
        (MINH, "doantu_giveup", "1 of 2"),
        (HOA, "doantu_giveup", "Hoa gave up"),
    ] {
        assert_holds(&text_of(&group.say(member, line).await), &[reply]);
    }

    assert_holds(
        &text_of(&group.press(MINH, "settings:anyone").await),
        &["anonymous admin can send /settings"],
    );
    group.press(LAN, "settings:anyone").await;
    group.seed("semantle", "elephant").await;
    group.send(GROUP, MINH, "semantle dog");
    group.send(GROUP, HOA, "semantle table");
    group.send(GROUP, TUAN, "semantle chair");
    assert_holds(
        &text_of(&group.say(TROLL, "semantle_giveup").await),
        &["The word was elephant"],
    );
}

async fn a_troll_gets_no_echo_and_can_be_barred(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    group.seed("doantu", "mèo").await;
    for insult in [
        "dit me may",
        "lan ngu quá đi mất",
        "<@11> https://a.io",
        "địt",
    ] {
        group.send(GROUP, TROLL, &format!("doantu {insult}"));
    }
    group.say(TROLL, "doantu bàn").await;
    let all = text_of(&group.shown_in(GROUP));
    let mut buttons = group.screen().into_iter().flat_map(|shown| shown.buttons);
    assert!(buttons.all(|(label, _)| !["me", "may", "ngu"].contains(&&*label)));
    assert_holds(&all, &["@\u{2060}everyone **a.\u{2060}io**"]);
    for echo in [
        "dit me",
        "ngu quá",
        "<@",
        "https",
        "địt",
        "@everyone",
        "a.io",
    ] {
        assert!(!all.contains(echo), "{echo} in {all}");
    }

    assert_holds(
        &text_of(&group.name_member(TROLL, "bar", MINH).await),
        &["Only this group's admins"],
    );
    group.name_member(LAN, "bar", TROLL).await;
    for line in ["doantu mèo", "help"] {
        assert!(group.say(TROLL, line).await.is_empty());
    }
    group.name_member(LAN, "unbar", TROLL).await;
    assert_holds(&text_of(&group.say(TROLL, "doantu ghế").await), &["ghế"]);

    let found = group.hall.command(&["players", "find", "everyone"]).ok();
    group
        .hall
        .command(&["players", "ban", found.split_whitespace().next().unwrap()])
        .ok();
    for line in ["doantu mèo", "help", "define"] {
        assert!(group.say(TROLL, line).await.is_empty());
    }
}

async fn an_admin_chooses_the_next_word_in_private(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    assert_holds(
        &text_of(&group.say(MINH, "doantu_next voi").await),
        &["Only this group's admins"],
    );
    if platform == Platform::Telegram {
        let (_, link) = group
            .say(LAN, "doantu_next")
            .await
            .remove(0)
            .buttons
            .remove(0);
        let start = format!("start {}", link.split_once("start=").unwrap().1);
        group.whisper(LAN, &start).await;
        group.whisper(MINH, &start).await;
        assert_holds(
            &text_of(&group.whisper(MINH, "doantu_next voi").await),
            &["Only this group's admins"],
        );
    }
    assert_holds(
        &text_of(&group.confide(LAN, "doantu_next xqzzy").await),
        &["not in the vocabulary"],
    );
    assert_holds(
        &text_of(&group.confide(LAN, "doantu_next con hươu").await),
        &["has the word hươu"],
    );
    assert!(!text_of(&group.screen()).contains("hươu"));
    assert_holds(
        &text_of(&group.say(LAN, "doantu hươu").await),
        &["found hươu on guess 1"],
    );
    group.hall.settle().await;
    assert_eq!(group.hall.names_on("doantu.all").await, json!([]));
}

async fn a_move_belongs_to_the_day_on_which_it_was_sent(platform: Platform, profile: Profile) {
    let mut group = Community::start(platform, profile).await;
    let yesterdays_answer = group.hall.answer();
    group.sent_at = Some(group.hall.now());
    group.hall.set_time(&format!("{TOMORROW}T00:05:00Z"));
    assert_holds(
        &text_of(&group.confide(MINH, "define_pass").await),
        &["3 March · 1/6"],
    );
    group.hall.close_today();
    for line in [
        "semantle_daily_giveup".to_owned(),
        format!("define {yesterdays_answer}"),
    ] {
        assert_holds(
            &text_of(&group.confide(LAN, &line).await),
            &["3 March, which has closed"],
        );
    }
    group.sent_at = None;
    assert_holds(
        &text_of(&group.confide(LAN, "semantle_daily").await),
        &["4 March", "No guesses yet"],
    );
    assert_holds(
        &text_of(&group.confide(LAN, "define").await),
        &["4 March · 0/6"],
    );
}
