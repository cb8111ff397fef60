//! The model-written Vietnamese lexicon: tab-separated files with a header line.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use wordhall_text::{Orthography, is_offensive_in};

use super::read_source;
use crate::vectors::Class;

pub(super) struct Entry {
    pub word: String,
    /// 1 for the most basic words, down to 5 for bookish ones.
    pub grade: u8,
    pub class: Class,
    pub is_name: bool,
    /// English glosses, the commonest sense first.
    pub senses: Vec<String>,
    pub associations: Vec<String>,
}

pub(super) fn read(folder: &Path) -> anyhow::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in super::tsv::files_in(folder)? {
        let text = read_source(&path)?;
        for (number, line) in (1..)
            .zip(text.lines())
            .skip(1)
            .filter(|(_, line)| !line.trim().is_empty())
        {
            entries
                .push(parse(line).with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    ensure!(
        !entries.is_empty(),
        "{} holds no lexicon files",
        folder.display()
    );
    Ok(entries)
}

/// Everyday phrases, which have one short meaning each.
pub(super) fn read_phrases(folder: &Path) -> anyhow::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in super::tsv::files_in(folder)? {
        for [word, grade, flag, meaning] in super::tsv::rows(&path)? {
            let entry = parse(&[&word, &grade, "", &flag, &meaning].join("\t"));
            entries.push(entry.with_context(|| format!("{}: {word}", path.display()))?);
        }
    }
    Ok(entries)
}

fn parse(line: &str) -> anyhow::Result<Entry> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [word, grade, part, flag, senses, ref associations @ ..] = fields[..] else {
        bail!("expected word, grade, pos, flag, senses and associations, apart by tabs");
    };
    let split = |text: &str, separator| -> Vec<String> {
        text.split(separator)
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .map(String::from)
            .collect()
    };
    let word = Orthography::Vietnamese.normalize(word)?.into_owned();
    let class = match (flag, part) {
        _ if flag == "x" || is_offensive_in("vi", &word) => Class::Offensive,
        (_, "f") => Class::Function,
        _ => Class::Ordinary,
    };
    let senses = split(senses, ';');
    ensure!(
        (1..=3).contains(&senses.len()),
        "a word has one to three senses"
    );
    let grade = grade
        .parse()
        .ok()
        .filter(|grade| (1..=5).contains(grade))
        .context("the grade is 1 to 5")?;
    Ok(Entry {
        word,
        grade,
        class,
        is_name: part == "p",
        senses,
        associations: split(&associations.concat(), ','),
    })
}
