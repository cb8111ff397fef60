//! word2vec's binary format: a header line, then each word, a space and its little-endian floats.

use std::io::{BufRead, Read};

use anyhow::{Context, ensure};

use super::{AddRow, Shape};
use crate::vectors::MAX_DIMENSIONS;

const MAX_TOKEN_BYTES: u64 = 1024;

/// The header of a file that starts like this, if the file is binary.
pub(super) fn header(start: &[u8]) -> Option<Shape> {
    let (line, rows) = start.split_at(start.iter().position(|&byte| byte == b'\n')?);
    let shape = Shape::parse(std::str::from_utf8(line).ok()?)?;
    let has_control_bytes = rows
        .iter()
        .any(|&byte| byte < b' ' && !byte.is_ascii_whitespace() && byte != 0x1A);
    let mut first_values = rows
        .iter()
        .skip_while(|&&byte| byte != b' ')
        .take_while(|&&byte| byte != b'\n');
    (has_control_bytes
        || first_values.any(|&byte| !byte.is_ascii() && byte != 0xC2 && byte != 0xA0))
    .then_some(shape)
}

pub(super) fn read(mut source: impl BufRead, shape: Shape, add: &mut AddRow) -> anyhow::Result<()> {
    ensure!(
        shape.dimensions <= MAX_DIMENSIONS,
        "line 1: vectors have 1 to {MAX_DIMENSIONS} dimensions"
    );
    source.skip_until(b'\n')?;
    let mut token = Vec::new();
    let mut bytes = vec![0; 4 * shape.dimensions];
    let mut vector = Vec::new();
    for row in 1..=shape.rows {
        let mut read_row = || {
            token.clear();
            source
                .by_ref()
                .take(MAX_TOKEN_BYTES)
                .read_until(b' ', &mut token)?;
            ensure!(
                token.len() < MAX_TOKEN_BYTES as usize,
                "the word does not end"
            );
            source
                .read_exact(&mut bytes)
                .context("the file ends early")?;
            vector.clear();
            vector.extend(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&value| f32::from_le_bytes(value)),
            );
            add(String::from_utf8_lossy(&token).trim(), &vector)
        };
        read_row().with_context(|| format!("row {row} of {}", shape.rows))?;
    }
    let mut rest = Vec::new();
    source.take(MAX_TOKEN_BYTES).read_to_end(&mut rest)?;
    ensure!(
        rest.trim_ascii().is_empty(),
        "the file goes on after the {} rows that line 1 promises",
        shape.rows
    );
    Ok(())
}
