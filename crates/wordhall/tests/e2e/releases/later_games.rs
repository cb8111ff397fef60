//! What releases after v2 store too: Letters, Groups, Nối từ, puzzles without a day, bylines and a brand.

use crate::puzzle_games::{GROUPS, GROUPS_HEADER, groups_row, import};
use crate::support::*;

/// Before today has begun.
pub async fn plan(hall: &Hall) {
    let editor = hall.key(&["puzzles"]);
    let letters = format!("word,title,author,date\nmango,Fruit week,The desk,{TODAY}");
    import(&editor, "game=letters", &letters).await.ok();
    let groups = format!("{GROUPS_HEADER}\n{}", groups_row(TODAY));
    import(&editor, "game=groups", &groups).await.ok();
}

/// Returns the paths at which the player sees what was stored.
pub async fn play(hall: &Hall, player: &Player) -> Vec<String> {
    let make = async |path: &str, body: Value| {
        let made = player.post(path, body).await.expect(201);
        format!("{path}/{}", made["code"].as_str().unwrap())
    };
    let puzzle = make("/api/letters/puzzles", json!({"word": "point"})).await;
    let chain = make("/api/noitu/rooms", json!({"word": "học sinh"})).await;
    let guess = json!({"word": "above"});
    let friend = hall.player("Solver").await;
    friend
        .post(&format!("{puzzle}/guess"), guess.clone())
        .await
        .ok();
    for (path, body) in [
        ("/api/letters/daily/guess", guess),
        ("/api/letters/daily/guess", json!({"word": "mango"})),
        ("/api/groups/daily/guess", json!({"words": GROUPS[0].1})),
        (&format!("{chain}/play"), json!({"word": "sinh viên"})),
        ("/api/noitu/proposals", json!({"word": "mèo sinh"})),
    ] {
        player.post(path, body).await.ok();
    }
    let brand = json!({"brand": {"name": "Morning Words", "accent": "#a02030"}});
    hall.staff("owner")
        .await
        .put("/api/admin/brand", brand)
        .await
        .ok();
    let pages = [
        "/api/letters/daily",
        "/api/groups/daily",
        "/api/leaderboards/letters.en.today",
        "/api/leaderboards/noitu.vi.all",
        "/api/leaderboards/daily.points.all",
        "/manifest.webmanifest",
    ];
    [puzzle, chain]
        .into_iter()
        .chain(pages.map(String::from))
        .collect()
}

pub fn operator_paths() -> [String; 2] {
    [
        "/api/admin/noitu/proposals".into(),
        "/api/admin/calendar/letters.en?days=30".into(),
    ]
}
