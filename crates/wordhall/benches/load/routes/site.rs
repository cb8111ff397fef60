//! A site with a history.

use futures::StreamExt;
use futures::future::join_all;
use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_runtime::sql::{Rows, query};

use crate::scores;
use crate::stand_ins::bot_api::{self, BotApi};
use crate::stand_ins::discord::DiscordApi;
use crate::support::words::{ENGLISH, STRAIGHT, never_daily};
use crate::support::*;

/// Each route is timed once with each, since a day's game can be played only once.
const VETERANS: usize = 9;
pub const WORD_GAMES: [&str; 2] = ["doantu", "semantle"];
pub const MISSES: [&str; 6] = ["fjord", "nymph", "waltz", "vixen", "gawky", "quips"];
const DAY_MS: i64 = 24 * 3_600_000;

pub struct Size {
    /// Before today. The veterans have played every daily game on each.
    pub days: i64,
    pub players_a_day: i64,
    pub distinct_scores: i64,
    pub puzzles: usize,
    /// In the league and in each room, besides the veterans.
    pub friends: usize,
    pub room_guesses: usize,
    /// Of each veteran.
    pub duels: usize,
}

pub struct Site {
    pub hall: Hall,
    pub discord: DiscordApi,
    pub today: Date,
    pub veterans: Vec<Player>,
    pub owner: Client,
    pub league: Value,
    /// The path of a room of each of the word games.
    pub rooms: Vec<String>,
    pub define_answer: String,
    /// Of Define, as it was imported.
    pub sheet: String,
    _telegram: BotApi,
}

impl Site {
    pub async fn build(mut hall: Hall, size: Size) -> Self {
        let (telegram, discord) = (BotApi::start().await, DiscordApi::start().await);
        let others = [
            ("TELEGRAM_BOT_TOKEN", bot_api::TOKEN),
            ("TELEGRAM_API_URL", &telegram.url),
            ("WORDHALL_PUBLIC_URL", "https://words.example"),
            ("WORDHALL_WEBHOOK_PRIVATE", "on"),
            host::SIGN_IN,
        ];
        for (name, value) in discord.settings().into_iter().chain(others) {
            hall.set(name, value);
        }
        hall.resume().await;
        let veterans = join_all((0..VETERANS).map(|_| hall.player("Veteran"))).await;
        let first: Date = TODAY.parse().unwrap();
        let today = first + size.days.days();
        play_first_day(&hall, &veterans).await;
        copy_first_day(&hall, first, size.days).await;
        add_crowds(&hall, first, &size).await;
        hall.set_time(&format!("{today}T12:00:00Z"));
        hall.trust_clock().await;
        hall.crash_and_restart().await;

        scores::fill(&hall, "crossword", size.distinct_scores, i64::MAX).await;
        let owner = hall.staff("owner").await;
        let sheet = sheet(size.puzzles.max(10));
        import(&owner, &sheet).await;
        let friends = join_all((0..=size.friends).map(|_| hall.player("Friend"))).await;
        let league = friends[0]
            .post("/api/leagues", json!({"name": "Friends"}))
            .await
            .expect(201);
        for member in friends.iter().chain(&veterans) {
            member
                .post("/api/leagues/join", json!({"code": league["code"]}))
                .await
                .ok();
        }
        let mut rooms = Vec::new();
        for game in WORD_GAMES {
            rooms.push(fill_room(game, &friends, size.room_guesses).await);
        }
        for veteran in veterans.iter().cycle().take(VETERANS * size.duels) {
            let duel = veteran
                .post("/api/duels", json!({"level": "easy"}))
                .await
                .expect(201);
            let path = format!("/api/duels/{}/resign", duel["duelId"].as_str().unwrap());
            veteran.post(&path, json!({})).await.ok();
        }
        wait_for_chores(&hall, today).await;
        Self {
            define_answer: hall.answer(),
            hall,
            discord,
            today,
            veterans,
            owner,
            league,
            rooms,
            sheet,
            _telegram: telegram,
        }
    }

    pub fn commands(&self) -> Vec<String> {
        let commands = self.discord.state.lock().commands.clone();
        Vec::from_iter(
            commands
                .iter()
                .map(|command| command["name"].as_str().unwrap().into()),
        )
    }
}

/// Four guesses that are all but certain to lose a game of Groups.
pub fn groups_misses(play: &Value) -> Vec<Value> {
    let words = play["words"].as_array().unwrap();
    Vec::from_iter((0..4).map(|start| json!({"words": words[start..start + 4]})))
}

async fn play_first_day(hall: &Hall, veterans: &[Player]) {
    let answer = hall.answer();
    let mut daily_words = Vec::new();
    for game in WORD_GAMES {
        daily_words.push((game, hall.daily_word(game).await));
    }
    for veteran in veterans {
        // Or they would be erased as guests who have been away.
        veteran
            .post("/api/players/me/recovery-code", json!({}))
            .await
            .ok();
        veteran.define(&["the", "and", &answer]).await;
        veteran.submit(TODAY, "VET", &STRAIGHT).await.ok();
        for (game, word) in &daily_words {
            for word in never_daily(game, 30).into_iter().chain([word.as_str()]) {
                veteran.daily(game, word).await;
            }
        }
        for word in MISSES {
            veteran
                .post("/api/letters/daily/guess", json!({ "word": word }))
                .await
                .ok();
        }
        for miss in groups_misses(&veteran.get("/api/groups/daily").await.ok()) {
            veteran.post("/api/groups/daily/guess", miss).await.ok();
        }
    }
    hall.settle().await;
}

/// Straight into the tables, since playing three years would take an hour.
async fn copy_first_day(hall: &Hall, first: Date, days: i64) {
    let later_days = || {
        let row = |number: i64| [(first + number.days()).into(), (number * DAY_MS).into()];
        Rows::new(["day", "delay"], (1..days).map(row))
    };
    for copy in [
        "INSERT INTO daily_days (game, day, puzzle_id, is_chosen, public_id, version, rules_version, setup)
         SELECT game, batch.day, puzzle_id, 0, game || batch.day, version, rules_version, setup
         FROM {rows} CROSS JOIN daily_days first WHERE first.day = $1 AND setup IS NOT NULL
         ON CONFLICT (game, day) DO UPDATE
         SET public_id = excluded.public_id, version = excluded.version,
             rules_version = excluded.rules_version, setup = excluded.setup",
        "INSERT INTO daily_plays (player_id, game, day, version, play, requests, guesses, hints, ended_at, is_won)
         SELECT player_id, game, batch.day, version, play, requests, guesses, hints, ended_at + delay, is_won
         FROM {rows} CROSS JOIN daily_plays first WHERE first.day = $1",
        "INSERT INTO leaderboard_results (
             player_id, contest_id, key, day, score, revision, played_at, reached_at, seq, initials, history, is_removed
         )
         SELECT player_id, contest_id, batch.day, batch.day, score, revision, played_at + delay, reached_at + delay,
                seq, initials, history, 0
         FROM {rows} CROSS JOIN leaderboard_results first WHERE first.day = $1",
    ] {
        query(copy).bind(first).rows(later_days()).run(&hall.database()).await.unwrap();
    }
    hall.command(&["boards", "rebuild"]).ok();
}

async fn add_crowds(hall: &Hall, first: Date, size: &Size) {
    let client = hall.leaderboard();
    let record = |number: i64| {
        let mut client = client.clone();
        let day = (first + (number / size.players_a_day).days()).to_string();
        let player_id = scores::player_id(number % size.distinct_scores);
        let result = RecordResultRequest {
            date: day.clone(),
            ..grpc::result(&player_id, "define", &day, 1000 * (1 + number % 6))
        };
        async move { drop(client.record_result(result).await.unwrap()) }
    };
    let results = futures::stream::iter(0..size.days * size.players_a_day);
    results.for_each_concurrent(500, record).await;
}

fn sheet(puzzles: usize) -> String {
    let entries = ENGLISH
        .words()
        .filter(|word| word.spelling.len() == 8 && !word.facts.offensive);
    let rows = entries.take(puzzles).map(|word| {
        format!(
            "{},A thing that is defined,\"one, two\",A ___ is here.,Of old\n",
            word.spelling
        )
    });
    String::from_iter(rows)
}

pub fn with_header(rows: &[&str]) -> String {
    format!(
        "word,definition,equivalents,sentence,etymology\n{}",
        rows.join("\n")
    )
}

async fn import(editor: &Client, sheet: &str) {
    for rows in Vec::from_iter(sheet.lines()).chunks(5000) {
        editor
            .send("POST", "/api/admin/puzzles/import", &with_header(rows))
            .await
            .ok();
    }
}

async fn fill_room(game: &str, friends: &[Player], guesses: usize) -> String {
    let room = friends[0]
        .post(&format!("/api/{game}/rooms"), json!({}))
        .await
        .expect(201);
    let room = format!("/api/{game}/rooms/{}", room["code"].as_str().unwrap());
    for (friend, word) in friends.iter().cycle().zip(never_daily(game, guesses)) {
        friend
            .post(&format!("{room}/guess"), json!({ "word": word }))
            .await;
    }
    room
}

/// The closed days' points and statistics are worked out in the background.
async fn wait_for_chores(hall: &Hall, today: Date) {
    let sql = hall.database();
    let are_left = || {
        let left = query(
            "SELECT day FROM leaderboard_point_days WHERE awarded < revision
             UNION ALL
             SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM leaderboard_activity WHERE day = $1)",
        );
        left.bind(today - 1.day()).optional::<(String,)>(&sql)
    };
    while are_left().await.unwrap().is_some() {
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    }
}
