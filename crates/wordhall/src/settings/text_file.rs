use std::path::Path;

use clap::Args;
use wordhall_packs::saved_text::{self, Encoding};

/// How to read a command's text file.
#[derive(Args)]
pub struct TextFile {
    /// The file's encoding, such as windows-1252 or utf-16le. A byte-order mark overrides it
    #[arg(long, env = "WORDHALL_ENCODING", default_value = "utf-8", value_parser = parse_encoding)]
    pub encoding: &'static Encoding,
}

impl TextFile {
    pub fn read(&self, path: &Path, max_mib: u64) -> anyhow::Result<String> {
        saved_text::read(path, self.encoding, max_mib)
    }
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label such as utf-8, utf-16le or windows-1252")
}
