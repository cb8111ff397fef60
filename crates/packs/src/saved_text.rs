//! Text files as people really save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
pub use encoding_rs::Encoding;

pub const MAX_FILE_MIB: u64 = 64;

/// Files that people mistake for text: how each starts, what it is, and what to do instead.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (
        b"PK\x03\x04",
        "a zip file, or a workbook such as xlsx; unzip it, or save the sheet as CSV",
    ),
    (
        b"\xD0\xCF\x11\xE0",
        "an xls workbook; save the sheet as CSV",
    ),
    (
        b"\xBA\x16\x4F\x2F",
        "a fastText .bin model; use the .vec file that is published beside it",
    ),
    (b"\x1F\x8B", "gzipped; unpack it first"),
    (b"%PDF-", "a PDF document; save its content as text or CSV"),
];

/// Reads a file of up to `max_mib` that is in `encoding` unless it has a byte-order mark. Lines end
/// in `\n`.
pub fn read(path: &Path, encoding: &'static Encoding, max_mib: u64) -> anyhow::Result<String> {
    let bytes = read_bytes(path, max_mib)?;
    decode(&bytes, encoding, max_mib).with_context(|| format!("cannot use {}", path.display()))
}

/// Stops one byte past `max_mib`, by which the caller can tell that the file is larger.
pub fn read_bytes(path: &Path, max_mib: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((max_mib << 20) + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub(crate) fn refuse_other_formats(start: &[u8]) -> anyhow::Result<()> {
    match OTHER_FORMATS
        .iter()
        .find(|(magic, _)| start.starts_with(magic))
    {
        Some((_, what)) => bail!("it is {what}"),
        None => Ok(()),
    }
}

/// As [`read`], for a file that has been read.
pub fn decode(bytes: &[u8], encoding: &'static Encoding, max_mib: u64) -> anyhow::Result<String> {
    refuse_other_formats(bytes)?;
    ensure!(
        bytes.len() as u64 <= max_mib << 20,
        "it is larger than {max_mib} MiB; split it"
    );
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 without its mark is valid UTF-8, but for its NULs.
    let is_wrong = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    if let Some(index) = text.lines().position(|line| line.contains(is_wrong)) {
        bail!(
            "line {} is not {} text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252",
            index + 1,
            encoding.name()
        );
    }
    // Joined files may have a second mark, and old editors end a file with Ctrl-Z.
    Ok(text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}')
        .into())
}
