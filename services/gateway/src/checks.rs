//! Checks that `wordhall doctor` and the console share. Each says in a line what it found.

use anyhow::{bail, ensure};
use wordhall_proto::define_game::v1::ListScheduleRequest;
use wordhall_proto::define_game::v1::define_game_service_client::DefineGameServiceClient;
use wordhall_proto::operations::v1::ListOutboxRequest;
use wordhall_proto::operations::v1::operations_service_client::OperationsServiceClient;
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Error, ServiceName, Stores};

/// Such a puzzle is whole.
const NO_BONUS_ROUND: &str = "so no bonus round";
const DAYS_CHECKED: u32 = 30;

pub async fn schedule(define_game: Channel) -> anyhow::Result<String> {
    let request = ListScheduleRequest { days: DAYS_CHECKED };
    let response = DefineGameServiceClient::new(define_game)
        .list_schedule(request)
        .await;
    let days = response.map_err(Error::from)?.into_inner().days;
    // Only dates, since this gets pasted where players can read it.
    let faulty = days.iter().filter(|day| {
        day.warnings
            .iter()
            .any(|warning| !warning.contains(NO_BONUS_ROUND))
    });
    let dates: Vec<_> = faulty.map(|day| day.date.as_str()).collect();
    ensure!(
        dates.is_empty(),
        "the puzzles of {} have warnings; see the console's calendar, or `wordhall schedule list`",
        dates.join(", ")
    );
    Ok(format!("the next {DAYS_CHECKED} days have sound puzzles"))
}

/// Fails if a game is played whose service would not hear that a player was linked or erased.
pub async fn player_changes(players: Channel, running: &[ServiceName]) -> anyhow::Result<()> {
    let request = ListOutboxRequest {
        service: ServiceName::Players.to_string(),
    };
    let response = OperationsServiceClient::new(players)
        .list_outbox(request)
        .await;
    let called = response.map_err(Error::from)?.into_inner().called_services;
    for service in ServiceName::Players.may_call() {
        ensure!(
            !running.contains(service) || called.contains(&service.to_string()),
            "{service} does not hear of links and erasures; give the players service {}",
            service.url_variable()
        );
    }
    Ok(())
}

pub async fn durability(stores: &Stores, now: i64) -> anyhow::Result<()> {
    if let Some(loss) = stores.recent_loss(now).await? {
        bail!(loss);
    }
    let risks = stores.kv.risks().await;
    ensure!(
        risks.is_empty(),
        "Redis holds the only copy of the endless rounds and their stats; set {}",
        risks.join(", ")
    );
    Ok(())
}
