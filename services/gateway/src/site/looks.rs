//! Keeps the stored brand in memory, and in step with other gateways.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use wordhall_runtime::sql::{Sql, query};
use wordhall_runtime::{Reason, Result, site_name};

use super::Site;
use super::brand::{Brand, Look};
use crate::App;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Looks(watch::Sender<Arc<Look>>);

impl Looks {
    pub async fn load(sql: &Sql, site: &Site) -> Result<Self> {
        let look = match read(sql, site, 0).await? {
            Some(look) => look,
            None => Brand::default().look(site, 0)?,
        };
        Ok(Self(watch::Sender::new(Arc::new(look))))
    }

    pub fn current(&self) -> Arc<Look> {
        self.0.borrow().clone()
    }
}

pub fn follow(app: &App) {
    let following = app.clone();
    app.context
        .every(LOOK_EVERY, move || refresh(following.clone()));
}

pub async fn refresh(app: App) -> Result<()> {
    if let Some(look) = read(app.context.sql(), &app.site, app.looks.current().version).await? {
        app.looks.0.send_replace(Arc::new(look));
    }
    Ok(())
}

/// Stores a look over the version before its own.
pub async fn save(app: &App, look: &Look) -> Result<()> {
    let saved = query(
        "INSERT INTO gateway_brand (id, version, brand) VALUES (1, $1, $2)
         ON CONFLICT (id) DO UPDATE SET version = $1, brand = $2
         WHERE gateway_brand.version = $1 - 1",
    )
    .bind(look.version)
    .bind(serde_json::to_string(&look.brand)?)
    .run(app.context.sql())
    .await?;
    refresh(app.clone()).await?;
    // A repeat of the request finds its own brand there.
    if saved == 0 && app.looks.current().brand != look.brand {
        return Err(
            Reason::StaleMove.because("the brand has changed since you opened it; open it again")
        );
    }
    site_name::choose(
        &app.context,
        look.brand.name.as_ref().map_or("", |_| &look.name),
    )
    .await
}

/// `None` if the stored version is this one.
async fn read(sql: &Sql, site: &Site, known_version: i64) -> Result<Option<Look>> {
    let row = query("SELECT version, brand FROM gateway_brand WHERE id = 1 AND version <> $1")
        .bind(known_version);
    let Some((version, json)) = row.optional::<(i64, String)>(sql).await? else {
        return Ok(None);
    };
    serde_json::from_str::<Brand>(&json)?
        .for_site(site)
        .look(site, version)
        .map(Some)
}
