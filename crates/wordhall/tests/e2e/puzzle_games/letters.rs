use super::*;

in_both_profiles!(
    a_game_is_marked_ranked_and_reviewed,
    what_is_refused_costs_nothing,
    vietnamese_needs_no_accents,
);

async fn say(player: &Player, word: &str) -> Value {
    guess(player, "letters", json!({ "word": word })).await.ok()
}

async fn a_game_is_marked_ranked_and_reviewed(profile: Profile) {
    let hall = Hall::start(profile).await;
    turn_to_known_puzzles(&hall).await;
    let [lan, minh, hoa] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Hoa").await,
    ];
    let first = say(&lan, "Erase").await;
    assert_eq!(
        first["play"]["guesses"][0]["marks"],
        json!(["near", "miss", "miss", "near", "near"])
    );
    let export = lan.get("/api/players/me/export").await.ok();
    assert_eq!(
        export["puzzleGames"]["letters.en"]["plays"][0]["words"],
        json!(["erase"])
    );
    for reply in [&first, &export, &lan.get("/api/letters/daily").await.ok()] {
        assert!(!reply.to_string().contains("speed") && !reply.to_string().contains("bestWord"));
    }

    say(&lan, "sheep").await;
    let won = say(&lan, "speed").await;
    let play = &won["play"];
    assert_eq!(won["outcome"], "correct");
    assert_eq!(
        pick(play, ["status", "answer", "number", "streak"]),
        json!(["won", "speed", 2, 1])
    );
    assert_eq!(
        play["shareText"],
        "Wordhall Letters #2 3/6\n🔶⬜⬜🔶🔶\n🟣⬜🟣🟣🔶\n🟣🟣🟣🟣🟣"
    );
    let opener = &play["guesses"][0];
    assert!(
        opener["left"].as_u64() > opener["bestLeft"].as_u64() && opener["bestWord"].is_string()
    );
    assert_eq!(play["guesses"][2]["left"], 1);

    say(&minh, "crane").await;
    say(&minh, "speed").await;
    for word in ["crane", "moist", "build", "jumpy", "thick"] {
        say(&hoa, word).await;
    }
    assert_eq!(
        pick(&say(&hoa, "world").await["play"], ["status", "answer"]),
        json!(["lost", "speed"])
    );
    guess(&hoa, "letters", json!({"word": "speed"}))
        .await
        .refused(409, "game_over");
    hall.settle().await;
    let board = lan.get("/api/leaderboards/letters.en.today").await.ok();
    assert_eq!(column(&board["entries"], "guesses"), json!([2, 3]));
    assert_eq!(
        hall.names_on("letters.en.week").await,
        json!(["Minh", "Lan"])
    );
    let spread = lan
        .get("/api/leaderboards/letters.en.today/spread")
        .await
        .ok();
    assert_eq!(
        (column(&spread["bands"], "players"), &spread["unsolved"]),
        (json!([0, 1, 1, 0, 0, 0]), &json!(1))
    );
    let stats = hall
        .key(&["stats"])
        .get(&format!("/api/admin/stats/days/letters.en/{TOMORROW}"))
        .await
        .ok();
    assert_eq!(
        stats,
        json!({"started": 3, "finished": 3, "won": 2, "wonOnGuess": [0, 1, 1]})
    );

    let past = lan
        .get(&format!("/api/letters/daily?date={TODAY}"))
        .await
        .ok();
    assert_eq!(
        pick(&past, ["ranked", "number", "length"]),
        json!([false, 1, 5])
    );
    assert_eq!(
        pick(
            &lan.stats().await["puzzleGames"]["letters.en"],
            ["streak", "won"]
        ),
        json!([1, 1])
    );
}

async fn what_is_refused_costs_nothing(profile: Profile) {
    let hall = Hall::start(profile).await;
    turn_to_known_puzzles(&hall).await;
    let lan = hall.player("Lan").await;
    let first = json!({"word": "sheep", "hardMode": true, "requestId": "first", "guessNumber": 1});
    let reply = guess(&lan, "letters", first.clone()).await.ok();
    assert_eq!(guess(&lan, "letters", first).await.ok(), reply);
    for (word, outcome) in [
        ("sheep", "already_guessed"),
        ("cat", "wrong_length"),
        ("zzqzz", "unknown_word"),
        ("steel", "breaks_hard_mode"),
    ] {
        assert_eq!(say(&lan, word).await["outcome"], outcome);
    }
    assert_eq!(
        say(&lan, "creep").await["breach"],
        json!({"letter": "s", "position": 1})
    );
    for (body, status, reason) in [
        (
            json!({"word": "sleep", "guessNumber": 1}),
            409,
            "stale_move",
        ),
        (json!({"word": "sl33p"}), 400, "invalid_guess"),
        (json!({"word": "a".repeat(5000)}), 400, "invalid_guess"),
        (
            json!({"word": "sleep", "date": "2031-03-05"}),
            404,
            "unknown_day",
        ),
        (
            json!({"word": "sleep", "language": "nl"}),
            404,
            "unknown_language",
        ),
    ] {
        guess(&lan, "letters", body).await.refused(status, reason);
    }
    assert_eq!(lan.get("/api/letters/daily").await.ok()["guessCount"], 1);
    let refused = hall
        .key(&["stats"])
        .get("/api/admin/stats/unknown-words")
        .await
        .ok();
    assert_eq!(column(&refused["words"], "word"), json!(["zzqzz"]));

    let allowed = hall
        .key(&["puzzles"])
        .post(
            "/api/admin/words/allowed",
            json!({"language": "en", "words": ["zzqzz"]}),
        )
        .await
        .ok();
    assert!(allowed["reach"][0]["later"].to_string().contains("letters"));
    hall.set_time("2031-03-05T12:00:00Z");
    assert_eq!(say(&lan, "zzqzz").await["outcome"], "wrong");
}

async fn vietnamese_needs_no_accents(profile: Profile) {
    let hall = Hall::start(profile).await;
    turn_to_known_puzzles(&hall).await;
    let lan = hall.player("Lan").await;
    let say = async |word| {
        guess(&lan, "letters", json!({"word": word, "language": "vi"}))
            .await
            .ok()
    };
    assert_eq!(
        say("gia đình").await["play"]["guesses"][0]["word"],
        "giadinh"
    );
    assert_eq!(say("GIADINH").await["outcome"], "already_guessed");
    assert_eq!(say("banhang").await["outcome"], "wrong");
    assert_eq!(say("abcdefg").await["outcome"], "unknown_word");
    let won = say("hoc sinh").await;
    assert_eq!(
        pick(&won["play"], ["status", "answer", "length"]),
        json!(["won", "học sinh", 7])
    );
    assert_eq!(lan.get("/api/letters/daily").await.ok()["guessCount"], 0);
}
