//! A room near its limits of guesses and of players.

use futures::future::join_all;
use wordhall_runtime::sql::{Rows, query};

use super::*;
use crate::support::words::never_daily;

in_both_profiles!(everybody_guesses_at_once_and_viewers_get_only_the_news);

const HELD: usize = 4725;
const FRIENDS: usize = 198;

/// Stores guesses as the service does, since making each would take a minute.
async fn fill(hall: &Hall, maker: &Player, words: &[&str]) {
    let rows = (1_i64..).zip(words).map(|(place, word)| {
        let guess = json!({"word": word, "canonical": word, "similarity": -0.5});
        [place.into(), guess.to_string().into()]
    });
    let sql = hall.database();
    query(
        "INSERT INTO doantu_room_guesses (code, place, player_id, guess)
         SELECT room.code, place, $1, guess FROM {rows} CROSS JOIN doantu_rooms room",
    )
    .bind(&maker.id)
    .rows(Rows::new(["place", "guess"], rows))
    .run(&sql)
    .await
    .unwrap();
    let count = query("UPDATE doantu_rooms SET moves = moves + $1, version = version + 1");
    count.bind(words.len() as i64).run(&sql).await.unwrap();
}

async fn everybody_guesses_at_once_and_viewers_get_only_the_news(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let room = new_room(&hall.player("Maker").await, "elephant").await;
    let path = format!("{room}/guess");
    let words = never_daily("semantle", HELD + FRIENDS + 1);
    let first = hall.player("First").await;
    first.post(&path, json!({"word": words[0]})).await.ok();
    fill(&hall, &first, &words[1..HELD]).await;

    let friends = join_all((0..FRIENDS).map(|_| hall.player("Friend"))).await;
    let guesses = friends.iter().zip(&words[HELD..]);
    // A busy machine may miss a deadline. The web client then sends the move again.
    let guess = |word| json!({"word": word, "requestId": "first"});
    let replies =
        join_all(guesses.map(|(friend, word)| friend.insist("POST", &path, guess(word)))).await;
    let mut numbers = Vec::from_iter(
        replies
            .into_iter()
            .map(|reply| reply.ok()["guess"]["number"].as_u64()),
    );
    numbers.sort();
    assert_eq!(
        numbers,
        Vec::from_iter((1..=FRIENDS).map(|nth| Some((HELD + nth) as u64)))
    );
    let peak = hall.process("doantu-game").peak_megabytes();
    assert!(peak < 200, "{peak} MB");

    let mut events = friends[0]
        .events(&format!("{room}/stream?changes=true"))
        .await;
    assert_eq!(
        events.next().await["players"].as_array().unwrap().len(),
        200
    );
    first.post(&path, json!({"word": "giraffe"})).await.ok();
    let news = events.next().await;
    assert_eq!(news["isPartial"], true);
    assert_eq!(column(&news["guesses"], "word"), json!(["giraffe"]));
    assert_eq!(column(&news["players"], "name"), json!(["First"]));
    assert!(news.to_string().len() < 2000, "{news}");

    first
        .send("PATCH", "/api/players/me", r#"{"name": "Renamed"}"#)
        .await
        .ok();
    let whole = events.next().await;
    assert_eq!(whole["guesses"][0]["playerName"], "Renamed");
    assert_eq!(whole["isPartial"], Value::Null);
}
