//! Letters by words, and Groups by buttons.

use super::*;
use crate::puzzle_games::{GROUPS, turn_to_known_puzzles};

on_both_platforms!(letters_is_played_by_words, groups_is_played_by_buttons);

async fn letters_is_played_by_words(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    turn_to_known_puzzles(&group.hall).await;
    let say = async |line| text_of(&group.confide(MINH, line).await);
    assert_holds(
        &say("letters").await,
        &["🔤 Letters · 4 March", "5 letters"],
    );
    let first = say("letters hard sheep").await;
    assert_holds(&first, &["🟣⬜🟣🟣🔶 SHEEP", "Guesses left: 5"]);
    assert_holds(&say("letters creep").await, &["letter 1 must be S"]);
    assert_holds(&say("letters_vi hoc sinh").await, &["Dò chữ", "học sinh"]);
    group.whisper(MINH, "letters").await;
    let won = text_of(&group.write(MINH.0, MINH, "speed", None).await);
    assert_holds(&won, &["Solved", "Streak: 1", "Wordhall Letters #2 2/6 💪"]);
    assert!(group.screen().is_empty());
    group.hall.settle().await;
    assert_holds(
        &text_of(&group.say(LAN, "top letters").await),
        &["1 Minh    2"],
    );
}

async fn groups_is_played_by_buttons(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    turn_to_known_puzzles(&group.hall).await;
    let chat = if platform == Platform::Discord {
        GROUP
    } else {
        MINH.0
    };
    let board = group.confide(MINH, "groups").await.pop().unwrap();
    assert_eq!(board.buttons.len(), 17);
    let tap = async |label: &str| group.tap(chat, MINH, board.id, label).await;
    for word in ["apple", "pear", "plum", "red"] {
        tap(word).await;
    }
    assert_holds(
        &tap("Submit (4 of 4)").await.text,
        &["One away", "Mistakes left: 3"],
    );
    tap("✅ red").await;
    assert_holds(&tap("Submit (3 of 4)").await.text, &["Pick 4 first"]);
    tap("fig").await;
    let found = tap("Submit (4 of 4)").await;
    assert_holds(&found.text, &["🟦 Fruit: apple, pear, plum, fig"]);
    assert!(found.buttons.len() == 13 && !found.text.contains("Colours"));
    assert_eq!(
        group.shown_in(chat).len(),
        1,
        "the board is edited in place"
    );

    assert_holds(
        &text_of(&group.confide(MINH, "groups red, blue").await),
        &["cost nothing"],
    );
    let mut last = String::new();
    for (_, words) in &GROUPS[1..] {
        last = text_of(
            &group
                .confide(MINH, &format!("groups {}", words.join(", ")))
                .await,
        );
    }
    assert_holds(&last, &["Solved", "___ball"]);
    assert!(group.screen().is_empty());
    group.hall.set_time("2031-03-06T12:00:00Z");
    group
        .settle(group.send_press(chat, MINH, Some(board.id), &found.buttons[0].1))
        .await;
    assert_holds(
        &text_of(&group.shown_in(chat)),
        &["4 March, which has closed"],
    );
}
