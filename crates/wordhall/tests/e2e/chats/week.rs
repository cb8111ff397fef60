//! A week of a group of five, one of them a troll. With `--nocapture` it prints what they saw.

use super::*;

struct Script {
    language: &'static str,
    game: &'static str,
    targets: [&'static str; 7],
    guesses: [&'static str; 4],
    slip: &'static str,
    insult: &'static str,
    champion: &'static str,
    offered: usize,
}

const VIETNAMESE: Script = Script {
    language: "vi",
    game: "doantu",
    targets: ["mèo", "bác sĩ", "mưa", "xe đạp", "phở", "núi", "trường học"],
    guesses: ["con chó", "uống nước", "đi nhậu", "bệnh viện"],
    slip: "con cho",
    insult: "dit me may",
    champion: "Quán quân Đoán từ tuần trước: Minh, thắng 4 ván",
    offered: 3,
};

const ENGLISH: Script = Script {
    language: "en",
    game: "semantle",
    targets: [
        "cat", "doctor", "rain", "bicycle", "soup", "mountain", "school",
    ],
    guesses: ["dogs", "water", "rolling pin", "hospital"],
    slip: "hospitl",
    insult: "lan is a moron",
    champion: "Last week's champion of Semantle: Minh (rounds won: 4)",
    offered: 4,
};

async fn live_a_week(platform: Platform, script: Script) {
    let group = Community::of(
        platform,
        Hall::plan(Profile::Single, &[]).await,
        script.language,
    )
    .await;
    let game = script.game;
    assert_eq!(text_of(&group.add_the_bot().await).lines().count(), 3);
    group.send(GROUP, HOA, "help");
    group.say(LAN, "daily 08:00").await;
    // From Monday, 3 March.
    for (day, target) in (3..).zip(script.targets) {
        group.seed(game, target).await;
        for (member, word) in [MINH, HOA, TUAN, LAN].into_iter().zip(script.guesses) {
            group.send(GROUP, member, &format!("{game} {word}"));
        }
        group.say(TROLL, &format!("{game} {}", script.insult)).await;
        match day {
            3 => drop(group.say(TUAN, &format!("{game} {}", script.slip)).await),
            4 => drop(group.say(TROLL, &format!("{game}_giveup")).await),
            5 => drop(group.name_member(LAN, "bar", TROLL).await),
            6 => {
                group.send(GROUP, TUAN, &format!("{game}_hint"));
                group.say(HOA, &format!("{game}_hint")).await;
            }
            _ => {}
        }
        let winner = if day % 2 == 1 { MINH } else { HOA };
        group.say(winner, &format!("{game} {target}")).await;
        let daily_word = group.hall.daily_word(game).await;
        group
            .confide(TUAN, &format!("{game}_daily {daily_word}"))
            .await;
        group.hall.settle().await;
        group
            .hall
            .set_time(&format!("2031-03-{:02}T08:00:00Z", day + 1));
        let posts = || text_of(&group.screen()).matches('☀').count();
        eventually("the post comes", async || posts() == day - 2).await;
    }
    let monday = group.screen().pop().unwrap();
    assert_holds(&monday.text, &[script.champion, ": 7"]);
    assert_eq!(monday.buttons.len(), script.offered);
    assert_holds(
        &text_of(&group.say(TUAN, &format!("top {game} lastweek")).await),
        &["1 Minh", "2 Hoa"],
    );

    let screen = group.screen();
    assert_eq!(screen.iter().filter(|shown| shown.notifies).count(), 7 + 7);
    assert!(!text_of(&group.shown_in(GROUP)).contains(script.insult));
    let mut transcript = format!("=== {platform:?}, {}\n", script.language);
    for shown in group.shown_in(GROUP) {
        let Shown {
            text,
            notifies,
            only_for,
            buttons,
            ..
        } = shown;
        transcript += &format!(
            "--- notifies: {notifies}, only for: {only_for:?}, buttons: {buttons:?}\n{text}\n"
        );
    }
    println!("{transcript}");
}

#[tokio::test(flavor = "multi_thread")]
async fn in_both_languages_on_both_platforms() {
    tokio::join!(
        live_a_week(Platform::Telegram, VIETNAMESE),
        live_a_week(Platform::Telegram, ENGLISH),
        live_a_week(Platform::Discord, VIETNAMESE),
        live_a_week(Platform::Discord, ENGLISH),
    );
}
