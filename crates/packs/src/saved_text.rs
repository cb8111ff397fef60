//! Text files as people really save them.

use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const MAX_FILE_BYTES: u64 = 256 << 20;

/// Reads UTF-8, UTF-16 or a legacy code page, with or without a byte-order mark. Lines end in `\n`.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let cannot_read = || format!("cannot read {}", path.display());
    let size = std::fs::metadata(path).with_context(cannot_read)?.len();
    ensure!(
        size <= MAX_FILE_BYTES,
        "{} is larger than {} MiB",
        path.display(),
        MAX_FILE_BYTES >> 20
    );
    let bytes = std::fs::read(path).with_context(cannot_read)?;
    let (text, encoding, damaged) = guess_encoding(&bytes).decode(&bytes);
    ensure!(
        !damaged && !text.contains('\0'),
        "{} is not {} text; save it as UTF-8",
        path.display(),
        encoding.name()
    );
    // Old editors end a file with Ctrl-Z.
    Ok(text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start: usize| {
        bytes
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    if zeros_from(1) > bytes.len() / 4 {
        return UTF_16LE;
    }
    if zeros_from(0) > bytes.len() / 4 {
        return UTF_16BE;
    }
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, false)
}
