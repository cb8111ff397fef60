//! Invitations to the console, and keys.

use std::net::SocketAddr;

use anyhow::Context;
use clap::{Subcommand, ValueEnum};
use wordhall_proto::access::v1::access_service_client::AccessServiceClient;
use wordhall_proto::access::v1::{
    self as proto, CreateKeyRequest, InviteRequest, ListOperatorsRequest, Operator,
    RemoveOperatorRequest,
};
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum AdminCommand {
    /// Print a link that signs one person in to the console, once, within seven days
    Invite {
        #[arg(long, env = "WORDHALL_ROLE", ignore_case = true)]
        role: Role,
        /// The address that players use, as for the server
        #[arg(long, env = "WORDHALL_PUBLIC_URL")]
        public_url: Option<String>,
        /// The server's HTTP address, for a site with no public URL
        #[arg(long, env = "WORDHALL_HTTP", default_value = "127.0.0.1:8080")]
        http: SocketAddr,
    },
}

#[derive(Subcommand)]
pub enum KeysCommand {
    /// Print a new key. Only its hash is kept
    #[command(after_help = "Example:\n  wordhall keys create crossword --scope contests")]
    Create {
        name: String,
        #[arg(long = "scope", env = "WORDHALL_SCOPES", required = true, num_args = 1.., value_delimiter = ',')]
        scopes: Vec<Scope>,
    },
    /// Print every key's name and scopes
    List,
    /// Refuse a key from now on
    Revoke { name: String },
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Role {
    /// Everything
    Owner = proto::Role::Owner as isize,
    /// Puzzles and statistics
    Editor = proto::Role::Editor as isize,
    /// Players, flags and denied words
    Moderator = proto::Role::Moderator as isize,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Scope {
    Puzzles = proto::Scope::Puzzles as isize,
    Stats = proto::Scope::Stats as isize,
    Moderation = proto::Scope::Moderation as isize,
    Contests = proto::Scope::Contests as isize,
    Webhooks = proto::Scope::Webhooks as isize,
}

impl Operation for AdminCommand {
    const SERVICE: ServiceName = ServiceName::Players;

    fn change(&self) -> Option<(&'static str, String)> {
        let Self::Invite { role, .. } = self;
        Some(("invite", format!("{role:?}")))
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let Self::Invite {
            role,
            public_url,
            http,
        } = self;
        let request = InviteRequest {
            role: Some(role as i32),
            ..InviteRequest::default()
        };
        let reply = call(AccessServiceClient::new(channel).invite(request)).await?;
        let site = public_url.unwrap_or_else(|| {
            if http.ip().is_unspecified() {
                format!("http://localhost:{}", http.port())
            } else {
                format!("http://{http}")
            }
        });
        say!(
            "{}/admin#invitation={}",
            site.trim().trim_end_matches('/'),
            reply.invitation
        );
        Ok(())
    }
}

fn key_request(name: &str, scopes: &[Scope]) -> CreateKeyRequest {
    CreateKeyRequest {
        name: name.into(),
        scopes: scopes.iter().map(|&scope| scope as i32).collect(),
    }
}

impl Operation for KeysCommand {
    const SERVICE: ServiceName = ServiceName::Players;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Create { name, scopes } => {
                Some(("create a key", key_request(name, scopes).subject()))
            }
            Self::Revoke { name } => Some(("remove a person or key", name.clone())),
            Self::List => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = AccessServiceClient::new(channel);
        match self {
            Self::Create { name, scopes } => {
                let created = call(client.create_key(key_request(&name, &scopes))).await?;
                say!("{}", created.key);
            }
            Self::List => {
                for key in keys(&mut client).await? {
                    let scopes: Vec<_> = key.scopes().map(|scope| format!("{scope:?}")).collect();
                    say!("{}  {}", key.name, scopes.join(", ").to_lowercase());
                }
            }
            Self::Revoke { name } => {
                let key = keys(&mut client)
                    .await?
                    .into_iter()
                    .find(|key| key.name == name);
                let id = key
                    .with_context(|| format!("there is no key named {name:?}"))?
                    .id;
                call(client.remove_operator(RemoveOperatorRequest { id })).await?;
                say!("Revoked {name}.");
            }
        }
        Ok(())
    }
}

async fn keys(client: &mut AccessServiceClient<Channel>) -> anyhow::Result<Vec<Operator>> {
    let mut all = call(client.list_operators(ListOperatorsRequest {}))
        .await?
        .operators;
    all.retain(|operator| operator.role.is_none());
    Ok(all)
}
