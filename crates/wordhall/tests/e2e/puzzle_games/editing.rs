//! Sheets, forms and calendars, and the puzzles that ship.

use std::collections::HashSet;

use super::*;

in_both_profiles!(
    a_faulty_row_is_named_and_a_sound_sheet_is_scheduled,
    an_editors_hints_come_first,
);

async fn a_faulty_row_is_named_and_a_sound_sheet_is_scheduled(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let sheet = format!(
        "March\n\nAnswer\tDay\nspeed\t{TOMORROW}\nzzqzz\ncat\nSpeed\nplant\t{TODAY}\nlemon\tsoon"
    );
    let faults = import(&editor, "game=letters", &sheet)
        .await
        .refused(400, "invalid_sheet")["faults"]
        .to_string();
    for fault in [
        "row 5: \\\"zzqzz\\\" cannot be guessed",
        "row 6: \\\"cat\\\" has 3 letters",
        "row 7: \\\"speed\\\" is also in row 4",
        "row 8: 2031-03-03 has begun",
        "row 9",
    ] {
        assert!(faults.contains(fault), "{fault} in {faults}");
    }
    let twice = format!(
        "{GROUPS_HEADER}\n{}",
        groups_row("").replace("snow", "Pear")
    );
    let refusal = import(&editor, "game=groups", &twice)
        .await
        .refused(400, "invalid_sheet");
    assert_eq!(
        refusal["faults"],
        json!(["row 2: the word \"Pear\" is there twice"])
    );

    let on = |date| format!("{GROUPS_HEADER}\n{}", groups_row(date));
    let days_with_it = async || {
        let calendar = editor
            .get("/api/admin/calendar/groups.en?days=9")
            .await
            .ok();
        let days = calendar["days"].as_array().unwrap().iter();
        json!(Vec::from_iter(
            days.filter(|day| day["own"] == true)
                .map(|day| &day["date"])
        ))
    };
    assert_eq!(
        import(&editor, "game=groups&dryRun=true", &on("2031-03-07"))
            .await
            .ok()["rows"][0]["change"],
        "added"
    );
    assert_eq!(days_with_it().await, json!([]));
    import(&editor, "game=groups", &on("7 March 2031"))
        .await
        .ok();
    assert_eq!(
        import(&editor, "game=groups", &on(TOMORROW)).await.ok()["rows"][0]["change"],
        "moved"
    );
    assert_eq!(days_with_it().await, json!([TOMORROW]));
    let exported = editor
        .get("/api/admin/puzzles/export?game=groups")
        .await
        .ok();
    assert_eq!(
        import(&editor, "game=groups", exported.as_str().unwrap())
            .await
            .ok()["unchanged"],
        1
    );

    let lan = hall.player("Lan").await;
    let preview = editor
        .post(
            "/api/admin/games/groups.en/custom",
            json!({"date": TOMORROW, "preview": true}),
        )
        .await
        .expect(201);
    let preview = format!("/api/groups/puzzles/{}", preview["code"].as_str().unwrap());
    assert!(
        lan.get(&preview).await.ok()["words"]
            .to_string()
            .contains("snow")
    );
    assert_eq!(
        editor.get("/api/admin/games/groups.en/custom").await.ok()["puzzles"],
        json!([])
    );

    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    guess(&lan, "groups", json!({"words": GROUPS[0].1}))
        .await
        .ok();
    let path = "/api/admin/games/groups.en/puzzles";
    let listed = editor.get(&format!("{path}?onlyOwn=true")).await.ok()["puzzles"][0].take();
    let edit = async |column: &str, text: &str, version: i64| {
        let mut cells = listed["cells"].clone();
        cells[column] = text.into();
        editor
            .post(path, json!({"cells": cells, "expectedVersion": version}))
            .await
    };
    edit("words2", "red, blue, pink, teal", 1)
        .await
        .refused(400, "invalid_sheet");
    edit("group1", "In an orchard", 1).await.ok();
    edit("group1", "Sweet", 1).await.refused(409, "stale_move");
    assert_eq!(
        lan.get("/api/groups/daily").await.ok()["found"][0]["title"],
        "In an orchard"
    );
    hall.set_time("2031-03-05T12:00:00Z");
    lan.get(&preview).await.refused(404, "unknown_code");
}

#[tokio::test]
async fn a_large_sheet_can_change_every_one_of_its_rows() {
    const ROWS: usize = 1500;
    let hall = Hall::start(Profile::Single).await;
    let editor = hall.key(&["puzzles"]);
    for (letter, change) in [("a", "added"), ("b", "changed")] {
        let (note, path) = (letter.repeat(500), letter.repeat(970));
        let mut sheet = format!("{GROUPS_HEADER};name;note;link");
        for number in 0..ROWS {
            let row = groups_row("");
            sheet += &format!("\n{row};puzzle {number};{note};https://example.com/{path}");
        }
        let report = import(&editor, "game=groups", &sheet).await.ok();
        assert_eq!(column(&report["rows"], "change"), json!(vec![change; ROWS]));
        assert!(report["rows"][0]["differences"].to_string().contains(&note));
    }
}

async fn an_editors_hints_come_first(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let sheet = |hints| format!("word;hints;date\nsourdough;{hints};{TOMORROW}");
    for hints in ["oven, zzqzz", "Sourdough"] {
        import(&editor, "game=semantle", &sheet(hints))
            .await
            .refused(400, "invalid_sheet");
    }
    let numbered =
        format!("word,Hint 2,Hint 1,Hint 3,date\nsourdough,oven,kitchen,bread,{TOMORROW}");
    let mixed = format!("word,Hint 3,Hints,date\nsourdough,bread,\"kitchen, oven\",{TOMORROW}");
    for sheet in [sheet("kitchen, oven, bread"), numbered, mixed] {
        let preview = import(&editor, "game=semantle&dryRun=true", &sheet)
            .await
            .ok();
        assert_eq!(preview["warnings"], json!([]));
        assert_eq!(
            preview["rows"][0]["differences"][0],
            json!({"column": "hints", "before": "", "after": "kitchen, oven, bread"})
        );
    }
    import(&editor, "game=semantle", &sheet("kitchen, oven, bread"))
        .await
        .ok();
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    let hint = async |player: &Player| {
        player
            .post("/api/semantle/daily/hint", json!({}))
            .await
            .ok()["hint"]["word"]
            .take()
    };
    let lan = hall.player("Lan").await;
    assert_eq!(
        [hint(&lan).await, hint(&lan).await, hint(&lan).await],
        ["kitchen", "oven", "bread"]
    );
    // A hint is always nearer than the best word so far.
    let minh = hall.player("Minh").await;
    minh.daily("semantle", "oven").await;
    assert_eq!(hint(&minh).await, "bread");
}

#[tokio::test(flavor = "multi_thread")]
async fn every_shipped_puzzle_passes_an_editors_checks_and_no_group_returns() {
    let hall = Hall::start(Profile::Single).await;
    let editor = hall.key(&["puzzles"]);
    let data =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../services/puzzle-games/data");
    let read = |name: String| std::fs::read_to_string(data.join(name)).unwrap();
    for language in ["en", "vi"] {
        let check = async |game, sheet: String| {
            let report = import(
                &editor,
                &format!("game={game}&language={language}&dryRun=true"),
                &sheet,
            )
            .await
            .body;
            pick(&report, ["faults", "imported"])
        };
        let words = read(format!("letters/{language}.txt"));
        assert_eq!(
            check("letters", format!("word\n{words}")).await,
            json!([[], 1100])
        );

        let files =
            Vec::from_iter((1..=12).map(|month| read(format!("groups/{language}/{month:02}.tsv"))));
        let rows = files.iter().flat_map(|file| file.lines().skip(1));
        let groups = Vec::from_iter(rows.map(|row| row.splitn(3, '\t').last().unwrap()));
        let puzzles = Vec::from_iter(groups.chunks(4).map(|groups| groups.join("\t")));
        let sheet = format!(
            "{}\n{}",
            GROUPS_HEADER.replace(';', "\t"),
            puzzles.join("\n")
        );
        assert_eq!(check("groups", sheet).await, json!([[], 366]));
        let mut seen = HashSet::new();
        for (title, words) in groups.iter().map(|group| group.split_once('\t').unwrap()) {
            let mut words = Vec::from_iter(words.split(", "));
            words.sort();
            assert!(seen.insert(vec![title]) && seen.insert(words), "{title}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operators_contest_may_have_a_games_name() {
    let hall = Hall::start_with(Profile::Single, &[("WORDHALL_GAMES", "groups,define")]).await;
    let contest =
        json!({"title": "Mailbag", "order": "high", "combine": "sum", "periods": ["day"]});
    hall.key(&["contests"])
        .put("/api/admin/contests/letters", contest)
        .await
        .ok();
    let contests = hall.get("/api/contests").await.ok();
    assert_eq!(
        column(&contests["contests"], "id"),
        json!([
            "define",
            "bonus",
            "daily.points",
            "groups.en",
            "groups.vi",
            "letters"
        ])
    );
    hall.get("/api/leaderboards/letters.today").await.ok();
    assert_eq!(
        hall.get("/api/info").await.ok()["games"],
        json!(["groups", "define"])
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn services_that_run_apart_do_without_one_that_has_no_url() {
    let mut hall = Hall::plan(Profile::Apart, &[]).await;
    hall.settings.remove("WORDHALL_PUZZLE_GAMES_URL");
    hall.processes
        .retain(|process| process.arguments[1] != "puzzle-games");
    hall.resume().await;
    let lan = hall.player("Lan").await;
    assert!(
        !lan.get("/api/info").await.ok()["games"]
            .to_string()
            .contains("letters")
    );
    lan.get("/api/letters/daily")
        .await
        .refused(404, "not_found");
    lan.get("/api/players/me/export").await.ok();
    lan.send("DELETE", "/api/players/me", "").await.expect(204);
    hall.settle().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn a_game_that_would_miss_erasures_fails_the_checks() {
    let mut hall = Hall::start(Profile::Apart).await;
    let owner = hall.staff("owner").await;
    let players = hall.process("players");
    players.kill();
    players.settings.remove("WORDHALL_PUZZLE_GAMES_URL");
    players.spawn();
    players.wait_until_ready();
    let advice = "give the players service WORDHALL_PUZZLE_GAMES_URL";
    assert!(hall.command(&["doctor"]).stdout.contains(advice));
    eventually("the console names the setting", async || {
        let report = owner.get("/api/admin/health").await;
        report.body.to_string().contains(advice)
    })
    .await;
}
