//! The envelope that both kinds of pack share.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `WHLANG\r\n` or `WHVECS\r\n` |
//! | 4 | format version, little-endian |
//! | 32 | SHA-256 of all that follows: the content hash |
//! | 8 | length of the text, little-endian |
//! | | zlib text: a line of JSON, then a tab-separated line a word |
//! | | raw data |

use std::io::{self, Read, Write};

use bytes::Bytes;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

const FORMAT_VERSION: u32 = 1;
const MAX_TEXT_BYTES: u64 = 512 << 20;
const MAX_WORDS_RESERVED: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Language,
    Vectors,
}

impl Kind {
    fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::Language => b"WHLANG\r\n",
            Self::Vectors => b"WHVECS\r\n",
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("it is not a pack of this kind")]
    WrongKind,
    #[error("it has format version {0}, and this Wordhall reads version {FORMAT_VERSION}")]
    Version(u32),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
}

pub(crate) struct Opened<Header> {
    pub hash: String,
    pub header: Header,
    pub lines: String,
    pub data: Bytes,
}

pub(crate) fn open<Header: DeserializeOwned>(
    kind: Kind,
    file: &Bytes,
) -> Result<Opened<Header>, PackError> {
    let cut_short = || PackError::Damaged("it is cut short");
    let rest = file
        .strip_prefix(kind.magic())
        .ok_or(PackError::WrongKind)?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    if u32::from_le_bytes(*version) != FORMAT_VERSION {
        return Err(PackError::Version(u32::from_le_bytes(*version)));
    }
    let (hash, content) = rest.split_first_chunk::<32>().ok_or_else(cut_short)?;
    if Sha256::digest(content)[..] != hash[..] {
        return Err(PackError::Damaged("its content does not match its hash"));
    }
    let (length, rest) = content.split_first_chunk().ok_or_else(cut_short)?;
    let length = usize::try_from(u64::from_le_bytes(*length)).map_err(|_| cut_short())?;
    let (compressed, data) = rest.split_at_checked(length).ok_or_else(cut_short)?;

    let mut lines = String::new();
    let mut text = flate2::read::ZlibDecoder::new(compressed).take(MAX_TEXT_BYTES);
    text.read_to_string(&mut lines)
        .map_err(|_| PackError::Damaged("its word list cannot be read"))?;
    let header_end = lines.find('\n').ok_or_else(cut_short)?;
    let header = serde_json::from_str(&lines[..header_end])
        .map_err(|_| PackError::Damaged("its header is wrong"))?;
    lines.drain(..=header_end);
    Ok(Opened {
        hash: hex::encode(hash),
        header,
        lines,
        data: file.slice_ref(data),
    })
}

/// It is capped, since no line has been checked yet. A larger pack's tables grow as it is read.
pub(crate) fn words_to_reserve(lines: &str) -> usize {
    lines.lines().take(MAX_WORDS_RESERVED).count()
}

pub(crate) fn write(
    out: &mut dyn Write,
    kind: Kind,
    header: &impl Serialize,
    lines: &str,
    data: &[u8],
) -> io::Result<()> {
    let mut text = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    writeln!(text, "{}", serde_json::to_string(header)?)?;
    text.write_all(lines.as_bytes())?;
    let text = text.finish()?;
    let length = (text.len() as u64).to_le_bytes();
    let hash = Sha256::new()
        .chain_update(length)
        .chain_update(&text)
        .chain_update(data)
        .finalize();
    let parts = [
        kind.magic(),
        &FORMAT_VERSION.to_le_bytes()[..],
        &hash,
        &length,
        &text,
        data,
    ];
    parts.into_iter().try_for_each(|part| out.write_all(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_empty_lines_reserves_no_more_than_a_large_pack() {
        assert_eq!(words_to_reserve("cat\ndog\n"), 2);
        assert_eq!(words_to_reserve(&"\n".repeat(5 << 20)), 1 << 20);
    }
}
