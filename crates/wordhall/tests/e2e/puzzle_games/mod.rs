//! Letters and Groups.

mod custom;
mod editing;
mod groups;
mod letters;

use crate::support::*;

/// Plain to hard.
pub const GROUPS: [(&str, [&str; 4]); 4] = [
    ("Fruit", ["apple", "pear", "plum", "fig"]),
    ("Colours", ["red", "blue", "pink", "grey"]),
    ("Tools", ["saw", "drill", "file", "plane"]),
    ("___ball", ["foot", "eye", "snow", "odd"]),
];
pub const GROUPS_HEADER: &str = "group1;words1;group2;words2;group3;words3;group4;words4;date";

pub fn groups_row(date: &str) -> String {
    let cells = GROUPS.map(|(title, words)| format!("{title};{}", words.join(", ")));
    format!("{};{date}", cells.join(";"))
}

pub async fn import(editor: &Client, query: &str, sheet: &str) -> Reply {
    editor
        .send("POST", &format!("/api/admin/puzzles/import?{query}"), sheet)
        .await
}

/// Turns to tomorrow, which has `speed`, `học sinh` and [`GROUPS`].
pub async fn turn_to_known_puzzles(hall: &Hall) {
    let editor = hall.key(&["puzzles"]);
    import(
        &editor,
        "game=letters",
        &format!("word,date\nspeed,{TOMORROW}"),
    )
    .await
    .ok();
    import(
        &editor,
        "game=letters&language=vi",
        &format!("word,date\nhọc sinh,{TOMORROW}"),
    )
    .await
    .ok();
    import(
        &editor,
        "game=groups",
        &format!("{GROUPS_HEADER}\n{}", groups_row(TOMORROW)),
    )
    .await
    .ok();
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
}

async fn guess(player: &Player, game: &str, body: Value) -> Reply {
    player.post(&format!("/api/{game}/daily/guess"), body).await
}
