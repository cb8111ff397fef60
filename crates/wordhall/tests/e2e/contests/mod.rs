//! Contests as data: the catalogue, `RecordResult`, and the boards that follow from them.

mod oracle;
mod random_run;

use random_run::every_view_agrees_with_what_was_acknowledged;
use wordhall_proto::leaderboard::v1::{Combine, Order};
use wordhall_runtime::sql::query;
use wordhall_runtime::{Error, Reason};

use crate::support::*;

in_both_profiles!(
    every_view_agrees_with_what_was_acknowledged,
    the_catalogue_lists_every_contest_and_refuses_bad_ones,
    a_rebuild_loses_nothing_that_is_written_meanwhile,
);

mod locks {
    use super::a_write_does_not_wait_for_another_contest;
    apart_only!(a_write_does_not_wait_for_another_contest);
}

fn reason<T: std::fmt::Debug>(reply: Result<T, tonic::Status>) -> Reason {
    Error::from(reply.unwrap_err()).reason
}

async fn the_catalogue_lists_every_contest_and_refuses_bad_ones(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut client = hall.leaderboard();
    let crossword = |order| grpc::contest("crossword", order, Combine::Best);
    client.put_contest(crossword(Order::High)).await.unwrap();
    client.put_contest(crossword(Order::Low)).await.unwrap();
    let contests = &hall.get("/api/contests").await.ok()["contests"];
    assert_eq!(
        column(contests, "id"),
        json!([
            "challenge.en",
            "challenge.vi",
            "define",
            "bonus",
            "doantu-daily",
            "semantle-daily",
            "doantu",
            "semantle",
            "noitu.vi",
            "daily.points",
            "letters.en",
            "letters.vi",
            "groups.en",
            "groups.vi",
            "crossword"
        ])
    );
    assert_eq!(
        pick(&contests[14], ["title", "order", "combine", "periods"]),
        json!(["Crossword", "low", "best", ["day", "week", "month", "all"]])
    );

    client
        .record_result(grpc::result("lan", "crossword", "1", 95))
        .await
        .unwrap();
    for period in ["day", "month", "2031-03"] {
        let page = hall
            .get(&format!("/api/leaderboards/crossword.{period}"))
            .await;
        assert_eq!(column(&page.ok()["entries"], "score"), json!([95]));
    }
    assert_eq!(
        reason(client.put_contest(crossword(Order::High)).await),
        Reason::NotEligible
    );
    for (id, expected) in [
        ("define", Reason::Forbidden),
        ("challenge", Reason::Forbidden),
        ("a.b", Reason::InvalidRequest),
    ] {
        let contest = grpc::contest(id, Order::High, Combine::Sum);
        assert_eq!(reason(client.put_contest(contest).await), expected);
    }
    for (contest, key, score, expected) in [
        ("challenge.en", "1", 5, Reason::Forbidden),
        ("chess", "1", 5, Reason::UnknownContest),
        ("crossword", "a key", 5, Reason::InvalidRequest),
        ("crossword", "2", i64::MIN, Reason::InvalidRequest),
    ] {
        let result = grpc::result("lan", contest, key, score);
        assert_eq!(reason(client.record_result(result).await), expected);
    }
}

async fn a_rebuild_loses_nothing_that_is_written_meanwhile(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut client = hall.leaderboard();
    let settings = hall.settings.clone();
    let rebuilds = tokio::task::spawn_blocking(move || {
        for _ in 0..5 {
            let report = run(&["boards", "rebuild"], &settings).ok();
            assert!(report.starts_with("Entries corrected: 0."), "{report}");
        }
    });
    let mut written = 0;
    while !rebuilds.is_finished() || written < 30 {
        let player = format!("p{}", written % 30);
        let result = grpc::result(&player, "doantu", &written.to_string(), 1);
        client.record_result(result).await.unwrap();
        written += 1;
    }
    rebuilds.await.unwrap();
    let page = hall
        .get("/api/leaderboards/doantu.all?limit=100")
        .await
        .ok();
    let rows = page["entries"].as_array().unwrap();
    assert_eq!(page["total"], 30);
    assert_eq!(
        rows.iter()
            .map(|row| row["score"].as_i64().unwrap())
            .sum::<i64>(),
        written
    );
}

async fn a_write_does_not_wait_for_another_contest(profile: Profile) {
    let hall = Hall::start(profile).await;
    let record = |contest: &str, key: &str| {
        let mut client = hall.leaderboard();
        let result = grpc::result("lan", contest, key, 1);
        tokio::spawn(async move { client.record_result(result).await.unwrap() })
    };
    record("doantu", "1").await.unwrap();
    let sql = hall.database();
    let mut lock = sql.begin().await.unwrap();
    query("SELECT 1 FROM leaderboard_locks WHERE name = 'doantu' FOR UPDATE")
        .run(&mut lock)
        .await
        .unwrap();

    let blocked = record("doantu", "2");
    record("semantle", "1").await.unwrap();
    assert!(!blocked.is_finished());
    lock.commit().await.unwrap();
    blocked.await.unwrap();
}
