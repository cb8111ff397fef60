//! What a guess tells, in every kind of round.

use std::collections::BTreeSet;

use crate::support::words::never_daily;
use crate::support::*;

in_both_profiles!(
    cold_guesses_can_be_compared,
    an_unknown_word_gets_free_suggestions
);

async fn cold_guesses_can_be_compared(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    hall.seed_rounds("doantu", &[&player.id], "ô tô");
    let mut guesses = Vec::new();
    for word in words::vietnamese(40) {
        let guess = &player.doantu(word).await["guess"];
        guesses.push((
            guess["position"].as_u64().unwrap(),
            guess["similarity"].as_f64().unwrap(),
        ));
    }
    guesses.sort_by_key(|&(position, _)| position);
    assert!(
        guesses.is_sorted_by(|nearer, further| nearer.1 >= further.1),
        "{guesses:?}"
    );
    let cold: BTreeSet<_> = guesses
        .iter()
        .map(|&(position, _)| position)
        .filter(|&position| position > 1000)
        .collect();
    assert!(cold.len() > 20, "{cold:?}");

    let synonym = player.doantu("xe hơi").await;
    assert_eq!(synonym["outcome"], "scored");
    assert_eq!(synonym["guess"]["sameMeaning"], true);
    let daily = player
        .daily("semantle", never_daily("semantle", 1)[0])
        .await;
    assert!(daily["guess"]["position"].as_u64().unwrap() > 0);
}

async fn an_unknown_word_gets_free_suggestions(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    for (game, typed, meant) in [
        ("doantu", "gia dinh", "gia đình"),
        ("semantle", "elephnat", "elephant"),
    ] {
        let path = format!("/api/{game}/guess");
        // A reply goes without suggestions that take too long, as they may on a busy machine.
        eventually("an endless round suggests the word", async || {
            let endless = player.post(&path, json!({ "word": typed })).await.ok();
            endless["suggestions"][0] == meant
        })
        .await;
        eventually("the daily round suggests it", async || {
            player.daily(game, typed).await["suggestions"][0] == meant
        })
        .await;
        let daily = player.daily(game, typed).await;
        assert_eq!(daily["outcome"], "not_in_vocabulary");
        assert_eq!(daily["round"]["guessCount"], 0);
    }
}
