//! Processes and stores die under concurrent play. Every acknowledged move must be there
//! afterwards, exactly once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use futures::future::join_all;
use tokio::task::JoinHandle;

use crate::support::words::{STRAIGHT, WRONG, neighbor, submission};
use crate::support::*;

in_both_profiles!(killing_each_process_loses_nothing);

mod stores {
    use super::{killing_each_store_loses_nothing, replicas_count_each_guess_once};
    apart_only!(
        killing_each_store_loses_nothing,
        replicas_count_each_guess_once
    );
}

const PLAYERS_AT_ONCE: usize = 6;

/// Players who each play every game once, sending a request again until it is answered.
pub struct Crowd {
    stop: Arc<AtomicBool>,
    finished: Arc<AtomicUsize>,
    /// Each player, with whether their endless round must be whole.
    tasks: Vec<JoinHandle<Vec<(Player, bool)>>>,
    /// How often a time has begun in which Redis may lose writes, and how often one has ended.
    losses: Arc<[AtomicUsize; 2]>,
    /// Ids rise with time. The endless rounds of players before this one may have been lost.
    first_whole_id: String,
    /// Those outside the crowd who have each added one word to a chain.
    pub other_chain_players: usize,
}

impl Crowd {
    pub async fn start(hall: &Hall) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let finished = Arc::<AtomicUsize>::default();
        let losses = Arc::<[AtomicUsize; 2]>::default();
        let answer = hall.answer();
        let daily_word = hall.daily_word("semantle").await;
        let task = |_| {
            let gateway = Client::clone(hall);
            let answer = answer.clone();
            let daily_word = daily_word.clone();
            let stop = stop.clone();
            let finished = finished.clone();
            let losses = losses.clone();
            tokio::spawn(async move {
                let [begun, ended] = &*losses;
                let mut players = Vec::new();
                while !stop.load(Ordering::Relaxed) {
                    let ended_before = ended.load(Ordering::SeqCst);
                    let player = play_everything(&gateway, &answer, &daily_word).await;
                    players.push((player, begun.load(Ordering::SeqCst) == ended_before));
                    finished.fetch_add(1, Ordering::Relaxed);
                }
                players
            })
        };
        Self {
            tasks: (0..PLAYERS_AT_ONCE).map(task).collect(),
            stop,
            finished,
            losses,
            first_whole_id: String::new(),
            other_chain_players: 0,
        }
    }

    pub async fn empty_redis(&mut self, hall: &Hall) {
        hall.stores.as_ref().unwrap().redis::<()>(&["FLUSHDB"]);
        self.first_whole_id = hall.player("Marker").await.id;
    }

    /// Those who play during `mishap` may lose some of their endless round.
    pub async fn despite_losses_in_redis(&self, mishap: impl Future<Output = ()>) {
        let [begun, ended] = &*self.losses;
        begun.fetch_add(1, Ordering::SeqCst);
        mishap.await;
        ended.fetch_add(1, Ordering::SeqCst);
    }

    pub async fn plays_on(&self) {
        let before = self.finished.load(Ordering::Relaxed);
        eventually("more players finish", async || {
            self.finished.load(Ordering::Relaxed) > before + 1
        })
        .await;
    }

    /// Returns the players.
    pub async fn assert_nothing_lost(self, hall: &Hall) -> Vec<Player> {
        self.stop.store(true, Ordering::Relaxed);
        let players: Vec<_> = join_all(self.tasks)
            .await
            .into_iter()
            .flat_map(Result::unwrap)
            .collect();
        hall.settle().await;
        for (player, has_whole_round) in &players {
            let export = player
                .insist("GET", "/api/players/me/export", Value::Null)
                .await
                .ok();
            assert_eq!(
                column(&export["defineGames"][0]["guesses"], "passed"),
                json!([false, true, false])
            );
            for game in ["letters.en", "groups.en"] {
                let words = &export["puzzleGames"][game]["plays"][0]["words"];
                assert_eq!(words.as_array().unwrap().len(), 1, "{game}");
            }
            assert_eq!(export["noitu"]["words"], json!(["sinh viên"]));
            assert_eq!(export["noitu"]["rooms"].as_array().unwrap().len(), 1);
            let rounds = export["semantleRounds"].as_array().unwrap().iter();
            let words = rounds.map(|round| round["words"].as_array().unwrap().len());
            assert_eq!(
                words.sum::<usize>(),
                3,
                "two daily guesses, and one in a room"
            );
            let turns = export["duels"]
                .as_array()
                .unwrap()
                .iter()
                .map(|duel| duel["turns"].as_array().unwrap().len());
            assert_eq!(
                (turns.sum::<usize>(), &export["leagues"][0]["members"]),
                (2, &json!(1))
            );
            if *has_whole_round && player.id > self.first_whole_id {
                assert_eq!(
                    pick(&export["stats"]["doantu"], ["played", "totalGuesses"]),
                    json!([1, 3])
                );
            }
            assert_eq!(
                [
                    &export["stats"]["define"]["bonusPoints"],
                    &export["stats"]["record"]["challengesPlayed"]
                ],
                [200, 1]
            );
        }
        for board in [
            "challenge.en.today",
            "challenge.en.all",
            "define.today",
            "bonus.all",
            "semantle-daily.today",
            "semantle-daily.all",
            "noitu.vi.all",
        ] {
            let expected = match board {
                "noitu.vi.all" => players.len() + self.other_chain_players,
                _ => players.len(),
            };
            let rows = hall.command(&["boards", "export", board]).ok();
            assert_eq!(
                hall.get(&format!("/api/leaderboards/{board}")).await.ok()["total"],
                expected,
                "{board}"
            );
            assert_eq!(
                rows.lines().filter(|row| row.starts_with("1,")).count(),
                expected,
                "{board}: all played alike"
            );
        }
        players.into_iter().map(|(player, _)| player).collect()
    }
}

async fn play_everything(gateway: &Client, answer: &str, daily_word: &str) -> Player {
    let player = Player::of(
        gateway,
        &gateway
            .insist("POST", "/api/players", json!({}))
            .await
            .expect(201),
    );
    let word_id = player
        .insist("GET", "/api/define/today", Value::Null)
        .await
        .ok()["wordId"]
        .clone();
    let bonus = |attempt| json!({"wordId": word_id, "playerId": player.id, "attemptNumber": attempt, "guess": neighbor(answer, attempt)});
    let rare_word = words::never_daily("semantle", 1)[0];
    let mut moves = vec![
        (
            "/api/define/guess",
            json!({"wordId": word_id, "guess": WRONG[0]}),
        ),
        (
            "/api/define/pass",
            json!({"wordId": word_id, "requestId": "pass"}),
        ),
        (
            "/api/define/guess",
            json!({"wordId": word_id, "guess": answer}),
        ),
        ("/api/bonus/check-guess", bonus(1)),
        ("/api/bonus/check-guess", bonus(2)),
        (
            "/api/challenge/progress",
            submission(TODAY, "", &STRAIGHT[..2]),
        ),
        ("/api/challenge/submit", submission(TODAY, "ABC", &STRAIGHT)),
        ("/api/letters/daily/guess", json!({"word": "fjord"})),
        ("/api/semantle/daily/guess", json!({ "word": rare_word })),
        ("/api/semantle/daily/guess", json!({ "word": daily_word })),
    ];
    moves.extend(
        words::vietnamese(3)
            .into_iter()
            .map(|word| ("/api/doantu/guess", json!({ "word": word }))),
    );
    moves.push(("/api/doantu/giveup", json!({"requestId": "end"})));
    // With no `requestId`, an outage may leave a spare league, room or duel.
    let league = player
        .insist("POST", "/api/leagues", json!({"name": "Friends"}))
        .await
        .expect(201);
    moves.push(("/api/leagues/join", json!({"code": league["code"]})));
    let duel = player
        .insist("POST", "/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    let groups = player
        .insist("GET", "/api/groups/daily", Value::Null)
        .await
        .ok();
    moves.push((
        "/api/groups/daily/guess",
        json!({"words": groups["words"].as_array().unwrap()[..4]}),
    ));
    let turn = format!("/api/duels/{}/words", duel["duelId"].as_str().unwrap());
    moves.push((&turn, json!({"turn": 1, "word": "cat"})));
    let room = player
        .insist("POST", "/api/semantle/rooms", json!({}))
        .await
        .expect(201);
    let in_room = format!(
        "/api/semantle/rooms/{}/guess",
        room["code"].as_str().unwrap()
    );
    moves.push((&in_room, json!({ "word": rare_word })));
    let chain = json!({"word": "học sinh", "requestId": "chain"});
    let chain = player
        .insist("POST", "/api/noitu/rooms", chain)
        .await
        .expect(201);
    let in_chain = format!("/api/noitu/rooms/{}/play", chain["code"].as_str().unwrap());
    moves.push((&in_chain, json!({"word": "sinh viên", "requestId": "word"})));
    for (path, body) in moves {
        let reply = player.insist("POST", path, body).await;
        // Redis may have been emptied. If it was not, the statistics will show the loss.
        if reply.body["error"] != "no_round" {
            reply.ok();
        }
    }
    player
}

async fn killing_each_process_loses_nothing(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let crowd = Crowd::start(&hall).await;
    for turn in 0..hall.processes.len().max(4) {
        crowd.plays_on().await;
        let victim = turn % hall.processes.len();
        hall.processes[victim].kill();
        hall.resume().await;
    }
    crowd.assert_nothing_lost(&hall).await;
}

async fn killing_each_store_loses_nothing(_: Profile) {
    let stores = OwnStores::new();
    let mut hall = Hall::plan_apart(stores.urls(), 1, &[]);
    hall.resume().await;
    let crowd = Crowd::start(&hall).await;
    let bystander = hall.player("Lan").await;
    for (store, service) in [("postgres", "leaderboard"), ("redis", "doantu-game")] {
        crowd.plays_on().await;
        stores.script("stop", store);
        bystander
            .get("/api/doantu/stats")
            .await
            .refused(503, "unavailable");
        assert_eq!(
            hall.get("/readyz").await.refused(503, "unavailable")["services"][service],
            false
        );
        hall.get("/healthz").await.ok();
        stores.script("start", store);
        eventually("it is ready again", async || {
            hall.get("/readyz").await.status == 200
        })
        .await;
    }
    crowd.plays_on().await;
    stores
        .urls()
        .redis::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    bystander
        .post("/api/doantu/hint", json!({}))
        .await
        .refused(503, "storage_full");
    stores
        .urls()
        .redis::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    crowd.assert_nothing_lost(&hall).await;
}

async fn replicas_count_each_guess_once(_: Profile) {
    let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[]);
    hall.resume().await;
    let player = hall.player("Lan").await;
    let seats = [player.clone(), player.at(&hall.gateways[1])];
    let mut events = seats[1]
        .events("/api/leaderboards/challenge.en.today/stream")
        .await;
    assert_eq!(events.next().await["total"], 0);
    seats[0].submit(TODAY, "LAN", &STRAIGHT).await.ok();
    assert_eq!(events.next().await["total"], 1);

    let words = words::vietnamese(50);
    let guesses = words
        .iter()
        .chain(words.iter().rev())
        .zip(seats.iter().cycle())
        .map(|(word, seat)| seat.insist("POST", "/api/doantu/guess", json!({ "word": word })));
    let scored = join_all(guesses)
        .await
        .into_iter()
        .map(Reply::ok)
        .filter(|reply| reply["outcome"] == "scored");
    assert_eq!(
        (
            scored.count(),
            &player.get("/api/doantu").await.ok()["guessCount"]
        ),
        (50, &json!(50))
    );

    let crowd = Crowd::start(&hall).await;
    crowd.plays_on().await;
    hall.processes
        .iter_mut()
        .skip(1)
        .step_by(2)
        .for_each(Process::kill);
    crowd.plays_on().await;
    player
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
    crowd.assert_nothing_lost(&hall).await;
}
