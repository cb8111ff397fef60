//! What goes wrong in one chat.

use super::*;

on_both_platforms!(
    a_deleted_board_is_posted_again_and_a_forbidden_reaction_is_a_line,
    a_chat_that_refuses_the_bot_stalls_no_other,
);

async fn a_deleted_board_is_posted_again_and_a_forbidden_reaction_is_a_line(
    platform: Platform,
    profile: Profile,
) {
    let group = Community::start(platform, profile).await;
    group.seed("doantu", "mèo").await;
    let board = group.say(LAN, "doantu chó").await.pop().unwrap();
    group.telegram.state.lock().deleted.insert(board.id);
    group.discord.state.lock().messages.clear();
    group.say(MINH, "doantu bàn").await;
    let board = group.screen().pop().unwrap();
    assert_holds(&board.text, &["guesses: 2"]);

    assert_eq!(group.write(GROUP, HOA, "ghế", Some(&board)).await.len(), 1);
    group.telegram.state.lock().forbids_reactions = true;
    group.discord.state.lock().forbids_reactions = true;
    let line = group
        .write(GROUP, HOA, "nhà", Some(&board))
        .await
        .pop()
        .unwrap();
    assert!(
        line.text.starts_with("👤 Hoa: nhà") && line.text.lines().count() == 1 && !line.notifies
    );
}

async fn a_chat_that_refuses_the_bot_stalls_no_other(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    let [read_only, removed, throttled] = [GROUP + 1, GROUP + 2, GROUP + 3];
    for chat in [read_only, removed] {
        group
            .telegram
            .state
            .lock()
            .admins
            .insert(-chat, vec![LAN.0]);
        group.settle(group.send(chat, LAN, "daily 08:00")).await;
    }
    group.telegram.state.lock().read_only.insert(-read_only);
    group.discord.state.lock().read_only.insert(read_only);
    group.telegram.state.lock().removed_from.insert(-removed);
    group.discord.state.lock().hidden.insert(removed);
    for chat in [read_only, removed] {
        group.settle(group.send(chat, LAN, "doantu bàn")).await;
    }
    if platform == Platform::Discord {
        assert_holds(
            &text_of(&group.shown_in(read_only)),
            &["may not post", "guesses: 1"],
        );
    }

    // The permission comes back with its subscription. A bot that was removed has none.
    group.telegram.state.lock().read_only.clear();
    group.discord.state.lock().read_only.clear();
    group.telegram.state.lock().removed_from.clear();
    group.discord.state.lock().hidden.clear();
    group.telegram.state.lock().flooded.insert(-throttled, 3600);
    group.discord.state.lock().flooded.insert(throttled, 3600.0);
    group.send(throttled, LAN, "top");
    group.hall.set_time(&format!("{TOMORROW}T08:00:00Z"));
    let has = |chat, text| text_of(&group.shown_in(chat)).contains(text);
    eventually("the post comes", async || has(read_only, "New words")).await;
    group.send(GROUP, LAN, "doantu");
    eventually("the board comes", async || has(GROUP, "No guesses yet")).await;
    assert!(!has(removed, "New words") && !has(throttled, "this week"));
}
