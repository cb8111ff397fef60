use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    an_import_is_all_or_nothing,
    a_begun_day_changes_only_in_its_wording,
    word_rules_start_tomorrow,
    players_are_renamed_banned_and_struck_off,
);

const HEADER: &str = "word,definition,equivalents,sentence,etymology,date";
const SOUND: &str = "teapot,A vessel for a hot drink,\"kettle, urn\",Pour from the ___.,From Chinese and Old English";

async fn an_import_is_all_or_nothing(profile: Profile) {
    let hall = Hall::start(profile).await;
    let import = |text: &[u8], flags: &[&str]| {
        hall.command(&[&["puzzles", "import", &hall.file("sheet.csv", text)], flags].concat())
    };
    let is_scheduled = || {
        hall.command(&["schedule", "list", "--days", "60"])
            .ok()
            .contains("2031-04-03  chosen    teapot")
    };

    let faulty = format!(
        "{HEADER}\n{SOUND},2031-04-03\nxqzzy,a,b,c,d,\n\nteapot,a,b,c,d,\nsock,a,b,c,d,{TODAY}\nmug,a,b,c,d,05/04/2031\n"
    );
    let faults =
        import(faulty.as_bytes(), &[]).fails_with("nothing was imported, because of the 4 faults");
    for fault in [
        "row 3: \"xqzzy\" is not in",
        "row 5: \"teapot\" is also in row 2",
        "row 6: 2031-03-03 has begun",
        "row 7: \"05/04/2031\" could be",
    ] {
        assert!(faults.contains(fault), "{faults}");
    }
    let warned = import(
        format!("{HEADER}\nsock,Socks,b,c,,\n").as_bytes(),
        &["--dry-run"],
    )
    .ok();
    assert!(
        warned.contains("row 2: the definition clue gives the answer away")
            && warned.contains("the etymology clue is missing")
    );
    let clean = import(
        format!("{HEADER}\n{SOUND},2031-04-03\n").as_bytes(),
        &["--dry-run"],
    )
    .ok();
    assert!(!is_scheduled());

    let as_saved = "\u{FEFF}March;;;;;\r\n\r\nWord;DEFINITION;Equivalents;In a sentence;Etymology;Date\r\n;;;;;\r\n\
        teapot;A vessel for a hot drink;kettle, urn;Pour from the ___.;From Chinese and Old English;03.04.2031\r\n";
    let as_saved: Vec<u8> = as_saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    import(&as_saved, &[]).fails_with("--date-order dmy");
    assert_eq!(
        import(&as_saved, &["--date-order", "dmy", "--dry-run"]).ok(),
        clean
    );
    import(&as_saved, &["--date-order", "dmy"]).ok();
    assert!(is_scheduled());
}

async fn a_begun_day_changes_only_in_its_wording(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    let mut before = player.define(&words::WRONG).await["game"].clone();
    hall.command(&["schedule", "set", TODAY, "abrupt"])
        .fails_with("has begun");
    hall.command(&["schedule", "set", TOMORROW, "teapot"])
        .fails_with("there is no puzzle");
    let rewritten = json!([{"word": answer, "definition": "Rewritten"}]).to_string();
    hall.command(&["puzzles", "import", &hall.file("puzzles.json", rewritten)])
        .ok();
    before["clues"][0]["text"] = "Rewritten".into();
    assert_eq!(player.define(&[]).await["game"], before);

    let tomorrow = || {
        hall.command(&["schedule", "list", "--days", "2"])
            .ok()
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    let forecast = tomorrow();
    hall.command(&["schedule", "set", TOMORROW, "abrupt"]).ok();
    assert_eq!(tomorrow(), format!("{TOMORROW}  chosen    abrupt"));
    hall.command(&["schedule", "clear", TOMORROW]).ok();
    assert_eq!(tomorrow(), forecast);
}

async fn word_rules_start_tomorrow(profile: Profile) {
    let hall = Hall::start(profile).await;
    hall.command(&["schedule", "set", TOMORROW, "abrupt"]).ok();
    hall.command(&["words", "allow", "Xqzzy"]).ok();
    hall.command(&["words", "deny", "cat", "abrupt"]).ok();
    assert!(
        hall.command(&["words", "list"])
            .ok()
            .contains(&format!("xqzzy: allowed from {TOMORROW}"))
    );
    hall.set_time(&format!("{TOMORROW}T00:01:00Z"));
    for (day, word, status) in [
        (TODAY, "cat", 200),
        (TODAY, "xqzzy", 400),
        (TOMORROW, "cat", 400),
        (TOMORROW, "xqzzy", 200),
    ] {
        hall.post("/api/challenge/replay", words::submission(day, "", &[word]))
            .await
            .expect(status);
    }
    // A denied answer would be refused as a non-word, so its day gets another.
    assert_eq!(
        hall.player("Lan").await.define(&[&hall.answer()]).await["outcome"],
        "correct"
    );
}

async fn players_are_renamed_banned_and_struck_off(profile: Profile) {
    let hall = Hall::start(profile).await;
    let cheat = hall.player("=HYPERLINK(\"x\")").await;
    let honest = hall.player("Đạt, Lê").await;
    let scores = [
        cheat.submit(TODAY, "C", &STRAIGHT).await.ok(),
        honest.submit(TODAY, "D", &["cat"]).await.ok(),
    ]
    .map(|reply| reply["score"].clone());
    let expected = format!(
        "\u{FEFF}\"rank\",\"name\",\"score\",\"player_id\"\n1,\"'=HYPERLINK(\"\"x\"\")\",{},\"{}\"\n2,\"Đạt, Lê\",{},\"{}\"\n",
        scores[0], cheat.id, scores[1], honest.id
    );
    assert_eq!(
        hall.command(&["boards", "export", "challenge.en.all"]).ok(),
        expected
    );
    assert!(
        hall.command(&["players", "find", "HYPER"])
            .ok()
            .starts_with(&cheat.id)
    );

    let shows = async |names: Value| {
        let board = async || {
            column(
                &hall.get("/api/leaderboards/challenge.en.all").await.ok()["entries"],
                "name",
            )
        };
        eventually(&format!("the board shows {names}"), async || {
            board().await == names
        })
        .await;
    };
    hall.command(&["players", "rename", &cheat.id, "Plain"])
        .ok();
    shows(json!(["Plain", "Đạt, Lê"])).await;
    hall.command(&["players", "ban", &cheat.id]).ok();
    cheat.get("/api/define/today").await.refused(403, "banned");
    shows(json!(["Đạt, Lê"])).await;
    hall.command(&["players", "unban", &cheat.id]).ok();
    shows(json!(["Plain", "Đạt, Lê"])).await;
    hall.command(&["boards", "remove", "challenge.en.today", &cheat.id])
        .ok();
    cheat
        .submit(TODAY, "C", &["fish"])
        .await
        .refused(409, "already_submitted");
    shows(json!(["Đạt, Lê"])).await;

    let mut other_secret = hall.settings.clone();
    other_secret.insert("WORDHALL_SECRET".into(), "x".repeat(32));
    run(&["players", "ban", &honest.id], &other_secret).fails_with("check WORDHALL_SECRET");
}
