//! The leaderboard as the other services call it.

use tonic::service::interceptor::InterceptedService;
use tonic::transport::{Channel, Endpoint};
use tonic::{Request, Status};
use wordhall_proto::common::v1::{Player, PlayerChange, PlayerStatus};
use wordhall_proto::leaderboard::v1::leaderboard_service_client::LeaderboardServiceClient;
use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::Secret;

use super::{Hall, SECRET};

type AddCredential = fn(Request<()>) -> Result<Request<()>, Status>;
pub type Leaderboard = LeaderboardServiceClient<InterceptedService<Channel, AddCredential>>;

impl Hall {
    pub fn leaderboard(&self) -> Leaderboard {
        let url = match self.settings.get("WORDHALL_LEADERBOARD_URL") {
            Some(replicas) => replicas.split(',').next().unwrap().into(),
            None => format!("http://{}", self.settings["WORDHALL_GRPC"]),
        };
        let channel = Endpoint::from_shared(url).unwrap().connect_lazy();
        LeaderboardServiceClient::with_interceptor(channel, add_credential as AddCredential)
    }
}

fn add_credential(mut request: Request<()>) -> Result<Request<()>, Status> {
    let bearer = format!("Bearer {}", Secret::new(SECRET).unwrap().credential());
    request
        .metadata_mut()
        .insert("authorization", bearer.parse().unwrap());
    Ok(request)
}

/// A player whose name is their id.
pub fn player(id: &str) -> Option<Player> {
    Some(Player {
        id: id.into(),
        name: id.into(),
        telegram_id: None,
    })
}

pub fn result(player_id: &str, contest_id: &str, key: &str, score: i64) -> RecordResultRequest {
    RecordResultRequest {
        player: player(player_id),
        contest_id: contest_id.into(),
        key: key.into(),
        score: Some(score),
        ..RecordResultRequest::default()
    }
}

pub fn change(
    player: Option<Player>,
    revision: i64,
    status: PlayerStatus,
    merged_into: Option<Player>,
) -> ApplyPlayerChangeRequest {
    let change = PlayerChange {
        player,
        revision,
        status: status.into(),
        merged_into,
        ..PlayerChange::default()
    };
    ApplyPlayerChangeRequest {
        change: Some(change),
    }
}

/// A contest with every period.
pub fn contest(id: &str, order: Order, combine: Combine) -> PutContestRequest {
    let periods = [Period::Day, Period::Week, Period::Month, Period::All];
    let contest = Contest {
        id: id.into(),
        title: "Crossword".into(),
        order: order.into(),
        combine: combine.into(),
        periods: periods.map(Into::into).into(),
        ..Contest::default()
    };
    PutContestRequest {
        contest: Some(contest),
    }
}
