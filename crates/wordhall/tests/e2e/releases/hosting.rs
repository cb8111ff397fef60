//! What releases after v1 store too: daily words, rooms, keys, own contests, webhooks and daily posts.

use crate::stand_ins::bot_api::{BotApi, TOKEN};
use crate::support::words::{STRAIGHT, submission};
use crate::support::*;
use crate::telegram::message;

const CHAT: i64 = 7;

/// Gives an instance that has not started a bot, and lets it have webhooks on loopback.
pub async fn connect(hall: &mut Hall) -> BotApi {
    let api = BotApi::start().await;
    hall.set("TELEGRAM_BOT_TOKEN", TOKEN);
    hall.set("TELEGRAM_API_URL", &api.url);
    hall.set("WORDHALL_WEBHOOK_PRIVATE", "on");
    api
}

/// Returns an operator's key, and the paths of some rooms.
pub async fn populate(hall: &Hall, api: &BotApi, player: &Player) -> (String, Vec<String>) {
    player.daily("doantu", "con chó").await;
    let rooms = play_in_rooms(hall, player).await;
    let unfinished = submission(TODAY, "", &STRAIGHT[..2]);
    hall.player("Minh")
        .await
        .post("/api/challenge/progress", unfinished)
        .await
        .ok();

    let create = [
        "keys",
        "create",
        "site",
        "--scope",
        "contests",
        "webhooks",
        "puzzles",
        "stats",
        "moderation",
    ];
    let key = hall.command(&create).ok().trim().to_owned();
    let operator = hall.with("authorization", &format!("Bearer {key}"));
    let rules = json!({"title": "Crossword", "order": "low", "combine": "best", "periods": ["day", "month"]});
    operator
        .put("/api/admin/contests/crossword", rules)
        .await
        .ok();
    let result = json!({"playerId": player.id, "key": "monday", "score": 95});
    operator
        .post("/api/admin/contests/crossword/results", result)
        .await
        .ok();
    // No day closes in these tests, so nothing is ever sent there.
    let webhook = json!({"url": "http://127.0.0.1:9/hook", "events": ["day.closed"]});
    operator
        .post("/api/admin/webhooks", webhook)
        .await
        .expect(201);
    hall.staff("editor").await;

    api.state
        .lock()
        .updates
        .push(message(CHAT, CHAT, "/daily 12:30"));
    eventually("the chat has subscribed", async || {
        !api.sent_to(CHAT).is_empty()
    })
    .await;
    (key, rooms)
}

/// One room is left open, and one is solved.
async fn play_in_rooms(hall: &Hall, player: &Player) -> Vec<String> {
    let host = hall.player("Host").await;
    let friend = hall.player("Friend").await;
    let mut rooms = Vec::new();
    for last_guess in [words::vietnamese(1)[0], "con mèo"] {
        let room = host
            .post("/api/doantu/rooms", json!({"word": "con mèo"}))
            .await
            .expect(201);
        let room = format!("/api/doantu/rooms/{}", room["code"].as_str().unwrap());
        for (guesser, word) in [(player, "con chó"), (&friend, last_guess)] {
            guesser
                .post(&format!("{room}/guess"), json!({ "word": word }))
                .await
                .ok();
        }
        rooms.push(room);
    }
    rooms
}

pub fn player_paths() -> Vec<String> {
    vec![
        "/api/doantu/daily".into(),
        "/api/leaderboards/crossword.today".into(),
        "/api/leaderboards/crossword.month".into(),
    ]
}

pub fn operator_paths(player: &Player) -> [String; 3] {
    [
        "/api/admin/webhooks".into(),
        format!("/api/admin/stats/define/{TODAY}"),
        format!("/api/admin/players/{}", player.id),
    ]
}

pub async fn assert_the_post_comes(hall: &Hall, api: &BotApi) {
    hall.set_time(&format!("{TODAY}T12:30:00Z"));
    eventually("the daily post comes", async || {
        api.sent_to(CHAT)
            .iter()
            .any(|sent| sent.text.contains("New words"))
    })
    .await;
}
