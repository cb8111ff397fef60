//! What the site is called: as its owner has chosen in the console, or else as its setting says.

use std::sync::OnceLock;
use std::time::Duration;

use parking_lot::RwLock;

use crate::{Context, Result};

const DEFAULT: &str = "Wordhall";
const FACT: &str = "site name";
const LOOK_EVERY: Duration = Duration::from_secs(2);

static SETTING: OnceLock<String> = OnceLock::new();
static CHOSEN: RwLock<String> = RwLock::new(String::new());

/// Only the first call has an effect.
pub fn set(name: String) {
    SETTING.get_or_init(|| name);
}

pub fn of_setting() -> &'static str {
    SETTING.get().map_or(DEFAULT, String::as_str)
}

pub fn get() -> String {
    match CHOSEN.read().as_str() {
        "" => of_setting().into(),
        chosen => chosen.into(),
    }
}

/// For every process of the instance. An empty name brings back the setting's.
pub async fn choose(context: &Context, name: &str) -> Result<()> {
    context.stores.save_fact(FACT, name).await?;
    *CHOSEN.write() = name.into();
    Ok(())
}

pub fn follow(context: &Context) {
    let stores = context.stores.clone();
    context.every(LOOK_EVERY, move || {
        let stores = stores.clone();
        async move {
            let chosen = stores.fact(FACT).await?;
            *CHOSEN.write() = chosen.unwrap_or_default();
            Ok(())
        }
    });
}

/// A share text under the site's name, where the rules start it with the product's.
pub fn brand(share_text: String) -> String {
    share_text.replacen(DEFAULT, &get(), 1)
}
