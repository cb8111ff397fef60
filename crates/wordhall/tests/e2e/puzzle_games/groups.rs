use super::*;

in_both_profiles!(titles_are_earned_and_the_fourth_mistake_loses);

async fn say(player: &Player, words: [&str; 4]) -> Reply {
    guess(player, "groups", json!({ "words": words })).await
}

async fn titles_are_earned_and_the_fourth_mistake_loses(profile: Profile) {
    let hall = Hall::start(profile).await;
    turn_to_known_puzzles(&hall).await;
    let [lan, minh, hoa] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Hoa").await,
    ];
    let start = lan.get("/api/groups/daily").await.ok();
    assert_eq!(start["words"].as_array().unwrap().len(), 16);
    assert_ne!(
        start["words"],
        json!(GROUPS.map(|(_, words)| words).concat())
    );

    assert_eq!(
        say(&lan, ["apple", "pear", "plum", "red"]).await.ok()["outcome"],
        "one_away"
    );
    assert_eq!(
        say(&lan, ["RED ", "plum", "pear", "apple"]).await.ok()["outcome"],
        "already_guessed"
    );
    let found = say(&lan, GROUPS[2].1).await.ok();
    assert_eq!(
        found["play"]["found"],
        json!([{"title": "Tools", "words": GROUPS[2].1, "level": 3}])
    );
    assert_eq!(
        say(&lan, GROUPS[2].1).await.ok()["outcome"],
        "already_guessed"
    );
    for words in [
        ["saw", "red", "blue", "pink"],
        ["kiwi", "red", "blue", "pink"],
        ["red", "red", "blue", "pink"],
    ] {
        say(&lan, words).await.refused(400, "invalid_guess");
    }
    guess(&lan, "groups", json!({"words": ["red"]}))
        .await
        .refused(400, "invalid_guess");
    let open = lan.get("/api/groups/daily").await.ok();
    assert_eq!((&open["mistakes"], open.get("answer")), (&json!(1), None));
    for reply in [open, lan.get("/api/players/me/export").await.ok()] {
        assert!(
            ["Fruit", "Colours", "___ball"]
                .iter()
                .all(|title| !reply.to_string().contains(title))
        );
    }
    for group in [0, 1] {
        say(&lan, GROUPS[group].1).await.ok();
    }
    let won = say(&lan, GROUPS[3].1).await.ok();
    assert_eq!(
        won["play"]["shareText"],
        "Wordhall Groups #2 4/4 · ❌ 1\n🟦🟦🟦🟪\n🟧🟧🟧🟧\n🟦🟦🟦🟦\n🟪🟪🟪🟪\n🟥🟥🟥🟥"
    );

    for (_, words) in GROUPS {
        say(&minh, words).await.ok();
    }
    for position in 0..4 {
        assert_eq!(
            say(&hoa, GROUPS.map(|(_, words)| words[position]))
                .await
                .ok()["outcome"],
            "wrong"
        );
    }
    let lost = hoa.get("/api/groups/daily").await.ok();
    assert_eq!(
        (&lost["status"], column(&lost["answer"], "level")),
        (&json!("lost"), json!([1, 2, 3, 4]))
    );
    hall.settle().await;
    let board = hall.get("/api/leaderboards/groups.en.today").await.ok();
    assert_eq!(column(&board["entries"], "mistakes"), json!([0, 1]));
    assert_eq!(hall.names_on("groups.en.all").await, json!(["Minh", "Lan"]));
}
