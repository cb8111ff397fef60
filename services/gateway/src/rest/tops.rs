//! The top of a board is the same for every stranger, so those who ask together share one call and
//! one encoding.

use std::collections::{HashMap, HashSet};

use bytes::Bytes;
use futures::future::join_all;
use wordhall_proto::leaderboard::v1::{GetBoardRequest, View};
use wordhall_runtime::Result;
use wordhall_runtime::batch::Batcher;

use crate::clients::Clients;

/// A board's id, and how many rows.
type Wanted = (String, Option<u32>);

/// One board's refusal is no other's, so each has a result of its own.
pub struct PublicTops(Batcher<Wanted, Result<Bytes>>);

impl PublicTops {
    pub fn new(clients: Clients) -> Self {
        Self(Batcher::new(move |wanted| {
            read_all(clients.clone(), wanted)
        }))
    }

    /// The page as JSON.
    pub async fn get(&self, leaderboard_id: String, limit: Option<u32>) -> Result<Bytes> {
        self.0.call((leaderboard_id, limit)).await?
    }
}

async fn read_all(clients: Clients, wanted: Vec<Wanted>) -> Result<Vec<Result<Bytes>>> {
    let distinct: HashSet<&Wanted> = wanted.iter().collect();
    let reads = Vec::from_iter(distinct.iter().map(|wanted| read(&clients, wanted)));
    let pages: HashMap<_, _> = distinct
        .iter()
        .copied()
        .zip(join_all(reads).await)
        .collect();
    Ok(wanted.iter().map(|wanted| pages[wanted].clone()).collect())
}

async fn read(clients: &Clients, (leaderboard_id, limit): &Wanted) -> Result<Bytes> {
    let view = View {
        leaderboard_id: leaderboard_id.clone(),
        limit: *limit,
        ..View::default()
    };
    let reply = clients
        .leaderboard()
        .get_board(GetBoardRequest {
            view: Some(view),
            ..GetBoardRequest::default()
        })
        .await?;
    Ok(serde_json::to_vec(&reply.into_inner().page.unwrap_or_default())?.into())
}
