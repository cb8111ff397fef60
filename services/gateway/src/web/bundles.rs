//! The players' modules in few files, since each request costs a phone a round trip.
//!
//! A module's bundle has it and all that it imports at once, except what main.js's bundle has.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use moka::sync::Cache;

use super::files::{File, Source};
use super::module::Module;

const MAIN: &str = "main.js";
const LOADER: &str = "bundles.js";

/// Each is made when it is first asked for.
pub struct Bundles {
    /// By path under the assets' folder, as are the rest.
    sources: HashMap<String, (File, OnceLock<Module>)>,
    files: Cache<String, File>,
}

impl Bundles {
    pub fn new() -> anyhow::Result<Self> {
        let mut sources = HashMap::new();
        for name in Source::iter().filter(|name| name.ends_with(".js")) {
            if let Some(path) = name.strip_prefix("assets/") {
                sources.insert(path.to_owned(), (File::read(&name)?, OnceLock::new()));
            }
        }
        Ok(Self {
            files: Cache::new(sources.len() as u64),
            sources,
        })
    }

    pub fn get(&self, path: &str) -> Option<Result<File, Arc<anyhow::Error>>> {
        self.sources
            .contains_key(path)
            .then(|| self.files.try_get_with_by_ref(path, || self.build(path)))
    }

    fn build(&self, path: &str) -> anyhow::Result<File> {
        let mut paths = self.with_imports(path)?;
        if path != MAIN {
            paths = &paths - &self.with_imports(MAIN)?;
        }
        let mut modules = String::new();
        for path in paths {
            modules += &format!("{path:?}: {},\n", self.module(path)?.function);
        }
        let text = match path {
            MAIN => format!(
                "{}\nstart({{\n{modules}}});\n",
                self.source(LOADER)?.0.text()?
            ),
            _ => format!("export const modules = {{\n{modules}}};\n"),
        };
        Ok(File::new("text/javascript", text)?.unchanging())
    }

    fn with_imports<'a>(&'a self, path: &'a str) -> anyhow::Result<BTreeSet<&'a str>> {
        let mut found = BTreeSet::new();
        let mut waiting = vec![path];
        while let Some(path) = waiting.pop() {
            if found.insert(path) {
                waiting.extend(self.module(path)?.imports.iter().map(String::as_str));
            }
        }
        Ok(found)
    }

    fn module(&self, path: &str) -> anyhow::Result<&Module> {
        let (source, parsed) = self.source(path)?;
        if let Some(module) = parsed.get() {
            return Ok(module);
        }
        let module = Module::parse(path, source.text()?)?;
        Ok(parsed.get_or_init(|| module))
    }

    fn source(&self, path: &str) -> anyhow::Result<&(File, OnceLock<Module>)> {
        self.sources
            .get(path)
            .with_context(|| format!("the web client has no {path}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_for_players_has_a_bundle() {
        let bundles = Bundles::new().unwrap();
        for path in bundles
            .sources
            .keys()
            .filter(|path| !path.starts_with("admin/"))
        {
            if let Err(error) = bundles.build(path) {
                panic!("{error}");
            }
        }
    }
}
