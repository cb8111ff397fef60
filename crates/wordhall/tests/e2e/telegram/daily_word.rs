use super::*;

in_both_profiles!(
    a_round_begun_on_the_web_ends_in_telegram,
    the_bot_follows_the_sites_name_games_and_languages
);

mod taken_again {
    use super::giving_up_after_midnight_and_again_spares_today;

    apart_only!(giving_up_after_midnight_and_again_spares_today);
}

async fn a_round_begun_on_the_web_ends_in_telegram(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let word = bot.hall.daily_word("doantu").await;
    let player = bot.hall.player("Lan on the web").await;
    let rare = words::never_daily("doantu", 2);
    player.daily("doantu", rare[0]).await;
    let code = player
        .post("/api/players/me/link-code", json!({}))
        .await
        .ok();
    bot.say(
        LAN,
        LAN,
        &format!("/link {}", code["code"].as_str().unwrap()),
    )
    .await;
    bot.hall.settle().await;

    let in_group = bot.say(GROUP, LAN, &format!("/doantu_daily {word}")).await;
    assert_holds(&in_group, &["only in a private chat"]);
    let unknown = bot
        .ask(&[message(LAN, LAN, "/doantu_daily vat vo vat vuong")])
        .await;
    assert_holds(&unknown.text, &["costs nothing", "guesses: 1"]);
    let unaccented = bot
        .ask(&[message(LAN, LAN, "/doantu_daily tuy nhien")])
        .await;
    let suggestion = &buttons(&unaccented)[0];
    assert_eq!(suggestion["text"], "tuy nhiên");
    let board = bot
        .ask(&[press("tap", &suggestion["callback_data"])])
        .await
        .text;
    assert_holds(&board, &["guesses: 2", "tuy nhiên", "#"]);

    let ending = bot
        .ask(&[message_with(LAN, LAN, &word, reply_to(&board))])
        .await
        .text;
    assert_holds(
        &ending,
        &["on guess 3", "Streak: 1", "Your path", "solved: 1"],
    );
    assert_eq!(
        player.get("/api/doantu/daily").await.ok()["status"],
        "solved"
    );
    assert_holds(
        &bot.say(LAN, LAN, "/top doantu_daily").await,
        &["Lan on the web"],
    );
    assert_holds(
        &bot.say(LAN, LAN, "/semantle_daily_giveup").await,
        &["The word was", "Streak: 0"],
    );
}

async fn the_bot_follows_the_sites_name_games_and_languages(profile: Profile) {
    let settings = [
        ("WORDHALL_SITE_NAME", "Lá & Co"),
        ("WORDHALL_GAMES", "semantle"),
        ("WORDHALL_LANGUAGES", "vi,en"),
    ];
    let bot = Chatting::start(profile, &settings).await;
    let help = bot.say(LAN, LAN, "/define").await;
    assert!(
        help.starts_with("Lá & Co") && !help.contains("List the commands"),
        "{help}"
    );
    let shown = format!(
        "{help} {:?} {}",
        bot.api.calls("setMyCommands"),
        bot.say(LAN, LAN, "/top").await
    );
    assert!(
        shown.contains("semantle_daily") && !shown.contains("doantu") && !shown.contains("define"),
        "{shown}"
    );
}

async fn giving_up_after_midnight_and_again_spares_today(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.say(LAN, LAN, "/doantu_daily_hint").await;
    let ending = format!("The word was {}", bot.hall.daily_word("doantu").await);
    bot.hall.set_time(&format!("{TOMORROW}T00:05:00Z"));
    let give_up = bot.dated(message(LAN, LAN, "/doantu_daily_giveup"));
    assert_holds(
        &bot.ask(std::slice::from_ref(&give_up)).await.text,
        &[&ending],
    );
    assert_holds(
        &super::delivery::take_again(&bot, &give_up).await,
        &[&ending],
    );
    assert_holds(
        &bot.say(LAN, LAN, "/doantu_daily").await,
        &["4 March", "No guesses yet"],
    );
}
