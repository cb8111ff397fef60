use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn word(spelling: &str) -> Word {
    let rarities: Vec<u8> = spelling.chars().map(english_rarity).collect();
    Word {
        spelling: spelling.into(),
        letters: letters(spelling, &rarities),
        valid: true,
    }
}

fn cells(board: &Board, seat: usize) -> Vec<Cell> {
    board.snakes()[seat].cells().collect()
}

#[test]
fn seed_one_plays_as_the_rules_say() {
    let mut game = Challenge::new(1);
    assert_eq!(game.board.rocks(), [32, 48, 29, 80]);
    let turns: [(&str, u32, &[Cell], [Cell; 3]); 5] = [
        ("cat", 4, &[43, 42, 41], [58, 72, 57]),
        ("under", 7, &[8, 7, 16], [58, 72, 57]),
        ("jumble", 56, &[61, 62, 54, 63], [58, 57, 36]),
        ("world", 121, &[66, 57, 58, 59, 60, 61], [36, 41, 35]),
        ("quiz", 13, &[21, 12, 3, 75, 66, 57], [36, 41, 35]),
    ];
    for (spelling, points, snake, apples) in turns {
        assert_eq!(
            game.play(&word(spelling)).unwrap().points,
            points,
            "{spelling}"
        );
        assert_eq!(
            (cells(&game.board, 0).as_slice(), game.board.apples()),
            (snake, &apples[..]),
            "{spelling}"
        );
    }
    assert_eq!((game.score, game.lives), (201, 3));
}

#[test]
fn a_crash_makes_neither_the_step_nor_the_turn() {
    let mut game = Challenge::new(1);
    // The rock on 32 is just above 41.
    assert_eq!(
        game.play(&word("out")),
        Ok(Play {
            points: 0,
            apples: 0,
            steps: 1,
            crashed: true
        })
    );
    assert_eq!(
        (cells(&game.board, 0), game.board.snakes()[0].heading),
        (vec![41, 40, 39], Heading::Right)
    );
    assert_eq!(game.lives, 2);
}

#[test]
fn the_last_cell_of_the_body_counts_as_free() {
    let mut game = Challenge::new(1);
    for spelling in ["cat", "under", "jumble", "uur"] {
        game.play(&word(spelling)).unwrap();
    }
    assert_eq!(cells(&game.board, 0).len(), 4);
    assert!(!game.play(&word("dlur")).unwrap().crashed);
}

#[test]
fn illegal_words_are_refused_by_cause() {
    let mut game = Challenge::new(1);
    game.play(&word("cat")).unwrap();
    assert_eq!(game.play(&word("cat")), Err(Illegal::AlreadyUsed));
    assert_eq!(game.play(&word("at")), Err(Illegal::TooShort));
    assert_eq!(game.play(&word("abcdefghijklm")), Err(Illegal::TooLong));
    assert_eq!(
        game.play(&Word {
            valid: false,
            ..word("xyz")
        }),
        Err(Illegal::NotAWord)
    );
}

#[test]
fn losing_the_last_life_loses_a_duel_whatever_the_score() {
    let mut duel = Duel::new(1, 0);
    for spelling in ["cat", "bat"] {
        duel.play(&word(spelling)).unwrap();
        duel.miss_turn().unwrap();
    }
    duel.miss_turn().unwrap();
    assert_eq!(duel.outcome(), None);
    duel.miss_turn().unwrap();
    assert_eq!(duel.outcome(), Some(Outcome::Winner(0)));
    assert_eq!(duel.play(&word("hat")), Err(Illegal::GameOver));
}

fn words() -> impl Strategy<Value = Vec<Word>> {
    prop::collection::vec(
        "[udlraeqt]{3,12}".prop_map(|spelling| word(&spelling)),
        1..24,
    )
}

fn assert_nothing_overlaps(board: &Board) {
    let snakes = board.snakes().iter().flat_map(Snake::cells);
    let all: Vec<Cell> = snakes
        .chain(board.rocks().iter().chain(board.apples()).copied())
        .collect();
    assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
    assert!(all.iter().all(|&cell| cell < 81));
    assert_eq!(board.apples().len(), 3);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_challenge_keeps_its_accounts(seed: u64, words in words()) {
        let mut game = Challenge::new(seed);
        let plays: Vec<Play> = words.iter().filter_map(|word| game.play(word).ok()).collect();
        assert_nothing_overlaps(&game.board);
        prop_assert!(plays.len() <= CHALLENGE_WORDS);
        prop_assert_eq!(game.score, plays.iter().map(|play| play.points).sum::<u32>());
        prop_assert_eq!(game.lives as usize, 3 - plays.iter().filter(|play| play.crashed).count());
        prop_assert_eq!(cells(&game.board, 0).len() as u32, 3 + plays.iter().map(|play| play.apples).sum::<u32>());
    }

    #[test]
    fn the_best_word_scores_what_playing_every_word_finds(seed: u64, words in words()) {
        let game = Challenge::new(seed);
        let most = words.iter().map(|word| game.clone().play(word).unwrap().points).max();
        prop_assert_eq!(game.best_word(&words).map(|(_, play)| play.points), most);
    }

    #[test]
    fn duelling_snakes_never_overlap(seed: u64, words in words()) {
        let mut duel = Duel::new(seed, 1);
        for word in &words {
            let mover = duel.mover();
            prop_assert_eq!(duel.play(word).is_ok(), duel.mover() != mover);
            assert_nothing_overlaps(&duel.board);
        }
    }

    #[test]
    fn the_ai_crashes_only_when_every_word_would(seed: u64, words in words()) {
        let duel = Duel::new(seed, 0);
        let crashes = |word: &Word| duel.clone().play(word).unwrap().crashed;
        prop_assert_eq!(crashes(duel.choose(Level::Easy, &words).unwrap()), words.iter().take(5).all(crashes));
    }
}
