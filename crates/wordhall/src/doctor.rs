//! `wordhall doctor`: takes the server's settings, changes nothing, and says what to mend.

use anyhow::{Context, ensure};
use clap::Args;
use wordhall_gateway::chat::{discord, telegram};
use wordhall_gateway::checks;
use wordhall_runtime::ServiceName;

use crate::operator::{connect, waiting_entries};
use crate::settings::Server;

const WEBHOOK_PORTS: [u16; 4] = [80, 88, 443, 8443];

#[derive(Args)]
pub struct Doctor {
    #[command(flatten)]
    server: Server,
}

/// What a check found, or `None` if it could not run.
type Finding = anyhow::Result<Option<String>>;

impl Doctor {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut failures = 0;
        let mut report = |name: &str, skipped_because: &str, finding: Finding| match finding {
            Ok(Some(found)) => say!("ok       {name}: {found}"),
            Ok(None) => say!("skipped  {name}: {skipped_because}"),
            Err(error) => {
                failures += 1;
                say!("FAILED   {name}: {}", crate::in_one_line(&error));
            }
        };
        report("settings", "", self.settings());
        report(
            "stores",
            "the first start will make them",
            self.stores().await,
        );
        report("packs", "", self.packs());
        let services = self.services().await;
        let is_serving = matches!(services, Ok(Some(_)));
        report(
            "services",
            "no server is running at WORDHALL_GRPC",
            services,
        );
        report(
            "schedule",
            "it needs the services",
            if is_serving {
                self.schedule().await
            } else {
                Ok(None)
            },
        );
        report(
            "telegram",
            "TELEGRAM_BOT_TOKEN is not set",
            self.telegram().await,
        );
        report(
            "discord",
            "DISCORD_BOT_TOKEN is not set",
            self.discord().await,
        );
        ensure!(failures == 0, "{failures} of the checks failed");
        Ok(())
    }

    fn settings(&self) -> Finding {
        let identity = &self.server.storage.identity;
        self.server.gateway_options()?;
        self.server.site.site()?;
        self.server.peers.tls()?;
        ensure!(
            identity.is_given() || self.server.storage.database_url.is_none(),
            "WORDHALL_SECRET is required with DATABASE_URL"
        );
        if identity.known_text()?.is_some() {
            identity.secret()?;
        }
        Ok(Some(format!(
            "days turn in {}; the data folder is {}",
            self.server.storage.time_zone_name(),
            identity.data_dir.path.display()
        )))
    }

    async fn stores(&self) -> Finding {
        let is_postgres = self.server.storage.database_url.is_some();
        if !is_postgres && !self.server.storage.identity.data_dir.database().exists() {
            return Ok(None);
        }
        let stores = self.server.storage.stores(&ServiceName::ALL)?;
        stores.reach().await?;
        if !stores
            .is_claimed_by(&self.server.storage.identity.secret()?)
            .await?
        {
            return Ok(None);
        }
        stores.require_kv_home().await?;
        checks::durability(&stores, self.server.storage.clock()?.now()).await?;
        let sql = if is_postgres { "PostgreSQL" } else { "SQLite" };
        let kv = if stores.uses_redis { " and Redis" } else { "" };
        Ok(Some(format!(
            "{sql}{kv}, with {} outbox entries waiting",
            waiting_entries(&stores).await?.len()
        )))
    }

    fn packs(&self) -> Finding {
        let folder = self.server.storage.identity.data_dir.packs();
        let words = wordhall_dictionary::load_packs(&folder)?.into_iter();
        let mut found: Vec<String> = words
            .map(|(code, pack)| format!("{code} {} words", pack.words().len()))
            .collect();
        for code in ["en", "vi"] {
            let pack = wordhall_similarity_proxy::load_pack(&folder, code)?;
            pack.check_playable()
                .with_context(|| format!("no round can be played with {code}.vectors.pack"))?;
            found.push(format!("{code} {} vectors", pack.word_count()));
        }
        Ok(Some(found.join(", ")))
    }

    /// A server that is simply not running is no fault, but a sick one is, and so is a URL that
    /// leads nowhere.
    async fn services(&self) -> Finding {
        let Server { storage, peers, .. } = &self.server;
        let Ok(secret) = storage.identity.secret() else {
            return Ok(None);
        };
        let has_url = |service: &ServiceName| peers.url_of(*service).is_some();
        let mut services = Vec::from_iter(ServiceName::Gateway.all_called());
        if services.iter().any(has_url) {
            services.retain(|service| {
                has_url(service) || ServiceName::Gateway.calls().contains(service)
            });
        } else if !peers.is_listening().await {
            return Ok(None);
        }
        for &service in &services {
            connect(peers, &secret, service).await?;
        }
        let players = connect(peers, &secret, ServiceName::Players).await?;
        checks::player_changes(players, &services).await?;
        Ok(Some(format!("all {} answer", services.len())))
    }

    async fn schedule(&self) -> Finding {
        let channel = connect(
            &self.server.peers,
            &self.server.storage.identity.secret()?,
            ServiceName::DefineGame,
        )
        .await?;
        checks::schedule(channel).await.map(Some)
    }

    async fn discord(&self) -> Finding {
        let Some(options) = self.server.gateway_options()?.discord else {
            return Ok(None);
        };
        discord::describe(options).await.map(Some)
    }

    async fn telegram(&self) -> Finding {
        let gateway = self.server.gateway_options()?;
        let Some(options) = gateway.telegram else {
            return Ok(None);
        };
        let port = gateway.public_url.and_then(|url| url.port());
        ensure!(
            options.webhook_secret.is_none()
                || port.is_none_or(|port| WEBHOOK_PORTS.contains(&port)),
            "Telegram sends webhooks only to the ports {WEBHOOK_PORTS:?}; check WORDHALL_PUBLIC_URL"
        );
        telegram::describe(options).await.map(Some)
    }
}
