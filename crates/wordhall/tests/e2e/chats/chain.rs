//! Nối từ by plain messages and reactions.

use super::*;
use crate::support::chains::{Talker, last_syllable, starting_with};

on_both_platforms!(
    a_topic_plays_fifty_words,
    an_admin_accepts_a_word_for_one_chat,
    a_member_faces_the_computer_in_private,
);

const OTHER_GROUP: i64 = GROUP + 1;

/// From the bot's line of words with arrows between.
fn last_word(shown: &[Shown]) -> String {
    let text = text_of(shown);
    let mut lines = text.lines().skip_while(|line| !line.starts_with("🧵"));
    lines
        .nth(1)
        .expect(&text)
        .rsplit(" → ")
        .next()
        .unwrap()
        .into()
}

async fn a_topic_plays_fifty_words(platform: Platform, profile: Profile) {
    let mut group = Community::start(platform, profile).await;
    group.topic = Some(7);
    assert_holds(&text_of(&group.say(MINH, "noitu_here").await), &["admins"]);
    assert_holds(
        &text_of(&group.say(LAN, "noitu_here").await),
        &["cannot read plain messages", "To change that"],
    );
    group.say(LAN, "noitu_here").await;
    group.let_the_bot_hear().await;
    assert!(group.write(GROUP, MINH, "học sinh", None).await.is_empty() && group.reactions() == 0);
    let opened = group.say(LAN, "noitu_here").await;
    assert_holds(&text_of(&opened), &["any message of two syllables"]);

    let mut talker = Talker::default();
    let mut word = last_word(&opened);
    let members = [MINH, HOA, TUAN];
    let lines_before = group.screen().len();
    for count in 0..49 {
        let next = talker.after(&word);
        let member = members[count % 3];
        match count {
            5 => drop(group.send_text(GROUP, LAN, "ai nối tiếp đi nào", None)),
            10 => group.edit_text(LAN, &next),
            20 => group.hall.crash_and_restart().await,
            _ => {}
        }
        let sent = group.send_text(GROUP, member, &next, None);
        if count == 30 {
            let rival = talker.after(&word);
            assert_holds(
                &text_of(&group.write(GROUP, LAN, &rival, None).await),
                &["Lan: Somebody was quicker"],
            );
        }
        group.settle(sent).await;
        word = next;
    }
    assert_eq!(group.reactions(), 49);
    assert_eq!(group.screen().len(), lines_before + 1);
    let shown = group.say(HOA, "noitu").await;
    assert_holds(&text_of(&shown), &["words: 50", &word]);

    assert_holds(&text_of(&group.say(MINH, "noitu_skip").await), &["1 of 2"]);
    let skipped = group.say(HOA, "noitu_skip").await;
    assert_holds(
        &text_of(&skipped),
        &[
            &format!("After {word} could come: {} ", last_syllable(&word)),
            "words: 1\n",
        ],
    );
    group.hall.settle().await;
    assert_holds(
        &text_of(&group.say(LAN, "top noitu week").await),
        &["Nối từ · this chat", "1 Minh   17", "2 Hoa    16"],
    );
    if platform == Platform::Telegram {
        group.topic = Some(8);
        assert!(
            group.write(GROUP, MINH, "học sinh", None).await.is_empty() && group.reactions() == 49
        );
    }
}

/// Has the group's chain ask for the last syllable of this word.
async fn stand_at(group: &Community, chat: i64, word: &str) {
    group.settle(group.send(chat, LAN, "noitu")).await;
    let change = wordhall_runtime::sql::query("UPDATE chain_words SET word = $1 WHERE length = 1");
    change.bind(word).run(&group.hall.database()).await.unwrap();
}

async fn an_admin_accepts_a_word_for_one_chat(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    for chat in [GROUP, OTHER_GROUP] {
        stand_at(&group, chat, "học sinh").await;
    }
    assert!(
        group
            .say(TROLL, "noitu sinh lồn")
            .await
            .iter()
            .all(|shown| shown.buttons.is_empty())
    );
    let refused = group.say(MINH, "noitu sinh bột").await.pop().unwrap();
    assert!(!refused.text.contains("bột"));
    let proposed = group
        .press(MINH, &refused.buttons[0].1)
        .await
        .pop()
        .unwrap();
    let (label, accept) = &proposed.buttons[0];
    assert_eq!((label.as_str(), proposed.only_for), ("✅ sinh bột", None));
    assert_holds(&text_of(&group.press(HOA, accept).await), &["admins"]);
    assert_holds(
        &text_of(&group.press(LAN, accept).await),
        &["sinh bột counts here"],
    );
    group.say(MINH, "noitu sinh bột").await;
    assert_holds(
        &text_of(&group.say(HOA, "noitu").await),
        &["học sinh → sinh bột"],
    );
    group
        .settle(group.send(OTHER_GROUP, MINH, "noitu sinh bột"))
        .await;
    assert_holds(
        &text_of(&group.shown_in(OTHER_GROUP)),
        &["do not know that word"],
    );
    for button in ["propose:sinh lồn", "accept:sinh lồn"] {
        assert_holds(
            &text_of(&group.press(LAN, button).await),
            &["cannot be added"],
        );
    }
}

async fn a_member_faces_the_computer_in_private(platform: Platform, profile: Profile) {
    let group = Community::start(platform, profile).await;
    assert_holds(
        &text_of(&group.whisper(MINH, "noitu").await),
        &["Easy ❤️❤️❤️"],
    );
    stand_at(&group, GROUP, "học sinh").await;
    let answered = group.write(MINH.0, MINH, "sinh học", None).await;
    assert!(starting_with("học").contains(&(last_word(&answered), true)));
    assert_holds(
        &text_of(&group.whisper(MINH, "noitu hard").await),
        &["words: 1 · Hard ❤️❤️❤️"],
    );
    for _ in 0..2 {
        group.whisper(MINH, "noitu_skip").await;
    }
    let lost = group.whisper(MINH, "noitu_skip").await.pop().unwrap();
    assert_holds(&lost.text, &["last life"]);
    assert_eq!(lost.buttons.len(), 3);
}
