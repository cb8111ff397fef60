//! The backup file: gzip of JSON lines. docs/operating.md describes the records.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, bail, ensure};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use wordhall_runtime::kv::{Entry, Item};

const FORMAT: &str = "wordhall-backup";
const VERSION: u32 = 1;
/// Room for a pinned language pack of several million words.
const MAX_LINE_MIB: u64 = 64;
/// Each value of a line takes far more memory than its two bytes. No record has this many, even
/// counting those of the JSON inside its text.
const MAX_COMMAS_A_LINE: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
struct Opening {
    format: String,
    version: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Instance {
        secret: String,
        time_zone: String,
        saved_at: i64,
    },
    /// The rows that follow are this table's.
    Table {
        name: String,
        columns: Vec<String>,
    },
    Row(Vec<Cell>),
    Value(Entry),
    Item(Item),
    /// The next piece of an installed pack.
    Pack {
        name: String,
        base64: String,
    },
    End {
        records: u64,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Null,
    Int(i64),
    /// Or bytes, in base 64.
    Text(String),
}

pub struct Writer<Out: Write> {
    out: BufWriter<GzEncoder<Out>>,
    records: u64,
}

impl<Out: Write> Writer<Out> {
    pub fn new(out: Out) -> anyhow::Result<Self> {
        let mut writer = Self {
            out: BufWriter::new(GzEncoder::new(out, Compression::fast())),
            records: 0,
        };
        writer.line(&Opening {
            format: FORMAT.into(),
            version: VERSION,
        })?;
        Ok(writer)
    }

    pub fn write(&mut self, record: &Record) -> anyhow::Result<()> {
        self.records += 1;
        self.line(record)
    }

    pub fn finish(mut self) -> anyhow::Result<Out> {
        self.line(&Record::End {
            records: self.records,
        })?;
        Ok(self
            .out
            .into_inner()
            .map_err(|error| error.into_error())?
            .finish()?)
    }

    fn line(&mut self, value: &impl Serialize) -> anyhow::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        Ok(self.out.write_all(b"\n")?)
    }
}

pub struct Reader<In: Read> {
    lines: BufReader<MultiGzDecoder<In>>,
    records: u64,
}

impl<In: Read> Reader<In> {
    pub fn new(input: In) -> anyhow::Result<Self> {
        let mut reader = Self {
            lines: BufReader::new(MultiGzDecoder::new(input)),
            records: 0,
        };
        let opening = reader
            .line()
            .ok()
            .and_then(|line| serde_json::from_slice::<Opening>(&line).ok());
        let version = opening
            .filter(|opening| opening.format == FORMAT)
            .context("it is not a Wordhall backup, or is cut short")?
            .version;
        ensure!(
            version == VERSION,
            "it has format version {version}, and this Wordhall reads version {VERSION}"
        );
        Ok(reader)
    }

    /// `None` only after the last record of a whole file.
    pub fn read(&mut self) -> anyhow::Result<Option<Record>> {
        let line = self.line()?;
        // serde's own message could quote the secret.
        let Ok(record) = serde_json::from_slice(&line) else {
            bail!("it is cut short or damaged at line {}", self.records + 2)
        };
        if let Record::End { records } = record {
            // Reading on makes gzip check its sum.
            ensure!(
                records == self.records && self.line()?.is_empty(),
                "it is damaged: it does not end where it says"
            );
            return Ok(None);
        }
        self.records += 1;
        Ok(Some(record))
    }

    fn line(&mut self) -> anyhow::Result<Vec<u8>> {
        let mut line = Vec::new();
        (&mut self.lines)
            .take(MAX_LINE_MIB << 20)
            .read_until(b'\n', &mut line)
            .context("it is cut short or damaged")?;
        let commas = line.iter().filter(|&&byte| byte == b',').count();
        ensure!(
            (line.len() as u64) < MAX_LINE_MIB << 20 && commas <= MAX_COMMAS_A_LINE,
            "line {} is larger than {MAX_LINE_MIB} MiB, or has over {MAX_COMMAS_A_LINE} values",
            self.records + 2
        );
        Ok(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(file: &[u8]) -> anyhow::Result<Vec<Record>> {
        let mut reader = Reader::new(file)?;
        std::iter::from_fn(|| reader.read().transpose()).collect()
    }

    #[test]
    fn a_file_that_is_cut_or_changed_anywhere_never_reads_as_another() {
        let records = [
            Record::Table {
                name: "players".into(),
                columns: vec!["id".into()],
            },
            Record::Row(vec![
                Cell::Null,
                Cell::Int(i64::MIN),
                Cell::Text("Đạt\n".into()),
            ]),
        ];
        let mut writer = Writer::new(Vec::new()).unwrap();
        records
            .iter()
            .for_each(|record| writer.write(record).unwrap());
        let file = writer.finish().unwrap();
        assert_eq!(read_all(&file).unwrap(), records);
        for position in 0..file.len() {
            assert!(read_all(&file[..position]).is_err(), "cut at {position}");
            let mut changed = file.clone();
            changed[position] ^= 0x10;
            assert!(
                read_all(&changed).ok().is_none_or(|read| read == records),
                "changed at {position}"
            );
        }
    }
}
