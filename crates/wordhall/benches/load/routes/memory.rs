//! The memory of one process while a crowd plays every game, in both languages and in chats.

use futures::StreamExt;
use jiff::ToSpan;

use super::player::{self, text};
use super::site::{Site, groups_misses};
use super::timer::Timer;
use super::{USUAL, chat};
use crate::support::{Hall, Player, json};

const PLAYERS: usize = 1000;
const PLAYERS_AT_ONCE: usize = 32;
const PAGES: [&str; 11] = [
    "home",
    "define",
    "challenge",
    "letters",
    "groups",
    "doantu",
    "semantle",
    "noitu",
    "duel",
    "leaderboards",
    "profile",
];

pub async fn every_game_in_play(hall: Hall) {
    let mut site = Site::build(hall, USUAL).await;
    site.hall.crash_and_restart().await;
    report("at the start", &site.hall);

    let timer = Timer::new(&site).await;
    open_pages(&site.hall).await;
    let play = async |_| {
        let player = site.hall.player("Player").await;
        in_vietnamese(&site, &player).await;
        mistype(&player).await;
        against_the_computer(&player).await;
        player::morning(&timer, &site, &player).await;
    };
    futures::stream::iter(0..PLAYERS)
        .for_each_concurrent(PLAYERS_AT_ONCE, play)
        .await;
    chat::commands(&timer, &site, &site.veterans).await;
    next_mornings_recaps(&site).await;
    timer.print_refusals();
    report(&format!("after {PLAYERS} players"), &site.hall);
}

fn report(moment: &str, hall: &Hall) {
    let [resident, of_files, peak] =
        ["VmRSS", "RssFile", "VmHWM"].map(|figure| hall.processes[0].megabytes(figure));
    println!("{moment}: {resident} MB, of which {of_files} MB are files' pages; at most {peak} MB");
}

async fn open_pages(hall: &Hall) {
    for page in PAGES {
        let path = if page == "home" { "" } else { page };
        let html = hall.get(&format!("/{path}")).await.ok();
        let quoted = html.as_str().unwrap().split('"');
        for asset in quoted.filter(|text| text.starts_with("/assets/")) {
            hall.get(asset).await.ok();
        }
    }
}

async fn in_vietnamese(site: &Site, player: &Player) {
    let challenge = json!({
        "challengeId": format!("{}-vi", site.today),
        "language": "vi",
        "wordHistory": ["học sinh"],
    });
    player.post("/api/challenge/progress", challenge).await.ok();
    let guess = json!({"word": "gia đình", "language": "vi"});
    player.post("/api/letters/daily/guess", guess).await.ok();
    let groups = player.get("/api/groups/daily?language=vi").await.ok();
    let mut guess = groups_misses(&groups).remove(0);
    guess["language"] = "vi".into();
    player.post("/api/groups/daily/guess", guess).await.ok();
}

async fn mistype(player: &Player) {
    for (game, word) in [("doantu", "hoc sinhh"), ("semantle", "housse")] {
        let reply = player.daily(game, word).await;
        assert_eq!(reply["outcome"], "not_in_vocabulary");
    }
}

/// Each has the dictionary searched for its best words.
async fn next_mornings_recaps(site: &Site) {
    let mut recaps = Vec::new();
    for (language, words) in [("en", ["cat", "house"]), ("vi", ["mèo", "học sinh"])] {
        let challenge_id = format!("{}-{language}", site.today);
        for word in words {
            let player = site.hall.player("Player").await;
            let game = json!({
                "challengeId": challenge_id,
                "language": language,
                "wordHistory": [word],
                "initials": "ABC",
            });
            player.post("/api/challenge/submit", game).await.ok();
            recaps.push((player, format!("/api/challenge/{challenge_id}/recap")));
        }
    }
    site.hall
        .set_time(&format!("{}T08:00:00Z", site.today + 1.day()));
    for (player, path) in recaps {
        assert!(player.get(&path).await.ok()["bestPlays"][0].is_object());
    }
}

async fn against_the_computer(player: &Player) {
    for (language, word) in [("en", "cat"), ("vi", "mèo")] {
        let wish = json!({"level": "hard", "language": language});
        let duel = player.post("/api/duels", wish).await.expect(201);
        let path = format!("/api/duels/{}/words", text(&duel, "duelId"));
        player
            .post(&path, json!({"turn": 1, "word": word}))
            .await
            .ok();
    }
    let wish = json!({"level": "hard", "word": "học sinh"});
    let room = player.post("/api/noitu/rooms", wish).await.expect(201);
    let path = format!("/api/noitu/rooms/{}/play", text(&room, "code"));
    player.post(&path, json!({"word": "sinh viên"})).await.ok();
}
