//! The top of a board is the same for everybody who is not on it, so those who ask together share
//! one call and one encoding.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bytes::Bytes;
use futures::future::join_all;
use wordhall_proto::leaderboard::v1::GetTopRequest;
use wordhall_runtime::Result;
use wordhall_runtime::batch::Batcher;

use crate::clients::Clients;

pub struct Top {
    /// The page, with no row marked as the viewer's.
    pub json: Bytes,
    pub player_ids: Vec<String>,
}

/// One board's refusal is no other's, so each has a result of its own.
pub struct SharedTops(Batcher<GetTopRequest, Result<Arc<Top>>>);

impl SharedTops {
    pub fn new(clients: Clients) -> Self {
        Self(Batcher::new(move |requests| {
            read_all(clients.clone(), requests)
        }))
    }

    pub async fn get(&self, request: GetTopRequest) -> Result<Arc<Top>> {
        self.0.call(request).await?
    }
}

async fn read_all(clients: Clients, requests: Vec<GetTopRequest>) -> Result<Vec<Result<Arc<Top>>>> {
    let distinct: HashSet<&GetTopRequest> = requests.iter().collect();
    let reads = Vec::from_iter(distinct.iter().map(|request| read(&clients, request)));
    let tops: HashMap<_, _> = distinct.into_iter().zip(join_all(reads).await).collect();
    let top_for = |request| tops[request].clone();
    Ok(requests.iter().map(top_for).collect())
}

async fn read(clients: &Clients, request: &GetTopRequest) -> Result<Arc<Top>> {
    let response = clients.leaderboard().get_top(request.clone()).await?;
    let reply = response.into_inner();
    Ok(Arc::new(Top {
        json: serde_json::to_vec(&reply.page.unwrap_or_default())?.into(),
        player_ids: reply.player_ids,
    }))
}
