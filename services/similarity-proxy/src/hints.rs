//! Which of a target's neighbours narrow the search.

use std::collections::{HashMap, HashSet};

use wordhall_packs::VectorPack;
use wordhall_packs::vectors::Class;

/// A word that is the broader word of more targets than this, such as `object`, says too little.
const MOST_MEMBERS: usize = 12;
/// Where nothing was written about a target, a neighbour that is further off may be near by chance.
const SURE_RANK: u32 = 5;

pub struct Hints {
    vague_rows: HashSet<usize>,
}

impl Hints {
    pub fn new(pack: &VectorPack) -> Self {
        let mut members = HashMap::<usize, usize>::new();
        for &row in pack.targets().iter().flat_map(|target| &target.broader) {
            *members.entry(row).or_default() += 1;
        }
        members.retain(|_, count| *count > MOST_MEMBERS);
        Self {
            vague_rows: members.into_keys().collect(),
        }
    }

    pub fn is_good(&self, pack: &VectorPack, target: usize, row: usize, rank: u32) -> bool {
        let is_linked = |from, to| {
            pack.target(from).is_some_and(|links| {
                links.associations.contains(&to) || links.broader.contains(&to)
            })
        };
        let is_related = match pack.target(target) {
            Some(_) => is_linked(target, row),
            None => rank <= SURE_RANK || is_linked(row, target),
        };
        is_related && !self.vague_rows.contains(&row) && pack.class(row) != Class::Function
    }
}
