//! Where every word stands in relation to one target.

use wordhall_packs::VectorPack;
use wordhall_packs::vectors::Class;

/// A target's common, inoffensive words, nearest first.
pub struct Ranking {
    target: usize,
    rows: Rows,
}

enum Rows {
    /// With these, every target of the shipped packs fits in the cache.
    Narrow(Box<[u16]>),
    Wide(Box<[usize]>),
}

impl Ranking {
    pub fn new(pack: &VectorPack, target: usize) -> Self {
        let nearest = pack.nearest(target, pack.common);
        let rows = nearest.iter().map(|&(row, _)| row);
        let narrow: Result<_, _> = rows.clone().map(u16::try_from).collect();
        Self {
            target,
            rows: narrow.map_or_else(|_| Rows::Wide(rows.collect()), Rows::Narrow),
        }
    }

    pub fn bytes(&self) -> u32 {
        match &self.rows {
            Rows::Narrow(rows) => size_of_val(&**rows) as u32,
            Rows::Wide(rows) => size_of_val(&**rows) as u32,
        }
    }

    /// 1 for the nearest word, and 0 for the target. A word that is not listed gets the position
    /// that it would take.
    pub fn position(&self, pack: &VectorPack, row: usize) -> u32 {
        if row == self.target {
            return 0;
        }
        let cosine = pack.cosine(self.target, row);
        let is_nearer = |other: usize| {
            let other_cosine = pack.cosine(self.target, other);
            other_cosine > cosine || (other_cosine == cosine && other < row)
        };
        let nearer = match &self.rows {
            Rows::Narrow(rows) => rows.partition_point(|&other| is_nearer(other.into())),
            Rows::Wide(rows) => rows.partition_point(|&other| is_nearer(other)),
        };
        nearer as u32 + 1
    }

    pub fn lists(&self, pack: &VectorPack, row: usize) -> bool {
        row < pack.common && row != self.target && pack.class(row) != Class::Offensive
    }
}
