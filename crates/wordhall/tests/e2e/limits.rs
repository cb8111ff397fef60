//! Each limit at its edge. The clock stands still, so a minute lasts as long as a test needs.

use futures::StreamExt;

use crate::stand_ins::phow2sim::{Mood, Phow2sim};
use crate::support::*;

in_both_profiles!(
    rates_by_player_and_address,
    leagues_duels_and_rounds_have_sizes,
    overload_is_shed
);

mod replicas {
    use super::replicas_share_their_counts;
    apart_only!(replicas_share_their_counts);
}

const LIMITED: (&str, &str) = ("WORDHALL_RATE_LIMIT", "on");

/// Sends `count` requests, a few at a time, and returns how many got each of `statuses`.
async fn tally<const N: usize>(
    count: usize,
    statuses: [u16; N],
    send: impl AsyncFn() -> Reply,
) -> [usize; N] {
    let replies: Vec<Reply> = futures::stream::iter(0..count)
        .map(|_| send())
        .buffer_unordered(8)
        .collect()
        .await;
    statuses.map(|status| {
        replies
            .iter()
            .filter(|reply| reply.status == status)
            .count()
    })
}

async fn rates_by_player_and_address(profile: Profile) {
    let hall = Hall::start_with(
        profile,
        &[LIMITED, ("WORDHALL_TRUSTED_PROXIES", "127.0.0.0/8")],
    )
    .await;
    let player = hall.player("Lan").await;
    assert_eq!(
        tally(301, [200, 429], async || player.get("/api/leagues").await).await,
        [300, 1]
    );

    let from = |addresses: &str| hall.with("x-forwarded-for", addresses);
    assert_eq!(
        tally(121, [201, 429], async || from("192.0.2.1")
            .post("/api/players", json!({}))
            .await)
        .await,
        [120, 1]
    );
    from("192.0.2.2, 192.0.2.1")
        .post("/api/players", json!({}))
        .await
        .refused(429, "rate_limited");
    let guesser = Player::of(
        &from("192.0.2.2"),
        &from("192.0.2.2")
            .post("/api/players", json!({}))
            .await
            .expect(201),
    );
    let banned = hall.player("Sam").await;
    let right =
        json!({"code": banned.post("/api/players/me/recovery-code", json!({})).await.ok()["code"]});
    hall.command(&["players", "ban", &banned.id]).ok();
    guesser
        .post("/api/players/recover", right)
        .await
        .refused(403, "banned");
    // That refusal was not for a wrong code, so all thirty tries are left.
    let wrong = json!({"code": "0000", "inviteCode": "0000"});
    assert_eq!(
        tally(31, [404, 429], async || guesser
            .post("/api/players/recover", wrong.clone())
            .await)
        .await,
        [30, 1]
    );
    for path in ["/api/leagues/join", "/api/duels/join"] {
        guesser
            .post(path, wrong.clone())
            .await
            .refused(429, "rate_limited");
    }
    assert_eq!(
        tally(6001, [401, 429], async || from("192.0.2.3")
            .get("/api/leagues")
            .await)
        .await,
        [6000, 1]
    );

    assert_eq!(player.get("/api/leagues").await.header("retry-after"), "60");
    hall.set_time(&format!("{TODAY}T12:01:00Z"));
    player.get("/api/leagues").await.ok();
}

async fn replicas_share_their_counts(_: Profile) {
    let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[LIMITED]);
    hall.resume().await;
    let guess = async |gateway: &Client| {
        // With no trusted proxy, the header changes nothing.
        let claim = format!("192.0.2.{}", rand::random::<u8>());
        gateway
            .with("x-forwarded-for", &claim)
            .post("/api/players/recover", json!({"code": "0000"}))
            .await
    };
    assert_eq!(
        tally(31, [404, 429], async || guess(&hall.gateways[0]).await).await,
        [30, 1]
    );
    let stores = hall.stores.as_ref().unwrap();
    let shared = || {
        stores
            .redis::<Vec<String>>(&["KEYS", "*wrong codes*"])
            .first()
            .map(|key| stores.redis::<u32>(&["GET", key]))
    };
    eventually("the first has shared its count", async || {
        shared() == Some(30)
    })
    .await;
    guess(&hall.gateways[1]).await;
    eventually("the second has too", async || shared() == Some(31)).await;
    guess(&hall.gateways[1]).await;
    guess(&hall.gateways[1]).await.refused(429, "rate_limited");
}

async fn leagues_duels_and_rounds_have_sizes(profile: Profile) {
    let hall = Hall::start(profile).await;
    let founder = hall.player("Lan").await;
    assert_eq!(
        tally(21, [201, 409], async || founder
            .post("/api/leagues", json!({"name": "A"}))
            .await)
        .await,
        [20, 1]
    );
    let code = json!({"code": founder.get("/api/leagues").await.ok()["leagues"][0]["code"]});
    assert_eq!(
        tally(200, [200, 409], async || hall
            .player("B")
            .await
            .post("/api/leagues/join", code.clone())
            .await)
        .await,
        [199, 1]
    );

    assert_eq!(
        tally(1000, [201], async || founder
            .post("/api/duels", json!({}))
            .await)
        .await,
        [1000]
    );
    founder
        .post("/api/duels", json!({}))
        .await
        .refused(409, "limit_reached");

    let words = words::vietnamese(5001);
    let guesses = words[2..]
        .iter()
        .map(|word| json!({"word": word, "canonical": word, "similarity": 0}));
    let round = json!({"target": "mèo", "guesses": Vec::from_iter(guesses)});
    let records =
        json!([{"key": format!("doantu:game:{}", founder.id), "value": round.to_string()}]);
    hall.command(&[
        "import",
        "doantu-kv",
        &hall.file("kv.json", records.to_string()),
    ])
    .ok();
    let full = &founder.doantu(words[0]).await["round"];
    assert!(full["guessCount"] == 5000 && full["guesses"].as_array().unwrap().len() <= 101);
    founder
        .post("/api/doantu/guess", json!({"word": words[1]}))
        .await
        .refused(409, "limit_reached");
    assert_eq!(
        founder.get("/api/doantu/guesses?offset=4990").await.ok()["guesses"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
    assert_eq!(founder.doantu("mèo").await["outcome"], "solved");
}

async fn overload_is_shed(profile: Profile) {
    let upstream = Phow2sim::start().await;
    let hall = Hall::start_with(
        profile,
        &[
            ("PHOW2SIM_API_URL", &upstream.url),
            ("WORDHALL_MAX_IN_FLIGHT", "2"),
        ],
    )
    .await;
    let player = hall.player("Lan").await;
    player.get("/api/doantu").await.ok();
    upstream.set(Mood::Waiting);
    let shed = async {
        eventually("both places are taken", async || {
            upstream.calls("similarity") == 2
        })
        .await;
        hall.get("/api/info").await.refused(503, "overloaded");
        hall.get("/healthz").await.ok();
        upstream.set(Mood::Well);
    };
    tokio::join!(player.doantu("bàn"), player.doantu("bệnh"), shed);
    assert_eq!(player.get("/api/doantu").await.ok()["guessCount"], 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn bodies_and_headers() {
    let hall = Hall::start(Profile::Single).await;
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    hall.send("POST", "/api/players", &padded(65_536))
        .await
        .expect(201);
    hall.send("POST", "/api/players", &padded(65_537))
        .await
        .refused(413, "body_too_large");
    hall.with("x-padding", &"a".repeat(31 * 1024))
        .get("/healthz")
        .await
        .ok();
    hall.with("x-padding", &"a".repeat(33 * 1024))
        .get("/healthz")
        .await
        .expect(431);
}
