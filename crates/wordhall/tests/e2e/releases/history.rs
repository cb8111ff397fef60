//! The days before the one on which a release is recorded, and the plans for those after it.

use crate::support::*;

pub const FIRST_MORNING: &str = "2031-02-26T09:00:00Z";
/// Nobody opens the day between the first two.
const PLAYED_DAYS: [&str; 4] = ["2031-02-26", "2031-02-28", "2031-03-01", "2031-03-02"];

/// Leaves the clock at today's noon. The player gives up on the first day, and wins the others.
pub async fn play(hall: &Hall, player: &Player) {
    for day in PLAYED_DAYS {
        hall.set_time(&format!("{day}T09:00:00Z"));
        player.define(&["the", &hall.answer()]).await;
        player.daily("doantu", "con chó").await;
        if day == PLAYED_DAYS[0] {
            player
                .post("/api/doantu/daily/giveup", json!({}))
                .await
                .ok();
            player.daily("semantle", "would").await;
        } else {
            player
                .daily("doantu", &hall.daily_word("doantu").await)
                .await;
        }
    }
    hall.set_seconds(0);
}

pub async fn plan(hall: &Hall, operator: &Client) {
    let undated = "word,definition\nmango,A fruit\nmagnet,It pulls iron\nhymn,A song";
    hall.command(&["puzzles", "import", &hall.file("undated.csv", undated)])
        .ok();
    hall.command(&["schedule", "set", "2031-03-09", "absent"])
        .ok();
    operator
        .put(
            "/api/admin/calendar/doantu/2031-03-06",
            json!({"word": "con mèo"}),
        )
        .await
        .ok();
    let wording = json!({"definition": "Corrected after its day began"}).to_string();
    operator
        .send(
            "PATCH",
            &format!("/api/admin/define/days/{TODAY}"),
            &wording,
        )
        .await
        .ok();
}

pub fn player_paths() -> Vec<String> {
    let mut paths = vec![
        "/api/define/today".into(),
        "/api/doantu/daily/stats".into(),
        "/api/leaderboards/doantu-daily.all".into(),
    ];
    paths.extend(PLAYED_DAYS.map(|day| format!("/api/doantu/daily?date={day}")));
    paths
}

pub fn operator_paths() -> [String; 4] {
    [
        "/api/admin/calendar/define?days=30".into(),
        "/api/admin/calendar/doantu?days=30".into(),
        format!("/api/admin/define/days/{TODAY}"),
        format!("/api/admin/define/days/{TOMORROW}"),
    ]
}
