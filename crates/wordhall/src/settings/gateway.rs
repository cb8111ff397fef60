use std::net::{IpAddr, SocketAddr};

use anyhow::ensure;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use ipnet::IpNet;
use wordhall_gateway::chat::{discord, telegram};
use wordhall_gateway::{Options, games};
use wordhall_runtime::http_server;

use super::{http_url, origins};

#[derive(Args)]
#[command(next_help_heading = "Gateway")]
pub struct Gateway {
    /// REST, the web client and Telegram's webhook
    #[arg(long, env = "WORDHALL_HTTP", default_value = "127.0.0.1:8080")]
    pub http: SocketAddr,
    /// The address that players use, for the webhook, the Mini App and links. It may have a path
    #[arg(long, env = "WORDHALL_PUBLIC_URL")]
    public_url: Option<String>,
    /// `off` for load tests
    #[arg(
        long,
        env = "WORDHALL_RATE_LIMIT",
        default_value = "on",
        hide_possible_values = true
    )]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    rate_limit: bool,
    /// Connections that each HTTP port holds, half of which may be streams; more wait
    #[arg(long, env = "WORDHALL_MAX_CONNECTIONS", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    max_connections: u32,
    /// Addresses or networks whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "WORDHALL_TRUSTED_PROXIES", value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// Other sites whose pages may call the API, with commas between
    #[arg(long, env = "WORDHALL_CORS_ORIGINS", value_delimiter = ',')]
    cors_origins: Vec<String>,
    /// Turns the Telegram bot on, by long polling
    #[arg(long, env = "TELEGRAM_BOT_TOKEN")]
    telegram_bot_token: Option<String>,
    /// Take updates at POST /telegram/webhook instead
    #[arg(long, env = "TELEGRAM_WEBHOOK_SECRET")]
    telegram_webhook_secret: Option<String>,
    /// The Bot API's base, before /bot<token>/<method>
    #[arg(
        long,
        env = "TELEGRAM_API_URL",
        default_value = "https://api.telegram.org"
    )]
    telegram_api_url: String,
    /// Turns the Discord bot on. It connects outward, so it needs no public address
    #[arg(long, env = "DISCORD_BOT_TOKEN")]
    discord_bot_token: Option<String>,
    /// The origin under which /api/v10 is called
    #[arg(long, env = "DISCORD_API_URL", default_value = "https://discord.com")]
    discord_api_url: String,
}

impl Gateway {
    pub(super) fn options(
        &self,
        time_zone: String,
        max_in_flight: usize,
    ) -> anyhow::Result<Options> {
        let public_url = self
            .public_url
            .as_deref()
            .map(|text| http_url("WORDHALL_PUBLIC_URL", text))
            .transpose()?;
        ensure!(
            public_url
                .as_ref()
                .is_none_or(|url| is_usable_prefix(url.path())),
            "the path of WORDHALL_PUBLIC_URL has letters, digits, dashes, dots and underscores, and does not start as one of Wordhall's own does, such as /api or /define"
        );
        let cors_origins = origins("WORDHALL_CORS_ORIGINS", &self.cors_origins)?;
        Ok(Options {
            public_url,
            time_zone,
            rate_limit: self.rate_limit,
            max_in_flight,
            connections: http_server::Options {
                max_connections: self.max_connections as usize,
                limits_addresses: self.rate_limit,
                trusted_proxies: self.trusted_proxies.clone(),
            },
            cors_origins: cors_origins
                .iter()
                .map(|origin| origin.parse())
                .collect::<Result<_, _>>()?,
            telegram: self.telegram()?,
            discord: self.discord()?,
        })
    }

    fn discord(&self) -> anyhow::Result<Option<discord::Options>> {
        let api_url = http_url("DISCORD_API_URL", &self.discord_api_url)?;
        Ok(self
            .discord_bot_token
            .as_deref()
            .map(|token| discord::Options {
                token: token.trim().into(),
                api_url,
            }))
    }

    fn telegram(&self) -> anyhow::Result<Option<telegram::Options>> {
        let is_plain = |text: &str| {
            (1..=256).contains(&text.len())
                && text
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        };
        let webhook_secret = self.telegram_webhook_secret.clone();
        ensure!(
            webhook_secret.as_deref().is_none_or(is_plain),
            "TELEGRAM_WEBHOOK_SECRET is 1 to 256 of A-Z, a-z, 0-9, _ and -"
        );
        let api_url = http_url("TELEGRAM_API_URL", &self.telegram_api_url)?;
        let Some(token) = self.telegram_bot_token.as_deref().map(str::trim) else {
            ensure!(
                webhook_secret.is_none(),
                "TELEGRAM_WEBHOOK_SECRET needs TELEGRAM_BOT_TOKEN"
            );
            return Ok(None);
        };
        Ok(Some(telegram::Options {
            token: token.into(),
            api_url,
            webhook_secret,
        }))
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "it is not like 10.0.0.1 or 10.0.0.0/8")
}

/// Routes answer without the prefix too, so it must not be the start of one that pages need.
fn is_usable_prefix(path: &str) -> bool {
    const OWN_PATHS: [&str; 7] = [
        "api",
        "assets",
        "admin",
        "docs",
        "leaderboards",
        "profile",
        "site",
    ];
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte);
    let first = path.split('/').nth(1).unwrap_or_default();
    path.bytes().all(is_plain)
        && !path.contains("//")
        && !OWN_PATHS.contains(&first)
        && games::named(first).is_none()
}
