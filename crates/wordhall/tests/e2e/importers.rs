//! Word lists, vector files, sheets and exports as people really have them.

use std::io::Write;

use crate::support::words::vectors;
use crate::support::*;

fn pack(
    hall: &Hall,
    command: &str,
    language: &str,
    file: impl AsRef<[u8]>,
    flags: &[&str],
) -> Output {
    let path = hall.file("input", file);
    hall.command(&[&["pack", command, &path, "--language", language], flags].concat())
}

async fn replay(hall: &Hall, language: &str, word: &str) -> Value {
    let history = json!({"challengeId": format!("{TODAY}-{language}"), "language": language, "wordHistory": [word]});
    hall.post("/api/challenge/replay", history).await.ok()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_word_list_may_have_counts_capitals_or_stems() {
    let hall = Hall::plan(Profile::Single, &[]).await;
    for counted in [
        "huis 912\ntafel 433\n",
        "  912 huis\n  433 tafel\n",
        "1\thuis\t912\n2\ttafel\t4.5\n",
    ] {
        let report = pack(&hall, "words", "nl", counted, &[]).ok();
        assert!(
            report.starts_with("Wrote 2 words") && !report.contains("warning"),
            "{report}"
        );
    }
    let german = "Haus\nTisch\ngehen\nlaufen\nschnell\n";
    assert!(
        pack(&hall, "words", "de", german, &[])
            .ok()
            .contains("add --keep-capitalized")
    );
    assert!(
        pack(&hall, "words", "de", german, &["--keep-capitalized"])
            .ok()
            .starts_with("Wrote 5 words")
    );
    assert!(
        pack(&hall, "words", "nl", "2\nhuis/Z\ntafel/YZ\n", &[])
            .ok()
            .contains("holds only stems")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_language_keeps_its_own_letters() {
    let mut hall = Hall::plan(Profile::Single, &[]).await;
    pack(&hall, "words", "tr", "insan\nkız\nkiz\nmasa\n", &[]).ok();
    pack(&hall, "words", "fr", "coeur\nsœur\n", &[]).ok();
    let russian = "вода\nнога\nлето\nптица\nкошка\n";
    assert!(
        pack(&hall, "words", "ru", russian, &[])
            .ok()
            .contains("turn the snake up, down")
    );
    pack(&hall, "words", "ru", russian, &["--steering", "вв"]).fails_with("four different letters");
    pack(&hall, "words", "ru", russian, &["--steering", "внлп"]).ok();
    hall.resume().await;

    for (language, typed, word) in [
        ("tr", "İnsan", "insan"),
        ("tr", "KIZ", "kız"),
        ("fr", "cœur", "coeur"),
        ("fr", "soeur", "soeur"),
        ("vi", "chaò", "chào"),
        ("vi", "vắc-xin", "vắc xin"),
    ] {
        assert_eq!(
            replay(&hall, language, typed).await["plays"][0]["word"],
            word
        );
    }
    assert_eq!(
        hall.get("/api/challenge/today?language=ru").await.ok()["board"]["steering"],
        "внлп"
    );
    assert_eq!(
        replay(&hall, "ru", "кошка").await["board"]["heading"],
        "right"
    );
    // A rock may stop the snake, and then it has turned if it crashed: its own row has none.
    let turned = replay(&hall, "ru", "нога").await;
    assert!(turned["board"]["heading"] == "down" || turned["plays"][0]["crashed"] == true);
}

#[tokio::test(flavor = "multi_thread")]
async fn odd_vector_rows_are_counted_and_useless_files_refused() {
    let hall = Hall::plan(Profile::Single, &[]).await;
    let odd = [
        vectors("mèo 1 0\n").as_bytes(),
        b"  0.5 1\nab\xE1\xBB 1 1\n",
    ]
    .concat();
    let report = pack(&hall, "import", "vi", odd, &[]).ok();
    assert!(
        report.contains("and 2 tokens that are not words"),
        "{report}"
    );
    hall.command(&["pack", "neighbors", "ab"])
        .fails_with("does not know");

    pack(&hall, "import", "vi", "mèo 1 0\nchó 0 1\n", &[])
        .fails_with("it has 2 words, and needs 120");
    let zeros = vectors("").replace("-1 -1", "0 0");
    pack(&hall, "import", "vi", zeros, &[]).fails_with("all zeros");
    for (start, format) in [
        (&b"PK\x03\x04"[..], "a zip file"),
        (b"\xBA\x16\x4F\x2F", "use the .vec file"),
        (b"\xD0\xCF\x11\xE0", "save the sheet as CSV"),
    ] {
        for command in ["import", "words"] {
            pack(&hall, command, "vi", [start, &[0; 99]].concat(), &[]).fails_with(format);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_encoding_is_named_and_never_guessed() {
    let hall = Hall::start(Profile::Single).await;
    let sheet = hall.file(
        "sheet.csv",
        b"word,definition\nsock,Worn on a foot\nnovice,A little na\xEFve\n",
    );
    let refusal = hall
        .command(&["puzzles", "import", &sheet])
        .fails_with("line 3 is not UTF-8");
    assert!(refusal.contains("--encoding"));
    let listing = hall.command(&["puzzles", "import", &sheet, "--encoding", "windows-1252"]);
    assert!(listing.ok().contains("A little naïve"));
    hall.command(&["puzzles", "import", &sheet, "--encoding", "klingon"])
        .fails_with("give a label");

    let unmarked: Vec<u8> = "kaas\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    pack(&hall, "words", "nl", &unmarked, &[]).fails_with("--encoding");
    pack(&hall, "words", "nl", &unmarked, &["--encoding", "utf-16le"]).ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bots_export_is_read_in_each_usual_shape() {
    let hall = Hall::start(Profile::Single).await;
    let import = |export: Value| {
        hall.command(&[
            "import",
            "doantu-kv",
            &hall.file("export.json", export.to_string()),
        ])
    };
    let stats = json!({"played": 4, "solved": 3});
    let text = stats.to_string();
    for export in [
        json!({"doantu:stats:1": {"value": text}, "doantu:stats:gone": null}),
        json!({"doantu:stats:2": text}),
        json!({"doantu:stats:3": stats}),
        json!([{"_id": "doantu:stats:4", "value": text}]),
        json!([{"_id": {"$oid": "65f0"}, "key": "doantu:stats:5", "value": stats}]),
    ] {
        assert!(
            import(export.clone()).ok().starts_with("Imported: 1."),
            "{export}"
        );
    }
    import(json!({"doantu:stats:6": {"played": 1, "solved": 9}}))
        .fails_with("9 rounds solved, and only 1 played");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_huge_file_is_refused_by_a_stated_limit() {
    let hall = Hall::start(Profile::Single).await;
    pack(&hall, "words", "nl", "a\n".repeat(1_500_001), &[]).fails_with("more than 1500000 words");
    let newlines = hall.file("newlines", "\n".repeat(20_000_000));
    hall.command(&["import", "doantu-kv", &newlines])
        .fails_with("larger than 16 MiB");
    hall.command(&["puzzles", "import", &newlines])
        .fails_with("larger than 8 MiB");

    let mut backup = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let cells = "0,".repeat(1_100_000);
    write!(
        backup,
        "{{\"format\":\"wordhall-backup\",\"version\":1}}\n{{\"row\":[{cells}0]}}\n"
    )
    .unwrap();
    let backup = hall.file("huge.backup", backup.finish().unwrap());
    hall.command(&["restore", &backup])
        .fails_with("line 2 is larger than 64 MiB, or has over 1000000 values");
}
