//! Scripted cheats and honest crowds.

use wordhall_proto::leaderboard::v1::{Evidence, RecordResultRequest};
use wordhall_rules::random::SplitMix64;

use crate::support::words::{STRAIGHT, WRONG, never_daily, submission};
use crate::support::*;

in_both_profiles!(
    a_challenge_resumes_and_gives_no_second_try,
    submissions_that_come_together_are_each_held_to_their_own_progress,
    clones_and_a_fast_script_are_held_until_a_moderator_decides,
    a_throwaway_identity_and_repeated_luck_are_flagged,
    guests_are_ranked_once_they_join,
    a_report_that_arrives_again_does_not_undo_a_pass,
);

async fn record(player: &Player, words: &[&str]) -> Reply {
    player
        .post("/api/challenge/progress", submission(TODAY, "", words))
        .await
}

async fn flags(moderator: &Client) -> Vec<Value> {
    let reply = moderator.get("/api/admin/flags").await.ok();
    let flags = reply["flags"].as_array().unwrap().iter();
    flags
        .map(|flag| pick(flag, ["playerName", "reason"]))
        .collect()
}

async fn a_challenge_resumes_and_gives_no_second_try(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    record(&player, &["cat"]).await.ok();
    record(&player, &["cat", "Fish"]).await.ok();
    record(&player, &["cat", "fish"]).await.ok();
    record(&player, &["cat", "fish", "qzxqzx"])
        .await
        .refused(400, "invalid_submission");
    for other in [&["cat"][..], &["cat", "mango"]] {
        record(&player, other)
            .await
            .refused(409, "history_conflict");
        player
            .submit(TODAY, "LAN", other)
            .await
            .refused(409, "history_conflict");
    }
    let challenge = player.get("/api/challenge/today").await.ok();
    assert_eq!(challenge["progress"], json!(["cat", "fish"]));
    player.submit(TODAY, "LAN", &STRAIGHT[..3]).await.ok();
}

async fn submissions_that_come_together_are_each_held_to_their_own_progress(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut players = Vec::new();
    for number in 0..12 {
        let player = hall.player("Lan").await;
        let first_word = if number % 3 == 0 { "fish" } else { "cat" };
        record(&player, &[first_word]).await.ok();
        players.push(player);
    }
    let submissions = players
        .iter()
        .map(|player| player.submit(TODAY, "LAN", &STRAIGHT[..2]));
    let replies = futures::future::join_all(submissions).await;
    let statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
    assert_eq!(statuses, [409, 200, 200].repeat(4));
}

async fn clones_and_a_fast_script_are_held_until_a_moderator_decides(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_FLAGGED", "hold")]).await;
    let moderator = hall.key(&["moderation"]);
    hall.player("First")
        .await
        .submit(TODAY, "ONE", &STRAIGHT[..6])
        .await
        .ok();
    for _ in 0..25 {
        let reply = hall
            .player("Clone")
            .await
            .submit(TODAY, "CLO", &STRAIGHT[..6])
            .await;
        assert_eq!(reply.ok()["withheld"], "checking");
    }
    hall.set_seconds(1);
    let script = hall.player("Script").await;
    record(&script, &STRAIGHT[..1]).await.ok();
    hall.set_seconds(2);
    script.submit(TODAY, "BOT", &STRAIGHT).await.ok();
    let mut expected = vec![json!(["Clone", "repeated_history"]); 25];
    expected.insert(0, json!(["Script", "too_fast"]));
    assert_eq!(flags(&moderator).await, expected);
    hall.command(&["boards", "rebuild"]).ok();
    assert_eq!(hall.names_on("challenge.en.today").await, json!(["ONE"]));
    let told = script.get("/api/players/me/withheld").await.ok();
    assert_eq!(column(&told["results"], "reason"), json!(["checking"]));

    let pass = format!("/api/admin/players/{}/results/restore", script.id);
    moderator
        .post(&pass, json!({"contestId": "challenge.en", "key": TODAY}))
        .await
        .ok();
    assert_eq!(
        hall.names_on("challenge.en.today").await,
        json!(["BOT", "ONE"])
    );
    assert_eq!(flags(&moderator).await.len(), 25);
}

async fn a_throwaway_identity_and_repeated_luck_are_flagged(profile: Profile) {
    let hall = Hall::start(profile).await;
    let cheat = hall.player("Cheat").await;
    hall.set_seconds(3600);
    let lost = hall.player("Throwaway").await.define(&WRONG).await;
    hall.settle().await;
    cheat
        .define(&[lost["game"]["answer"].as_str().unwrap()])
        .await;

    let solver = hall.player("Solver").await;
    for day in 1..=3 {
        hall.set_time(&format!("2031-04-0{day}T11:00:00Z"));
        let word = hall.daily_word("doantu").await;
        hall.set_time(&format!("2031-04-0{day}T12:00:00Z"));
        solver.daily("doantu", never_daily("doantu", 1)[0]).await;
        solver.daily("doantu", &word).await;
        hall.settle().await;
    }
    let found = flags(&hall.key(&["moderation"])).await;
    assert_eq!(
        found,
        [
            json!(["Solver", "too_lucky"]),
            json!(["Cheat", "shown_answer"])
        ]
    );
    assert_eq!(
        hall.names_on(&format!("define.{TODAY}")).await,
        json!(["Cheat"])
    );
}

/// All are new, a fifth know the word at once, a fifth lose, and each types at a fast person's pace.
#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_honest_players_at_one_address_raise_at_most_two_flags() {
    let hall = Hall::start(Profile::Single).await;
    let answer = hall.answer();
    let mut random = SplitMix64::new(1);
    for number in 0..200 {
        hall.set_seconds(number * 30);
        let player = hall.player("Pupil").await;
        let mut words = STRAIGHT.to_vec();
        let history: Vec<_> = (0..8)
            .map(|_| words.swap_remove(random.below(words.len())))
            .collect();
        record(&player, &history[..1]).await.ok();
        hall.set_seconds(number * 30 + 15);
        player.submit(TODAY, "ABC", &history).await.ok();
        match [0, 1, 2, 3, 3, 4, 4, 5, 6, 6][random.below(10)] {
            6 => player.define(&WRONG).await,
            wrong => player.define(&[&WRONG[..wrong], &[&answer]].concat()).await,
        };
    }
    hall.settle().await;
    let found = flags(&hall.key(&["moderation"])).await;
    println!("{} of 200 were flagged", found.len());
    assert!(found.len() <= 2, "{found:?}");
}

async fn guests_are_ranked_once_they_join(profile: Profile) {
    let hall = Hall::start_with(
        profile,
        &[
            ("WORDHALL_RANKED", "members"),
            ("WORDHALL_SSO_SECRET", SECRET),
        ],
    )
    .await;
    let join = async |client: &Client, subject: &str| {
        let claims = json!({"sub": subject, "name": subject, "exp": hall.now() / 1000 + 3600});
        let key = jsonwebtoken::EncodingKey::from_secret(SECRET.as_bytes());
        let token = jsonwebtoken::encode(&Default::default(), &claims, &key).unwrap();
        Player::of(
            &hall,
            &client
                .post("/api/players/sso", json!({ "token": token }))
                .await
                .ok(),
        )
    };
    let member = join(&hall, "Lan").await;
    let on_a_phone = hall.player("Guest").await;
    let newcomer = hall.player("Guest").await;
    assert_eq!(
        on_a_phone.submit(TODAY, "LAN", &["fish"]).await.ok()["withheld"],
        "guest"
    );
    newcomer.submit(TODAY, "NEW", &["cat"]).await.ok();
    assert_eq!(hall.names_on("challenge.en.week").await, json!([]));
    let activity = hall
        .key(&["stats"])
        .get("/api/admin/stats/activity")
        .await
        .ok();
    assert_eq!(activity["days"][0]["players"], 2);

    hall.command(&["players", "rename", &on_a_phone.id, "Renamed"])
        .ok();
    assert_eq!(join(&on_a_phone, "Lan").await.id, member.id);
    assert_eq!(join(&newcomer, "Minh").await.id, newcomer.id);
    hall.settle().await;
    assert_eq!(
        hall.names_on("challenge.en.week").await,
        json!(["Renamed", "Minh"])
    );
    member.define(&[&hall.answer()]).await;
    hall.settle().await;
    assert_eq!(hall.names_on("define.today").await, json!(["Renamed"]));
}

async fn a_report_that_arrives_again_does_not_undo_a_pass(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_FLAGGED", "hold")]).await;
    let moderator = hall.key(&["moderation"]);
    let player = hall.player("Lan").await;
    let report = async |revision: i64| {
        let too_fast = Evidence {
            guesses: 5,
            letters_typed: 100,
            ..Evidence::default()
        };
        let request = RecordResultRequest {
            revision,
            evidence: (revision == 1).then_some(too_fast),
            ..grpc::result(&player.id, "define", TODAY, 1000 + revision)
        };
        hall.leaderboard().record_result(request).await.unwrap();
    };
    report(1).await;
    report(2).await;
    assert_eq!(flags(&moderator).await.len(), 1);
    let restore = format!("/api/admin/players/{}/results/restore", player.id);
    let result = json!({"contestId": "define", "key": TODAY});
    moderator.post(&restore, result).await.ok();

    report(3).await;
    report(1).await;
    assert_eq!(flags(&moderator).await.len(), 0);
    assert_eq!(hall.names_on("define.today").await, json!([player.id]));
}
