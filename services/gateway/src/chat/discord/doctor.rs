use anyhow::{Context, ensure};
use reqwest::Method;
use serde_json::Value;
use twilight_model::guild::Permissions;

use super::api::Api;
use super::{Options, events, gateway};

const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);
const SERVERS_NAMED: usize = 5;

/// Asks Discord who the bot is and what it may do, and says so in a line.
pub async fn describe(options: Options) -> anyhow::Result<String> {
    let api = Api::new(&options)?;
    let get = |path| api.call(Method::GET, path, &Value::Null);
    let user = get("users/@me")
        .await
        .context("check DISCORD_BOT_TOKEN and DISCORD_API_URL")?;
    let name = user["username"].as_str().unwrap_or_default();
    let application = get("applications/@me").await?;
    ensure!(
        application["interactions_endpoint_url"]
            .as_str()
            .is_none_or(str::is_empty),
        "{name} has an interactions endpoint URL, so Discord sends its commands there; clear it in the Developer Portal"
    );
    let gateway = get("gateway/bot").await?;
    ensure!(
        gateway["session_start_limit"]["remaining"] != 0,
        "{name} has used up today's connections; see whether another program uses this token"
    );
    let link = format!(
        "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application["id"].as_str().unwrap_or_default(),
        NEEDED.bits()
    );
    let servers = get("users/@me/guilds").await?;
    let servers = servers.as_array().map_or(&[][..], Vec::as_slice);
    let mut faults = Vec::new();
    for server in servers {
        let missing = NEEDED - events::permissions(&server["permissions"]).unwrap_or(NEEDED);
        if !missing.is_empty() && faults.len() < SERVERS_NAMED {
            let names = Vec::from_iter(missing.iter_names().map(|(name, _)| name));
            faults.push(format!("{} in {}", names.join(", "), server["name"]));
        }
    }
    ensure!(
        faults.is_empty(),
        "{name} lacks {}; add it again with {link}",
        faults.join(", and ")
    );
    let intent = match gateway::may_read_messages(&application) {
        true => "with the message-content intent",
        false => "without the message-content intent, which only plain moves of Nối từ need",
    };
    Ok(format!(
        "{name}, {intent}; servers: {}; add it to one with {link}",
        servers.len()
    ))
}
