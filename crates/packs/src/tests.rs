use std::io::Write;

use bytes::Bytes;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::language::{self, Draft, Role};
use crate::vectors::{Class, scan};
use crate::*;

const ROWS: &str =
    "Hà_Nội 1 0 0\nchó 0.9 0.1 0\n</s> 0 0 1\nmèo 0.5 0.5 0\nhòa_bình -1 0 0\nhoà_bình 0 1 0\n";

fn imported(file: &[u8]) -> anyhow::Result<VectorPack> {
    let mut pack = Vec::new();
    import::import(file, encoding_rs::UTF_8, "vi", None)?
        .writer
        .finish(100, &mut pack)?;
    Ok(VectorPack::open(pack.into())?)
}

fn refusal(file: &str) -> String {
    format!("{:#}", imported(file.as_bytes()).err().unwrap())
}

fn binary() -> Vec<u8> {
    let mut file = b"6 3\n".to_vec();
    for row in ROWS.lines() {
        let (word, values) = row.split_once(' ').unwrap();
        file.extend(format!("{word} ").bytes());
        file.extend(
            values
                .split(' ')
                .flat_map(|value| value.parse::<f32>().unwrap().to_le_bytes()),
        );
        file.push(b'\n');
    }
    file
}

#[test]
fn every_format_and_way_of_saving_gives_the_same_pack() {
    let glove = imported(ROWS.as_bytes()).unwrap();
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzipped.write_all(&binary()).unwrap();
    let files = [
        format!("6 3\n{ROWS}").into_bytes(),
        format!("\u{FEFF}6 3\n\n{ROWS}\n")
            .replace('\n', " \r\n")
            .into_bytes(),
        format!("\u{FEFF}{ROWS}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        binary(),
        gzipped.finish().unwrap(),
    ];
    for file in files {
        assert_eq!(imported(&file).unwrap().hash, glove.hash);
    }
    assert_eq!(
        (glove.word_count(), glove.class(0), glove.class(1)),
        (4, Class::Ordinary, Class::Target)
    );
    assert_eq!(
        ["con chó", "HOÀ BÌNH", "cho"].map(|word| glove.find(word)),
        [Some(1), Some(3), None]
    );
    assert_eq!(
        glove
            .nearest(1, 2)
            .iter()
            .map(|&(row, _)| row)
            .collect::<Vec<_>>(),
        [0, 2]
    );
}

#[test]
fn a_malformed_row_is_named_by_its_line() {
    assert_eq!(
        refusal("2 3\na 1 2 3\nb 1 2\n"),
        "line 3: it has 2 values, and 3 were expected"
    );
    assert_eq!(
        refusal("a 1 2\nb 1 2 3\n"),
        "line 2: it has 3 values, and 2 were expected"
    );
    assert_eq!(
        refusal("a 1 2\n\nb 1 x\n"),
        "line 3: \"x\" is not a number such as -0.25"
    );
    assert_eq!(
        refusal("a 1 2\nb 1 NaN\n"),
        "line 2: a value is not a finite number"
    );
    assert_eq!(
        refusal("3 2\na 1 2\n"),
        "line 1 promises 3 rows, and the file has 1"
    );
    assert!(
        format!("{:#}", imported(&binary()[..40]).err().unwrap())
            .starts_with("row 2 of 6: the file ends early")
    );
}

#[test]
fn spearman_counts_covered_pairs_and_averages_ties() {
    let pack = imported(ROWS.as_bytes()).unwrap();
    let rated = "a;b;score\nhà nội;chó;9,5\nhà nội;mèo;5\nhà nội;hòa bình;5\nhà nội;voi;1\n";
    let score = eval::evaluate(&pack, rated).unwrap();
    assert_eq!((score.covered, score.pairs), (3, 4));
    assert!((score.spearman - 0.75f64.sqrt()).abs() < 1e-9);
}

fn small_language() -> Vec<u8> {
    let with = |spelling: &str, role| Draft {
        role,
        ..Draft::headword(spelling.into(), 10)
    };
    let words = [
        ("cat", Role::Headword),
        ("ant", Role::Headword),
        ("cats", Role::FormOf("cat".into())),
    ];
    let unlisted = [("bee", Role::Unlisted), ("zoo", Role::Unlisted)];
    language::write(
        "en",
        words
            .into_iter()
            .chain(unlisted)
            .map(|(word, role)| with(word, role))
            .collect(),
        None,
    )
    .unwrap()
}

#[test]
fn a_word_without_an_entry_borrows_the_next_rank() {
    let pack = LanguagePack::open(small_language().into()).unwrap();
    assert_eq!(
        ["ant", "bee", "cat", "cats", "zoo"].map(|word| pack.find(word).unwrap().facts.rank),
        [1, 2, 2, 2, 3]
    );
    assert_eq!(["bee", "zoo"].map(|word| pack.borrowed_rank(word)), [2, 3]);
}

#[test]
fn a_word_list_drops_names_and_non_words_and_derives_rarities() {
    let list = word_list::parse(
        "nl",
        "# nl\naap/S\n\"één\"\nAmsterdam\n06-nummer\n\nnoot\t12\n",
    );
    assert_eq!((list.words.len(), list.names, list.not_words), (3, 1, 1));
    let pack = LanguagePack::open(language::write("nl", list.words, None).unwrap().into()).unwrap();
    assert_eq!(
        (
            pack.entry(2).unwrap().spelling,
            pack.rarity('e'),
            pack.rarity('q')
        ),
        ("één", 1, 5)
    );
}

#[test]
fn any_changed_or_missing_byte_is_refused() {
    let file = small_language();
    for position in 0..file.len() {
        let mut changed = file.clone();
        changed[position] ^= 1;
        assert!(LanguagePack::open(changed.into()).is_err());
        assert!(LanguagePack::open(Bytes::copy_from_slice(&file[..position])).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_fast_scan_agrees_with_the_portable_one(values in prop::collection::vec(-127i8..=127, 64 * 11)) {
        let bytes: Vec<u8> = values.into_iter().map(|value| value as u8).collect();
        let mut expected = [0; 11];
        scan::portable(&bytes[..64], &bytes, &mut expected);
        prop_assert_eq!(scan::dot_each(&bytes[..64], &bytes), expected);
    }

    #[test]
    fn a_coarse_row_points_nearly_where_its_bytes_did(vector in prop::collection::vec(-1.0f32..1.0, 224)) {
        let mut writer = vectors::VectorWriter::new("en", vector.len()).unwrap();
        writer.has_coarse_rows = true;
        writer.push("fine", Class::Ordinary, &vector);
        writer.push("coarse", Class::Ordinary, &vector);
        let mut file = Vec::new();
        writer.finish(1, &mut file).unwrap();
        let pack = VectorPack::open(file.into()).unwrap();
        prop_assert!((0.97..1.0).contains(&pack.cosine(0, 1)));
        prop_assert_eq!(pack.nearest(1, 1), [(0, pack.cosine(0, 1))]);
    }

    #[test]
    fn nearest_agrees_with_sorting_every_cosine(rows in prop::collection::vec([-3..=3, -3..=3], 2..26), count in 0..9usize) {
        let file: String = ('a'..).zip(&rows).map(|(word, [x, y])| format!("{word} {x} {y}\n")).collect();
        let pack = imported(file.as_bytes()).unwrap();
        let mut expected: Vec<_> = (1..rows.len()).map(|row| (row, pack.cosine(0, row))).collect();
        expected.sort_by(|left, right| right.1.total_cmp(&left.1));
        expected.truncate(count);
        prop_assert_eq!(pack.nearest(0, count), expected);
    }
}
