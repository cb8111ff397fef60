//! What an unknown word may have been meant as. It knows nothing of any target.

use wordhall_packs::VectorPack;
use wordhall_packs::vectors::Class;
use wordhall_text::base_letters;

const MAX_SUGGESTIONS: usize = 3;
/// Nearly any shorter word is one slip from dozens.
const MIN_LETTERS_FOR_A_SLIP: usize = 3;

/// A pack's inoffensive words, commonest first.
pub struct Speller(Vec<Known>);

struct Known {
    row: u32,
    /// Without accents or spaces.
    letters: Box<str>,
}

impl Speller {
    pub fn new(pack: &VectorPack) -> Self {
        let known = |row: usize| Known {
            row: row as u32,
            letters: base_letters(pack.spelling(row)).into(),
        };
        let rows = (0..pack.word_count()).filter(|&row| pack.class(row) != Class::Offensive);
        Self(rows.map(known).collect())
    }

    /// Words with the same letters, or if there are none, common words one slip away.
    pub fn suggest(&self, pack: &VectorPack, word: &str) -> Vec<String> {
        let typed = base_letters(word);
        let first = |fits: &dyn Fn(&Known) -> bool| -> Vec<String> {
            (self.0.iter())
                .filter(|known| fits(known))
                .map(|known| pack.spelling(known.row as usize).to_owned())
                .filter(|spelling| spelling != word)
                .take(MAX_SUGGESTIONS)
                .collect()
        };
        let respelled = first(&|known| *known.letters == *typed);
        if !respelled.is_empty() || typed.len() < MIN_LETTERS_FOR_A_SLIP {
            return respelled;
        }
        first(&|known| (known.row as usize) < pack.common && is_one_slip(&known.letters, &typed))
    }
}

fn is_one_slip(known: &str, typed: &str) -> bool {
    // A slip leaves one end as it was, and ruling the rest out first saves most of the work.
    let shares_an_end = known.bytes().next() == typed.bytes().next()
        || known.bytes().last() == typed.bytes().last();
    shares_an_end
        && known.len().abs_diff(typed.len()) <= 1
        && strsim::osa_distance(known, typed) == 1
}
