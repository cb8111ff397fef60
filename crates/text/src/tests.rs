use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

use crate::Orthography::{English, Plain, Vietnamese};
use crate::*;

fn key(typed: &str) -> String {
    Vietnamese
        .key(&Vietnamese.normalize(typed).unwrap())
        .into_owned()
}

#[test]
fn vietnamese_spellings_of_one_word_share_a_key() {
    let same = [
        ("bệnh", "be\u{323}\u{302}nh"),
        ("bệnh", "be\u{302}\u{323}nh"),
        ("bến", "be\u{301}\u{302}n"),
        ("hòa", "hoà"),
        ("khỏe", "khoẻ"),
        ("thúy", "thuý"),
        ("kĩ", "kỹ"),
        ("quí", "quý"),
        ("li", "ly"),
        ("con mèo", "“con mèo?”"),
        ("vắc xin", "vắc-xin"),
        ("chào", "chaò"),
        ("của", "cuả"),
        ("quà", "qùa"),
        ("già", "gìa"),
        ("người", "ngừơi"),
        ("toán", "tóan"),
        ("ngoài", "ngoaì"),
        ("tiếng", "tíêng"),
        ("Đi", "\u{D0}i"),
        ("đi", "\u{F0}i"),
        ("đi", "\u{189}i"),
        ("đi", "\u{256}i"),
        ("con chó", " CON_\u{200B}Chó\u{A0}"),
    ];
    for (left, right) in same {
        assert_eq!(key(left), key(right), "{left} and {right}");
    }
}

#[test]
fn different_vietnamese_words_stay_apart() {
    for word in [
        "gìn", "quốc", "khuỷu", "quà", "hoàn", "ngoài", "múa", "tai", "tay", "túi", "thi", "y",
    ] {
        assert_eq!(key(word), word);
    }
    for (left, right) in [
        ("túi", "túy"),
        ("cá", "ca"),
        ("cá", "cà"),
        ("đi", "di"),
        ("vi", "vy"),
    ] {
        assert_ne!(key(left), key(right), "{left} and {right}");
    }
}

#[test]
fn spellings_start_with_the_typed_one_and_keep_to_the_limit() {
    assert_eq!(
        vietnamese::spellings("hòa lý", 8),
        ["hòa lý", "hoà lý", "hòa lí", "hoà lí"]
    );
    assert_eq!(vietnamese::spellings("lý lý lý lý lý lý", 8).len(), 8);
}

#[test]
fn english_drops_accents_and_the_punctuation_around_a_word() {
    assert_eq!(English.normalize(" “Café!” ").unwrap(), "cafe");
    assert_eq!(English.normalize("?!"), Err(WordError::Empty));
    assert_eq!(English.normalize("r2d2"), Err(WordError::NotALetter('2')));
    assert!(English.normalize(&"a".repeat(64)).is_ok());
    assert_eq!(English.normalize(&"a".repeat(65)), Err(WordError::TooLong));
}

#[test]
fn vietnamese_sorts_by_its_own_alphabet() {
    let mut words = ["xa", "đa", "âm", "em", "an", "da", "ăn", "ba"];
    let collation = Collation::of("vi").unwrap();
    words.sort_by(|left, right| collation.compare(left, right));
    assert_eq!(words, ["an", "ăn", "âm", "ba", "da", "đa", "em", "xa"]);
}

#[test]
fn accented_letters_have_a_base_and_spaces_have_none() {
    assert_eq!(base_letters("đường sắt"), "duongsat");
}

#[test]
fn the_name_filter_matches_whole_words_only() {
    for name in ["Michelle", "Đạt", "Scunthorpe", "Dick", "李雷", ">_<"] {
        assert_eq!(clean_name(name).unwrap(), name);
    }
    assert_eq!(clean_name("big SHIT"), Err(NameError::Rude));
    assert_eq!(clean_name("a\0b"), Err(NameError::Control));
    assert_eq!(clean_name(" \u{200D} "), Err(NameError::Length));
    assert_eq!(clean_name(&"é".repeat(33)), Err(NameError::Length));
}

#[test]
fn initials_are_up_to_three_letters_or_digits_of_any_script() {
    for initials in ["A", "ĐẠT", "李雷7", "किरण"] {
        assert_eq!(clean_initials(initials).unwrap(), initials);
    }
    for initials in ["", "ABCD", "A B", "<b>", "😀"] {
        assert_eq!(
            clean_initials(initials),
            Err(NameError::Initials),
            "{initials}"
        );
    }
}

#[test]
fn nobody_can_be_invisible_or_hateful_on_a_board() {
    for blank in [
        "\u{3164}",
        "\u{115F}\u{1160}",
        "\u{2800} \u{FFA0}",
        "\u{FE0F}",
    ] {
        assert_eq!(clean_name(blank), Err(NameError::Length), "{blank:?}");
        assert_eq!(clean_initials(blank), Err(NameError::Initials), "{blank:?}");
    }
    assert_eq!(clean_initials("KkK"), Err(NameError::Rude));
}

#[test]
fn a_first_syllable_is_dropped_only_where_it_is_that_nouns_classifier() {
    assert_eq!(
        ["trái tim", "con mèo", "trái luật", "con cho"].map(vietnamese::without_classifier),
        [Some("tim"), Some("mèo"), None, None]
    );
}

#[test]
fn each_language_has_its_own_offensive_words() {
    assert!(is_offensive_in("en", "hooker") && is_offensive_in("en", "cum"));
    assert!(!is_offensive_in("vi", "cum") && !is_offensive_in("nl", "hooker"));
}

const VIETNAMESE_WORD: &str = "((h|k|l|qu|th|đ|ng)?(o|u|ò|ú)?(a|e|y|i|ệ|ỹ|à|ế)(n|nh)? ){1,4}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn normalising_twice_changes_nothing(typed in "[\\PC]{0,4}|[a-zA-ZÀ-ỹ _'\u{300}-\u{323}\u{200B}]{0,20}") {
        for orthography in [English, Vietnamese, Plain] {
            if let Ok(word) = orthography.normalize(&typed) {
                prop_assert_eq!(orthography.normalize(&word), Ok(word.clone()));
            }
        }
    }

    #[test]
    fn case_composition_and_separators_do_not_matter(word in VIETNAMESE_WORD) {
        let mangled: String = word.to_uppercase().replace(' ', "_\u{200B} ").nfd().collect();
        prop_assert_eq!(key(&mangled), key(&word));
    }

    #[test]
    fn every_spelling_has_the_key_of_its_word(word in VIETNAMESE_WORD) {
        for spelling in vietnamese::spellings(&Vietnamese.normalize(&word).unwrap(), 16) {
            prop_assert_eq!(key(&spelling), key(&word));
        }
    }
}
