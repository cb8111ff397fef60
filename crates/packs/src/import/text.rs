//! A word and its values on each line, after a header line (word2vec, fastText) or without one
//! (GloVe).

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, anyhow, ensure};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{AddRow, BUFFER_BYTES, Shape};

const MAX_LINE_BYTES: usize = 1 << 18;

pub(super) fn read(
    source: impl Read,
    encoding: &'static Encoding,
    add: &mut AddRow,
) -> anyhow::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .bom_override(true)
        .strip_bom(true)
        .build(source);
    let mut source = BufReader::with_capacity(BUFFER_BYTES, decoded);
    let mut bytes = Vec::new();
    let mut vector = Vec::new();
    let mut header = None;
    let mut dimensions = None;
    let mut rows = 0;
    for number in 1u64.. {
        bytes.clear();
        if source
            .by_ref()
            .take(MAX_LINE_BYTES as u64)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            break;
        }
        let mut read_line = || {
            ensure!(
                bytes.len() < MAX_LINE_BYTES,
                "it is longer than {MAX_LINE_BYTES} bytes"
            );
            let line = std::str::from_utf8(&bytes)?;
            let has_blank_token = line.starts_with([' ', '\t']);
            let line = line.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{1A}');
            ensure!(
                !line.contains('\0'),
                "it holds a NUL; if it is UTF-16, add --encoding utf-16le"
            );
            ensure!(
                !line.contains('\r'),
                "it holds a carriage return; save the file with LF or CRLF line ends"
            );
            if line.is_empty() {
                return Ok(());
            }
            if let (None, Some(shape)) = (dimensions, Shape::parse(line)) {
                header = Some(shape);
                dimensions = Some(shape.dimensions);
                return Ok(());
            }
            if has_blank_token && dimensions == Some(line.split_ascii_whitespace().count()) {
                rows += 1;
                return add("", &vec![0.0; dimensions.unwrap_or(0)]);
            }
            let token = parse_row(line, dimensions, &mut vector)?;
            dimensions = Some(vector.len());
            rows += 1;
            add(&token, &vector)
        };
        read_line().with_context(|| format!("line {number}"))?;
    }
    let promised = header.map_or(rows, |shape| shape.rows);
    ensure!(
        rows == promised,
        "line 1 promises {promised} rows, and the file has {rows}"
    );
    Ok(())
}

/// Reads the values from the right, since some files have tokens with spaces in them.
fn parse_row(
    line: &str,
    dimensions: Option<usize>,
    vector: &mut Vec<f32>,
) -> anyhow::Result<String> {
    let fields: Vec<&str> = line.split_ascii_whitespace().collect();
    let is_number = |field: &str| field.parse::<f32>().is_ok();
    let numbers = || {
        fields[1..]
            .iter()
            .rev()
            .take_while(|field| is_number(field))
            .count()
    };
    let dimensions = dimensions.unwrap_or_else(|| numbers().max(1));
    ensure!(
        fields.len() > dimensions,
        "it has {} values, and {dimensions} were expected",
        fields.len() - 1
    );
    let (token, values) = fields.split_at(fields.len() - dimensions);
    let has_extra = token[1..].last().is_some_and(|field| is_number(field));
    ensure!(
        !has_extra,
        "it has {} values, and {dimensions} were expected",
        numbers()
    );
    vector.clear();
    for value in values {
        vector.push(
            value
                .parse()
                .map_err(|_| anyhow!("{value:?} is not a number such as -0.25"))?,
        );
    }
    Ok(token.join(" "))
}
