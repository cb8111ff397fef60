//! Pulls vectors along the links that were written for each target.
//!
//! Models know what a word means, but not that players come to it from `animal` or `kitchen`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Context;
use nalgebra::{DMatrix, DVector};

use super::vocabulary::Vocabulary;
use super::{matrix, tsv};
use crate::vectors::{Class, Target};

/// How much of what all targets share is taken out of a group's centre, or every broad word would
/// be near every target.
const CENTRING: f32 = 0.75;
/// A broad word with this many members moves half as far as one with very many.
const HALF_PULL_MEMBERS: f32 = 20.0;
const SYNONYM_FLOOR: f32 = 0.8;
/// Lifting one cosine can lower another, so the floors are applied several times.
const ROUNDS: usize = 3;

pub(super) struct Pulls {
    /// How far a broad word moves toward the targets that list it.
    pub broad_to_members: f32,
    pub target_to_associations: f32,
    /// The least cosine of a target with each of its broad words.
    pub broad_floor: f32,
    pub association_floor: f32,
}

/// Reads `targets/` of a language's folder, in the order of their rows.
pub(super) fn read_targets(folder: &Path, vocabulary: &Vocabulary) -> anyhow::Result<Vec<Target>> {
    let mut targets = BTreeMap::new();
    for path in tsv::files_in(&folder.join("targets"))? {
        for [word, difficulty, broader, synonyms, associations] in tsv::rows(&path)? {
            let row = vocabulary
                .find(&word)
                .with_context(|| format!("{}: the vocabulary lacks {word}", path.display()))?;
            let linked = |cell: &str| {
                let mut rows = rows_of(cell, vocabulary);
                rows.retain(|&other| other != row && vocabulary.class(other) != Class::Offensive);
                rows
            };
            let target = Target {
                row,
                difficulty,
                broader: linked(&broader),
                synonyms: linked(&synonyms),
                associations: linked(&associations),
            };
            targets.insert(row, target);
        }
    }
    Ok(targets.into_values().collect())
}

pub(super) fn apply(
    vectors: DMatrix<f32>,
    folder: &Path,
    vocabulary: &Vocabulary,
    targets: &[Target],
    pulls: &Pulls,
) -> anyhow::Result<DMatrix<f32>> {
    let old = matrix::normalized(vectors);
    let broad_words = broad_words(folder, vocabulary, targets)?;
    let mut members = BTreeMap::<usize, Vec<usize>>::new();
    for (target, broad_words) in targets.iter().zip(&broad_words) {
        for &broad in broad_words {
            members.entry(broad).or_default().push(target.row);
        }
    }

    let mean_of = |rows: &[usize]| -> DVector<f32> { old.select_columns(rows).column_mean() };
    let target_rows: Vec<usize> = targets.iter().map(|target| target.row).collect();
    let shared = mean_of(&target_rows) * CENTRING;
    let mut new = old.clone();
    for (broad, members) in members {
        let count = members.len() as f32;
        let weight = pulls.broad_to_members * count / (count + HALF_PULL_MEMBERS);
        let direction = (mean_of(&members) - &shared).normalize();
        new.column_mut(broad).axpy(weight, &direction, 1.0);
    }
    for target in targets {
        let direction = mean_of(&target.associations).normalize();
        new.column_mut(target.row)
            .axpy(pulls.target_to_associations, &direction, 1.0);
    }

    let mut new = matrix::normalized(new);
    for _ in 0..ROUNDS {
        for target in targets {
            for &association in &target.associations {
                lift(&mut new, association, target.row, pulls.association_floor);
            }
            for &synonym in &target.synonyms {
                lift(&mut new, synonym, target.row, SYNONYM_FLOOR);
            }
        }
        for (target, broad_words) in targets.iter().zip(&broad_words) {
            for &broad in broad_words {
                lift(&mut new, target.row, broad, pulls.broad_floor);
            }
        }
    }
    Ok(new)
}

/// Each target's broad words, with the other names that `broad-words.tsv` gives them.
fn broad_words(
    folder: &Path,
    vocabulary: &Vocabulary,
    targets: &[Target],
) -> anyhow::Result<Vec<BTreeSet<usize>>> {
    let groups = tsv::rows(&folder.join("broad-words.tsv"))?;
    let groups: Vec<[Vec<usize>; 2]> = groups
        .iter()
        .map(|cells| cells.each_ref().map(|cell| rows_of(cell, vocabulary)))
        .collect();
    let widen = |target: &Target| {
        let mut rows = BTreeSet::from_iter(target.broader.iter().copied());
        for [listed, others] in &groups {
            if listed.iter().any(|row| target.broader.contains(row)) {
                rows.extend(listed.iter().chain(others));
            }
        }
        rows.remove(&target.row);
        rows
    };
    Ok(targets.iter().map(widen).collect())
}

/// Moves one word toward another, if their cosine is below `floor`.
fn lift(vectors: &mut DMatrix<f32>, moved: usize, toward: usize, floor: f32) {
    let toward = vectors.column(toward).into_owned();
    let mut moved = vectors.column_mut(moved);
    let shortfall = floor - moved.dot(&toward);
    if shortfall > 0.0 {
        moved.axpy(shortfall, &toward, 1.0);
        moved.normalize_mut();
    }
}

/// Each row once, in the cell's order.
fn rows_of(cell: &str, vocabulary: &Vocabulary) -> Vec<usize> {
    let mut rows = Vec::new();
    for word in tsv::list(cell) {
        match vocabulary.find(word) {
            Some(row) if rows.contains(&row) => {}
            Some(row) => rows.push(row),
            None => eprintln!("A link is left out, since the vocabulary lacks {word}"),
        }
    }
    rows
}
