//! Where every word stands in relation to one target.

use wordhall_packs::VectorPack;

/// Orders the common, inoffensive words by their nearness to a target.
pub struct Ranking {
    target: usize,
    words: Words,
}

enum Words {
    /// Rows with their cosines, nearest first.
    Sorted(Box<[(u32, f32)]>),
    /// The cosine of each common row, and minus infinity for those that are not listed.
    Unsorted(Vec<f32>),
}

impl Ranking {
    /// For a target that will be asked about again: a position is then a binary search.
    pub fn sorted(pack: &VectorPack, target: usize) -> Self {
        let nearest = pack.nearest(target, pack.common).into_iter();
        let words = nearest.map(|(row, cosine)| (row as u32, cosine)).collect();
        Self {
            target,
            words: Words::Sorted(words),
        }
    }

    /// For one use: it takes a fraction of the time to make, and a position is then a count.
    pub fn unsorted(pack: &VectorPack, target: usize) -> Self {
        Self {
            target,
            words: Words::Unsorted(pack.listed_cosines(target)),
        }
    }

    pub fn bytes(&self) -> u32 {
        match &self.words {
            Words::Sorted(words) => size_of_val(&**words) as u32,
            Words::Unsorted(cosines) => size_of_val(&**cosines) as u32,
        }
    }

    /// 1 for the nearest word, and 0 for the target. A word that is not listed gets the position
    /// that it would take. Of two words that are equally near, the commoner comes first.
    pub fn position(&self, pack: &VectorPack, row: usize) -> u32 {
        if row == self.target {
            return 0;
        }
        let cosine = pack.cosine(self.target, row);
        let is_nearer = |&(other, other_cosine): &(u32, f32)| {
            other_cosine > cosine || (other_cosine == cosine && (other as usize) < row)
        };
        let nearer = match &self.words {
            Words::Sorted(words) => words.partition_point(is_nearer),
            Words::Unsorted(cosines) => {
                let (commoner, rarer) = cosines.split_at(row.min(cosines.len()));
                let commoner = commoner.iter().filter(|&&other| other >= cosine);
                let rarer = rarer.iter().filter(|&&other| other > cosine);
                commoner.count() + rarer.count()
            }
        };
        nearer as u32 + 1
    }
}

#[cfg(test)]
mod tests {
    use wordhall_packs::vectors::Class;

    use super::*;
    use crate::shipped_pack;

    #[test]
    fn counting_and_searching_give_the_same_position() {
        let pack = shipped_pack("vi").unwrap().unwrap();
        let is_offensive = |&row: &usize| pack.class(row) == Class::Offensive;
        let offensive = (0..pack.word_count()).filter(is_offensive).take(10);
        let rows: Vec<usize> = (0..pack.word_count())
            .step_by(101)
            .chain(offensive)
            .collect();
        for target in [101, 640, pack.word_count() - 1] {
            let sorted = Ranking::sorted(&pack, target);
            let unsorted = Ranking::unsorted(&pack, target);
            for &row in &rows {
                assert_eq!(unsorted.position(&pack, row), sorted.position(&pack, row));
            }
        }
    }
}
