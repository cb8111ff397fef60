//! What only Discord has.

use super::*;

in_both_profiles!(
    a_daily_game_is_private_until_it_is_shared,
    one_player_is_the_same_on_the_web_and_on_both_platforms,
    no_interruption_loses_or_repeats_a_move,
);

async fn a_daily_game_is_private_until_it_is_shared(profile: Profile) {
    let group = Community::start(Platform::Discord, profile).await;
    let word = group.hall.daily_word("semantle").await;
    let answer = group.hall.answer();
    group
        .say(
            MINH,
            &format!("semantle_daily {}", words::never_daily("semantle", 1)[0]),
        )
        .await;
    for line in [format!("semantle_daily {word}"), format!("define {answer}")] {
        let before = group.screen().len();
        let ending = group.say(MINH, &line).await.remove(0);
        assert_eq!(
            (ending.only_for, group.screen().len()),
            (Some(MINH.0), before)
        );
        assert!(group.press(HOA, &ending.buttons[0].1).await.is_empty());
        let shared = group.press(MINH, &ending.buttons[0].1).await.remove(0);
        assert!(
            shared.only_for.is_none() && !shared.notifies && shared.text.starts_with("👤 Minh")
        );
    }
    let seen = text_of(&group.screen());
    assert!(!seen.contains(&word) && !seen.contains(&answer), "{seen}");
}

async fn one_player_is_the_same_on_the_web_and_on_both_platforms(profile: Profile) {
    let mut group = Community::start(Platform::Discord, profile).await;
    let web = group.hall.player("Lan on the web").await;
    group.confide(LAN, "define_pass").await;
    for (platform, used) in [(Platform::Discord, "2/6"), (Platform::Telegram, "3/6")] {
        group.platform = platform;
        let code = web.post("/api/players/me/link-code", json!({})).await.ok();
        let link = format!("link {}", code["code"].as_str().unwrap());
        assert_holds(
            &text_of(&group.confide(LAN, &link).await),
            &["You are Lan on the web"],
        );
        assert_holds(
            &text_of(&group.confide(MINH, &link).await),
            &["linked to another"],
        );
        group.hall.settle().await;
        assert_holds(&text_of(&group.confide(LAN, "define_pass").await), &[used]);
    }
    let profile = web.get("/api/players/me").await.ok();
    assert_eq!(
        pick(&profile, ["discordId", "telegramId", "isMember"]),
        json!(["11", 11, true])
    );
}

async fn no_interruption_loses_or_repeats_a_move(profile: Profile) {
    let hall = match profile {
        Profile::Single => Hall::plan(profile, &[]).await,
        Profile::Apart => Hall::plan_apart(StoreUrls::fresh().await, 2, &[]),
    };
    let mut group = Community::of(Platform::Discord, hall, "en").await;
    group.seed("doantu", "mèo").await;
    group.say(LAN, "doantu_hint").await;
    group.discord.repeat_last_event();
    let mut words = words::vietnamese(5)
        .into_iter()
        .map(|word| format!("doantu {word}"));
    // A request to reconnect, and a close.
    for interruption in [7, 4000] {
        group.discord.state.lock().interruption = Some(interruption);
        group.say(MINH, &words.next().unwrap()).await;
    }
    for replica in 1..=2 {
        let place = group.hall.processes.len().saturating_sub(replica);
        group.hall.processes[place].kill();
        let while_down = group.send(GROUP, MINH, &words.next().unwrap());
        if profile == Profile::Single {
            group.hall.resume().await;
        }
        group.settle(while_down).await;
        group.hall.resume().await;
    }
    assert_eq!(group.discord.state.lock().identifies, 1);

    // The session is gone for good.
    group.discord.state.lock().interruption = Some(9);
    eventually("it starts another", async || {
        group.discord.state.lock().identifies == 2
    })
    .await;
    group.say(MINH, &words.next().unwrap()).await;
    let board = group.screen().pop().unwrap().text;
    assert!(
        board.contains("guesses: 5") && board.matches('💡').count() == 1,
        "{board}"
    );
    assert!(group.shown_in(1).is_empty(), "connecting is not joining");
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_checks_the_token_and_the_permissions() {
    let mut group = Community::start(Platform::Discord, Profile::Single).await;
    let report = group.hall.command(&["doctor"]).ok();
    assert_holds(
        &report,
        &[
            "ok       discord: OurBot",
            "oauth2/authorize?client_id=900000000000000002",
        ],
    );
    group.discord.state.lock().read_only.insert(GROUP);
    let report = group.hall.command(&["doctor"]).stdout;
    assert_holds(
        &report,
        &["FAILED   discord", "lacks SEND_MESSAGES in \"Our server\""],
    );
    group.hall.set("DISCORD_BOT_TOKEN", "another");
    assert_holds(
        &group.hall.command(&["doctor"]).stdout,
        &["check DISCORD_BOT_TOKEN"],
    );
}
