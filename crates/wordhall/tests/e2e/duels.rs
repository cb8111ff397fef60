use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    the_ai_answers_each_word_at_every_level,
    two_players_take_turns_against_a_deadline
);

fn path(duel: &Value, action: &str) -> String {
    format!("/api/duels/{}{action}", duel["duelId"].as_str().unwrap())
}

async fn play(player: &Player, duel: &Value, turn: u32, word: &str) -> Reply {
    player
        .post(&path(duel, "/words"), json!({"turn": turn, "word": word}))
        .await
}

async fn the_ai_answers_each_word_at_every_level(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    for level in ["easy", "normal", "hard"] {
        let mut duel = player
            .post("/api/duels", json!({ "level": level }))
            .await
            .expect(201);
        player
            .post(&path(&duel, "/rematch"), json!({}))
            .await
            .refused(409, "duel_not_over");
        for word in STRAIGHT {
            if duel["status"] == "playing"
                && !duel["turns"].to_string().contains(&format!("\"{word}\""))
            {
                duel = play(&player, &duel, duel["turn"].as_u64().unwrap() as u32, word)
                    .await
                    .ok();
            }
        }
        let turns = duel["turns"].as_array().unwrap();
        let ai_points: u64 = turns
            .iter()
            .skip(1)
            .step_by(2)
            .map(|turn| turn["play"]["points"].as_u64().unwrap())
            .sum();
        assert_eq!(duel["opponent"]["score"], ai_points);
        assert!(
            duel["status"] != "playing" && !duel.to_string().contains("seed"),
            "{duel}"
        );
        let rematch = player.post(&path(&duel, "/rematch"), json!({})).await.ok();
        assert_eq!(
            (column(&rematch["turns"], "mine"), &rematch["myTurn"]),
            (json!([false]), &json!(true))
        );
    }
}

/// The words that the AI weighs are drawn at random, so this compares many first moves.
#[tokio::test(flavor = "multi_thread")]
async fn a_harder_ai_scores_more() {
    let hall = Hall::start(Profile::Single).await;
    let player = hall.player("Lan").await;
    let mut totals = Vec::new();
    for level in ["easy", "normal", "hard"] {
        let first_move = async |_| {
            let duel = player
                .post("/api/duels", json!({ "level": level }))
                .await
                .expect(201);
            let after = play(&player, &duel, 1, "cat").await.ok();
            after["opponent"]["score"].as_f64().unwrap()
        };
        let mut total = 0.0;
        for _ in 0..20 {
            total += futures::future::join_all((0..5).map(first_move))
                .await
                .iter()
                .sum::<f64>();
        }
        totals.push(total);
    }
    assert!(
        totals.windows(2).all(|pair| pair[1] > 1.2 * pair[0]),
        "{totals:?}"
    );
}

async fn two_players_take_turns_against_a_deadline(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let [host, guest, stranger] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Sam").await,
    ];
    let duel = host
        .post("/api/duels", json!({"turnSeconds": 60}))
        .await
        .expect(201);
    let mut events = host.events(&path(&duel, "/stream")).await;
    assert_eq!(events.next().await["status"], "waiting");
    let invitation = json!({"inviteCode": duel["inviteCode"]});
    assert_eq!(
        guest.post("/api/duels/join", invitation.clone()).await.ok()["board"]["snake"],
        json!([59, 60, 61])
    );
    assert_eq!(events.next().await["opponent"]["name"], "Minh");
    stranger
        .post("/api/duels/join", invitation)
        .await
        .refused(404, "unknown_code");

    play(&guest, &duel, 1, "fish")
        .await
        .refused(409, "wrong_turn");
    assert_eq!(
        play(&host, &duel, 1, "xqzzy")
            .await
            .refused(400, "illegal_word")["reason"],
        "not_a_word"
    );
    let after_one = play(&host, &duel, 1, "cat").await.ok();
    assert_eq!(play(&host, &duel, 1, "cat").await.ok(), after_one);
    play(&host, &duel, 2, "fish")
        .await
        .refused(409, "wrong_turn");
    assert_eq!(
        play(&guest, &duel, 2, "cat")
            .await
            .refused(400, "illegal_word")["reason"],
        "already_used"
    );

    hall.crash_and_restart().await;
    assert_eq!(host.get(&path(&duel, "")).await.ok(), after_one);
    // The clock waits for each player's first turn, and for no later one.
    hall.set_seconds(600);
    play(&guest, &duel, 2, "fish").await.ok();
    hall.set_seconds(660);
    play(&host, &duel, 3, "tree")
        .await
        .refused(409, "wrong_turn");
    assert_eq!(
        guest.post(&path(&duel, "/resign"), json!({})).await.ok()["opponent"]["lives"],
        2
    );
    let won = host.get(&path(&duel, "")).await.ok();
    assert!(
        won["status"] == "won"
            && won["shareText"]
                .as_str()
                .unwrap()
                .starts_with("Wordhall Duel 🏆")
    );

    let withdrawn = host.post(&path(&duel, "/rematch"), json!({})).await.ok();
    assert_eq!(
        host.post(&path(&withdrawn, "/resign"), json!({}))
            .await
            .ok()["status"],
        "cancelled"
    );
    assert_eq!(
        host.post(&path(&duel, "/rematch"), json!({})).await.ok()["status"],
        "waiting"
    );
    assert_eq!(
        pick(
            &guest.post(&path(&duel, "/rematch"), json!({})).await.ok(),
            ["status", "myTurn"]
        ),
        json!(["playing", true])
    );

    // A new name is no move, so it keeps no duel alive.
    hall.set_time("2031-04-01T12:00:00Z");
    host.send("PATCH", "/api/players/me", r#"{"name": "Lan Anh"}"#)
        .await
        .ok();
    eventually("the guest sees it", async || {
        guest.get(&path(&duel, "")).await.ok()["opponent"]["name"] == "Lan Anh"
    })
    .await;
    host.send("DELETE", "/api/players/me", "").await.expect(204);
    eventually("the guest sees it", async || {
        guest.get(&path(&duel, "")).await.ok()["opponent"]["name"] == ""
    })
    .await;
    guest
        .post(&path(&duel, "/rematch"), json!({}))
        .await
        .refused(409, "not_eligible");
    hall.set_time("2031-04-08T12:00:00Z");
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    eventually("month-old duels are gone", async || {
        guest.get("/api/duels").await.ok()["duels"] == json!([])
    })
    .await;
}
