use super::*;
use crate::random::SplitMix64;

/// From three letters, so that most words repeat one.
fn random_word(random: &mut SplitMix64, length: usize) -> Word {
    let letters: String = (0..length)
        .map(|_| ['a', 'b', 'c'][random.below(3)])
        .collect();
    Word {
        spelling: letters.clone(),
        letters,
    }
}

/// By counting, where the rules cross letters off.
fn plain_marks(guess: &str, answer: &str) -> Vec<Mark> {
    let (guess, answer) = (guess.as_bytes(), answer.as_bytes());
    let misplaced = || (0..guess.len()).filter(|&at| guess[at] != answer[at]);
    let mark = |position: usize| {
        let letter = guess[position];
        let spare = misplaced().filter(|&at| answer[at] == letter).count();
        let earlier = misplaced().filter(|&at| at < position && guess[at] == letter);
        match (letter == answer[position], earlier.count() < spare) {
            (true, _) => Mark::Hit,
            (false, true) => Mark::Near,
            (false, false) => Mark::Miss,
        }
    };
    (0..guess.len()).map(mark).collect()
}

/// From the answer, where the rules read the marks.
fn is_plainly_hard(earlier: &str, answer: &str, next: &str) -> bool {
    let count = |word: &str, letter: char| word.chars().filter(|&it| it == letter).count();
    let keeps_hits = (0..answer.len())
        .all(|at| earlier[at..=at] != answer[at..=at] || next[at..=at] == answer[at..=at]);
    let uses = |letter| count(next, letter) >= count(earlier, letter).min(count(answer, letter));
    keeps_hits && earlier.chars().all(uses)
}

#[test]
fn marks_and_hard_mode_agree_with_a_plain_oracle() {
    let mut random = SplitMix64::new(1);
    let mut allowed = 0;
    for _ in 0..20_000 {
        let length = 4 + random.below(5);
        let [answer, first, second, next] = [(); 4].map(|()| random_word(&mut random, length));
        assert_eq!(
            marks(&first.letters, &answer.letters),
            plain_marks(&first.letters, &answer.letters)
        );
        let is_hard = [&first, &second]
            .map(|earlier| is_plainly_hard(&earlier.letters, &answer.letters, &next.letters));
        let mut play = Play::default();
        play.add(first, &answer, 0);
        play.add(second, &answer, 0);
        assert_eq!(
            breach(&play.guesses, &next.letters).is_none(),
            is_hard == [true; 2],
            "{play:?} {next:?}"
        );
        assert_eq!(breach(&play.guesses, &answer.letters), None);
        allowed += usize::from(is_hard == [true; 2]);
    }
    assert!(allowed > 200);
}

#[test]
fn a_review_agrees_with_trying_every_word() {
    let mut random = SplitMix64::new(2);
    for _ in 0..100 {
        let mut common = Vec::from_iter((0..60).map(|_| random_word(&mut random, 5)));
        common.sort_by_key(|word| word.letters.clone());
        common.dedup();
        let answer = common[random.below(common.len())].clone();
        let mut play = Play::default();
        while play.ended_at.is_none() {
            play.add(random_word(&mut random, 5), &answer, 0);
        }
        let mut possible = common.clone();
        for (guess, review) in play.guesses.iter().zip(review(&play, &answer, &common)) {
            let left_by = |guess: &Word| {
                let wanted = plain_marks(&guess.letters, &answer.letters);
                let fits = |word: &&Word| plain_marks(&guess.letters, &word.letters) == wanted;
                Vec::from_iter(possible.iter().filter(fits).cloned())
            };
            let others = common.iter().filter(|word| **word != answer);
            let fewest = others.map(|word| left_by(word).len()).min().unwrap();
            let left = left_by(&guess.word);
            assert_eq!(review.left, left.len());
            let best = review
                .best
                .map(|(word, count)| (left_by(word).len(), count));
            assert_eq!(best, (fewest < left.len()).then_some((fewest, fewest)));
            possible = left;
        }
    }
}
