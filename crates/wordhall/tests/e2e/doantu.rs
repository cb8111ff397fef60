use crate::support::*;

in_both_profiles!(
    a_round_is_played_given_up_and_counted,
    a_solve_is_ranked_unless_it_had_a_hint,
    semantle_resolves_inflections,
    another_bots_records_are_imported_once,
);

async fn a_round_is_played_given_up_and_counted(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    player
        .post("/api/doantu/giveup", json!({}))
        .await
        .refused(409, "no_round");
    hall.seed_rounds("doantu", &[&player.id], "mèo");
    let first = player.doantu("con chó").await;
    assert_eq!(
        (&first["outcome"], &first["guess"]["word"]),
        (&json!("scored"), &json!("con chó"))
    );
    assert!(first["guess"]["rank"].as_u64().unwrap() < 100, "{first}");

    for (word, outcome) in [
        ("  CON_CHÓ ", "already_guessed"),
        ("chó", "already_guessed"),
        ("bệnh", "scored"),
        ("be\u{302}\u{323}nh", "already_guessed"),
        ("be\u{323}\u{302}nh", "already_guessed"),
        ("hòa bình", "scored"),
        ("hoà bình", "already_guessed"),
        ("đá", "scored"),
        ("\u{D0}á", "already_guessed"),
        ("cá", "scored"),
        ("cà", "scored"),
        ("xqzzy", "not_in_vocabulary"),
    ] {
        assert_eq!(player.doantu(word).await["outcome"], outcome, "{word}");
    }
    for malformed in ["", "a1", "a<b>c", &"a".repeat(65)] {
        player
            .post("/api/doantu/guess", json!({ "word": malformed }))
            .await
            .refused(400, "invalid_guess");
    }

    hall.crash_and_restart().await;
    let round = player.get("/api/doantu").await.ok();
    assert_eq!(
        (&round["guessCount"], &round["guesses"][0]["word"]),
        (&json!(6), &json!("con chó"))
    );
    assert!(!round.to_string().contains("mèo"));
    if let Some(stores) = &hall.stores {
        let key = format!("doantu:game:{}", player.id);
        let stored: Value = serde_json::from_str(&stores.redis::<String>(&["GET", &key])).unwrap();
        assert_eq!(
            pick(&stored, ["target", "startedAt", "solved"]),
            json!(["mèo", 1, false])
        );
        assert!((6 * 86_400..=7 * 86_400).contains(&stores.redis::<i64>(&["TTL", &key])));
    }
    let ending = player.post("/api/doantu/giveup", json!({})).await.ok();
    assert_eq!(
        (
            &ending["target"],
            ending["nearest"].as_array().unwrap().len()
        ),
        (&json!("mèo"), 20)
    );
    let stats = player.get("/api/doantu/stats").await.ok();
    assert_eq!(
        pick(
            &stats,
            ["played", "solved", "totalGuesses", "bestGuessCount"]
        ),
        json!([1, 0, 6, null])
    );
    assert_eq!(player.get("/api/doantu").await.ok()["guessCount"], 0);
}

async fn a_solve_is_ranked_unless_it_had_a_hint(profile: Profile) {
    let hall = Hall::start(profile).await;
    let unaided = hall.player("Lan").await;
    let helped = hall.player("Minh").await;
    hall.seed_rounds("doantu", &[&unaided.id, &helped.id], "khỏe");
    let links = words::VIETNAMESE
        .target(words::VIETNAMESE.find("khỏe").unwrap())
        .unwrap();
    let mut ranks = Vec::new();
    loop {
        let reply = helped.post("/api/doantu/hint", json!({})).await;
        if reply.status != 200 {
            reply.refused(409, "no_hint");
            break;
        }
        let word = reply.body["hint"]["canonical"].as_str().unwrap();
        assert!(
            links
                .linked_rows()
                .any(|row| words::VIETNAMESE.spelling(row) == word),
            "{word}"
        );
        ranks.push(reply.body["hint"]["rank"].as_u64().unwrap());
    }
    assert!(
        ranks.len() >= 3 && ranks.is_sorted_by(|earlier, later| earlier > later),
        "{ranks:?}"
    );
    assert_eq!(helped.doantu("khoẻ").await["outcome"], "solved");
    assert_eq!(
        pick(
            &helped.stats().await["doantu"],
            ["solved", "hints", "bestGuessCount"]
        ),
        json!([1, ranks.len(), null])
    );

    unaided.doantu("bàn").await;
    let win = json!({"word": "khỏe", "requestId": "the-win"});
    let solved = unaided.post("/api/doantu/guess", win.clone()).await.ok();
    assert!(
        !solved["ending"]["shareText"]
            .as_str()
            .unwrap()
            .contains("khỏe")
    );
    unaided.get("/api/doantu").await.ok();
    assert_eq!(unaided.post("/api/doantu/guess", win).await.ok(), solved);
    assert_eq!(unaided.get("/api/doantu").await.ok()["guessCount"], 0);
    assert_eq!(
        pick(
            &unaided.stats().await["doantu"],
            ["played", "bestGuessCount"]
        ),
        json!([1, 2])
    );
    let ranked = async || {
        column(
            &hall.get("/api/leaderboards/doantu.week").await.ok()["entries"],
            "name",
        ) == json!(["Lan"])
    };
    eventually("the solve is ranked", ranked).await;
}

async fn semantle_resolves_inflections(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Sam").await;
    hall.seed_rounds("semantle", &[&player.id], "doctor");
    let guess = async |word| {
        player
            .post("/api/semantle/guess", json!({ "word": word }))
            .await
            .ok()
    };
    let near = guess("nurses").await;
    let far = guess("granite").await;
    assert_eq!(near["guess"]["canonical"], "nurse");
    assert!(near["guess"]["rank"].as_u64().unwrap() < 100 && far["guess"]["rank"].is_null());
    assert_eq!(guess("nurse").await["outcome"], "already_guessed");
    assert_eq!(guess("Doctors").await["outcome"], "solved");
    let stats = player.stats().await;
    assert_eq!(
        [&stats["semantle"]["solved"], &stats["doantu"]["played"]],
        [1, 0]
    );
}

async fn another_bots_records_are_imported_once(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let record = |kind: &str, value: Value| json!({"key": format!("doantu:{kind}:{}", player.id), "value": value.to_string()});
    let guesses = json!([{"word": "con chó", "canonical": "con_chó", "similarity": -0.5}]);
    let mut records = vec![
        record(
            "game",
            json!({"target": "con_mèo", "startedAt": null, "solved": false, "guesses": guesses}),
        ),
        record(
            "stats",
            json!({"played": 4, "solved": 3, "totalGuesses": 90, "bestGuessCount": 12, "lastResultAt": 5}),
        ),
        json!({"key": "wordle:stats:1", "value": "{}"}),
        json!({"key": "doantu:stats:7", "value": "{\"played\": \"many\"}"}),
    ];
    let import = |records: &[Value]| {
        hall.command(&[
            "import",
            "doantu-kv",
            &hall.file("kv.json", json!(records).to_string()),
        ])
    };
    import(&records).fails_with("\"doantu:stats:7\": its value is wrong");
    assert_eq!(player.stats().await["doantu"]["played"], 0);

    records.pop();
    assert!(
        import(&records)
            .ok()
            .starts_with("Imported: 2. Already there: 0. Keys of other modules: 1.")
    );
    let rescored = &player.doantu("bàn").await["round"]["guesses"][0];
    assert!(
        rescored["word"] == "con chó" && rescored["similarity"].as_f64().unwrap() > 0.0,
        "{rescored}"
    );
    assert_eq!(player.doantu("mèo").await["outcome"], "solved");
    assert!(
        import(&records)
            .ok()
            .starts_with("Imported: 0. Already there: 2.")
    );
    assert_eq!(
        pick(
            &player.stats().await["doantu"],
            ["played", "solved", "totalGuesses", "bestGuessCount"]
        ),
        json!([5, 4, 93, 3])
    );
}
