use super::*;
use crate::support::redis_server::{ask, catch_up, fail_over};

apart_only!(
    a_planned_failover_is_followed_while_the_old_primary_still_takes_writes,
    sentinels_lead_to_the_new_primary,
    a_demoted_primary_is_not_ready,
    doctor_warns_of_a_redis_that_refuses_config
);

const BASICS: &str = "bind 127.0.0.1\nport {port}\nsave ''\nrepl-diskless-sync-delay 0\n";

async fn redis(more: &str) -> Daemon {
    Daemon::start("redis-server", &format!("{BASICS}{more}"), &[]).await
}

async fn guess(player: &Player, number: usize) -> Value {
    let body = json!({ "word": words::vietnamese(3)[number] });
    player.insist("POST", "/api/doantu/guess", body).await.ok()["round"]["guessCount"].clone()
}

/// A primary, its replica and their Sentinel.
async fn watched_pair() -> [Daemon; 3] {
    let primary = redis("").await;
    let replica = redis(&format!("replicaof 127.0.0.1 {}", primary.port())).await;
    catch_up(replica.port(), primary.port()).await;
    let watch = format!(
        "bind 127.0.0.1\nport {{port}}\nsentinel monitor games 127.0.0.1 {} 1\n\
         sentinel down-after-milliseconds games 2000\nsentinel failover-timeout games 5000\n",
        primary.port()
    );
    let sentinel = Daemon::start("redis-server", &watch, &["--sentinel"]).await;
    [primary, replica, sentinel]
}

async fn a_planned_failover_is_followed_while_the_old_primary_still_takes_writes(_: Profile) {
    let [primary, replica, sentinel] = watched_pair().await;
    let url = format!("redis+sentinel://{}/games", sentinel.address);
    let hall = Hall::start_with(Profile::Single, &[("REDIS_URL", &url)]).await;
    let player = hall.player("Lan").await;
    guess(&player, 0).await;
    // So the old primary is never demoted, and only the Sentinel tells of the switch.
    let forbid_demotion = ["ACL", "SETUSER", "default", "-slaveof", "-replicaof"];
    ask::<()>(primary.port(), &forbid_demotion).unwrap();
    catch_up(replica.port(), primary.port()).await;

    fail_over(sentinel.port()).await;
    eventually("a new round is stored on the new primary", async || {
        let newcomer = hall.player("Minh").await;
        guess(&newcomer, 0).await;
        let key = format!("doantu:game:{}", newcomer.id);
        let has_round = |server: &Daemon| ask(server.port(), &["EXISTS", &key]);
        has_round(&replica) == Ok(true) && has_round(&primary) == Ok(false)
    })
    .await;
    let old_role = ask::<String>(primary.port(), &["INFO"]).unwrap();
    assert!(old_role.contains("role:master"));
    assert_eq!(guess(&player, 1).await, 2);
}

async fn sentinels_lead_to_the_new_primary(_: Profile) {
    let [primary, replica, sentinel] = watched_pair().await;
    // The first of them is down.
    let url = format!(
        "redis+sentinel://{},{}/games/2",
        free_address(),
        sentinel.address
    );
    let hall = Hall::start_with(Profile::Single, &[("REDIS_URL", &url)]).await;
    let player = hall.player("Lan").await;
    assert_eq!(guess(&player, 0).await, 1);
    eventually("the replica has the round", async || {
        let urls = StoreUrls {
            postgres: String::new(),
            redis: format!("redis://{}/2", replica.address),
        };
        urls.redis(&["EXISTS", &format!("doantu:game:{}", player.id)])
    })
    .await;

    // It goes silent with its connections open.
    process::signal(primary.child.id(), "STOP");
    assert_eq!(guess(&player, 1).await, 2);
    hall.get("/readyz").await.ok();
}

async fn a_demoted_primary_is_not_ready(_: Profile) {
    let primary = redis("").await;
    let hall = Hall::start_with(
        Profile::Single,
        &[("REDIS_URL", &format!("redis://{}", primary.address))],
    )
    .await;
    let player = hall.player("Lan").await;
    guess(&player, 0).await;
    let nowhere = free_address();
    let (host, port) = nowhere.split_once(':').unwrap();
    ask::<()>(primary.port(), &["REPLICAOF", host, port]).unwrap();
    hall.get("/readyz").await.refused(503, "unavailable");
    player.submit(TODAY, "LAN", &STRAIGHT).await.ok();

    ask::<()>(primary.port(), &["REPLICAOF", "NO", "ONE"]).unwrap();
    assert_eq!(guess(&player, 1).await, 2);
    hall.get("/readyz").await.ok();
}

async fn doctor_warns_of_a_redis_that_refuses_config(_: Profile) {
    let managed = redis("maxmemory-policy allkeys-lru\nrename-command CONFIG ''").await;
    let hall = Hall::start_with(
        Profile::Single,
        &[("REDIS_URL", &format!("redis://{}", managed.address))],
    )
    .await;
    let report = hall.command(&["doctor"]);
    assert!(!report.succeeded);
    assert!(
        report
            .stdout
            .contains("`appendonly yes`, `maxmemory-policy noeviction`"),
        "{}",
        report.stdout
    );
}
