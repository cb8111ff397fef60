//! Every route of a player.

use jiff::ToSpan;
use wordhall_runtime::sql::query;

use super::site::{MISSES, Site, WORD_GAMES, groups_misses};
use super::timer::Timer;
use crate::stand_ins::bot_api;
use crate::support::words::{STRAIGHT, never_daily, submission};
use crate::support::*;

pub async fn morning(timer: &Timer, site: &Site, player: &Player) {
    let friend = timer.post(&site.hall, "/api/players", json!({})).await;
    let friend = Player::of(&site.hall, &friend);
    for path in ["/healthz", "/readyz", "/api/info", "/api/contests"] {
        timer.get(player, path).await;
    }
    define(timer, site, player).await;
    challenge(timer, site, player).await;
    for (game, room) in WORD_GAMES.into_iter().zip(&site.rooms) {
        word_game(timer, player, game).await;
        rooms(timer, player, game, room).await;
    }
    letters(timer, player, &friend).await;
    groups(timer, player, &friend).await;
    chains(timer, player).await;
    duels(timer, player, &friend).await;
    boards(timer, site, player).await;
    leagues(timer, site, player, &friend).await;
    profile(timer, site, player, &friend).await;
}

pub fn text<'a>(reply: &'a Value, field: &str) -> &'a str {
    reply[field]
        .as_str()
        .unwrap_or_else(|| panic!("no {field} in {reply}"))
}

async fn define(timer: &Timer, site: &Site, player: &Player) {
    let word_id = timer.get(player, "/api/define/today").await["wordId"].take();
    let with = |guess: &str| json!({"wordId": word_id, "guess": guess, "playerId": player.id, "attemptNumber": 1});
    timer.post(player, "/api/define/guess", with("the")).await;
    timer.post(player, "/api/define/pass", with("")).await;
    timer
        .post(
            player,
            "/api/define/guess (the last)",
            with(&site.define_answer),
        )
        .await;
    for action in ["hint", "check-guess", "skip"] {
        timer
            .post(player, &format!("/api/bonus/{action}"), with("the"))
            .await;
    }
    timer.get(player, "/api/define/today (ended)").await;
    timer.get(player, "/api/define/days").await;
    timer
        .get(player, &format!("/api/define/days/{TODAY}"))
        .await;
    timer
        .post(player, "/api/shares", json!({"game": "define"}))
        .await;
}

async fn challenge(timer: &Timer, site: &Site, player: &Player) {
    let today = site.today.to_string();
    let game = |words: usize| submission(&today, "VET", &STRAIGHT[..words]);
    timer.get(player, "/api/challenge/today").await;
    timer.post(player, "/api/challenge/replay", game(6)).await;
    timer.post(player, "/api/challenge/progress", game(6)).await;
    timer.post(player, "/api/challenge/submit", game(12)).await;
    timer
        .get(player, &format!("/api/challenge/{today}-en"))
        .await;
    timer
        .get(player, &format!("/api/challenge/{today}-en/recap"))
        .await;
    timer
        .get(
            player,
            &format!("/api/challenge/{TODAY}-en/recap (a closed day)"),
        )
        .await;
    timer
        .get(
            player,
            &format!("/api/challenge/games?from={}", site.today - 30.days()),
        )
        .await;
}

async fn word_game(timer: &Timer, player: &Player, game: &str) {
    let guess = json!({"word": never_daily(game, 1)[0]});
    for round in [format!("/api/{game}"), format!("/api/{game}/daily")] {
        timer
            .post(player, &format!("{round}/guess"), guess.clone())
            .await;
        timer.get(player, &round).await;
        timer
            .post(player, &format!("{round}/hint"), json!({}))
            .await;
        timer
            .post(player, &format!("{round}/giveup"), json!({}))
            .await;
        timer.get(player, &format!("{round}/stats")).await;
    }
    for path in ["guesses", "latest", "daily (ended)"] {
        timer.get(player, &format!("/api/{game}/{path}")).await;
    }
}

async fn rooms(timer: &Timer, player: &Player, game: &str, room: &str) {
    let held = timer.get(player, room).await["guessCount"]
        .as_u64()
        .unwrap();
    let word = never_daily(game, held as usize + 50).pop();
    timer
        .post(player, &format!("{room}/guess"), json!({ "word": word }))
        .await;
    timer
        .stream(player, &format!("{room}/stream?changes=true"))
        .await;
    let own = timer
        .post(player, &format!("/api/{game}/rooms"), json!({}))
        .await;
    for action in ["hint", "giveup"] {
        let path = format!("/api/{game}/rooms/{}/{action}", text(&own, "code"));
        timer.post(player, &path, json!({})).await;
    }
}

async fn letters(timer: &Timer, player: &Player, friend: &Player) {
    timer.get(player, "/api/letters/daily").await;
    for (word, note) in MISSES.into_iter().zip(["", "", "", "", "", "(the last)"]) {
        timer
            .post(
                player,
                &format!("/api/letters/daily/guess {note}"),
                json!({ "word": word }),
            )
            .await;
    }
    own_puzzle(
        timer,
        [player, friend],
        "letters",
        json!({"word": "speed"}),
        json!({"word": "fjord"}),
    )
    .await;
}

async fn groups(timer: &Timer, player: &Player, friend: &Player) {
    let misses = groups_misses(&timer.get(player, "/api/groups/daily").await);
    for (miss, note) in misses.into_iter().zip(["", "", "", "(the last)"]) {
        timer
            .post(player, &format!("/api/groups/daily/guess {note}"), miss)
            .await;
    }
    let groups = Vec::from_iter(["a", "b", "c", "d"].map(|title| {
        json!({"title": title, "words": (["x", "y", "z", "w"].map(|end| format!("{title}{end}")))})
    }));
    let guess = json!({"words": groups[0]["words"]});
    own_puzzle(
        timer,
        [player, friend],
        "groups",
        json!({ "groups": groups }),
        guess,
    )
    .await;
}

async fn own_puzzle(
    timer: &Timer,
    [maker, friend]: [&Player; 2],
    game: &str,
    puzzle: Value,
    guess: Value,
) {
    timer
        .get(maker, &format!("/api/{game}/daily (ended)"))
        .await;
    timer.get(maker, &format!("/api/{game}/daily/stats")).await;
    let made = timer
        .post(maker, &format!("/api/{game}/puzzles"), puzzle)
        .await;
    let path = format!("/api/{game}/puzzles/{}", text(&made, "code"));
    timer.post(friend, &format!("{path}/guess"), guess).await;
    timer.get(maker, &path).await;
}

async fn chains(timer: &Timer, player: &Player) {
    let made = timer
        .post(player, "/api/noitu/rooms", json!({"word": "học sinh"}))
        .await;
    let room = format!("/api/noitu/rooms/{}", text(&made, "code"));
    timer
        .post(
            player,
            &format!("{room}/play"),
            json!({"word": "sinh viên"}),
        )
        .await;
    timer.get(player, &room).await;
    timer.stream(player, &format!("{room}/stream")).await;
    timer.post(player, &format!("{room}/skip"), json!({})).await;
    timer.get(player, "/api/noitu/words/học%20sinh").await;
    timer
        .post(player, "/api/noitu/proposals", json!({"word": "mèo sinh"}))
        .await;
}

async fn duels(timer: &Timer, player: &Player, friend: &Player) {
    let made = timer.post(player, "/api/duels", json!({})).await;
    let duel = format!("/api/duels/{}", text(&made, "duelId"));
    timer
        .get(
            friend,
            &format!("/api/duels/invitations/{}", text(&made, "inviteCode")),
        )
        .await;
    timer
        .post(
            friend,
            "/api/duels/join",
            json!({"inviteCode": made["inviteCode"]}),
        )
        .await;
    timer
        .post(
            player,
            &format!("{duel}/words"),
            json!({"turn": 1, "word": "cat"}),
        )
        .await;
    timer.get(player, &duel).await;
    timer.stream(player, &format!("{duel}/stream")).await;
    timer
        .post(player, &format!("{duel}/resign"), json!({}))
        .await;
    let rematch = timer
        .post(player, &format!("{duel}/rematch"), json!({}))
        .await;
    timer
        .post(
            friend,
            &format!("/api/duels/{}/accept", text(&rematch, "duelId")),
            json!({}),
        )
        .await;
    timer.get(player, "/api/duels").await;
}

async fn boards(timer: &Timer, site: &Site, player: &Player) {
    let result = json!({"playerId": player.id, "key": "key", "score": 500_000});
    timer
        .post(&site.owner, "/api/admin/contests/crossword/results", result)
        .await;
    for board in [
        "define.all",
        "define.all?around=me (around me)",
        "crossword.today?around=me (distinct scores)",
        "daily.points.week (points)",
        &format!(
            "define.all?league={} (a league)",
            text(&site.league, "leagueId")
        ),
        "define.today/spread",
        "crossword.today/spread (distinct scores)",
    ] {
        timer
            .get(player, &format!("/api/leaderboards/{board}"))
            .await;
    }
    timer
        .stream(player, "/api/leaderboards/define.all/stream")
        .await;
}

async fn leagues(timer: &Timer, site: &Site, player: &Player, friend: &Player) {
    let league = format!("/api/leagues/{}", text(&site.league, "leagueId"));
    timer
        .post(player, "/api/leagues", json!({"name": "Family"}))
        .await;
    timer.get(player, "/api/leagues").await;
    timer.get(player, &format!("{league}/members")).await;
    timer
        .get(
            friend,
            &format!("/api/leagues/invitations/{}", text(&site.league, "code")),
        )
        .await;
    timer
        .post(
            friend,
            "/api/leagues/join",
            json!({"code": site.league["code"]}),
        )
        .await;
    timer
        .send(friend, &format!("DELETE {league}/membership"), "")
        .await;
}

async fn profile(timer: &Timer, site: &Site, player: &Player, friend: &Player) {
    for path in ["", "/stats", "/withheld", "/export"] {
        timer.get(player, &format!("/api/players/me{path}")).await;
    }
    timer
        .send(player, "PATCH /api/players/me", json!({"name": "Renamed"}))
        .await;
    timer
        .post(player, "/api/players/me/link-code", json!({}))
        .await;
    let code = timer
        .post(player, "/api/players/me/recovery-code", json!({}))
        .await;
    timer
        .post(
            &site.hall,
            "/api/players/recover",
            json!({"code": code["code"]}),
        )
        .await;
    timer
        .post(
            friend,
            "/api/players/me/sign-out-others",
            json!({"requestId": friend.id}),
        )
        .await;
    timer
        .post(&site.hall, "/api/players/sign-out", json!({}))
        .await;
    let fields = [
        ("auth_date", (site.hall.now() / 1000).to_string()),
        ("user", json!({"id": 7, "first_name": "Lan"}).to_string()),
    ];
    let launch = json!({"initData": bot_api::init_data(bot_api::TOKEN, &fields)});
    timer
        .post(&site.hall, "/api/players/telegram", launch)
        .await;
}

/// The player's whole history goes to a member who has none, and is then erased.
pub async fn link_and_leave(timer: &Timer, site: &Site, player: &Player, number: usize) {
    let claims = json!({"sub": format!("reader {number}"), "exp": site.hall.now() / 1000 + 60});
    let member = timer
        .post(&site.hall, "/api/players/sso", host::token(claims.clone()))
        .await;
    let member = Player::of(&site.hall, &member);
    let written = bytes_written(&site.hall).await;
    timer
        .post(player, "/api/players/sso (a link)", host::token(claims))
        .await;
    let started = timer.start();
    site.hall.settle().await;
    timer.record("in the background after a link", started.elapsed());
    let megabytes = (bytes_written(&site.hall).await - written) / 1_000_000;
    println!("a link on {} wrote {megabytes} MB", site.today);
    timer.send(&member, "DELETE /api/players/me", "").await;
    let started = timer.start();
    site.hall.settle().await;
    timer.record("in the background after an erasure", started.elapsed());
}

/// To PostgreSQL's log, or to SQLite's files.
async fn bytes_written(hall: &Hall) -> i64 {
    if hall.settings.contains_key("DATABASE_URL") {
        let position = query("SELECT CAST(pg_current_wal_lsn() - '0/0' AS BIGINT)");
        return position.one::<(i64,)>(&hall.database()).await.unwrap().0;
    }
    let counts = std::fs::read_to_string(format!("/proc/{}/io", hall.processes[0].id())).unwrap();
    let count = counts
        .lines()
        .find_map(|line| line.strip_prefix("write_bytes: "));
    count.unwrap().parse().unwrap()
}
