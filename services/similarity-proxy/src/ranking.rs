//! Where every word stands in relation to one target.

use wordhall_packs::VectorPack;
use wordhall_packs::vectors::Class;

/// A target's common, inoffensive words, nearest first.
pub struct Ranking {
    target: usize,
    rows: Box<[u32]>,
}

impl Ranking {
    pub fn new(pack: &VectorPack, target: usize) -> Self {
        let nearest = pack.nearest(target, pack.common);
        Self {
            target,
            rows: nearest.into_iter().map(|(row, _)| row as u32).collect(),
        }
    }

    pub fn bytes(&self) -> u32 {
        size_of_val(&*self.rows) as u32
    }

    /// 1 for the nearest word, and 0 for the target. A word that is not listed gets the position
    /// that it would take.
    pub fn position(&self, pack: &VectorPack, row: usize) -> u32 {
        if row == self.target {
            return 0;
        }
        let cosine = pack.cosine(self.target, row);
        let is_nearer = |&other: &u32| {
            let other = other as usize;
            let other_cosine = pack.cosine(self.target, other);
            other_cosine > cosine || (other_cosine == cosine && other < row)
        };
        self.rows.partition_point(is_nearer) as u32 + 1
    }

    pub fn lists(&self, pack: &VectorPack, row: usize) -> bool {
        row < pack.common && row != self.target && pack.class(row) != Class::Offensive
    }
}
