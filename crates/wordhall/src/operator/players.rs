use anyhow::ensure;
use clap::Subcommand;
use wordhall_proto::players::v1::players_service_client::PlayersServiceClient;
use wordhall_proto::players::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum PlayersCommand {
    /// Print the ids of up to 100 players whose name holds this text
    #[command(after_help = "Example:\n  wordhall players find Lan")]
    Find {
        #[arg(default_value = "")]
        text: String,
    },
    /// Change a name and initials on every board, until it is unlocked
    Rename { player_id: String, name: String },
    /// Let a player who was renamed choose their name again
    UnlockName { player_id: String },
    /// Refuse a player's tokens, and take them off every board
    Ban { player_id: String },
    /// Lift a ban, and put the player's results back
    Unban { player_id: String },
}

impl Operation for PlayersCommand {
    const SERVICE: ServiceName = ServiceName::Players;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Rename { player_id, name } => {
                Some(("rename a player", format!("{player_id} to {name}")))
            }
            Self::UnlockName { player_id } => Some(("lift a rename", player_id.clone())),
            Self::Ban { player_id } => Some(("ban a player", player_id.clone())),
            Self::Unban { player_id } => Some(("lift a ban", player_id.clone())),
            Self::Find { .. } => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = PlayersServiceClient::new(channel);
        let banned = matches!(self, Self::Ban { .. });
        let profiles = match self {
            Self::Find { text } => {
                call(client.find_players(FindPlayersRequest { text }))
                    .await?
                    .profiles
            }
            Self::Rename { player_id, name } => Vec::from_iter(
                call(client.rename_player(RenamePlayerRequest {
                    player_id,
                    name,
                    by_moderator: true,
                }))
                .await?
                .profile,
            ),
            Self::UnlockName { player_id } => Vec::from_iter(
                call(client.unlock_name(UnlockNameRequest { player_id }))
                    .await?
                    .profile,
            ),
            Self::Ban { player_id } | Self::Unban { player_id } => Vec::from_iter(
                call(client.set_banned(SetBannedRequest { player_id, banned }))
                    .await?
                    .profile,
            ),
        };
        ensure!(!profiles.is_empty(), "no name holds that text");
        for Profile {
            player_id,
            name,
            banned,
            ..
        } in profiles
        {
            say!(
                "{player_id}  {name}{}",
                if banned { "  (banned)" } else { "" }
            );
        }
        Ok(())
    }
}
