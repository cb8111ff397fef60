//! Linear algebra on matrices that hold a word in each column, commonest first.

use anyhow::Context;
use nalgebra::DMatrix;

const RIDGE_PENALTY: f32 = 3.0;

pub(super) fn normalized(mut vectors: DMatrix<f32>) -> DMatrix<f32> {
    for mut vector in vectors.column_iter_mut() {
        vector.try_normalize_mut(f32::EPSILON);
    }
    vectors
}

/// Normalises each block, centres it on the `common` words, normalises it again and scales it by
/// the root of its weight. A cosine of the stacked blocks is then the weighted mean of theirs.
pub(super) fn join<const N: usize>(
    blocks: [(DMatrix<f32>, f32); N],
    common: usize,
) -> DMatrix<f32> {
    stack(&blocks.map(|(block, weight)| {
        let mut block = normalized(block);
        let mean = block.columns(0, common.min(block.ncols())).column_mean();
        block
            .column_iter_mut()
            .for_each(|mut vector| vector -= &mean);
        normalized(block) * weight.sqrt()
    }))
}

pub(super) fn stack(blocks: &[DMatrix<f32>]) -> DMatrix<f32> {
    let mut stacked = DMatrix::zeros(blocks.iter().map(DMatrix::nrows).sum(), blocks[0].ncols());
    let mut start = 0;
    for block in blocks {
        stacked.rows_mut(start, block.nrows()).copy_from(block);
        start += block.nrows();
    }
    stacked
}

/// Projects centred vectors onto the principal components of the `common` ones.
pub(super) fn reduce(vectors: &DMatrix<f32>, common: usize, dimensions: usize) -> DMatrix<f32> {
    eprintln!("Reducing {} dimensions to {dimensions}", vectors.nrows());
    components(vectors, common, dimensions).transpose() * vectors
}

/// The first principal components of the `common` ones of some centred vectors, a column each.
pub(super) fn components(vectors: &DMatrix<f32>, common: usize, count: usize) -> DMatrix<f32> {
    let sample = vectors.columns(0, common.min(vectors.ncols()));
    let eigen = (sample * sample.transpose())
        .cast::<f64>()
        .symmetric_eigen();
    let mut order: Vec<usize> = (0..eigen.eigenvalues.len()).collect();
    order.sort_by(|&left, &right| eigen.eigenvalues[right].total_cmp(&eigen.eigenvalues[left]));
    eigen.eigenvectors.select_columns(&order[..count]).cast()
}

/// Rotates vectors so that all dimensions vary alike, which rounding them needs. The matrix is that
/// of a cosine transform, and changes no angle.
pub(super) fn spread_evenly(vectors: &DMatrix<f32>) -> DMatrix<f32> {
    let size = vectors.nrows();
    let rotation = DMatrix::from_fn(size, size, |row, column| {
        let turns = (row as f32 + 0.5) * (column as f32 + 0.5) / size as f32;
        (turns * std::f32::consts::PI).cos()
    });
    rotation * vectors
}

/// The matrix that best maps each column of `features` to that column of `targets`.
pub(super) fn ridge(
    features: &DMatrix<f32>,
    targets: &DMatrix<f32>,
) -> anyhow::Result<DMatrix<f32>> {
    let size = features.nrows();
    let gram = features * features.transpose() + DMatrix::identity(size, size) * RIDGE_PENALTY;
    let factors = gram.cholesky().context("the regression has no solution")?;
    Ok(factors.solve(&(features * targets.transpose())).transpose())
}
