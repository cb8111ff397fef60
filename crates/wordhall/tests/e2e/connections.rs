//! Streams, connections and slow clients, each at its limit.

use std::time::{Duration, Instant};

use futures::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;

use crate::support::*;

const STREAM: &str = "/api/leaderboards/define.today/stream";

async fn ask_health(hall: &Hall) -> TcpStream {
    let mut socket = TcpStream::connect(&hall.address).await.unwrap();
    // The server may have hung up already, which the reply will show.
    let _ = socket
        .write_all(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        .await;
    socket
}

async fn is_answered(socket: &mut TcpStream) -> bool {
    let mut start = [0; 12];
    timeout(PATIENCE, socket.read_exact(&mut start))
        .await
        .unwrap()
        .is_ok()
        && start.ends_with(b"200")
}

async fn hold(hall: &Hall, count: usize) -> Vec<TcpStream> {
    rlimit::increase_nofile_limit(8192).unwrap();
    let mut sockets = Vec::new();
    while sockets.len() < count {
        // One at a time could take so long that the first is closed as idle.
        let at_once = (count - sockets.len()).min(100);
        for mut socket in join_all((0..at_once).map(|_| ask_health(hall))).await {
            let is_held = is_answered(&mut socket).await;
            assert!(is_held, "connection {} was refused", sockets.len());
            sockets.push(socket);
        }
    }
    sockets
}

/// Started afresh, since the harness keeps a connection of its own from its check of readiness.
async fn start_untouched(settings: &[(&str, &str)]) -> Hall {
    let mut hall = Hall::plan(Profile::Single, settings).await;
    hall.processes[0].settings.extend(hall.settings.clone());
    hall.processes[0].spawn();
    hall.processes[0].wait_until_ready();
    hall
}

#[tokio::test(flavor = "multi_thread")]
async fn streams_are_limited_by_address_and_to_half_the_connections() {
    let settings = [
        ("WORDHALL_MAX_CONNECTIONS", "500"),
        ("WORDHALL_TRUSTED_PROXIES", "127.0.0.1"),
    ];
    let hall = Hall::start_with(Profile::Single, &settings).await;
    let from = |address: u8| hall.with("x-forwarded-for", &format!("192.0.2.{address}"));
    let open = async |address, count| {
        let streams = join_all((0..count).map(async |_| from(address).events(STREAM).await)).await;
        assert!(streams.iter().all(|stream| stream.response.status() == 200));
        streams
    };
    let first = open(1, 200).await;
    from(1).get(STREAM).await.refused(429, "rate_limited");
    let _second = open(2, 50).await;
    from(3).get(STREAM).await.refused(503, "overloaded");
    from(3).get("/api/info").await.ok();
    drop(first);
    eventually("a closed stream frees its place", async || {
        from(1).events(STREAM).await.response.status() == 200
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_connection_too_many_waits_for_a_place() {
    let hall = start_untouched(&[("WORDHALL_MAX_CONNECTIONS", "20")]).await;
    let mut held = hold(&hall, 20).await;
    let mut waiting = ask_health(&hall).await;
    assert!(
        timeout(Duration::from_secs(1), waiting.peek(&mut [0]))
            .await
            .is_err()
    );
    held.pop();
    assert!(is_answered(&mut waiting).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_address_holds_a_thousand_connections_and_a_proxy_more() {
    let limited = ("WORDHALL_RATE_LIMIT", "on");
    let hall = start_untouched(&[limited]).await;
    let mut held = hold(&hall, 1000).await;
    assert!(!is_answered(&mut ask_health(&hall).await).await);
    held.pop();
    eventually("its place is free", async || {
        is_answered(&mut ask_health(&hall).await).await
    })
    .await;
    hold(
        &start_untouched(&[limited, ("WORDHALL_TRUSTED_PROXIES", "127.0.0.1")]).await,
        1001,
    )
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_sending_is_dropped() {
    let hall = Hall::start(Profile::Single).await;
    let stall_after = async |start: &str| {
        let mut socket = TcpStream::connect(&hall.address).await.unwrap();
        let mut reply = String::new();
        socket.write_all(start.as_bytes()).await.unwrap();
        timeout(PATIENCE, socket.read_to_string(&mut reply))
            .await
            .expect("the server hangs up")
            .unwrap();
        reply
    };
    let (in_headers, in_body) = tokio::join!(
        stall_after("GET / HT"),
        stall_after("POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
    );
    assert!(
        !in_headers.contains("200") && in_body.contains("request_timeout"),
        "{in_body}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_trusted_proxys_idle_connection_outlasts_a_strangers() {
    let behind_proxy = start_untouched(&[("WORDHALL_TRUSTED_PROXIES", "127.0.0.1")]).await;
    let open_to_all = start_untouched(&[]).await;
    let mut proxy = ask_health(&behind_proxy).await;
    let mut stranger = ask_health(&open_to_all).await;
    let mut replies = Vec::new();
    timeout(PATIENCE, stranger.read_to_end(&mut replies))
        .await
        .expect("the server hangs up on a stranger")
        .unwrap();
    let hang_up = timeout(Duration::from_secs(2), proxy.read_to_end(&mut replies)).await;
    assert!(hang_up.is_err(), "the proxy's connection was closed too");
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_loses_its_place_after_thirty_seconds() {
    let hall = start_untouched(&[("WORDHALL_MAX_CONNECTIONS", "2")]).await;
    let started = Instant::now();
    let mut deaf = Vec::new();
    for _ in 0..2 {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4096).unwrap();
        let mut socket = socket.connect(hall.address.parse().unwrap()).await.unwrap();
        // Far more than the buffers between the two can hold.
        socket
            .write_all(&b"GET /openapi.json HTTP/1.1\r\nHost: a\r\n\r\n".repeat(500))
            .await
            .unwrap();
        deaf.push(socket);
    }
    assert!(is_answered(&mut ask_health(&hall).await).await);
    assert!(
        started.elapsed() >= Duration::from_secs(30),
        "something else freed the place"
    );
}
