//! What webhooks are told. No event holds a word that was played, or an open day's answer.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Value, json};
use wordhall_proto::leaderboard::v1::GetTopResponse;
use wordhall_rules::calendar::week_of;

use crate::results::result::ContestResult;

const DAY_OPENED: &str = "day.opened";
const DAY_CLOSED: &str = "day.closed";
const RESULT_RECORDED: &str = "result.recorded";
const RESULT_FLAGGED: &str = "result.flagged";
const WEEK_CLOSED: &str = "week.closed";
pub const EVENT_TYPES: [&str; 5] = [
    DAY_OPENED,
    DAY_CLOSED,
    WEEK_CLOSED,
    RESULT_RECORDED,
    RESULT_FLAGGED,
];

pub struct Event {
    pub id: String,
    pub kind: &'static str,
    pub body: String,
    /// The player whom it is about.
    pub player_id: Option<String>,
    /// If it lists boards: the players of each one's rows, as JSON.
    pub listed_ids: Option<String>,
}

impl Event {
    pub fn day_opened(day: Date, at: i64) -> Self {
        Self::new(DAY_OPENED, at, json!({ "date": day }))
    }

    pub fn day_closed(
        day: Date,
        at: i64,
        answers: &HashMap<String, String>,
        tops: &[GetTopResponse],
    ) -> Self {
        Self::with_tops(
            DAY_CLOSED,
            at,
            json!({ "date": day, "answers": answers }),
            tops,
        )
    }

    pub fn week_closed(sunday: Date, at: i64, tops: &[GetTopResponse]) -> Self {
        Self::with_tops(
            WEEK_CLOSED,
            at,
            json!({ "week": week_of(sunday), "date": sunday }),
            tops,
        )
    }

    fn with_tops(kind: &'static str, at: i64, mut data: Value, tops: &[GetTopResponse]) -> Self {
        data["tops"] = json!(Vec::from_iter(tops.iter().map(|top| &top.page)));
        let player_ids = Vec::from_iter(tops.iter().map(|top| &top.player_ids));
        Self {
            listed_ids: Some(json!(player_ids).to_string()),
            ..Self::new(kind, at, data)
        }
    }

    pub fn result_recorded(result: &ContestResult, player_name: &str) -> Self {
        Self::of_result(RESULT_RECORDED, result, result_data(result, player_name))
    }

    pub fn result_flagged(result: &ContestResult, player_name: &str) -> Self {
        let mut data = result_data(result, player_name);
        data["reasons"] = json!(result.flags);
        Self::of_result(RESULT_FLAGGED, result, data)
    }

    fn of_result(kind: &'static str, result: &ContestResult, data: Value) -> Self {
        Self {
            player_id: Some(result.player_id.clone()),
            ..Self::new(kind, result.reached_at, data)
        }
    }

    fn new(kind: &'static str, at: i64, data: Value) -> Self {
        let timestamp = Timestamp::from_millisecond(at).unwrap_or_default();
        Self {
            id: format!("msg_{}", uuid::Uuid::now_v7().simple()),
            kind,
            body: json!({ "type": kind, "timestamp": timestamp, "data": data }).to_string(),
            player_id: None,
            listed_ids: None,
        }
    }
}

fn result_data(result: &ContestResult, player_name: &str) -> Value {
    json!({
        "playerId": result.player_id,
        "playerName": player_name,
        "contestId": result.contest_id,
        "key": result.key,
        "date": result.day,
        "score": result.score,
        "revision": result.revision,
        "rank": result.first_rank,
        "withheld": result.withholding(),
    })
}

/// The body of an event that lists boards, without one player's name.
pub fn without_name(body: &str, listed_ids: &str, player_id: &str) -> serde_json::Result<String> {
    let mut body: Value = serde_json::from_str(body)?;
    let boards: Vec<Vec<String>> = serde_json::from_str(listed_ids)?;
    for (board, player_ids) in boards.iter().enumerate() {
        if let Some(row) = player_ids.iter().position(|id| id == player_id) {
            body["data"]["tops"][board]["entries"][row]["name"] = json!("");
        }
    }
    Ok(body.to_string())
}
