use std::collections::BTreeSet;

use crate::stand_ins::collector::{Collector, attributes};
use crate::support::words::{STRAIGHT, submission};
use crate::support::*;

in_both_profiles!(
    one_trace_crosses_the_services_and_holds_no_secret,
    play_goes_on_while_the_collector_hangs
);

const TRACE_ID: &str = "4bf92f3577b34da6a3ce929d0e0e4736";

async fn one_trace_crosses_the_services_and_holds_no_secret(profile: Profile) {
    let collector = Collector::start().await;
    let logging = [
        ("WORDHALL_LOG_FORMAT", "json"),
        ("WORDHALL_LOG_LEVEL", "trace"),
    ];
    let mut hall = Hall::plan(profile, &[&collector.settings()[..], &logging].concat()).await;
    let scraped = ["gateway", "leaderboard", "define-game"].map(|service| {
        Client::new(
            hall.process(service)
                .settings
                .entry("WORDHALL_METRICS".into())
                .or_insert_with(free_address),
        )
    });
    hall.resume().await;
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    hall.seed_rounds("doantu", &[&player.id], "mèo");
    player.define(&[&answer]).await;
    let traced = player.with("traceparent", &format!("00-{TRACE_ID}-00f067aa0ba902b7-01"));
    let mut forged = submission(TODAY, "LAN", &STRAIGHT);
    forged["clientScore"] = 1.into();
    traced.post("/api/challenge/submit", forged).await.ok();
    traced
        .post("/api/doantu/guess", json!({"word": "mèo"}))
        .await
        .ok();

    let hops = [
        ("gateway", "POST /api/challenge/submit"),
        ("leaderboard", "LeaderboardService/SubmitChallenge"),
        ("replay-validator", "ReplayValidatorService/Replay"),
        ("dictionary", "DictionaryService/LookUpWords"),
        ("leaderboard", "INSERT"),
        (
            "doantu-game",
            if profile == Profile::Apart {
                "EVALSHA"
            } else {
                "SELECT"
            },
        ),
        ("leaderboard", "LeaderboardService/RecordResult"),
    ];
    for (service, name) in hops {
        let process = if profile == Profile::Apart {
            format!("wordhall-{service}")
        } else {
            "wordhall".into()
        };
        let has_arrived = async || {
            let spans = collector.spans.lock();
            spans.iter().any(|(resource, span)| {
                hex::encode(&span.trace_id) == TRACE_ID
                    && span.name.ends_with(name)
                    && resource["service.name"] == process
            })
        };
        eventually(&format!("the trace has {name} in {service}"), has_arrived).await;
    }
    let server_kind = opentelemetry_proto::tonic::trace::v1::span::SpanKind::Server as i32;
    let is_look_up = |span: &opentelemetry_proto::tonic::trace::v1::Span| {
        span.name.ends_with("LookUpWords") && span.kind == server_kind
    };
    assert_eq!(
        collector
            .spans
            .lock()
            .iter()
            .filter(|(_, span)| hex::encode(&span.trace_id) == TRACE_ID && is_look_up(span))
            .count(),
        1
    );
    eventually("metrics are exported", async || {
        collector
            .metric_names
            .lock()
            .contains(&"wordhall.score_disagreements".into())
    })
    .await;

    let logs: Vec<Value> = hall
        .logs()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        logs.iter().any(|line| line["trace_id"] == TRACE_ID),
        "{logs:?}"
    );
    let everything = format!("{:?}{}", collector.spans.lock(), hall.logs());
    for hidden in [
        &answer,
        "mèo",
        SECRET,
        &player.token,
        hall.command(&["token"]).ok().trim(),
    ] {
        assert!(!everything.contains(hidden), "{hidden}");
    }
    for (port, line) in scraped.iter().zip([
        r#"http_server_request_duration_seconds_count{http_request_method="POST",http_response_status_code="200",http_route="/api/challenge/submit"} 1"#,
        "wordhall_score_disagreements_total 1",
        r#"wordhall_outbox_depth{from="define-game",store="sql",to="leaderboard"} 0"#,
    ]) {
        let text = port.get("/metrics").await.ok();
        assert!(text.as_str().unwrap().contains(line), "{}", text.as_str().unwrap());
    }
    hall.get("/metrics").await.refused(404, "not_found");
}

async fn play_goes_on_while_the_collector_hangs(profile: Profile) {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", silent.local_addr().unwrap());
    // An export never ends and the queue fills at once, so a request that waited for either would
    // never be answered.
    let stuck = [
        ("OTEL_EXPORTER_OTLP_TIMEOUT", "3600000"),
        ("OTEL_BSP_MAX_QUEUE_SIZE", "4"),
        ("OTEL_BSP_SCHEDULE_DELAY", "1"),
    ];
    let mut hall = Hall::start_with(
        profile,
        &[&[("OTEL_EXPORTER_OTLP_ENDPOINT", &*endpoint)][..], &stuck].concat(),
    )
    .await;
    let _export = silent.accept().unwrap();
    for _ in 0..20 {
        hall.player("Somebody")
            .await
            .submit(TODAY, "ABC", &STRAIGHT)
            .await
            .ok();
    }
    hall.process("gateway").signal("TERM");
    assert!(hall.process("gateway").wait().success());
}

#[tokio::test(flavor = "multi_thread")]
async fn replicas_have_their_own_ids_and_spans_follow_the_conventions() {
    let collector = Collector::start().await;
    let name = [("OTEL_RESOURCE_ATTRIBUTES", "service.name=puzzles")];
    let settings = [&collector.settings()[..], &name].concat();
    let mut replicas = Vec::new();
    for _ in 0..2 {
        let replica = Hall::start_with(Profile::Single, &settings).await;
        replica.player("Lan").await;
        replicas.push(replica);
    }
    let spans_named = |name: &str| {
        let spans = collector.spans.lock();
        Vec::from_iter(spans.iter().filter(|(_, span)| span.name == name).cloned())
    };
    let rpc = "wordhall.players.v1.PlayersService/CreatePlayer";
    eventually("both have sent their spans", async || {
        spans_named("POST /api/players").len() == 2 && !spans_named(rpc).is_empty()
    })
    .await;

    let mut instance_ids = BTreeSet::new();
    for (resource, span) in spans_named("POST /api/players") {
        assert_eq!(resource["service.name"], "puzzles");
        instance_ids.insert(resource["service.instance.id"].clone());
        let request = attributes(&span.attributes);
        assert_eq!(request["http.request.method"], "POST");
        assert_eq!(request["http.route"], "/api/players");
        assert_eq!(request["http.response.status_code"], "201");
    }
    assert_eq!(instance_ids.len(), 2);
    let mut calls = spans_named(rpc)
        .into_iter()
        .map(|(_, span)| attributes(&span.attributes));
    assert!(calls.any(|call| {
        call.get("rpc.method").is_some_and(|method| method == rpc)
            && call.get("rpc.status_code").is_some_and(|code| code == "OK")
            && call["rpc.system.name"] == "grpc"
    }));
}
