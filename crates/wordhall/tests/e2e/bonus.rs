use futures::future::join_all;

use crate::support::words::{WRONG, neighbor};
use crate::support::*;

in_both_profiles!(
    every_tier_and_refusal,
    attempts_at_once_count_once,
    hints_badges_and_skipping,
    the_target_is_the_link_then_the_word_then_nothing,
);

async fn with_word(profile: Profile, word: &str) -> Hall {
    let hall = Hall::start(profile).await;
    let sheet = format!(
        "word,definition,equivalents,sentence,etymology\n{word},A thing,stuff,A ___ is here.,Old"
    );
    hall.command(&["puzzles", "import", &hall.file("puzzle.csv", sheet)])
        .ok();
    hall.turn_to(word);
    hall
}

async fn every_tier_and_refusal(profile: Profile) {
    let hall = with_word(profile, "harbor").await;
    let player = hall.player("Lan").await;
    let other = hall.player("Minh").await;
    let playing = player.define(&["harbors", "the"]).await["game"].clone();
    assert_eq!(column(&playing["guesses"], "close"), json!([true, false]));
    let for_the_answer = player
        .bonus(&playing, 1, "harbor")
        .await
        .refused(409, "not_eligible");
    assert_eq!(
        for_the_answer,
        player.bonus(&playing, 1, "zebra").await.body
    );

    let game = player.define(&["harbour"]).await["game"].clone();
    assert_eq!(
        pick(
            &game["bonusRound"],
            ["attempts", "completed", "totalPoints"]
        ),
        json!([3, 0, 0])
    );
    let unknown = player.bonus(&game, 1, "xqzzy").await.ok();
    assert_eq!(
        unknown,
        json!({"valid": false, "error": "word_not_found", "message": "Word not in dictionary"})
    );
    for (attempt, guess, status, reason) in [
        (1, "harbored", 400, "same_word"),
        (1, "harbour", 400, "same_word"),
        (1, "", 400, "missing_fields"),
        (1, &"a".repeat(65), 400, "invalid_guess"),
        (2, "zebra", 409, "wrong_attempt"),
    ] {
        assert_eq!(
            player
                .bonus(&game, attempt, guess)
                .await
                .refused(status, reason)["valid"],
            false
        );
    }
    let as_another = json!({"guess": "zebra", "wordId": game["wordId"], "playerId": player.id, "attemptNumber": 1});
    other
        .post("/api/bonus/check-guess", as_another)
        .await
        .refused(403, "forbidden");

    for (attempt, offset, tier, points, direction) in [
        (1, -10, "perfect", 100, "before"),
        (2, 11, "good", 50, "after"),
        (3, 30, "average", 25, "after"),
    ] {
        let scored = player
            .bonus(&game, attempt, neighbor("harbor", offset))
            .await
            .ok();
        assert_eq!(
            pick(
                &scored,
                ["valid", "distance", "tier", "points", "direction"]
            ),
            json!([true, offset.abs(), tier, points, direction])
        );
        assert_eq!(
            scored["guessLexRank"].as_i64().unwrap() - scored["targetLexRank"].as_i64().unwrap(),
            i64::from(offset)
        );
        assert_eq!(
            player
                .bonus(&game, attempt, neighbor("harbor", offset))
                .await
                .ok(),
            scored
        );
        if attempt < 3 {
            player
                .bonus(&game, attempt + 1, neighbor("harbor", offset))
                .await
                .refused(400, "already_guessed");
        }
    }
    player
        .bonus(&game, 4, "zebra")
        .await
        .refused(409, "no_attempts_left");
    let round = &player.define(&[]).await["game"]["bonusRound"];
    assert_eq!(
        (
            &round["totalPoints"],
            round["neighbors"].as_array().unwrap().len()
        ),
        (&json!(175), 20)
    );

    other.define(&[WRONG[0], WRONG[1], "harbor"]).await;
    assert_eq!(
        pick(
            &other.bonus(&game, 1, neighbor("harbor", -31)).await.ok(),
            ["tier", "points"]
        ),
        json!(["miss", 0])
    );
    let board =
        async |id: &str| hall.get(&format!("/api/leaderboards/{id}")).await.ok()["entries"].clone();
    eventually("both are ranked", async || {
        column(&board("define.today").await, "bonusPoints") == json!([175, 0])
    })
    .await;
    for id in ["bonus.today", "bonus.week", "bonus.all"] {
        assert_eq!(column(&board(id).await, "score"), json!([175]));
    }
}

async fn attempts_at_once_count_once(profile: Profile) {
    let hall = with_word(profile, "harbor").await;
    let player = hall.player("Lan").await;
    let game = &player.define(&[&WRONG[..4], &["harbor"]].concat()).await["game"];
    let replies = join_all(
        (1..=8).map(|offset| player.bonus(game, 1 + offset as u32 % 2, neighbor("harbor", offset))),
    )
    .await;
    assert_eq!(
        replies.iter().filter(|reply| reply.status == 200).count(),
        1
    );
    assert_eq!(
        pick(
            &player.define(&[]).await["game"]["bonusRound"],
            ["completed", "totalPoints"]
        ),
        json!([1, 100])
    );
}

async fn hints_badges_and_skipping(profile: Profile) {
    let hall = with_word(profile, "harbor").await;
    let player = hall.player("Lan").await;
    let game = &player.define(&["harbor"]).await["game"];
    let word_id = json!({"wordId": game["wordId"]});
    let hint =
        player.post("/api/bonus/hint", word_id.clone()).await.ok()["bonusRound"]["hint"].clone();
    let mut gold: Vec<&str> = (-10..=10)
        .filter(|&offset| offset != 0)
        .map(|offset| neighbor("harbor", offset))
        .collect();
    gold.sort_by_key(|word| !word.starts_with(hint.as_str().unwrap()));
    assert!(gold[0].starts_with(hint.as_str().unwrap()));
    for (attempt, points) in [(1, 50), (2, 100), (3, 100)] {
        assert_eq!(
            player
                .bonus(game, attempt, gold[attempt as usize - 1])
                .await
                .ok()["points"],
            points
        );
        assert_eq!(
            player.post("/api/bonus/hint", word_id.clone()).await.ok()["bonusRound"]["hint"],
            hint
        );
    }
    assert_eq!(
        player.post("/api/bonus/skip", word_id).await.ok()["bonusRound"]["over"],
        true
    );
    player
        .bonus(game, 4, gold[4])
        .await
        .refused(409, "no_attempts_left");
    assert_eq!(
        pick(&player.stats().await["define"], ["badges", "bonusPoints"]),
        json!([[3], 250])
    );
}

async fn the_target_is_the_link_then_the_word_then_nothing(profile: Profile) {
    let has_no_entry =
        |word: &wordhall_packs::language::Word| !word.facts.has_entry && word.spelling.len() > 7;
    let rare = words::ENGLISH.words().find(has_no_entry).unwrap().spelling;
    let hall = with_word(profile, rare).await;
    assert!(
        hall.command(&["puzzles", "check"])
            .ok()
            .contains("no bonus round")
    );
    hall.command(&["puzzles", "link", rare, "harbors"]).ok();
    let player = hall.player("Lan").await;
    let begun = &player.define(&[rare]).await["game"];
    assert_eq!(pick(begun, ["status", "bonusRound"]), json!(["won", null]));
    player
        .bonus(begun, 1, "zebra")
        .await
        .refused(400, "target_not_found");

    hall.command(&["schedule", "set", "2031-03-05", rare]).ok();
    hall.set_time("2031-03-05T00:00:00Z");
    let linked = &player.define(&[rare]).await["game"];
    assert_ne!(linked["wordId"], begun["wordId"]);
    assert_eq!(
        player.bonus(linked, 1, neighbor("harbor", 2)).await.ok()["distance"],
        2
    );
}
