//! A finished play, guess by guess.

use super::{Play, Word, breach, padded_marks};

#[derive(Debug, PartialEq)]
pub struct Review<'a> {
    /// The possible answers that were left after the guess.
    pub left: usize,
    /// The common word, other than the answer, that would have left the fewest, with their number.
    /// `None` if no word would have left fewer than the guess did.
    pub best: Option<(&'a Word, usize)>,
}

/// The possible answers are the `common` words, and the answer.
pub fn review<'a>(play: &Play, answer: &'a Word, common: &'a [Word]) -> Vec<Review<'a>> {
    let others = || common.iter().filter(|word| word.letters != answer.letters);
    let mut possible = Vec::from_iter(others().chain([answer]));
    let mut reviews = Vec::new();
    for (number, guess) in play.guesses.iter().enumerate() {
        let left = Vec::from_iter(left_by(&guess.word, answer, &possible));
        let mut fewest = left.len();
        let mut best = None;
        // A word that could have been the answer is the better advice, so those are tried first.
        for word in possible.iter().copied().chain(others()) {
            if fewest == 1 {
                break;
            }
            let is_barred =
                play.is_hard && breach(&play.guesses[..number], &word.letters).is_some();
            if is_barred || word == answer {
                continue;
            }
            let count = left_by(word, answer, &possible).take(fewest).count();
            if count < fewest {
                fewest = count;
                best = Some((word, count));
            }
        }
        reviews.push(Review {
            left: left.len(),
            best,
        });
        possible = left;
    }
    reviews
}

/// The words that would have given `guess` the same marks as the answer does.
fn left_by<'a>(
    guess: &Word,
    answer: &Word,
    possible: &[&'a Word],
) -> impl Iterator<Item = &'a Word> {
    let marks = padded_marks(&guess.letters, &answer.letters);
    let fits = move |word: &&Word| padded_marks(&guess.letters, &word.letters) == marks;
    possible.iter().copied().filter(fits)
}
