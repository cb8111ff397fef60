//! Writes a folder of tests/released: one small instance, in every kind of store.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{history, hosting, later_games};
use crate::support::words::STRAIGHT;
use crate::support::*;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
pub const PACKS: [&str; 2] = ["packs/en.words.pack", "packs/vi.vectors.pack"];

/// With `WORDHALL_RECORD_RELEASE=<name>` the folder is kept. Either way it is checked, so this
/// cannot rot between releases.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn a_release_can_be_recorded() {
    let scratch = tempfile::tempdir().unwrap();
    let release = std::env::var("WORDHALL_RECORD_RELEASE")
        .map_or(scratch.path().join("new"), |name| {
            PathBuf::from(FOLDER).join(name)
        });
    std::fs::create_dir(&release).expect("a release is never recorded again");
    std::fs::create_dir(release.join("packs")).unwrap();

    let mut hall = Hall::plan(Profile::Single, &[]).await;
    use_recorded_binary(&mut hall);
    let telegram = hosting::connect(&mut hall).await;
    let player = populate(&mut hall).await;
    let (key, rooms) = hosting::populate(&hall, &telegram, &player).await;
    let operator = hall.with("authorization", &format!("Bearer {key}"));
    history::plan(&hall, &operator).await;
    let later_paths = later_games::play(&hall, &player).await;
    let code = player
        .post("/api/players/me/recovery-code", json!({}))
        .await
        .ok()["code"]
        .clone();
    leave_results_waiting(&mut hall, &player).await;
    let backup = release.join("instance.backup").display().to_string();
    for file in PACKS.into_iter().chain(["wordhall.db"]) {
        std::fs::copy(hall.path("data").join(file), release.join(file)).unwrap();
    }
    hall.command(&["backup", &backup]).ok();
    dump_other_stores(&release, &backup).await;

    hall.resume().await;
    eventually("what was waiting has arrived", async || {
        hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    let mut promised = json!({"token": player.token, "recoveryCode": code, "operatorKey": key});
    let boards = [
        "challenge.en.today",
        "challenge.en.all",
        "define.today",
        "bonus.week",
        "doantu.all",
    ]
    .map(|id| format!("leaderboards/{id}"));
    for path in ["players/me/export", "challenge/today", "doantu"]
        .map(String::from)
        .into_iter()
        .chain(boards)
    {
        promised["replies"][format!("/api/{path}")] =
            player.get(&format!("/api/{path}")).await.ok();
    }
    for path in [
        hosting::player_paths(),
        history::player_paths(),
        rooms,
        later_paths,
    ]
    .concat()
    {
        promised["replies"][&path] = player.get(&path).await.ok();
    }
    for path in hosting::operator_paths(&player)
        .into_iter()
        .chain(history::operator_paths())
        .chain(later_games::operator_paths())
    {
        promised["operatorReplies"][&path] = operator.get(&path).await.ok();
    }
    std::fs::write(release.join("replies.json"), format!("{promised:#}\n")).unwrap();
    std::fs::write(
        release.join("openapi.json"),
        hall.get("/openapi.json").await.ok().to_string(),
    )
    .unwrap();

    let restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &backup]).ok();
    super::assert_as_released(restored, &release).await;
}

/// `WORDHALL_TEST_BINARY` names the release's own build, where that is not this one.
fn use_recorded_binary(hall: &mut Hall) {
    if let Ok(binary) = std::env::var(process::OTHER_BINARY) {
        hall.set(process::OTHER_BINARY, &binary);
    }
}

/// Tiny packs keep the files small.
async fn populate(hall: &mut Hall) -> Player {
    let puzzles = include_str!("../../../../../services/define-game/data/puzzles/b.json");
    let puzzles: Vec<Value> = serde_json::from_str(puzzles).unwrap();
    let answers = Vec::from_iter(
        puzzles
            .iter()
            .map(|puzzle| puzzle["word"].as_str().unwrap()),
    );
    let words = [&STRAIGHT[..], &["abrupt", "absent", "the"], &answers]
        .concat()
        .join("\n");
    hall.command(&[
        "pack",
        "words",
        &hall.file("en.txt", words),
        "--language",
        "en",
    ])
    .ok();
    let fillers = words::vietnamese(200)
        .into_iter()
        .map(|word| format!("{} -1 1\n", word.replace(' ', "_")));
    let vectors = format!("con_mèo 1 0\ncon_chó 1 0.5\n{}", String::from_iter(fillers));
    hall.command(&[
        "pack",
        "import",
        &hall.file("vi.vec", vectors),
        "--language",
        "vi",
    ])
    .ok();
    hall.set_time(history::FIRST_MORNING);
    hall.resume().await;

    let player = hall.player("Đạt").await;
    later_games::plan(hall).await;
    history::play(hall, &player).await;
    let answer = hall.answer();
    let game = &player.define(&["the", &answer]).await["game"];
    player
        .post("/api/bonus/hint", json!({"wordId": game["wordId"]}))
        .await
        .ok();
    player.bonus(game, 1, "the").await.ok();
    let mut submission = words::submission(TODAY, "Đ", &STRAIGHT[..5]);
    submission["clientScore"] = 1.into();
    player.post("/api/challenge/submit", submission).await.ok();
    player
        .post("/api/leagues", json!({"name": "Friends"}))
        .await
        .expect(201);
    let duel = player
        .post("/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    player
        .post(
            &format!("/api/duels/{}/words", duel["duelId"].as_str().unwrap()),
            json!({"turn": 1, "word": "cat"}),
        )
        .await
        .ok();
    hall.seed_rounds("doantu", &[&player.id], "con mèo");
    player.doantu("con chó").await;
    hall.command(&["words", "allow", "xqzzy"]).ok();
    hall.command(&[
        "puzzles",
        "import",
        &hall.file(
            "puzzles.csv",
            format!("word,definition,date\nfish,It swims,{TOMORROW}"),
        ),
    ])
    .ok();
    player
}

/// Stops the instance with an entry in an outbox of each store.
async fn leave_results_waiting(hall: &mut Hall, player: &Player) {
    let mut cut_off = Process::new(vec!["serve".into()], hall.settings.clone());
    cut_off.settings.insert(
        "WORDHALL_LEADERBOARD_URL".into(),
        format!("http://{}", free_address()),
    );
    hall.process("gateway").kill();
    cut_off.spawn();
    cut_off.wait_until_ready();
    player
        .insist("PATCH", "/api/players/me", json!({"name": "Lê Đạt"}))
        .await
        .ok();
    let solver = hall.player("Lan").await;
    hall.seed_rounds("doantu", &[&solver.id], "con chó");
    solver.doantu("con chó").await;
    solver.define(&[&hall.answer()]).await;
    solver
        .post("/api/doantu/daily/giveup", json!({}))
        .await
        .ok();
    cut_off.signal("TERM");
    assert!(cut_off.wait().success() && !hall.path("data/wordhall.db-wal").exists());
}

async fn dump_other_stores(release: &Path, backup: &str) {
    let mut hall = Hall::plan(Profile::Apart, &[]).await;
    use_recorded_binary(&mut hall);
    hall.command(&["restore", backup]).ok();
    let stores = hall.stores.as_ref().unwrap();
    let dump = Command::new("pg_dump")
        .args(["--no-owner", "--inserts", &stores.postgres])
        .output()
        .unwrap();
    assert!(dump.status.success());
    let dump = String::from_utf8(dump.stdout).unwrap();
    let statements = dump
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with(['-', '\\']));
    std::fs::write(
        release.join("postgres.sql"),
        String::from_iter(statements.map(|line| format!("{line}\n"))),
    )
    .unwrap();

    let mut commands = Vec::new();
    for key in stores.redis::<Vec<String>>(&["KEYS", "*"]) {
        match stores.redis::<String>(&["TYPE", &key]).as_str() {
            "zset" => commands.extend(
                stores
                    .redis::<Vec<String>>(&["ZRANGE", &key, "0", "-1"])
                    .iter()
                    .map(|item| json!(["ZADD", key, "0", item])),
            ),
            _ => commands.push(json!(["SET", key, stores.redis::<String>(&["GET", &key])])),
        }
    }
    std::fs::write(
        release.join("redis.json"),
        format!("{:#}\n", json!(commands)),
    )
    .unwrap();
}
