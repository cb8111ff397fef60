use futures::future::join_all;

use crate::stand_ins::phow2sim::{Mood, Phow2sim};
use crate::support::*;

in_both_profiles!(
    doantu_plays_on_a_phow2sim_server,
    a_sick_server_costs_no_guess_and_trips_the_breaker,
    a_guess_does_not_depend_on_neighbors,
    a_round_never_mixes_two_models,
    the_local_pack_is_served_in_the_same_protocol,
);

async fn doantu_plays_on_a_phow2sim_server(profile: Profile) {
    let upstream = Phow2sim::start().await;
    let hall = Hall::start_with(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    let players = join_all((0..8).map(|_| hall.player("Somebody"))).await;
    for reply in join_all(players.iter().map(|player| player.doantu("con chó"))).await {
        assert_eq!(
            pick(&reply["guess"], ["canonical", "warmth", "rank"]),
            json!(["con chó", 88, 1])
        );
    }
    assert_eq!(
        [upstream.calls("similarity"), upstream.calls("neighbors")],
        [1, 1]
    );

    let player = &players[0];
    for (word, outcome) in [
        ("be\u{323}\u{302}nh", "scored"),
        ("hòa bình", "scored"),
        ("hoà bình", "already_guessed"),
        ("cá", "not_in_vocabulary"),
    ] {
        assert_eq!(player.doantu(word).await["outcome"], outcome, "{word}");
    }
    let no_nearer = player.post("/api/doantu/hint", json!({})).await;
    no_nearer.refused(409, "no_hint");
    let newcomer = hall.player("Newcomer").await;
    let hint = newcomer.post("/api/doantu/hint", json!({})).await.ok();
    assert_eq!(hint["hint"]["canonical"], "bàn");
    assert_eq!(players[1].doantu("con mèo").await["outcome"], "solved");
    assert_eq!(
        player.post("/api/doantu/giveup", json!({})).await.ok()["target"],
        "Con Mèo"
    );
    assert_eq!(player.stats().await["doantu"]["totalGuesses"], 3);
}

async fn a_sick_server_costs_no_guess_and_trips_the_breaker(profile: Profile) {
    let upstream = Phow2sim::start().await;
    upstream.set(Mood::Minimal);
    let hall = Hall::start_with(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    let player = hall.player("Lan").await;
    assert_eq!(
        pick(&player.doantu("con chó").await["guess"], ["warmth", "rank"]),
        json!([88, null])
    );
    player
        .post("/api/doantu/hint", json!({}))
        .await
        .refused(409, "no_hint");

    let guess = json!({"word": "bàn"});
    let mut shown = String::new();
    for mood in [Mood::StallingInTheBody, Mood::Nonsense, Mood::Broken] {
        upstream.set(mood);
        shown += &player
            .post("/api/doantu/guess", guess.clone())
            .await
            .refused(503, "unavailable")
            .to_string();
    }
    let calls = upstream.calls("similarity");
    for reply in join_all((0..10).map(|_| player.post("/api/doantu/guess", guess.clone()))).await {
        reply.refused(503, "unavailable");
    }
    assert!(
        upstream.calls("similarity") <= calls + 1,
        "an open breaker lets one probe through at most"
    );
    assert!(hall.logs().contains("answered 500: cannot serve") && !shown.contains("500"));
    assert!(!(shown + &hall.logs()).to_lowercase().contains("mèo"));

    upstream.set(Mood::Minimal);
    assert_eq!(
        player.insist("POST", "/api/doantu/guess", guess).await.ok()["round"]["guessCount"],
        2
    );
}

async fn a_guess_does_not_depend_on_neighbors(profile: Profile) {
    let upstream = Phow2sim::start().await;
    upstream.set(Mood::BrokenOnNeighbors);
    let hall = Hall::start_with(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    for word in ["bàn", "bệnh", "con chó"].repeat(3) {
        assert_eq!(
            hall.player("Somebody").await.doantu(word).await["outcome"],
            "scored"
        );
    }
    assert!(
        upstream.calls("neighbors") < 9,
        "that route has tripped its own breaker"
    );
}

async fn a_round_never_mixes_two_models(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let rescored = hall.player("Lan").await;
    let dropped = hall.player("Minh").await;
    hall.seed_rounds("doantu", &[&rescored.id], "bệnh");
    hall.seed_rounds("doantu", &[&dropped.id], "mưa");
    rescored.doantu("bàn").await;
    dropped.doantu("bàn").await;

    hall.set("PHOW2SIM_API_URL", &Phow2sim::start().await.url);
    hall.crash_and_restart().await;
    assert_eq!(
        column(
            &rescored.doantu("hòa bình").await["round"]["guesses"],
            "warmth"
        ),
        json!([98, 54])
    );
    let notice = dropped.doantu("bệnh").await;
    assert_eq!(
        (&notice["outcome"], &notice["round"]["guessCount"]),
        (&json!("round_dropped"), &json!(0))
    );
    assert_eq!(dropped.stats().await["doantu"]["played"], 0);
}

async fn the_local_pack_is_served_in_the_same_protocol(profile: Profile) {
    let server = Client::new(&free_address());
    let _hall = Hall::start_with(profile, &[("WORDHALL_PHOW2SIM_HTTP", &server.address)]).await;
    assert_eq!(server.get("/health").await.ok()["status"], "ok");
    let pair = server.get("/similarity?a=bác_sĩ&b=Bệnh viện").await.ok();
    assert_eq!(
        pick(&pair, ["a", "canonical_a", "canonical_b", "in_vocab_b"]),
        json!(["bác_sĩ", "bác_sĩ", "bệnh_viện", true])
    );
    assert!(pair["similarity"].as_f64().unwrap() > 0.4 && pair["model"].is_string());
    let unknown = server.get("/similarity?a=cá&b=xqzzy").await.ok();
    assert_eq!(
        pick(&unknown, ["canonical_b", "in_vocab_b", "similarity"]),
        json!([null, false, null])
    );
    assert_eq!(
        server.get("/neighbors?word=cá").await.ok()["neighbors"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
    assert_eq!(
        server.get("/neighbors?word=xqzzy").await.ok()["neighbors"],
        json!([])
    );
    assert_eq!(
        pick(
            &server.get("/vocab?word=hoà bình").await.ok(),
            ["word", "in_vocab"]
        ),
        json!(["hoà bình", true])
    );
    let drawn = server.get("/random?min_rank=200&max_rank=210").await.ok();
    assert!((200..210).contains(&drawn["rank"].as_u64().unwrap()));

    assert!(
        server
            .get("/random?min_rank=9&max_rank=3")
            .await
            .expect(400)["detail"]
            .is_string()
    );
    server
        .get("/random?min_rank=9000000&max_rank=9000001")
        .await
        .expect(503);
    for (path, name) in [
        ("/similarity?a=cá", "b"),
        ("/neighbors?word=cá&topn=1001", "topn"),
        ("/vocab?word=", "word"),
    ] {
        assert_eq!(
            server.get(path).await.expect(422)["detail"][0]["loc"],
            json!(["query", name])
        );
    }

    // One Wordhall is a phow2sim server to another.
    let client = Hall::start_with(
        Profile::Single,
        &[("PHOW2SIM_API_URL", &format!("http://{}", server.address))],
    )
    .await;
    let player = client.player("Lan").await;
    let hint = player.post("/api/doantu/hint", json!({})).await.ok();
    // The word at 60 may be unfit for a hint.
    assert!(
        (50..=70).contains(&hint["hint"]["rank"].as_u64().unwrap()),
        "{hint}"
    );
}
