//! The names that players may take.

use wordhall_runtime::{Reason, Result, input, random_code, site_name};
use wordhall_text::{MAX_NAME_CHARS, is_reserved_name};

pub const DEFAULT_PREFIX: &str = "Player";

pub fn made_up(prefix: &str) -> String {
    format!("{prefix} {}", random_code(1))
}

pub fn chosen(typed: &str) -> Result<String> {
    let name = input::name(typed)?;
    if is_reserved_name(&name, &site_name::get()) {
        return Err(Reason::InvalidName
            .because("that name is reserved")
            .with("reason", "reserved"));
    }
    Ok(name)
}

/// As much of a chat or host account's name as fits, unless it is one that nobody may choose.
pub fn from_account(name: &str) -> Option<String> {
    chosen(&name.chars().take(MAX_NAME_CHARS).collect::<String>()).ok()
}
