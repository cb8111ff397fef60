//! The model-written tables: tab-separated files with a header line, whose lists are parted by
//! commas.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::read_source;

/// The `.tsv` files of a folder, by name.
pub(super) fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let files =
        std::fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = files
        .map(|file| Ok(file?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "tsv"));
    paths.sort();
    Ok(paths)
}

/// The rows below the header. Cells that are missing at the end of a row are empty.
pub(super) fn rows<const WIDTH: usize>(path: &Path) -> anyhow::Result<Vec<[String; WIDTH]>> {
    let row = |line: &str| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default().trim().to_owned())
    };
    let text = read_source(path)?;
    Ok(text
        .lines()
        .skip(1)
        .filter(|line| !line.trim().is_empty())
        .map(row)
        .collect())
}

pub(super) fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
}
