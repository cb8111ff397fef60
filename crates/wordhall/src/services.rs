//! Starts services by name. This is the only place that knows all their crates.

use std::path::Path;

use wordhall_daily::Calendars;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Context, ServiceName, Stores};

pub async fn migrate(services: &[ServiceName], stores: &Stores) -> anyhow::Result<()> {
    let sql = &stores.sql;
    for service in services {
        match service {
            ServiceName::Dictionary => wordhall_dictionary::migrate(sql).await?,
            ServiceName::ReplayValidator => wordhall_replay_validator::migrate(sql).await?,
            ServiceName::Leaderboard => wordhall_leaderboard::migrate(sql).await?,
            ServiceName::DefineGame => wordhall_define_game::migrate(stores).await?,
            ServiceName::DuelGame => wordhall_duel_game::migrate(sql).await?,
            ServiceName::PuzzleGames => wordhall_daily::migrate(sql).await?,
            ServiceName::ChainGame => wordhall_chain_game::migrate(sql).await?,
            ServiceName::Players => wordhall_players::migrate(sql).await?,
            ServiceName::DoantuGame => wordhall_doantu_game::migrate(stores).await?,
            ServiceName::Gateway => wordhall_gateway::migrate(stores).await?,
            ServiceName::SimilarityProxy => {}
        }
    }
    Ok(())
}

/// Returns the gRPC services, and the phow2sim protocol's routes if similarity-proxy is one of
/// them.
pub fn start(
    services: &[ServiceName],
    context: &Context,
    packs: &Path,
    upstream: Option<(url::Url, String)>,
    boards: wordhall_leaderboard::Options,
) -> anyhow::Result<(Router, Option<axum::Router>)> {
    let mut router = Router::default();
    let mut calendars = Calendars::default();
    let mut phow2sim = None;
    for service in services {
        match service {
            ServiceName::Dictionary => wordhall_dictionary::start(context, &mut router, packs)?,
            ServiceName::ReplayValidator => wordhall_replay_validator::start(context, &mut router),
            ServiceName::Leaderboard => wordhall_leaderboard::start(context, &mut router, boards),
            ServiceName::DoantuGame => {
                wordhall_doantu_game::start(context, &mut router, &mut calendars)
            }
            ServiceName::DefineGame => {
                wordhall_define_game::start(context, &mut router, &mut calendars)
            }
            ServiceName::DuelGame => wordhall_duel_game::start(context, &mut router),
            ServiceName::PuzzleGames => {
                wordhall_puzzle_games::start(context, &mut router, &mut calendars)
            }
            ServiceName::ChainGame => wordhall_chain_game::start(context, &mut router),
            ServiceName::Players => wordhall_players::start(context, &mut router),
            ServiceName::SimilarityProxy => {
                let options = wordhall_similarity_proxy::Options {
                    packs,
                    upstream: upstream.clone(),
                };
                phow2sim = Some(wordhall_similarity_proxy::start(&mut router, options)?);
            }
            ServiceName::Gateway => {}
        }
    }
    calendars.serve(&mut router);
    Ok((router, phow2sim))
}
