use super::*;

in_both_profiles!(
    admins_choose_who_may_end_a_round,
    a_group_hears_names_and_credits_but_no_slur
);

const STRANGER: i64 = 7;

async fn admins_choose_who_may_end_a_round(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.api.state.lock().admins.insert(GROUP, vec![LAN]);
    bot.seed(&[GROUP], "mèo");
    let refusal = "Only this group's admins";
    assert_holds(
        &bot.say(GROUP, STRANGER, "/settings admins").await,
        &[refusal],
    );
    assert_holds(&bot.say(GROUP, LAN, "/settings admins").await, &["Admins"]);
    for command in ["/doantu_giveup", "/doantu_hint", "/language vi"] {
        assert_holds(&bot.say(GROUP, STRANGER, command).await, &[refusal]);
    }

    bot.say(GROUP, LAN, "/settings vote").await;
    assert_holds(
        &bot.say(GROUP, STRANGER, "/doantu_giveup").await,
        &["who have guessed"],
    );
    for (user, word) in [(1, "chó"), (2, "bàn"), (3, "ghế")] {
        bot.say(GROUP, user, &format!("/doantu {word}")).await;
    }
    for (user, reply) in [
        (1, "1 of 3"),
        (1, "1 of 3"),
        (2, "2 of 3"),
        (3, "User 3 gave up"),
    ] {
        assert_holds(&bot.say(GROUP, user, "/doantu_giveup").await, &[reply]);
    }
}

async fn a_group_hears_names_and_credits_but_no_slur(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.hall
        .seed_rounds("semantle", &[&GROUP.to_string()], "elephant");
    let board = bot.say(GROUP, STRANGER, "/semantle bitch").await;
    assert!(board.contains("•••") && !board.contains("bitch"), "{board}");
    let hint = bot.say(GROUP, STRANGER, "/semantle_hint").await;
    assert_holds(&hint, &["User 7", "counts for no leaderboard"]);
    bot.deliver(&message(GROUP, MINH, "/semantle giraffe"));
    bot.deliver(&message(GROUP, LAN, "/semantle elephant"));
    let ending = bot.hears(GROUP, "Lan found").await.text;
    assert_holds(&ending, &["Lan found", "Closest before that", "Minh"]);

    let vietnamese = json!({"from": {"id": MINH, "first_name": "Minh", "language_code": "vi"}});
    let first = bot
        .ask(&[message_with(GROUP - 1, MINH, "/doantu", vietnamese)])
        .await;
    assert!(!first.text.contains("No guesses yet"), "{}", first.text);
    assert_eq!(bot.say(GROUP - 1, LAN, "/doantu").await, first.text);
}
