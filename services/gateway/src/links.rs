//! Links to the web client, which only the gateway knows the address of.

use wordhall_proto::doantu_game::v1::{Ending, Variant};

use crate::Options;
use crate::games::GAMES;

/// `None` unless the operator has said where the site is.
pub fn public_link(options: &Options, path: &str) -> Option<String> {
    let base = options.public_url.as_ref()?;
    Some(format!("{}{path}", base.as_str().trim_end_matches('/')))
}

/// Ends a daily round's share text with a link to that day.
pub fn add_daily_link(options: &Options, variant: Variant, ending: &mut Option<Ending>) {
    let Some(ending) = ending else {
        return;
    };
    let Some(game) = GAMES.iter().find(|game| game.variant() == Some(variant)) else {
        return;
    };
    if let Some(link) = public_link(
        options,
        &format!("/{}/daily?date={}", game.name, ending.date()),
    ) {
        ending.share_text += &format!("\n{link}");
    }
}
