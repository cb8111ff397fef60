//! Gathers the times of requests by their routes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::site::Site;
use crate::support::{Client, Player, Value, json};

pub struct Timer {
    /// Such as `GET /api/duels/{duelId}`, and the bot's commands.
    routes: Vec<String>,
    timings: RefCell<BTreeMap<String, Timing>>,
    refusals: RefCell<BTreeSet<String>>,
    /// The slowest move of a watched player, since it was last taken.
    slowest_move: Arc<Mutex<Duration>>,
}

#[derive(Default)]
struct Timing {
    times: Vec<Duration>,
    slowest_moves: Vec<Duration>,
}

impl Timer {
    pub async fn new(site: &Site) -> Self {
        let document = site.hall.get("/openapi.json").await.ok();
        let mut routes = Vec::from_iter(site.commands().iter().map(|name| format!("/{name}")));
        for (path, methods) in document["paths"].as_object().unwrap() {
            for method in methods.as_object().unwrap().keys() {
                routes.push(format!("{} {path}", method.to_uppercase()));
            }
        }
        // A literal path comes before the pattern that it also fits.
        routes.sort_by_key(|route| route.matches('{').count());
        Self {
            routes,
            timings: RefCell::default(),
            refusals: RefCell::default(),
            slowest_move: Arc::default(),
        }
    }

    pub async fn get(&self, client: &Client, path: &str) -> Value {
        self.send(client, &format!("GET {path}"), "").await
    }

    pub async fn post(&self, client: &Client, path: &str, body: Value) -> Value {
        self.send(client, &format!("POST {path}"), body).await
    }

    /// `request` is a method and a path. A note may follow, which gets it a row of its own.
    pub async fn send(&self, client: &Client, request: &str, body: impl ToString) -> Value {
        let mut parts = request.splitn(3, ' ');
        let (method, path) = (parts.next().unwrap(), parts.next().unwrap());
        let name = format!(
            "{} {}",
            self.route(method, path),
            parts.next().unwrap_or_default()
        );
        let body = body.to_string();
        let started = self.start();
        let reply = client.send(method, path, &body).await;
        match reply.status {
            200..300 => self.record(&name, started.elapsed()),
            _ => drop(
                self.refusals
                    .borrow_mut()
                    .insert(format!("{name}: {}", reply.body)),
            ),
        }
        reply.body
    }

    /// Until its first event.
    pub async fn stream(&self, client: &Client, path: &str) {
        let started = self.start();
        client.events(path).await.next().await;
        self.record(self.route("GET", path), started.elapsed());
    }

    pub fn start(&self) -> Instant {
        *self.slowest_move.lock() = Duration::ZERO;
        Instant::now()
    }

    pub fn record(&self, name: &str, time: Duration) {
        let mut timings = self.timings.borrow_mut();
        let timing = timings.entry(name.trim().into()).or_default();
        timing.times.push(time);
        timing.slowest_moves.push(*self.slowest_move.lock());
    }

    /// From now on a player makes one move after another, on a thread of their own.
    pub async fn watch_a_player(&self, site: &Site) {
        let (address, slowest) = (
            site.hall.address.clone(),
            Arc::downgrade(&self.slowest_move),
        );
        let play = async move {
            let gateway = Client::new(&address);
            while let Some(slowest) = slowest.upgrade() {
                let session = gateway.post("/api/players", json!({})).await;
                if session.status != 201 {
                    return;
                }
                let player = Player::of(&gateway, &session.body);
                let started = Instant::now();
                player
                    .post("/api/letters/daily/guess", json!({"word": "fjord"}))
                    .await;
                let mut slowest = slowest.lock();
                *slowest = started.elapsed().max(*slowest);
            }
        };
        std::thread::spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            runtime.unwrap().block_on(play);
        });
    }

    pub fn print_refusals(&self) {
        for refusal in self.refusals.borrow().iter() {
            println!("refused: {refusal}");
        }
    }

    pub fn print_what_is_missing(&self) {
        self.print_refusals();
        let timings = self.timings.borrow();
        for route in &self.routes {
            let has_route = |name: &String| name == route || name.starts_with(&format!("{route} "));
            if !timings.keys().any(has_route) {
                println!("not timed: {route}");
            }
        }
    }

    /// Slowest first.
    pub fn print_beside(&self, new: &Self) {
        let (timings, new) = (self.timings.borrow(), new.timings.borrow());
        let mut rows = Vec::from_iter(timings.iter());
        rows.sort_by_key(|(_, timing)| std::cmp::Reverse(median(&timing.times)));
        println!("\n  new ms  large ms  growth  a player's slowest move, ms");
        for (name, timing) in rows {
            let before = new
                .get(name)
                .map_or(Duration::ZERO, |new| median(&new.times));
            let [before, after, delay] =
                [before, median(&timing.times), median(&timing.slowest_moves)]
                    .map(|time| time.as_secs_f64() * 1000.0);
            println!(
                "{before:8.1} {after:9.1} {:7.1} {delay:7.1}  {name}",
                after / before
            );
        }
    }

    fn route(&self, method: &str, path: &str) -> &str {
        let request = format!("{method} {}", path.split('?').next().unwrap());
        let fits = |route: &&String| {
            let mut parts = route.split('/').zip(request.split('/'));
            route.matches('/').count() == request.matches('/').count()
                && parts.all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
        };
        self.routes.iter().find(fits).expect(&request)
    }
}

fn median(times: &[Duration]) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() / 2]
}
