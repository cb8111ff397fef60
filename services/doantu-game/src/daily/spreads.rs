//! How everybody is doing on a day, from the leaderboard. A round goes on while that is down.

use std::time::Duration;

use moka::future::Cache;
use wordhall_proto::common::v1::Spread;
use wordhall_proto::leaderboard::v1::GetSpreadRequest;
use wordhall_proto::leaderboard::v1::leaderboard_service_client::LeaderboardServiceClient;
use wordhall_runtime::rpc::{Channel, deadline};
use wordhall_runtime::{Context, ServiceName};

pub const WAIT: Duration = Duration::from_millis(500);
const SOLVERS_KEPT_FOR: Duration = Duration::from_secs(2);
const BOARDS_KEPT: u64 = 64;

pub struct Spreads {
    leaderboard: LeaderboardServiceClient<Channel>,
    /// By board, so that a guess needs no call.
    solvers: Cache<String, i64>,
}

impl Spreads {
    pub fn new(context: &Context) -> Self {
        let channel = context.network.channel(ServiceName::Leaderboard);
        Self {
            leaderboard: LeaderboardServiceClient::new(channel),
            solvers: Cache::builder()
                .max_capacity(BOARDS_KEPT)
                .time_to_live(SOLVERS_KEPT_FOR)
                .build(),
        }
    }

    pub async fn current(&self, board: &str, viewer_id: &str) -> Option<Spread> {
        let spread = self.ask(board, viewer_id).await?;
        self.solvers.insert(board.into(), spread.total).await;
        Some(spread)
    }

    pub async fn recent_solvers(&self, board: &str) -> i64 {
        if let Some(solvers) = self.solvers.get(board).await {
            return solvers;
        }
        let count = async { self.ask(board, "").await.unwrap_or_default().total };
        Box::pin(self.solvers.get_with_by_ref(board, count)).await
    }

    async fn ask(&self, board: &str, viewer_id: &str) -> Option<Spread> {
        let request = GetSpreadRequest {
            leaderboard_id: board.into(),
            viewer_id: viewer_id.into(),
        };
        let call = async { Ok(self.leaderboard.clone().get_spread(request).await?) };
        deadline::within(WAIT, call).await.ok()?.into_inner().spread
    }
}
