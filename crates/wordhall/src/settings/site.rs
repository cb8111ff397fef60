use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};
use url::Url;
use wordhall_gateway::site::{self, Accent, GameId, HostSignIn, Logo, Site};
use wordhall_packs::saved_text;

use super::origins;

const MAX_FILE_MIB: u64 = 1;

/// The host's name, looks, games and rules. Every process of an instance needs the same.
#[derive(Args)]
#[command(next_help_heading = "Site")]
pub struct SiteSettings {
    /// In pages, titles, share texts, the manifest and the bot
    #[arg(long, env = "WORDHALL_SITE_NAME", default_value = "Wordhall", value_parser = wordhall_text::clean_name)]
    pub site_name: String,
    /// A PNG, JPEG, GIF, WebP or SVG file of up to 1 MiB
    #[arg(long, env = "WORDHALL_LOGO")]
    logo: Option<PathBuf>,
    /// A CSS colour, which is darkened or lightened where it would be unreadable
    #[arg(long, env = "WORDHALL_ACCENT")]
    accent: Option<Accent>,
    /// A style sheet of up to 1 MiB, which is loaded after the site's own
    #[arg(long, env = "WORDHALL_CUSTOM_CSS")]
    custom_css: Option<PathBuf>,
    /// Only these games, such as letters,define, in the order of the home page
    #[arg(long, env = "WORDHALL_GAMES", value_delimiter = ',')]
    games: Vec<GameId>,
    /// Only these languages for the interface, the default first, with commas between
    #[arg(long, env = "WORDHALL_LANGUAGES", value_delimiter = ',', value_parser = language)]
    languages: Vec<String>,
    /// Sites that may frame the players' pages, with commas between
    #[arg(long, env = "WORDHALL_EMBED_ORIGINS", value_delimiter = ',')]
    embed_origins: Vec<String>,
    /// Verifies the JWTs with which the host signs its readers in
    #[arg(long, env = "WORDHALL_SSO_SECRET")]
    sso_secret: Option<String>,
    /// What a sign-in token's `aud` must name, if it has one [default: the public URL]
    #[arg(long, env = "WORDHALL_SSO_AUDIENCE")]
    sso_audience: Option<String>,
    /// Where a guest is sent to sign in
    #[arg(long, env = "WORDHALL_SIGN_IN_URL")]
    sign_in_url: Option<String>,
    /// Whose results go on the boards
    #[arg(
        long,
        env = "WORDHALL_RANKED",
        default_value = "everyone",
        ignore_case = true
    )]
    ranked: Ranked,
    /// What becomes of a flagged result until a moderator has reviewed it
    #[arg(
        long,
        env = "WORDHALL_FLAGGED",
        default_value = "show",
        ignore_case = true
    )]
    flagged: Flagged,
    /// `on` lets webhooks go to loopback and private addresses
    #[arg(
        long,
        env = "WORDHALL_WEBHOOK_PRIVATE",
        default_value = "off",
        hide_possible_values = true
    )]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    webhook_private: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ranked {
    Everyone,
    /// Those who came by the host's sign-in, by Telegram or by Discord
    Members,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Flagged {
    Show,
    Hold,
}

impl SiteSettings {
    pub fn site(&self) -> anyhow::Result<Site> {
        let read_logo = |path| Logo::new(read(path)?);
        let read_css = |path| saved_text::read(path, encoding_rs::UTF_8, MAX_FILE_MIB);
        let logo = self.logo.as_deref().map(read_logo).transpose();
        let custom_css = self.custom_css.as_deref().map(read_css).transpose();
        let sign_in = self
            .sso_secret
            .as_deref()
            .map(|secret| HostSignIn::new(secret, self.sso_audience.clone()))
            .transpose();
        let mut games = Site::default().games;
        games.retain(|game| self.games.is_empty() || self.games.contains(game));
        games.sort_by_key(|game| self.games.iter().position(|listed| listed == game));
        Ok(Site {
            logo: logo.context("WORDHALL_LOGO is wrong")?,
            custom_css: custom_css.context("WORDHALL_CUSTOM_CSS is wrong")?,
            accent: self.accent.clone(),
            games,
            languages: self.languages.clone(),
            embed_origins: origins("WORDHALL_EMBED_ORIGINS", &self.embed_origins)?,
            sign_in: sign_in.context("WORDHALL_SSO_SECRET is too short")?,
            sign_in_url: self.sign_in_url()?,
            ranks_only_members: self.ranked == Ranked::Members,
        })
    }

    pub fn leaderboard_options(&self) -> wordhall_leaderboard::Options {
        wordhall_leaderboard::Options {
            ranks_only_members: self.ranked == Ranked::Members,
            holds_flagged: self.flagged == Flagged::Hold,
            allows_private_webhooks: self.webhook_private,
        }
    }

    fn sign_in_url(&self) -> anyhow::Result<Option<Url>> {
        let Some(text) = &self.sign_in_url else {
            return Ok(None);
        };
        let url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Some)
            .context("WORDHALL_SIGN_IN_URL is not an http:// or https:// URL")
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = saved_text::read_bytes(path, MAX_FILE_MIB)?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_MIB << 20,
        "it is larger than {MAX_FILE_MIB} MiB"
    );
    Ok(bytes)
}

fn language(typed: &str) -> Result<String, String> {
    let all = site::languages();
    let code = typed.trim().to_lowercase();
    all.contains(&code)
        .then_some(code)
        .ok_or_else(|| format!("choose from {}", all.join(", ")))
}
