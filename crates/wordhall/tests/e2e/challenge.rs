use futures::future::join_all;
use wordhall_packs::language::COMMON_LEVEL;
use wordhall_rules::snake;

use crate::support::words::{ENGLISH, STRAIGHT, submission};
use crate::support::*;

in_both_profiles!(
    the_server_scores_a_submission_itself,
    an_illegal_submission_costs_nothing,
    one_result_sent_eight_times_is_one_row,
    a_closed_day_shows_histories_and_the_best_words,
);

/// What a client that knows only the seed works out.
fn offline(challenge: &Value) -> snake::Challenge {
    snake::Challenge::new(challenge["seed"].as_str().unwrap().parse().unwrap())
}

fn word(spelling: &str) -> snake::Word {
    let rarities: Vec<u8> = spelling.chars().map(snake::english_rarity).collect();
    snake::Word {
        spelling: spelling.into(),
        letters: snake::letters(spelling, &rarities),
        valid: true,
    }
}

async fn the_server_scores_a_submission_itself(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let challenge = hall.get("/api/challenge/today?language=en").await.ok();
    let mut game = offline(&challenge);
    assert_eq!(
        pick(&challenge["board"], ["snake", "apples", "rocks"]),
        json!([[40, 39, 38], game.board.apples(), game.board.rocks()])
    );
    assert!(
        STRAIGHT
            .iter()
            .all(|spelling| game.play(&word(spelling)).is_ok())
    );

    hall.set_time(&format!("{TODAY}T22:00:00Z"));
    let player = hall.player("Lan").await;
    let mut forged = submission(TODAY, "Đạt", &STRAIGHT);
    forged["clientScore"] = 999_999.into();
    assert_eq!(
        pick(
            &hall
                .post("/api/challenge/replay", forged.clone())
                .await
                .ok(),
            ["score", "over"]
        ),
        json!([game.score, true])
    );
    let reply = player.post("/api/challenge/submit", forged).await.ok();
    assert_eq!(
        reply,
        json!({"score": game.score, "rank": 1, "leaderboardId": challenge["leaderboardId"]})
    );

    hall.crash_and_restart().await;
    let board = player
        .get(&format!(
            "/api/leaderboards/{}",
            reply["leaderboardId"].as_str().unwrap()
        ))
        .await
        .ok();
    assert_eq!(
        pick(&board["entries"][0], ["rank", "name", "score", "isMe"]),
        json!([1, "Đạt", game.score, true])
    );
    assert!(!board.to_string().contains(&player.id));
    assert_eq!(
        player.get("/api/challenge/today").await.ok()["entry"]["wordHistory"],
        json!(STRAIGHT)
    );
    assert!(
        hall.command(&["boards", "disagreements"])
            .ok()
            .contains(&format!("claimed 999999, scored {}", game.score))
    );

    let vietnamese = json!({"challengeId": format!("{TODAY}-vi"), "language": "vi", "wordHistory": ["hoà bình", "hòa bình"]});
    let repeat = hall
        .post("/api/challenge/replay", vietnamese)
        .await
        .refused(400, "invalid_submission");
    assert_eq!(
        pick(&repeat, ["index", "reason"]),
        json!([1, "already_used"])
    );
}

async fn an_illegal_submission_costs_nothing(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let thirteen = [&STRAIGHT[..], &["ant"]].concat();
    for (words, index, reason) in [
        (&["cat", "xqzzy"][..], 1, "not_a_word"),
        (&["cat", "CAT"], 1, "already_used"),
        (&["at"], 0, "too_short"),
        (&["misunderstanding"], 0, "too_long"),
        (&["c\0at"], 0, "not_a_word"),
        (&thirteen, 12, "game_over"),
        (&[], 0, "empty"),
    ] {
        let refusal = player
            .submit(TODAY, "LAN", words)
            .await
            .refused(400, "invalid_submission");
        assert_eq!(
            pick(&refusal, ["message", "index", "reason"]),
            json!(["Invalid submission", index, reason])
        );
    }
    assert_eq!(
        hall.post("/api/challenge/replay", submission(TODAY, "", &[]))
            .await
            .ok()["score"],
        0
    );
    for initials in ["", "ABCD", "<b>"] {
        player
            .submit(TODAY, initials, &["cat"])
            .await
            .refused(400, "invalid_initials");
    }
    player
        .submit(TOMORROW, "LAN", &["cat"])
        .await
        .refused(404, "unknown_challenge");
    hall.get(&format!("/api/challenge/{TOMORROW}-en"))
        .await
        .refused(404, "unknown_day");
    hall.get("/api/challenge/today?language=xx")
        .await
        .refused(404, "unknown_language");
    assert_eq!(player.submit(TODAY, "李", &["cats"]).await.ok()["rank"], 1);
}

async fn one_result_sent_eight_times_is_one_row(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let fickle = hall.player("Minh").await;
    let replies: Vec<Value> = join_all((0..8).map(|_| player.submit(TODAY, "LAN", &STRAIGHT[..1])))
        .await
        .into_iter()
        .map(Reply::ok)
        .collect();
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(
        column(
            &hall.get("/api/leaderboards/challenge.en.all").await.ok()["entries"],
            "score"
        ),
        json!([replies[0]["score"]])
    );

    let rivals =
        join_all((2..10).map(|length| fickle.submit(TODAY, "M", &STRAIGHT[..length]))).await;
    let (stored, refused): (Vec<_>, Vec<_>) =
        rivals.into_iter().partition(|reply| reply.status == 200);
    refused
        .into_iter()
        .for_each(|reply| drop(reply.refused(409, "already_submitted")));
    assert_eq!(
        (
            stored.len(),
            &hall.get("/api/leaderboards/challenge.en.today").await.ok()["total"]
        ),
        (1, &json!(2))
    );
    assert_eq!(
        player.submit(TODAY, "LAN", &STRAIGHT[..1]).await.ok(),
        replies[0]
    );
}

async fn a_closed_day_shows_histories_and_the_best_words(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let late = hall.player("Minh").await;
    let mut game = offline(&hall.get("/api/challenge/today").await.ok());
    hall.set_time(&format!("{TOMORROW}T00:14:59Z"));
    let submitted = player.submit(TODAY, "LAN", &STRAIGHT[..2]).await.ok();
    let recap = format!("/api/challenge/{TODAY}-en/recap");
    let own = player.get(&recap).await.ok();
    assert_eq!(
        (&own["entry"]["rank"], &own["bestPlays"]),
        (&json!(1), &json!([]))
    );
    assert!(
        !own["replay"]["shareText"]
            .as_str()
            .unwrap()
            .contains("fish")
    );
    let board = hall
        .get(&format!("/api/leaderboards/challenge.en.{TODAY}"))
        .await
        .ok();
    let theirs = format!(
        "{recap}?entry={}",
        board["entries"][0]["entryId"].as_str().unwrap()
    );
    late.get(&theirs).await.refused(409, "challenge_open");

    hall.close_today();
    late.submit(TODAY, "M", &["cat"])
        .await
        .refused(409, "challenge_closed");
    assert_eq!(
        player.submit(TODAY, "LAN", &STRAIGHT[..2]).await.ok(),
        submitted
    );
    let public = hall.insist("GET", &theirs, Value::Null).await.ok();
    assert_eq!(
        column(&public["replay"]["plays"], "word"),
        json!(STRAIGHT[..2])
    );
    for (played, best) in STRAIGHT[..2].iter().zip(0..) {
        let most = ENGLISH
            .words()
            .filter_map(|candidate| game.clone().play(&word(candidate.spelling)).ok())
            .map(|play| play.points)
            .max();
        assert_eq!(public["bestPlays"][best]["points"], json!(most));
        game.play(&word(played)).unwrap();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_for_best_words_holds_no_copy_of_the_dictionary() {
    let hall = Hall::start(Profile::Single).await;
    let player = hall.player("Lan").await;
    player.submit(TODAY, "LAN", &["cat"]).await.ok();
    hall.close_today();
    let held = || hall.processes[0].megabytes("RssAnon");
    let before = held();
    let recap = format!("/api/challenge/{TODAY}-en/recap");
    let shown = player.insist("GET", &recap, Value::Null).await.ok();
    assert!(shown["bestPlays"][0].is_object());
    let growth = held().saturating_sub(before);
    assert!(growth < 15, "{growth} MB");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_equal_best_words_a_known_one_is_shown() {
    let hall = Hall::start(Profile::Single).await;
    let player = hall.player("Lan").await;
    let is_known = |spelling: &str| ENGLISH.find(spelling).unwrap().facts.level <= COMMON_LEVEL;
    let all: Vec<_> = ENGLISH.words().map(|each| word(each.spelling)).collect();
    let known: Vec<_> = all
        .iter()
        .filter(|each| is_known(&each.spelling))
        .cloned()
        .collect();

    // Looks for a day on which the dictionary's own order would show a rare word.
    let first_day: jiff::civil::Date = TODAY.parse().unwrap();
    for day in first_day.series(jiff::Span::new().days(1)).take(300) {
        hall.set_time(&format!("{day}T12:00:00Z"));
        let game = offline(&hall.get("/api/challenge/today").await.ok());
        let (first_best, best_play) = game.best_word(&all).unwrap();
        let (_, known_play) = game.best_word(&known).unwrap();
        if is_known(&first_best.spelling) || known_play != best_play {
            continue;
        }
        player.submit(&day.to_string(), "LAN", &["cat"]).await.ok();
        hall.set_time(&format!("{}T12:00:00Z", day.tomorrow().unwrap()));
        let recap = format!("/api/challenge/{day}-en/recap");
        let shown = &player.insist("GET", &recap, Value::Null).await.ok()["bestPlays"][0];
        assert_eq!(shown["points"], best_play.points);
        assert!(is_known(shown["word"].as_str().unwrap()), "{shown}");
        return;
    }
    panic!("no day had a known word and a rare one as equal best");
}
