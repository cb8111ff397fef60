//! Which words are near an answer in meaning. Without the vectors, none is.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use wordhall_proto::similarity_proxy::v1::ListNeighborsRequest;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_runtime::rpc::{Network, deadline};
use wordhall_runtime::{Result, ServiceName};

const NEAR_WORDS: u32 = 100;
const ANSWERS_KEPT: u64 = 64;
/// Also how long a failure is remembered, so that an outage holds up few guesses.
const KEPT_FOR: Duration = Duration::from_secs(60);
const WAIT: Duration = Duration::from_secs(2);

pub struct Meanings {
    network: Network,
    near_words: Cache<String, Arc<HashSet<String>>>,
}

impl Meanings {
    pub fn new(network: &Network) -> Self {
        Self {
            network: network.clone(),
            near_words: Cache::builder()
                .max_capacity(ANSWERS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
        }
    }

    pub async fn is_near(&self, answer: &str, guess: &str) -> bool {
        let load = async {
            Arc::new(
                deadline::within(WAIT, self.nearest(answer))
                    .await
                    .unwrap_or_default(),
            )
        };
        self.near_words
            .get_with_by_ref(answer, Box::pin(load))
            .await
            .contains(guess)
    }

    async fn nearest(&self, answer: &str) -> Result<HashSet<String>> {
        if !self.network.reaches(ServiceName::SimilarityProxy) {
            return Ok(HashSet::new());
        }
        let request = ListNeighborsRequest {
            language: "en".into(),
            word: answer.into(),
            count: NEAR_WORDS,
        };
        let mut vectors =
            SimilarityProxyServiceClient::new(self.network.channel(ServiceName::SimilarityProxy));
        let neighbors = vectors
            .list_neighbors(request)
            .await?
            .into_inner()
            .neighbors;
        Ok(neighbors
            .into_iter()
            .filter(|word| !word.is_poor_hint)
            .filter_map(|word| word.canonical)
            .collect())
    }
}
