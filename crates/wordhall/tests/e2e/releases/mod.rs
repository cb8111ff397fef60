//! What each folder of tests/released promised: its API, and that its stores still open whole.

mod daily_rounds;
mod first_boards;
mod history;
mod hosting;
mod later_games;
mod record;

use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, Connection};

use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    every_released_store_opens_whole,
    every_released_backup_restores
);

fn releases() -> Vec<PathBuf> {
    let folders = Vec::from_iter(
        std::fs::read_dir(record::FOLDER)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!folders.is_empty());
    folders
}

fn read_json(path: PathBuf) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Where `new` has lost or changed something of `old`. It may have gained fields.
fn losses(old: &Value, new: &Value, place: &str) -> Vec<String> {
    match (old, new) {
        (Value::Object(old), _) => old
            .iter()
            .flat_map(|(name, old)| losses(old, &new[name], &format!("{place}/{name}")))
            .collect(),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .flat_map(|(old, new)| losses(old, new, place))
            .collect(),
        // A share is worded afresh from the stored game.
        (Value::String(_), Value::String(_)) if place.ends_with("/shareText") => Vec::new(),
        // A built-in picture's address has the web client's version in it.
        (Value::String(old), Value::String(new))
            if place.ends_with("/icons/src")
                && old.starts_with("/assets/")
                && old.rsplit('/').next() == new.rsplit('/').next() =>
        {
            Vec::new()
        }
        // An open daily round keeps its further digits back.
        (Value::Number(old), Value::Number(new))
            if place.ends_with("/daily/guesses/similarity") =>
        {
            let is_lost = (old.as_f64().unwrap() - new.as_f64().unwrap()).abs() > 0.005;
            Vec::from_iter(is_lost.then(|| format!("{place}: {old} became {new}")))
        }
        _ => Vec::from_iter((old != new).then(|| format!("{place}: {old} became {new}"))),
    }
}

async fn assert_as_released(mut hall: Hall, release: &Path) {
    let telegram = hosting::connect(&mut hall).await;
    hall.resume().await;
    eventually("what was waiting has arrived", async || {
        hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    let promised = read_json(release.join("replies.json"));
    let player = Player::of(
        &hall,
        &hall
            .post(
                "/api/players/recover",
                json!({"code": promised["recoveryCode"]}),
            )
            .await
            .ok(),
    );
    assert_eq!(player.token, promised["token"]);
    for (path, reply) in promised["replies"].as_object().unwrap() {
        assert_eq!(losses(reply, &player.get(path).await.ok(), path), [""; 0]);
    }
    if let Some(key) = promised["operatorKey"].as_str() {
        let operator = hall.with("authorization", &format!("Bearer {key}"));
        for (path, reply) in promised["operatorReplies"].as_object().unwrap() {
            assert_eq!(losses(reply, &operator.get(path).await.ok(), path), [""; 0]);
        }
        hosting::assert_the_post_comes(&hall, &telegram).await;
    }
    assert_eq!(
        hall.player("New")
            .await
            .submit(TODAY, "N", &STRAIGHT[..1])
            .await
            .ok()["rank"],
        2
    );
    assert_eq!(player.doantu("con mèo").await["outcome"], "solved");
}

/// An instance that has not started.
async fn with_store_of(profile: Profile, release: &Path) -> Hall {
    let hall = Hall::plan(profile, &[]).await;
    std::fs::create_dir_all(hall.path("data/packs")).unwrap();
    for file in record::PACKS.into_iter().chain(["wordhall.db"]) {
        std::fs::copy(release.join(file), hall.path("data").join(file)).unwrap();
    }
    if let Some(stores) = &hall.stores {
        let dump = AssertSqlSafe(std::fs::read_to_string(release.join("postgres.sql")).unwrap());
        sqlx::raw_sql(dump)
            .execute(&mut sqlx::PgConnection::connect(&stores.postgres).await.unwrap())
            .await
            .unwrap();
        for command in read_json(release.join("redis.json")).as_array().unwrap() {
            stores.redis::<()>(&Vec::from_iter(
                command
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|word| word.as_str().unwrap()),
            ));
        }
    }
    hall
}

async fn every_released_store_opens_whole(profile: Profile) {
    for release in releases() {
        assert_as_released(with_store_of(profile, &release).await, &release).await;
    }
}

async fn every_released_backup_restores(profile: Profile) {
    for release in releases() {
        let hall = Hall::plan(profile, &[]).await;
        hall.command(&["restore", release.join("instance.backup").to_str().unwrap()])
            .ok();
        assert_as_released(hall, &release).await;
    }
}

/// The parts of an OpenAPI document that a program depends on, one to a line.
fn terms(value: &Value, place: String) -> Vec<String> {
    let is_prose = |name: &str| {
        ["description", "summary", "example", "tags", "info"].contains(&name)
            && !place.ends_with("/properties")
    };
    match value {
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !is_prose(name))
            .flat_map(|(name, value)| terms(value, format!("{place}/{name}")))
            .collect(),
        Value::Array(items) => items
            .iter()
            .flat_map(|item| {
                terms(
                    item,
                    format!("{place}/{}", item["name"].as_str().unwrap_or("*")),
                )
            })
            .collect(),
        other => vec![format!("{place} = {other}")],
    }
}

/// A schema's name is in no request or reply.
const RENAMED_SCHEMAS: [(&str, &str); 2] = [
    (
        "doantu_game.ListDailyScheduleResponse",
        "daily.ListDaysResponse",
    ),
    ("doantu_game.ScheduledWord", "daily.CalendarDay"),
];

#[tokio::test(flavor = "multi_thread")]
async fn the_api_keeps_all_that_was_released() {
    let current = terms(
        &Hall::start(Profile::Single)
            .await
            .get("/openapi.json")
            .await
            .ok(),
        String::new(),
    );
    // Two things are spelled otherwise than in v1, for code generators, and describe the same JSON: an optional
    // body is no longer "this or null", and the bonus verdict's choices have names.
    let is_respelled = |term: &String| {
        term.ends_with("/schema/oneOf/*/type = \"null\"")
            || current.contains(&term.replace("/schema/oneOf/*/$ref", "/schema/$ref"))
            || term.starts_with("/components/schemas/BonusVerdict/")
    };
    // These requests take all that they did, and more: a puzzle's code, and a `requestId`.
    let is_widened = |term: &String| {
        term.ends_with("/properties/wordId/format = \"uuid\"")
            || current.contains(&term.replace("schemas/Name\"", "schemas/NewLeague\""))
    };
    for release in releases() {
        let is_kept = |term: &String| {
            current.contains(term)
                || is_widened(term)
                || (release.ends_with("v1") && is_respelled(term))
        };
        let mut released = terms(&read_json(release.join("openapi.json")), String::new());
        for term in &mut released {
            for (old, new) in RENAMED_SCHEMAS {
                *term = term.replace(old, new);
            }
        }
        assert_eq!(
            Vec::from_iter(released.iter().filter(|term| !is_kept(term))),
            [""; 0],
            "these were taken away"
        );
        let bodies = released
            .iter()
            .filter(|term| term.contains("/requestBody/"))
            .filter_map(|term| term.split_once("\"#"));
        for (_, schema) in bodies {
            let is_demand = |term: &&String| {
                term.starts_with(&format!("{}/required/", schema.trim_end_matches('"')))
            };
            assert_eq!(
                current.iter().filter(is_demand).count(),
                released.iter().filter(is_demand).count(),
                "{schema} requires more"
            );
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_released_bots_waiting_update_and_reply_carry_over() {
    let mut hall = with_store_of(Profile::Single, &Path::new(record::FOLDER).join("v2")).await;
    let command = json!({"command": {"name": "doantu_stats", "addressee": null, "argument": ""}});
    let sender = json!({"id": 8, "name": "Minh", "language_code": "en"});
    let event =
        json!({"chat": 8, "is_private": true, "thread": null, "sender": sender, "action": command});
    let reply = json!({
        "chat": 9, "thread": null, "made_at": hall.now(), "note": "<b>a&amp;b</b>", "is_routine": false,
        "board": ["doantu", "<pre>&gt;1</pre>"], "buttons": [{"text": "mèo", "callback_data": "guess:doantu:mèo"}],
    });
    // A reply takes its update's number, so no two waiting items have the same one.
    for (queue, number, value) in [
        ("replies", 1, json!([9, reply])),
        ("inbox", 2, json!([8, event])),
    ] {
        let insert = wordhall_runtime::sql::query("INSERT INTO runtime_queues VALUES ($1, $2, $3)")
            .bind(format!("wordhall:telegram:{queue}"))
            .bind(format!("{number:020}"))
            .bind(value.to_string());
        insert.run(&hall.database()).await.unwrap();
    }
    let telegram = hosting::connect(&mut hall).await;
    hall.resume().await;
    eventually("both are answered", async || {
        !telegram.sent_to(8).is_empty() && !telegram.sent_to(9).is_empty()
    })
    .await;
    assert!(telegram.sent_to(8)[0].text.contains("Played: 0"));
    assert_eq!(
        telegram.sent_to(9)[0].request["text"],
        "<b>a&amp;b</b>\n\n<pre>&gt;1</pre>"
    );
    assert_eq!(
        telegram.shown_in(9)[0].buttons,
        [("mèo".into(), "guess:doantu:mèo".into())]
    );
}
