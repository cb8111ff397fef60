//! The slash commands. The values of a command's options, in this order, are its argument.

use serde_json::{Map, Value, json};
use wordhall_rules::contests::built_in_contests;

use crate::chat::games::{all_commands, in_language, parse_command};
use crate::chat::language::Language;
use crate::chat::settings::CONTROLS;
use crate::chat::table;
use crate::site::Site;

const TEXT: u8 = 3;
const USER: u8 = 6;
const MAX_DESCRIPTION_CHARS: usize = 100;

/// What is said in each of the site's languages.
type Wording<'a> = &'a dyn Fn(&Language) -> String;

pub fn definitions(site: &Site) -> Value {
    let mut commands = all_commands(site);
    commands.retain(|command| command != "start");
    let define = |command: String| {
        let description = |language: &Language| language.text(&format!("command-{command}"));
        let fields = json!({"name": command, "options": options(site, &command)});
        localized(site, fields, "description", &description)
    };
    commands.into_iter().map(define).collect()
}

fn options(site: &Site, command: &str) -> Vec<Value> {
    let option = |name: &str, kind: u8, is_required: bool| {
        let fields = json!({"type": kind, "name": name, "required": is_required});
        localized(site, fields, "description", &|it| {
            it.text(&format!("option-{name}"))
        })
    };
    let choice =
        |value: &str, name: Wording| localized(site, json!({ "value": value }), "name", name);
    let labelled =
        |prefix: &str, value: &str| choice(value, &|it| it.text(&format!("{prefix}-{value}")));
    let one_of = |name: &str, choices: Vec<Value>| {
        let mut option = option(name, TEXT, false);
        option["choices"] = choices.into();
        option
    };
    match (command, parse_command(command)) {
        (_, Some((_, ""))) => vec![option("word", TEXT, false)],
        _ if in_language(command, "").is_some() => vec![option("word", TEXT, false)],
        (_, Some((_, "next"))) => vec![option("word", TEXT, true)],
        ("daily", _) => vec![option("time", TEXT, false)],
        ("link", _) => vec![option("code", TEXT, true)],
        ("bar" | "unbar", _) => vec![option("member", USER, true)],
        ("language", _) => {
            let named =
                |language: &Language| choice(language.code, &|_| language.text("language-name"));
            vec![one_of(
                "language",
                Language::offered(site).map(named).collect(),
            )]
        }
        ("settings", _) => {
            let names = CONTROLS.iter().map(|&(_, name)| name).chain(["own", "all"]);
            vec![one_of(
                "setting",
                names.map(|name| labelled("control", name)).collect(),
            )]
        }
        ("top", _) => {
            let contests = built_in_contests(&["en".into()]);
            let offered = contests
                .iter()
                .filter(|contest| site.offers_contest(&contest.id));
            // Without its language, a contest is taken in the chat's.
            let mut names =
                Vec::from_iter(offered.filter_map(|contest| contest.id.split('.').next()));
            names.dedup();
            let titled = |id| choice(id, &|language| table::title(language, id, id));
            let periods = ["today", "week", "lastweek", "month", "all"];
            vec![
                one_of("game", names.into_iter().map(titled).collect()),
                one_of(
                    "period",
                    periods.map(|name| labelled("period", name)).into(),
                ),
            ]
        }
        _ => Vec::new(),
    }
}

/// Adds a field in the site's first language, and its translations under Discord's names for them.
fn localized(site: &Site, mut fields: Value, field: &str, wording: Wording) -> Value {
    let cut = |language| -> Value {
        String::from_iter(wording(language).chars().take(MAX_DESCRIPTION_CHARS)).into()
    };
    let mut translations = Map::new();
    for language in Language::offered(site) {
        for locale in language.text("language-locales").split(", ") {
            translations.insert(locale.into(), cut(language));
        }
    }
    fields[field] = cut(Language::first_of(site));
    fields[format!("{field}_localizations")] = translations.into();
    fields
}
