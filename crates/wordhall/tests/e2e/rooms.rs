//! Rounds that friends share by a link.

use futures::future::join_all;

use crate::support::words::never_daily;
use crate::support::*;

in_both_profiles!(
    friends_play_a_chosen_word_while_its_maker_watches,
    a_room_is_full_at_two_hundred_and_expires,
    a_bad_word_makes_no_room,
);

async fn make_room(maker: &Player, body: Value) -> String {
    let room = maker.post("/api/semantle/rooms", body).await.expect(201);
    format!("/api/semantle/rooms/{}", room["code"].as_str().unwrap())
}

async fn guess(player: &Player, room: &str, word: &str) -> Reply {
    player
        .post(&format!("{room}/guess"), json!({ "word": word }))
        .await
}

async fn friends_play_a_chosen_word_while_its_maker_watches(profile: Profile) {
    let hall = Hall::start(profile).await;
    let maker = hall.player("Maker").await;
    let lan = hall.player("Lan").await;
    let minh = hall.player("Minh").await;
    let room = make_room(&maker, json!({"word": "Elephant"})).await;
    let mut watched = minh.events(&format!("{room}/stream")).await;
    let mut shown = watched.next().await.to_string();

    guess(&maker, &room, "cat")
        .await
        .refused(409, "not_eligible");
    shown += &guess(&lan, &room, "cat").await.ok().to_string();
    let update = watched.next().await;
    assert_eq!(
        pick(&update["guesses"][0], ["canonical", "playerName"]),
        json!(["cat", "Lan"])
    );
    shown += &update.to_string();
    assert!(!shown.contains("elephant"), "{shown}");

    let repeat = guess(&minh, &room, "cat").await.ok();
    assert_eq!(repeat["outcome"], "already_guessed");
    let give_up = minh.post(&format!("{room}/giveup"), json!({})).await;
    give_up.refused(403, "forbidden");
    assert_eq!(
        guess(&minh, &room, "elephant").await.ok()["outcome"],
        "solved"
    );
    assert_eq!(lan.get(&room).await.ok()["target"], "elephant");
    guess(&lan, &room, "dog").await.refused(409, "game_over");
    hall.settle().await;
    assert_eq!(
        hall.get("/api/leaderboards/semantle.all").await.ok()["total"],
        0
    );
}

async fn a_room_is_full_at_two_hundred_and_expires(profile: Profile) {
    let hall = Hall::start(profile).await;
    let maker = hall.player("Maker").await;
    let room = make_room(&maker, json!({"word": "elephant"})).await;
    let words = never_daily("semantle", 200);
    let play = async |word: &&str| guess(&hall.player("Friend").await, &room, word).await.ok();
    for at_once in words[1..].chunks(8) {
        join_all(at_once.iter().map(play)).await;
    }
    assert_eq!(maker.get(&room).await.ok()["guessCount"], 199);
    let latecomer = hall.player("Latecomer").await;
    guess(&latecomer, &room, words[0])
        .await
        .refused(409, "limit_reached");

    hall.set_time("2031-03-11T12:00:00Z");
    maker.get(&room).await.refused(404, "unknown_room");
    guess(&latecomer, &room, "cat")
        .await
        .refused(404, "unknown_room");
}

async fn a_bad_word_makes_no_room(profile: Profile) {
    let hall = Hall::start(profile).await;
    let maker = hall.player("Maker").await;
    for (word, reason) in [("qzxqzx", "unknown"), ("bitch", "offensive")] {
        let reply = maker
            .post("/api/semantle/rooms", json!({ "word": word }))
            .await;
        assert_eq!(reply.refused(400, "invalid_word")["reason"], reason);
    }
    let export = maker.get("/api/players/me/export").await.ok();
    assert_eq!(export["semantleRounds"], json!([]));
}
