//! Groups of settings that several commands share.
//!
//! A setting that may hold a password is taken as text and checked here, since clap's own error
//! would quote it.

mod data_dir;
mod gateway;
mod identity;
mod peers;
mod server;
mod site;
mod storage;
mod telemetry;
mod text_file;

use anyhow::{Context, ensure};
pub use data_dir::DataDir;
use gateway::Gateway;
pub use identity::Identity;
pub use peers::Peers;
pub use server::Server;
use site::SiteSettings;
pub use storage::Storage;
pub use telemetry::Observing;
pub use text_file::TextFile;
use url::Url;

pub fn http_url(variable: &str, text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(text.trim())
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.with_context(|| format!("{variable} is not an http:// or https:// URL"))?;
    ensure!(
        url.query().is_none() && url.fragment().is_none(),
        "{variable} cannot have a ? or a #"
    );
    Ok(url)
}

/// Sites as browsers name them, such as `https://example.com`.
fn origins(variable: &str, texts: &[String]) -> anyhow::Result<Vec<String>> {
    let origin = |text: &String| {
        let origin = http_url(variable, text)?.origin().ascii_serialization();
        ensure!(
            !origin.contains([';', ',', '\'']),
            "{variable} has a host that no site can have"
        );
        Ok(origin)
    };
    texts.iter().map(origin).collect()
}
