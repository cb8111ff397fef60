//! A Redis that is emptied, added or left out, and backups beside play.

use futures::future::join_all;

use super::*;
use crate::support::words::vietnamese;

apart_only!(
    an_emptied_redis_loses_only_endless_rounds,
    redis_can_be_added_and_not_left_out,
);

mod backups {
    use super::a_backup_during_sign_ins_is_whole;
    in_both_profiles!(a_backup_during_sign_ins_is_whole);
}

async fn an_emptied_redis_loses_only_endless_rounds(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let player = hall.player("Lan").await;
    for day in 3..=8 {
        hall.set_time(&format!("2031-03-0{day}T12:00:00Z"));
        player
            .daily("doantu", &hall.daily_word("doantu").await)
            .await;
    }
    editor
        .put(
            "/api/admin/calendar/doantu/2031-03-10",
            json!({"word": "con mèo"}),
        )
        .await
        .ok();
    let room = new_room(&player, "elephant").await;
    player.doantu(vietnamese(1)[0]).await;
    let lasting = async || {
        let calendar = editor.get("/api/admin/calendar/doantu").await.ok();
        let daily = player.get("/api/doantu/daily").await.ok();
        [calendar, daily, player.get(&room).await.ok()]
    };
    hall.settle().await;
    let before = lasting().await;
    hall.command(&["doctor"]).ok();

    hall.stores.as_ref().unwrap().redis::<()>(&["FLUSHDB"]);
    assert_eq!(lasting().await, before);
    assert_eq!(daily_streak(&player).await, 6);
    assert_eq!(player.get("/api/doantu").await.ok()["guessCount"], 0);
    let loss = "open endless rounds were lost";
    eventually("the log says so", async || hall.logs().contains(loss)).await;
    assert!(hall.command(&["doctor"]).stdout.contains(loss));
}

async fn redis_can_be_added_and_not_left_out(_: Profile) {
    let mut hall = Hall::start(Profile::Single).await;
    let player = hall.player("Lan").await;
    player
        .daily("doantu", &hall.daily_word("doantu").await)
        .await;
    player.doantu(vietnamese(1)[0]).await;
    hall.settle().await;
    let export = player.get("/api/players/me/export").await.ok();

    let stores = StoreUrls::fresh().await;
    hall.set("REDIS_URL", &stores.redis);
    let file = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &file])
        .fails_with("has not used that Redis");
    hall.crash_and_restart().await;
    assert_eq!(player.get("/api/players/me/export").await.ok(), export);
    assert!(stores.redis::<bool>(&["EXISTS", &format!("doantu:game:{}", player.id)]));

    hall.process("gateway").kill();
    hall.set("REDIS_URL", "");
    hall.command(&["serve"]).fails_with("so set REDIS_URL");
    hall.command(&["backup", &file])
        .fails_with("so set REDIS_URL");
    assert!(!hall.path("saved.backup").exists());
}

async fn a_backup_during_sign_ins_is_whole(profile: Profile) {
    const GUESTS: usize = 30;
    let hall = Hall::start_with(profile, &[host::SIGN_IN]).await;
    let mut guests = Vec::new();
    for number in 0..GUESTS {
        host::sign_in(&hall, &format!("reader {number}")).await;
        let guest = hall.player("Guest").await;
        guest.doantu(vietnamese(1)[0]).await;
        guests.push(guest);
    }
    // Enough keys that a backup reads them in many pieces.
    let subjects = Vec::from_iter((0..5000).map(|number| format!("other{number}")));
    hall.seed_rounds(
        "doantu",
        &Vec::from_iter(subjects.iter().map(String::as_str)),
        "mèo",
    );

    let file = hall.path("saved.backup").display().to_string();
    let backup = {
        let (file, settings) = (file.clone(), hall.settings.clone());
        tokio::task::spawn_blocking(move || run(&["backup", &file], &settings).ok())
    };
    for (number, guest) in guests.iter().enumerate() {
        host::sign_in(guest, &format!("reader {number}")).await;
    }
    backup.await.unwrap();

    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &file]).ok();
    restored.resume().await;
    for hall in [&hall, &restored] {
        hall.settle().await;
        let guesses = async |guest: &Player| {
            guest.at(hall).get("/api/doantu").await.ok()["guessCount"].clone()
        };
        assert_eq!(join_all(guests.iter().map(guesses)).await, [1; GUESTS]);
    }
}
