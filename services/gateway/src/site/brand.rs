//! The site's looks, as its owner has chosen them. Whatever they have left out follows the settings.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordhall_runtime::{Reason, Result, input, site_name};
use wordhall_text::plain_line;

use super::{Accent, Logo, Site, languages};

const MAX_NAME_CHARS: usize = 40;
const MAX_PICTURE_KIB: usize = 256;
const PICTURES: [&str; 4] = ["logo", "darkLogo", "wordmark", "darkWordmark"];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Brand {
    pub name: Option<String>,
    /// A CSS colour. It is darkened or lightened as far as each theme needs.
    accent: Option<String>,
    /// Another for the dark theme.
    dark_accent: Option<String>,
    /// Any of `logo`, `darkLogo`, `wordmark` and `darkWordmark`, each in base64 and of at most 256 KiB.
    pictures: BTreeMap<String, String>,
    /// Those that the pages show, in order, from among those of `WORDHALL_GAMES`.
    games: Option<Vec<String>>,
    /// By the interface's language, and then by game.
    game_names: BTreeMap<String, BTreeMap<String, String>>,
    /// Of the interface, the default first.
    languages: Option<Vec<String>>,
}

/// A brand that has been checked, and completed from the settings.
pub struct Look {
    pub version: i64,
    pub brand: Brand,
    pub name: String,
    pub accent: Option<Accent>,
    pub pictures: BTreeMap<&'static str, Logo>,
    pub games: Vec<&'static str>,
    pub game_names: BTreeMap<String, BTreeMap<String, String>>,
    pub languages: Vec<String>,
}

impl Brand {
    /// Leaves out the games that the settings no longer offer.
    pub fn for_site(mut self, site: &Site) -> Self {
        if let Some(games) = &mut self.games {
            games.retain(|game| site.offers(game));
        }
        self.games.take_if(|games| games.is_empty());
        self
    }

    pub fn look(self, site: &Site, version: i64) -> Result<Look> {
        let all_games = Vec::from_iter(site.games.iter().map(|game| game.0));
        let all_languages = languages();
        let mut game_names = self.game_names.clone();
        for (language, names) in &mut game_names {
            pick("languages", &all_languages, std::slice::from_ref(language))?;
            for (game, name) in names {
                crate::games::named(game)
                    .ok_or_else(|| refuse(format_args!("there is no game {game:?}")))?;
                *name = short_line("a game's name", name)?;
            }
        }
        Ok(Look {
            version,
            name: self
                .name
                .as_deref()
                .map_or(Ok(site_name::of_setting().into()), |name| {
                    short_line("the name", name)
                })?,
            accent: self.accent(site)?,
            pictures: self.pictures(site)?,
            games: self
                .games
                .as_deref()
                .map_or(Ok(all_games.clone()), |games| {
                    pick("games", &all_games, games)
                })?,
            game_names,
            languages: match &self.languages {
                Some(chosen) => pick("languages", &all_languages, chosen)?,
                None if site.languages.is_empty() => all_languages,
                None => site.languages.clone(),
            },
            brand: self,
        })
    }

    fn accent(&self, site: &Site) -> Result<Option<Accent>> {
        let parse = |text: &String| {
            text.parse::<Accent>()
                .map_err(|fault| refuse(format_args!("{text:?}: {fault}")))
        };
        let accent = self
            .accent
            .as_ref()
            .map(parse)
            .transpose()?
            .or(site.accent.clone());
        let dark = self.dark_accent.as_ref().map(parse).transpose()?;
        Ok(match (accent, dark) {
            (Some(accent), Some(dark)) => Some(accent.with_dark_of(&dark)),
            (accent, dark) => accent.or(dark),
        })
    }

    fn pictures(&self, site: &Site) -> Result<BTreeMap<&'static str, Logo>> {
        let mut pictures = BTreeMap::from_iter(site.logo.clone().map(|logo| ("logo", logo)));
        for (name, base64) in &self.pictures {
            let name = pick("pictures", &PICTURES, std::slice::from_ref(name))?[0];
            let content = BASE64
                .decode(base64)
                .map_err(|_| refuse(format_args!("the {name} is not in base64")))?;
            if content.len() > MAX_PICTURE_KIB * 1024 {
                return Err(refuse(format_args!(
                    "the {name} is larger than {MAX_PICTURE_KIB} KiB"
                )));
            }
            pictures.insert(
                name,
                Logo::new(content).map_err(|fault| refuse(format_args!("the {name}: {fault}")))?,
            );
        }
        Ok(pictures)
    }
}

/// One or more of `known`, each once.
fn pick<T: AsRef<str> + Clone>(what: &str, known: &[T], chosen: &[String]) -> Result<Vec<T>> {
    let find = |name: &String| known.iter().find(|it| it.as_ref() == name).cloned();
    let is_repeated = (1..chosen.len()).any(|place| chosen[..place].contains(&chosen[place]));
    let picked: Option<Vec<T>> = chosen.iter().map(find).collect();
    picked
        .filter(|picked| !picked.is_empty() && !is_repeated)
        .ok_or_else(|| {
            let names = Vec::from_iter(known.iter().map(AsRef::as_ref)).join(", ");
            refuse(format_args!("choose {what} from {names}, each once"))
        })
}

fn short_line(what: &str, text: &str) -> Result<String> {
    let line = plain_line(text);
    input::within(
        &format!("the length of {what}"),
        line.chars().count(),
        1..=MAX_NAME_CHARS,
    )?;
    Ok(line)
}

fn refuse(fault: impl std::fmt::Display) -> wordhall_runtime::Error {
    Reason::InvalidRequest.because(fault)
}
