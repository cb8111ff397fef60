//! What the bot speaks. Each file of locales/ is a language, named by its code, and a folder there adds
//! a game's messages to each.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};
use jiff::civil::Date;
use wordhall_runtime::{Error, Reason};

use super::markup;
use crate::site::Site;

const DEFAULT_CODE: &str = "en";

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<_> = LOCALES.files().filter_map(Language::parse).collect();
    languages.sort_by_key(|language| (!language.is_default(), language.code));
    languages
});

/// A name in a message, and what takes its place.
pub type Argument<'a> = (&'a str, &'a (dyn ToString + Sync));

pub struct Language {
    pub code: &'static str,
    messages: FluentBundle<FluentResource>,
}

impl Language {
    /// The default one first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn offered(site: &Site) -> impl Iterator<Item = &'static Self> + Clone {
        Self::all()
            .iter()
            .filter(|language| site.speaks(language.code))
    }

    /// The site's default.
    pub fn first_of(site: &Site) -> &'static Self {
        site.languages
            .iter()
            .find_map(|code| Self::named(code))
            .unwrap_or(&LANGUAGES[0])
    }

    /// The first of these that the site offers, or else its default.
    pub fn preferred(site: &Site, wishes: &[Option<&'static Self>]) -> &'static Self {
        let wished = wishes
            .iter()
            .flatten()
            .find(|language| site.speaks(language.code));
        wished.copied().unwrap_or(Self::first_of(site))
    }

    /// By its code, with or without a region, or by one of its aliases.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        let name = name.split('-').next()?;
        Self::all().iter().find(|language| {
            let aliases = language.text("language-aliases");
            language.code == name || aliases.split(", ").any(|alias| alias == name)
        })
    }

    fn is_default(&self) -> bool {
        self.code == DEFAULT_CODE
    }

    pub fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    pub fn format(&self, id: &str, arguments: &[Argument]) -> String {
        let Some(pattern) = self
            .messages
            .get_message(id)
            .and_then(|message| message.value())
        else {
            tracing::error!(id, "internal error: a catalogue lacks a message");
            return id.into();
        };
        let arguments = arguments
            .iter()
            .map(|(name, value)| (*name, value.to_string()));
        let arguments = FluentArgs::from_iter(arguments);
        self.messages
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }

    pub fn explain(&self, error: &Error) -> String {
        let is_outage = error.reason.is_outage() || error.reason == Reason::Internal;
        let reason = if is_outage {
            Reason::Unavailable
        } else {
            error.reason
        };
        // The error's own message may quote what a member typed.
        let known = self.optional(&format!("error-{}", reason.name()));
        format!("⚠️ {}", known.unwrap_or_else(|| self.text("error-other")))
    }

    pub fn optional(&self, id: &str) -> Option<String> {
        self.messages.has_message(id).then(|| self.text(id))
    }

    pub fn date(&self, date: Date) -> String {
        let months = self.text("months");
        let month = months.split(", ").nth(date.month() as usize - 1);
        self.format(
            "date",
            &[("day", &date.day()), ("month", &month.unwrap_or_default())],
        )
    }

    /// `None` for a broken catalogue, which the tests catch.
    fn parse(file: &'static File) -> Option<Self> {
        let code = file.path().file_stem()?.to_str()?;
        let mut messages = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // The invisible marks around arguments would break commands, and the tables' columns.
        messages.set_use_isolating(false);
        for part in parts_of(file) {
            let resource =
                FluentResource::try_new(part.contents_utf8()?.replace("**", markup::BOLD)).ok()?;
            messages.add_resource(resource).ok()?;
        }
        Some(Self { code, messages })
    }
}

/// A language's file, and those of the games.
fn parts_of(file: &'static File) -> impl Iterator<Item = &'static File<'static>> {
    let of_games = LOCALES
        .dirs()
        .filter_map(|game| game.get_file(game.path().join(file.path())));
    of_games.chain([file])
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it names.
    fn messages(file: &'static File) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let arguments = |text: &'static str| {
            let names = text.split("{ $").skip(1);
            names.filter_map(|rest| rest.split(' ').next()).collect()
        };
        let lines = parts_of(file).flat_map(|part| part.contents_utf8().unwrap().lines());
        lines
            .filter_map(|line| line.split_once(" = "))
            .map(|(id, text)| (id, arguments(text)))
            .collect()
    }

    #[test]
    fn every_catalogue_parses_and_has_every_message_with_its_arguments() {
        assert_eq!(Language::all().len(), LOCALES.files().count());
        assert_eq!(Language::first_of(&Site::default()).code, DEFAULT_CODE);
        let english = messages(LOCALES.get_file("en.ftl").unwrap());
        for file in LOCALES.files() {
            assert_eq!(messages(file), english, "{}", file.path().display());
        }
    }

    #[test]
    fn every_command_has_a_description() {
        for command in crate::chat::games::all_commands(&Site::default()) {
            let id = format!("command-{command}");
            assert!(
                Language::first_of(&Site::default())
                    .messages
                    .has_message(&id),
                "{id}"
            );
        }
    }
}
