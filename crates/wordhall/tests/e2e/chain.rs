//! Nối từ in rooms, and against the computer.

use futures::future::join_all;

use crate::backup::records;
use crate::support::chains::*;
use crate::support::*;

in_both_profiles!(
    friends_play_round_after_round,
    two_hundred_answers_at_once_make_one_word,
    the_computer_plays_at_its_level,
    an_operator_accepts_what_players_propose,
    chains_follow_a_link_and_an_erasure_and_expire,
);

const MADE_UP: &str = "sinh bột";

async fn open(player: &Player, body: Value) -> String {
    let made = player.post("/api/noitu/rooms", body).await.expect(201);
    format!("/api/noitu/rooms/{}", made["code"].as_str().unwrap())
}

async fn play(player: &Player, room: &str, word: &str) -> Value {
    player
        .post(&format!("{room}/play"), json!({ "word": word }))
        .await
        .ok()
}

fn last_word(chain: &Value) -> &str {
    chain["words"].as_array().unwrap().last().unwrap()["word"]
        .as_str()
        .unwrap()
}

async fn friends_play_round_after_round(profile: Profile) {
    let hall = Hall::start(profile).await;
    let players = [hall.player("Lan").await, hall.player("Minh").await];
    let [lan, minh] = &players;
    let creation = json!({"word": "Học  Sinh", "requestId": "once"});
    let room = open(lan, creation.clone()).await;
    assert_eq!(open(lan, creation).await, room);
    let mut events = minh.events(&format!("{room}/stream")).await;
    assert_eq!(events.next().await["nextSyllable"], "sinh");
    let dead_end = dead_end_from("cá").unwrap();
    let young = open(lan, json!({"word": "câu cá"})).await;
    assert_eq!(
        play(lan, &young, dead_end).await["outcome"],
        "early_dead_end"
    );
    for (word, outcome) in [
        ("sính lễ", "wrong_start"),
        (MADE_UP, "unknown_word"),
        ("sinh", "unknown_word"),
        ("sinh viên giỏi", "unknown_word"),
        ("sinh học", "accepted"),
        ("học tập", "not_your_turn"),
    ] {
        assert_eq!(play(lan, &room, word).await["outcome"], outcome, "{word}");
    }
    assert_eq!(
        column(&events.next().await["words"], "playerName"),
        json!(["", "Lan"])
    );
    assert_eq!(
        play(minh, &room, "học sinh").await["outcome"],
        "already_used"
    );
    assert_eq!(play(minh, &room, "sinh viên").await["wasOvertaken"], true);
    for _ in 0..2 {
        let reply = minh
            .post(
                &format!("{room}/play"),
                json!({"word": "học hành", "requestId": "same"}),
            )
            .await
            .ok();
        assert_eq!(
            (&reply["outcome"], &reply["chain"]["length"]),
            (&json!("accepted"), &json!(3))
        );
    }

    let mut talker = Talker::default();
    talker.used.extend(["học sinh".into(), "sinh học".into()]);
    let mut chain = lan.get(&room).await.ok();
    let mut points = [1, 1];
    loop {
        let length = chain["length"].as_u64().unwrap() as usize;
        let mover = (length + 1) % 2;
        let winning = dead_end_from(last_syllable(last_word(&chain))).filter(|_| length >= 9);
        let word = winning.map_or_else(|| talker.after(last_word(&chain)), String::from);
        let reply = play(&players[mover], &room, &word).await;
        chain = reply["chain"].clone();
        points[mover] += if winning.is_some() { 10 } else { 1 };
        assert_eq!(
            reply["outcome"],
            if winning.is_some() { "won" } else { "accepted" }
        );
        if winning.is_some() {
            assert_eq!(chain["ending"]["last"]["word"], word);
            break;
        }
    }
    assert_eq!(
        pick(&chain, ["round", "length", "isMyTurn"]),
        json!([2, 1, true])
    );
    hall.settle().await;
    points.sort();
    let board = hall.get("/api/leaderboards/noitu.vi.week").await.ok();
    assert_eq!(
        column(&board["entries"], "score"),
        json!([points[1], points[0]])
    );

    let skip = format!("{room}/skip");
    minh.post(&skip, json!({}))
        .await
        .refused(409, "not_eligible");
    hall.set_seconds(61);
    let skipped = minh.post(&skip, json!({"round": 2})).await.ok();
    let suggestions = skipped["chain"]["ending"]["suggestions"]
        .as_array()
        .unwrap();
    let follows = |word: &Value| {
        starting_with(last_syllable(last_word(&chain)))
            .iter()
            .any(|(listed, _)| word == listed)
    };
    assert!(suggestions.len() == 3 && suggestions.iter().all(follows));
    lan.post(&skip, json!({"round": 2}))
        .await
        .refused(409, "stale_move");
    lan.get("/api/noitu/rooms/AAAA")
        .await
        .refused(404, "unknown_room");
    for word in [MADE_UP, dead_end] {
        lan.post("/api/noitu/rooms", json!({ "word": word }))
            .await
            .refused(400, "invalid_word");
    }
    let looked_up = hall.get("/api/noitu/words/học sinh").await.ok();
    assert_eq!(
        looked_up,
        json!({"known": true, "continuations": starting_with("sinh").len()})
    );
}

async fn two_hundred_answers_at_once_make_one_word(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut players = Vec::new();
    for _ in 0..200 {
        players.push(hall.player("Guest").await);
    }
    let room = open(&players[0], json!({"word": "học sinh"})).await;
    let words = ["sinh viên", "sinh học", "sinh nhật", "sinh hoạt"]
        .iter()
        .cycle();
    let replies = join_all(
        players
            .iter()
            .zip(words)
            .map(|(player, word)| play(player, &room, word)),
    )
    .await;
    let count = |field, value: Value| replies.iter().filter(|reply| reply[field] == value).count();
    assert_eq!(
        (
            count("outcome", json!("accepted")),
            count("wasOvertaken", json!(true))
        ),
        (1, 199)
    );
    assert_eq!(players[0].get(&room).await.ok()["length"], 2);
}

/// Plays a game to its end. A player who is out to win takes any dead end, and the other skips
/// when no everyday word is left.
async fn face(player: &Player, level: &str, is_out_to_win: bool) -> Value {
    let room = open(player, json!({ "level": level })).await;
    let mut chain = player.get(&room).await.ok();
    let mut tried = Vec::new();
    while chain["status"] == "playing" {
        assert!(tried.len() < 2000, "it never ends: {chain}");
        let syllable = chain["nextSyllable"].as_str().unwrap();
        let mut words = Vec::from_iter(
            starting_with(syllable)
                .iter()
                .filter(|(word, _)| !tried.contains(word)),
        );
        let continuations = |word: &str| starting_with(last_syllable(word)).len();
        words.sort_by_key(|(word, _)| usize::MAX - continuations(word));
        let ordinary = words
            .iter()
            .find(|(_, is_everyday)| *is_everyday || is_out_to_win)
            .map(|(word, _)| word.as_str());
        let winning = dead_end_from(syllable)
            .filter(|word| !tried.iter().any(|it| it == word))
            .filter(|_| is_out_to_win && chain["length"].as_u64() >= Some(9));
        let ordinary = ordinary.filter(|word| is_out_to_win || continuations(word) > 20);
        let reply = match winning.or(ordinary) {
            Some(word) => {
                tried.push(word.to_owned());
                play(player, &room, word).await
            }
            None => player.post(&format!("{room}/skip"), json!({})).await.ok(),
        };
        chain = reply["chain"].clone();
        for link in chain["words"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|link| link["isComputer"] == true)
        {
            let word = link["word"].as_str().unwrap();
            let first = word.split(' ').next().unwrap();
            assert!(
                starting_with(first).contains(&(word.into(), true)),
                "{word}"
            );
            assert!(level != "easy" || continuations(word) > 0, "{word}");
        }
    }
    player
        .post(&format!("{room}/skip"), json!({}))
        .await
        .refused(409, "game_over");
    chain
}

async fn the_computer_plays_at_its_level(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh] = [hall.player("Lan").await, hall.player("Minh").await];
    let won = face(&lan, "easy", true).await;
    assert_eq!(won["status"], "won");
    assert_eq!(won["ending"]["last"]["word"], last_word(&won));
    assert_eq!(
        pick(&face(&lan, "hard", false).await, ["status", "lives"]),
        json!(["lost", 0])
    );
    hall.settle().await;
    assert_eq!(hall.names_on("noitu.vi.all").await, json!([]));

    let room = open(&lan, json!({"level": "medium", "word": "học sinh"})).await;
    assert_eq!(play(&lan, &room, MADE_UP).await["chain"]["lives"], 3);
    assert_eq!(
        lan.post(&format!("{room}/skip"), json!({})).await.ok()["chain"]["lives"],
        2
    );
    minh.post(&format!("{room}/play"), json!({"word": "sinh viên"}))
        .await
        .refused(403, "forbidden");
}

async fn an_operator_accepts_what_players_propose(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh] = [hall.player("Lan").await, hall.player("Minh").await];
    let room = open(&lan, json!({"word": "học sinh"})).await;
    assert_eq!(play(&lan, &room, MADE_UP).await["proposal"], MADE_UP);
    assert!(play(&lan, &room, "sinh lồn").await["proposal"].is_null());
    let propose = async |player: &Player, word| {
        player
            .post("/api/noitu/proposals", json!({ "word": word }))
            .await
    };
    for (player, word) in [
        (&lan, "sinh ghế"),
        (&lan, MADE_UP),
        (&lan, MADE_UP),
        (&minh, "Sinh bột"),
    ] {
        propose(player, word).await.ok();
    }
    for (word, reason) in [
        ("sinh lồn", "offensive"),
        ("sinh viên", "known"),
        ("sinh", "syllables"),
    ] {
        assert_eq!(
            propose(&lan, word).await.refused(400, "invalid_word")["reason"],
            reason
        );
    }
    let editor = hall.key(&["puzzles", "stats", "moderation"]);
    let listed = async || editor.get("/api/admin/noitu/proposals").await.ok()["proposals"].clone();
    assert_eq!(
        listed().await,
        json!([{"word": MADE_UP, "players": 2}, {"word": "sinh ghế", "players": 1}])
    );
    let accepted = editor
        .post(
            "/api/admin/noitu/proposals/accept",
            json!({ "word": MADE_UP }),
        )
        .await
        .ok();
    assert!(accepted["reach"][0]["now"].to_string().contains("noitu"));
    editor
        .post(
            "/api/admin/noitu/proposals/dismiss",
            json!({"word": "sinh ghế"}),
        )
        .await
        .ok();
    assert_eq!(listed().await, json!([]));
    assert_eq!(play(&lan, &room, MADE_UP).await["outcome"], "accepted");

    editor
        .post(
            "/api/admin/words/denied",
            json!({"language": "vi", "words": ["bột mì"]}),
        )
        .await
        .ok();
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    assert_eq!(
        pick(&play(&minh, &room, "bột mì").await, ["outcome", "proposal"]),
        json!(["unknown_word", null])
    );
}

async fn chains_follow_a_link_and_an_erasure_and_expire(profile: Profile) {
    let mut hall = Hall::start_with(profile, &[host::SIGN_IN]).await;
    let member = host::sign_in(&hall, "reader").await;
    let [guest, friend] = [hall.player("Quillon").await, hall.player("Minh").await];
    let room = open(&guest, json!({"word": "học sinh"})).await;
    let solo = open(&guest, json!({"level": "easy"})).await;
    play(&guest, &room, "sinh viên").await;
    guest
        .post("/api/noitu/proposals", json!({ "word": MADE_UP }))
        .await
        .ok();
    host::sign_in(&guest, "reader").await;
    hall.settle().await;
    assert_eq!(
        play(&member, &room, "viên thuốc").await["outcome"],
        "not_your_turn"
    );
    let export = member.get("/api/players/me/export").await.ok();
    assert_eq!(
        pick(&export["noitu"], ["words", "proposals"]),
        json!([["sinh viên"], [MADE_UP]])
    );
    assert_eq!(member.get(&solo).await.ok()["isMyTurn"], true);

    let file = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &file]).ok();
    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &file]).ok();
    restored.resume().await;
    assert_eq!(
        play(&friend.at(&restored), &room, "viên thuốc").await["outcome"],
        "accepted"
    );

    member
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
    hall.settle().await;
    friend.get(&solo).await.refused(404, "unknown_room");
    assert_eq!(
        column(&friend.get(&room).await.ok()["words"], "playerName"),
        json!(["", ""])
    );
    let stored = json!(records(&hall)).to_string();
    assert!(!stored.contains("Quillon") && !stored.contains(MADE_UP));

    hall.set_time("2031-03-09T12:00:00Z");
    let newer = open(&friend, json!({})).await;
    hall.set_time("2031-03-12T12:00:00Z");
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    eventually("the old room is gone", async || {
        friend.get(&room).await.status == 404
    })
    .await;
    friend.get(&newer).await.ok();
}
