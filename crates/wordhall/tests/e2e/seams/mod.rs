//! Where two things happen to the same data: nothing is lost, and nothing stays that should go.

mod crowded_room;
mod departures;
mod schedule;
mod stores;

use crate::support::*;

async fn daily_streak(player: &Player) -> Value {
    player.get("/api/doantu/daily/stats").await.ok()["streak"].clone()
}

async fn new_room(maker: &Player, word: &str) -> String {
    let room = maker
        .post("/api/semantle/rooms", json!({ "word": word }))
        .await
        .expect(201);
    format!("/api/semantle/rooms/{}", room["code"].as_str().unwrap())
}
