//! A libFuzzer target for each parser, chosen by `PARSER`. Run it with `scripts/fuzz`.

#![no_main]

#[allow(dead_code)]
#[path = "../crates/wordhall/src/backup/file.rs"]
mod backup;

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use sha2::{Digest, Sha256};
use wordhall_gateway::chat::discord::events;
use wordhall_gateway::chat::event::Event;
use wordhall_gateway::chat::telegram::update;
use wordhall_leaderboard::cursor::Position;
use wordhall_packs::{LanguagePack, VectorPack};
use wordhall_rules::boards::parse_challenge_id;
use wordhall_rules::contests::BoardId;
use wordhall_runtime::Secret;
use wordhall_text::Orthography;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("set PARSER"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match PARSER.as_str() {
        "pack" => pack(bytes),
        "vectors" => vectors(bytes),
        "backup" => backup(bytes),
        "sheet" => sheet(&text),
        "workbook" => workbook(bytes),
        "ods" => ods(bytes),
        "discord" => discord(&text),
        "cursor" => cursor(&text),
        "token" => token(&text),
        "telegram" => telegram(&text),
        "word" => word(&text),
        other => panic!("there is no parser {other}"),
    }
});

/// The input is a pack's text, a NUL and its data. It is sealed here, since no fuzzer guesses a
/// hash.
fn pack(bytes: &[u8]) {
    let (text, data) = bytes.split_at(
        bytes
            .iter()
            .position(|&byte| byte == 0)
            .unwrap_or(bytes.len()),
    );
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::none());
    let text = zlib.write_all(text).and_then(|()| zlib.finish()).unwrap();
    let content = [
        &(text.len() as u64).to_le_bytes(),
        &text[..],
        data.get(1..).unwrap_or_default(),
    ]
    .concat();
    let sealed = |magic: &[u8]| {
        [
            magic,
            &1_u32.to_le_bytes(),
            &Sha256::digest(&content),
            &content,
        ]
        .concat()
        .into()
    };
    if let Ok(pack) = LanguagePack::open(sealed(b"WHLANG\r\n")) {
        for word in pack.words() {
            let _ = (
                pack.entry(word.facts.rank),
                pack.entry(word.facts.inflects),
                pack.borrowed_rank(word.spelling),
            );
        }
    }
    if let Ok(pack) = VectorPack::open(sealed(b"WHVECS\r\n")) {
        play(&pack);
    }
    assert!(LanguagePack::open(bytes.to_vec().into()).is_err());
}

fn play(pack: &VectorPack) {
    for row in 0..pack.word_count() {
        let nearest = pack.nearest(pack.find(pack.spelling(row)).unwrap_or(row), 3);
        assert!(nearest.iter().all(|(_, cosine)| cosine.abs() <= 1.0));
    }
}

fn vectors(bytes: &[u8]) {
    let Ok(imported) = wordhall_packs::import::import(bytes, encoding_rs::UTF_8, "vi", None) else {
        return;
    };
    let mut file = Vec::new();
    imported.writer.finish(10, &mut file).unwrap();
    play(&VectorPack::open(file.into()).expect("what was imported opens"));
}

fn backup(bytes: &[u8]) {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::none());
    for file in [
        &gzip.write_all(bytes).and_then(|()| gzip.finish()).unwrap(),
        bytes,
    ] {
        let Ok(mut reader) = backup::Reader::new(file) else {
            continue;
        };
        while let Ok(Some(_)) = reader.read() {}
    }
}

/// The input is a worksheet's XML. It is zipped here, since no fuzzer guesses a checksum.
fn workbook(worksheet: &[u8]) {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |name: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{name}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#
    );
    read_zipped(&[
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "sheet.xml").as_bytes(),
        ),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/sheet.xml", worksheet),
    ]);
}

fn ods(content: &[u8]) {
    read_zipped(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        (
            "META-INF/manifest.xml",
            b"<manifest:manifest></manifest:manifest>",
        ),
        ("content.xml", content),
    ]);
}

fn read_zipped(files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        zip.start_file(name, stored).expect("it is in memory");
        zip.write_all(content).expect("it is in memory");
    }
    let file = zip.finish().expect("it is in memory").into_inner();
    let utf_8 = wordhall_sheets::dated::Encoding::for_label(b"utf-8").expect("it is a label");
    let _ = wordhall_sheets::dated::read(&file, utf_8, None, wordhall_sheets::puzzles::COLUMNS);
}

fn sheet(text: &str) {
    let _ = wordhall_sheets::read(text, wordhall_sheets::puzzles::COLUMNS);
    let _ = wordhall_sheets::Dates::new(None, [text].into_iter()).parse(text);
}

fn cursor(text: &str) {
    assert!(Position::parse(text).is_none_or(|position| position.to_string() == text));
    let today = jiff::civil::date(2031, 3, 3);
    if let Some(board) = BoardId::parse(text, today) {
        assert_eq!(
            BoardId::parse(&board.to_string(), today).map(|again| again.to_string()),
            Some(board.to_string())
        );
    }
    let _ = parse_challenge_id(text);
}

fn token(text: &str) {
    let secret = Secret::new(&"s".repeat(32)).unwrap();
    let issued = wordhall_players::token::verify(&secret, text)
        .map(|id| wordhall_players::token::issue(&secret, id));
    assert!(issued.is_none_or(|issued| issued == text));
    let code = wordhall_runtime::normalize_code(text);
    assert_eq!(wordhall_runtime::normalize_code(&code), code);
}

fn telegram(text: &str) {
    let [offset, length] = [0, 1].map(|place| text.as_bytes().get(place).unwrap_or(&0) % 16);
    let entity = serde_json::json!({"type": "bot_command", "offset": offset, "length": length});
    let message = serde_json::json!({"message": {"chat": {"id": 1}, "from": {"id": 1}, "text": text, "entities": [entity]}});
    for update in [message, serde_json::from_str(text).unwrap_or_default()] {
        let Some(event) = update::parse(&update, 7) else {
            continue;
        };
        assert_eq!(
            serde_json::from_str::<Event>(&serde_json::to_string(&event).unwrap()).unwrap(),
            event
        );
    }
}

fn discord(text: &str) {
    let data = serde_json::from_str(text).unwrap_or_default();
    for kind in ["INTERACTION_CREATE", "MESSAGE_CREATE", "GUILD_CREATE"] {
        let _ = events::parse(kind, &data, "7");
    }
}

fn word(text: &str) {
    for orthography in [
        Orthography::English,
        Orthography::Vietnamese,
        Orthography::Plain,
    ] {
        let Ok(word) = orthography.normalize(text) else {
            continue;
        };
        assert_eq!(orthography.normalize(&word).as_deref(), Ok(&*word));
        let _ = (
            orthography.key(&word),
            wordhall_text::vietnamese::spellings(&word, 4),
        );
    }
    let _ = (
        wordhall_text::clean_name(text),
        wordhall_text::clean_initials(text),
    );
}
