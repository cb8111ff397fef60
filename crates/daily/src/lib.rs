//! The runner under every daily game. A game implements [`Game`], and gets from [`Daily`] its
//! schedule, saved plays, repeated requests, results, links, erasure, retention and calendar.

mod byline;
mod calendar;
mod catalogue;
mod custom;
mod days;
mod engine;
mod first_uses;
mod game;
mod import;
mod plays;
mod records;
mod report;
mod rows;
mod schedule;
mod service;
mod statistics;
pub mod store;

use std::sync::Arc;

pub use catalogue::{Catalogue, Listed};
pub use custom::unknown_code;
pub use engine::Engine;
pub use first_uses::FirstUses;
pub use game::{Applied, Cells, Day, Game, Purpose, Turn, cell};
use jiff::civil::Date;
pub use plays::{MoveRequest, Place, Played, Remembered, Saved};
pub use rows::Row;
pub use schedule::{MAX_DAYS_AHEAD, Schedule, keep_order_of_earlier_release};
pub use service::Calendars;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, PinnedDays};

const DAYS_CACHED: u64 = 128;

/// Runs one game.
pub struct Daily<G: Game> {
    pub game: G,
    context: Context,
    engine: Engine,
    days: PinnedDays<Date, Day<G>>,
    dates_by_public_id: PinnedDays<String, Date>,
    /// Days that are pinned at once would only make each other start again.
    pinning: tokio::sync::Mutex<()>,
}

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("daily", sqlx::migrate!()).await
}

impl<G: Game> Daily<G> {
    pub fn start(engine: &Engine, calendars: &mut Calendars, game: G) -> Arc<Self> {
        let daily = Arc::new(Self {
            game,
            context: engine.context.clone(),
            engine: engine.clone(),
            days: PinnedDays::new(DAYS_CACHED),
            dates_by_public_id: PinnedDays::new(DAYS_CACHED),
            pinning: tokio::sync::Mutex::default(),
        });
        calendars.add(daily.clone());
        daily.clone().start_retention();
        daily.start_expiry();
        daily.clone().start_counting();
        daily
    }
}
