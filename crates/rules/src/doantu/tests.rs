use wordhall_text::Orthography::{English, Vietnamese};

use super::*;

fn ranked(ranks: &[u32]) -> Round {
    let guesses = ranks
        .iter()
        .map(|&rank| Guess {
            rank: Some(rank),
            ..Guess::default()
        })
        .collect();
    Round {
        guesses,
        ..Round::default()
    }
}

#[test]
fn warmth_is_a_clamped_percentage_in_five_bands() {
    assert_eq!([-0.3, 0.144, 0.395, 1.2].map(warmth), [0, 14, 40, 100]);
    assert_eq!(
        [14, 15, 39, 40, 70, 90].map(warmth_emoji),
        ["🥶", "😐", "😐", "🌡️", "🔥", "🎯"]
    );
}

#[test]
fn a_hint_halves_the_best_rank_and_is_always_nearer() {
    let hint = |played: &[u32]| ranked(played).choose_hint(1..=1000);
    let hints = [&[][..], &[900], &[80, 500], &[2], &[1, 2]].map(hint);
    assert_eq!(hints, [Some(60), Some(60), Some(40), Some(1), None]);
    assert_eq!(ranked(&[80]).choose_hint([3, 70, 81].into_iter()), Some(70));
}

#[test]
fn a_hint_is_never_a_form_of_the_target_or_a_phrase_that_holds_it() {
    let gives_away = |orthography, target: &str, word| {
        let round = Round {
            target: target.into(),
            ..Round::default()
        };
        round.gives_away(orthography, word)
    };
    for (word, expected) in [("dancing", true), ("dancer", true), ("music", false)] {
        assert_eq!(gives_away(English, "dance", word), expected, "{word}");
    }
    for (word, expected) in [
        ("hòa bình xanh", true),
        ("bình", true),
        ("hoàn bình", false),
    ] {
        assert_eq!(gives_away(Vietnamese, "hoà_bình", word), expected, "{word}");
    }
}

#[test]
fn only_a_solve_without_hints_can_be_the_best_round() {
    let mut stats = Stats::default();
    let mut hinted = Round {
        solved: true,
        ..ranked(&[5, 6])
    };
    hinted.guesses[0].hint = true;
    for round in [
        ranked(&[1]),
        hinted,
        Round {
            solved: true,
            ..ranked(&[1, 2, 3])
        },
    ] {
        stats.record(&round, 7);
    }
    assert_eq!(
        (
            stats.played,
            stats.solved,
            stats.total_guesses,
            stats.best_guess_count
        ),
        (3, 2, 5, Some(3))
    );
}

fn scored(word: &str, canonical: &str) -> Guess {
    Guess {
        word: word.into(),
        canonical: canonical.into(),
        similarity: 1.0,
        ..Guess::default()
    }
}

#[test]
fn a_repeat_is_caught_by_spelling_and_again_by_canonical_form() {
    let mut round = Round {
        target: "mèo".into(),
        ..Round::default()
    };
    assert_eq!(round.guess_by_spelling(Vietnamese, "hòa"), None);
    assert_eq!(
        round.guess_scored(Vietnamese, scored("hòa", "hòa bình"), "mèo"),
        Ok(Verdict::Scored(0))
    );
    for repeat in ["hoà", "hoà bình"] {
        assert_eq!(
            round.guess_by_spelling(Vietnamese, repeat),
            Some(Verdict::Repeat(0))
        );
    }
    assert_eq!(
        round.guess_scored(Vietnamese, scored("bình", "hoà bình"), "mèo"),
        Ok(Verdict::Repeat(0))
    );
    assert_eq!(
        (round.guess_count(), round.solved),
        (1, false),
        "the cosine does not decide"
    );
}

#[test]
fn the_target_solves_a_round_in_any_spelling_and_even_when_it_is_full() {
    let full = Round {
        target: "Kỹ_sư".into(),
        guesses: vec![scored("a", "a"); MAX_GUESSES],
        ..Round::default()
    };
    assert_eq!(
        full.clone()
            .guess_scored(Vietnamese, scored("b", "b"), "kỹ sư"),
        Err(RoundFull)
    );
    assert_eq!(
        full.clone().guess_by_spelling(Vietnamese, "kĩ sư"),
        Some(Verdict::Solved(MAX_GUESSES))
    );
    assert_eq!(
        full.clone().guess_scored(Vietnamese, scored("b", "c"), "c"),
        Ok(Verdict::Solved(MAX_GUESSES))
    );
}

#[test]
fn a_guess_that_was_scored_without_a_rank_is_not_given_as_a_hint() {
    let mut round = Round {
        guesses: vec![scored("hòa", "hòa")],
        ..Round::default()
    };
    round.learn_ranks(Vietnamese, ["một", "hoà"].into_iter());
    assert_eq!(
        (round.guesses[0].rank, round.choose_hint(1..=2)),
        (Some(2), Some(1))
    );
}
