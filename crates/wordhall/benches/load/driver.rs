//! Sends requests over kept-alive connections. It shares the machine with the server, so it does as
//! little as it can.

use std::cell::RefCell;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::Instant;

pub struct Plan<'a> {
    pub address: &'a str,
    pub connections: usize,
    pub duration: Duration,
    /// Requests a second to offer. Otherwise each connection sends as soon as it is answered.
    pub rate: Option<f64>,
}

#[derive(Default)]
pub struct Tally {
    latencies: Vec<Duration>,
    pub wrong: usize,
    pub shed: usize,
    pub elapsed: Duration,
}

impl Tally {
    pub fn correct(&self) -> usize {
        self.latencies.len()
    }

    pub fn rate(&self) -> f64 {
        self.correct() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn latency_ms(&self, share: f64) -> f64 {
        self.latencies
            .get((self.correct() as f64 * share) as usize)
            .map_or(f64::NAN, |latency| latency.as_secs_f64() * 1000.0)
    }
}

pub fn get(path: &str, token: &str) -> String {
    format!(
        "GET {path} HTTP/1.1\r\nHost: bench\r\n{}\r\n",
        authorization(token)
    )
}

pub fn post(path: &str, token: &str, body: &str) -> String {
    format!(
        "POST {path} HTTP/1.1\r\nHost: bench\r\n{}Content-Length: {}\r\n\r\n{body}",
        authorization(token),
        body.len()
    )
}

fn authorization(token: &str) -> String {
    if token.is_empty() {
        String::new()
    } else {
        format!("Authorization: Bearer {token}\r\n")
    }
}

/// `request` is given a number, and returns `None` when it has no more. `is_correct` gets that
/// number and the reply. Connection `c` sends the numbers `c`, `c + connections` and so on, in
/// order.
pub async fn drive(
    plan: Plan<'_>,
    request: impl Fn(usize) -> Option<String>,
    is_correct: impl Fn(usize, &str) -> bool,
) -> Tally {
    let mut sockets = Vec::new();
    for _ in 0..plan.connections {
        sockets.push(
            TcpStream::connect(plan.address)
                .await
                .expect("if files ran out, raise `ulimit -n`"),
        );
    }
    let tally = RefCell::new(Tally::default());
    let started = Instant::now();
    let connection = async |(first, mut socket): (usize, TcpStream)| {
        let mut reply = Vec::with_capacity(8192);
        for number in (first..).step_by(plan.connections) {
            if let Some(rate) = plan.rate {
                tokio::time::sleep_until(started + Duration::from_secs_f64(number as f64 / rate))
                    .await;
            }
            let Some(text) = request(number).filter(|_| started.elapsed() < plan.duration) else {
                break;
            };
            let sent = Instant::now();
            socket.write_all(text.as_bytes()).await.unwrap();
            let (status, body) = read_reply(&mut socket, &mut reply).await;
            let mut tally = tally.borrow_mut();
            match status {
                200 | 201 if is_correct(number, body) => tally.latencies.push(sent.elapsed()),
                503 => tally.shed += 1,
                _ => {
                    if tally.wrong == 0 {
                        eprintln!("the first wrong reply: {status} {body:.300}");
                    }
                    tally.wrong += 1;
                }
            }
        }
    };
    FuturesUnordered::from_iter(sockets.into_iter().enumerate().map(connection))
        .count()
        .await;
    let mut tally = tally.into_inner();
    tally.elapsed = started.elapsed();
    tally.latencies.sort_unstable();
    tally
}

async fn read_reply<'a>(socket: &mut TcpStream, reply: &'a mut Vec<u8>) -> (u16, &'a str) {
    reply.clear();
    let (status, start) = loop {
        assert_ne!(
            socket.read_buf(reply).await.unwrap(),
            0,
            "the server hung up"
        );
        let mut headers = [httparse::EMPTY_HEADER; 16];
        let mut response = httparse::Response::new(&mut headers);
        let httparse::Status::Complete(start) = response.parse(reply).unwrap() else {
            continue;
        };
        let length = response
            .headers
            .iter()
            .find(|header| header.name == "content-length")
            .unwrap()
            .value;
        if reply.len()
            >= start
                + std::str::from_utf8(length)
                    .unwrap()
                    .parse::<usize>()
                    .unwrap()
        {
            break (response.code.unwrap(), start);
        }
    };
    (status, std::str::from_utf8(&reply[start..]).unwrap())
}
