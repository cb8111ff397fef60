//! Pack files on disk: `<language>.words.pack` and `<language>.vectors.pack`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use bytes::Bytes;

use crate::{AtomicFile, Kind, PackError};

fn suffix(kind: Kind) -> &'static str {
    match kind {
        Kind::Language => ".words.pack",
        Kind::Vectors => ".vectors.pack",
    }
}

pub fn path_in(folder: &Path, kind: Kind, language: &str) -> PathBuf {
    folder.join(format!("{language}{}", suffix(kind)))
}

/// The packs of one kind in a folder, which need not exist.
pub fn list(folder: &Path, kind: Kind) -> anyhow::Result<Vec<PathBuf>> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.to_string_lossy().ends_with(suffix(kind)));
    paths.sort();
    Ok(paths)
}

pub fn read<Pack>(
    path: &Path,
    open: impl FnOnce(Bytes) -> Result<Pack, PackError>,
) -> anyhow::Result<Pack> {
    let file =
        std::fs::read(path).with_context(|| format!("cannot read the pack {}", path.display()))?;
    open(file.into()).with_context(|| format!("cannot use the pack {}", path.display()))
}

pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let write = || {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let mut out = BufWriter::new(AtomicFile::create(path)?);
        fill(&mut out)?;
        out.into_inner()?.finish()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
