//! The shipped word data, and the commands that add more.

use wordhall_packs::language::COMMON_LEVEL;
use wordhall_packs::vectors::Class;
use wordhall_rules::define::Puzzle;
use wordhall_rules::doantu::TARGET_RANKS;

use wordhall_text::is_offensive_in;

use crate::support::words::{ENGLISH, ENGLISH_VECTORS, VIETNAMESE};
use crate::support::*;

#[test]
fn every_shipped_puzzle_is_sound_and_has_a_fair_bonus_round() {
    let files = std::fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../services/define-game/data/puzzles"
    ))
    .unwrap();
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        serde_json::from_slice::<Vec<Puzzle>>(&std::fs::read(file.unwrap().path()).unwrap())
            .unwrap()
    };
    let puzzles: Vec<Puzzle> = files.flat_map(read).collect();
    let mut faults = Vec::new();
    for puzzle in &puzzles {
        let rank = ENGLISH
            .find(&puzzle.word)
            .filter(|word| word.facts.has_entry)
            .unwrap()
            .facts
            .rank;
        let common_within = |radius: u32| {
            let near = (rank.saturating_sub(radius)..=rank + radius)
                .filter(|&other| other != rank)
                .filter_map(|other| ENGLISH.entry(other));
            near.filter(|word| word.facts.level <= COMMON_LEVEL && !word.facts.offensive)
                .count()
        };
        let unfair = (common_within(30) < 5 || common_within(10) < 1)
            .then(|| "it has too few common neighbours".into());
        let no_blank =
            (!puzzle.sentence.contains("___")).then(|| "its sentence has no blank".into());
        faults.extend(
            puzzle
                .faults()
                .into_iter()
                .chain(unfair)
                .chain(no_blank)
                .map(|fault: String| format!("{}: {fault}", puzzle.word)),
        );
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(
        std::collections::HashSet::<&str>::from_iter(puzzles.iter().map(|puzzle| &*puzzle.word))
            .len(),
        puzzles.len()
    );
    assert!(puzzles.len() >= 1100);
    for difficulty in ["easy", "medium", "hard"] {
        assert!(
            puzzles
                .iter()
                .filter(|puzzle| puzzle.difficulty == difficulty)
                .count()
                >= 80,
            "{difficulty}"
        );
    }
}

#[test]
fn the_shipped_vectors_are_large_enough_and_small_enough() {
    for (pack, words, file) in [
        (&*VIETNAMESE, 30_000, wordhall_vectors_vi::PACK),
        (&*ENGLISH_VECTORS, 25_000, wordhall_vectors_en::PACK),
    ] {
        assert!(pack.word_count() >= words && file.len() <= 9_000_000);
        assert!(
            TARGET_RANKS
                .filter(|&row| pack.class(row) == Class::Target)
                .count()
                >= 300
        );
    }
}

#[test]
fn every_target_has_its_broad_words_and_some_hints_near_and_nothing_offensive() {
    for pack in [&*VIETNAMESE, &*ENGLISH_VECTORS] {
        assert!(pack.targets().len() >= 1100);
        for row in 0..pack.word_count() {
            let word = pack.spelling(row);
            assert_eq!(pack.find(word), Some(row), "{word}");
            assert!(
                pack.class(row) == Class::Offensive || !is_offensive_in(&pack.language, word),
                "{word}"
            );
            assert_eq!(
                pack.class(row) == Class::Target,
                pack.target(row).is_some(),
                "{word}"
            );
        }
        for target in pack.targets().iter().step_by(20) {
            let nearest = pack.nearest(target.row, 1000);
            let near =
                |rows: &[usize]| nearest.iter().filter(|(row, _)| rows.contains(row)).count();
            assert!(
                near(&target.broader) >= 1 && near(&target.associations) >= 10,
                "{}",
                pack.spelling(target.row)
            );
        }
    }
}

#[test]
fn english_has_newer_words_and_follows_association() {
    for word in ["app", "apps", "wifi", "covid", "caddy", "dwarves"] {
        assert!(
            ENGLISH.find(word).is_some() && ENGLISH_VECTORS.find(word).is_some(),
            "{word}"
        );
    }
    let row = |word| {
        ENGLISH_VECTORS
            .find(word)
            .unwrap_or_else(|| panic!("{word} is unknown"))
    };
    for word in ["English", "TV", "DNA", "ice cream"] {
        row(word);
    }
    let is_near = |word, other, count| {
        let nearest = ENGLISH_VECTORS.nearest(row(word), count);
        nearest.iter().any(|&(near, _)| near == row(other))
    };
    assert!(is_near("cat", "dog", 10) && !is_near("run", "rung", 100));
    assert!(!is_near("china", "oriental", 1000) && !is_near("lady", "hooker", 1000));
}

#[test]
fn a_classifier_is_dropped_only_from_its_own_nouns() {
    let find = |word| VIETNAMESE.find(word);
    let heart = find("tim").unwrap();
    assert_eq!(VIETNAMESE.find_guess("trái tim", heart), Some(heart));
    assert_ne!(find("trái luật"), find("luật"));
    assert_eq!(find("con cho"), None);
}

#[test]
fn vietnamese_words_are_near_by_meaning_and_not_by_spelling() {
    let cosine = |a, b| VIETNAMESE.cosine(VIETNAMESE.find(a).unwrap(), VIETNAMESE.find(b).unwrap());
    for (word, related, look_alike) in [
        ("cá", "tôm", "cà"),
        ("cá", "biển", "cá nhân"),
        ("bác sĩ", "bệnh viện", "ca sĩ"),
        ("bàn", "ghế", "bàn chân"),
    ] {
        assert!(
            cosine(word, related) > cosine(word, look_alike) + 0.1,
            "{word}"
        );
    }
    for typed in [
        "con mèo",
        "quả táo",
        "cái bàn",
        "taxi",
        "internet",
        "mẹ",
        "phở",
        "màu đỏ",
        "buồn",
        "giáo viên",
        "hà nội",
    ] {
        assert!(VIETNAMESE.find(typed).is_some(), "{typed}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn installed_packs_are_played_and_a_damaged_one_is_refused() {
    let mut hall = Hall::plan(Profile::Single, &[]).await;
    hall.command(&[
        "pack",
        "words",
        &hall.file("nl.txt", "\u{FEFF}kaas\r\nfiets\r\nAmsterdam\r\ncafé\r\n"),
        "--language",
        "nl",
    ])
    .ok();
    let import = |hall: &Hall, text: &str| {
        hall.command(&[
            "pack",
            "import",
            &hall.file("vi.vec", text),
            "--language",
            "vi",
        ])
    };
    import(&hall, "3 2\ncon_mèo 1 0\nchó 1 oops\n").fails_with("line 3");
    import(&hall, &words::vectors("con_mèo 1 0\nchó 1 0.5\nbàn 0 1\n")).ok();
    assert_eq!(
        hall.command(&["pack", "neighbors", "con mèo", "--count", "2"])
            .ok(),
        "con mèo: chó, bàn\n"
    );
    let pairs = hall.file(
        "pairs.csv",
        "a,b,rating\ncon mèo,chó,9\nchó,bàn,3\ncon mèo,bàn,1\ncá,chó,5\n",
    );
    assert_eq!(
        hall.command(&["pack", "eval", &pairs]).ok(),
        "Spearman 1.000 on 3 of 4 pairs (75.0%)\n"
    );

    hall.resume().await;
    let player = hall.player("Sam").await;
    let submission = json!({"challengeId": format!("{TODAY}-nl"), "language": "nl", "wordHistory": ["kaas", "Café"], "initials": "S"});
    assert_eq!(
        player.post("/api/challenge/submit", submission).await.ok()["rank"],
        1
    );
    hall.seed_rounds("doantu", &[&player.id], "con mèo");
    assert_eq!(player.doantu("chó").await["guess"]["warmth"], 89);

    hall.process("gateway").kill();
    let mut file = std::fs::read(hall.path("data/packs/vi.vectors.pack")).unwrap();
    *file.last_mut().unwrap() ^= 1;
    hall.file("data/packs/vi.vectors.pack", file);
    hall.command(&["serve"])
        .fails_with("vi.vectors.pack: it is damaged");
}
