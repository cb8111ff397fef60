//! Word similarity, from a local vector pack or a phow2sim server.

mod hints;
mod local;
mod lookup;
mod model;
mod phow2sim;
mod ranking;
mod rpc;
mod spelling;
mod upstream;

use std::path::Path;
use std::sync::{Arc, OnceLock};

pub use local::{load_pack, shipped_pack};
use model::Model;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_server::{
    SimilarityProxyService, SimilarityProxyServiceServer,
};
use wordhall_proto::similarity_proxy::v1::*;
use wordhall_runtime::implement_rpcs;
use wordhall_runtime::rpc::Router;

struct SimilarityProxy {
    vietnamese: Arc<Model>,
    english: Model,
    /// Spells for a phow2sim server, which cannot list its words. Opened on first use.
    shipped_vietnamese: OnceLock<Option<local::Local>>,
}

implement_rpcs!(SimilarityProxyService for SimilarityProxy {
    score_words(ScoreWordsRequest) -> ScoreWordsResponse;
    list_neighbors(ListNeighborsRequest) -> ListNeighborsResponse;
    draw_target(DrawTargetRequest) -> DrawTargetResponse;
    list_daily_words(ListDailyWordsRequest) -> ListDailyWordsResponse;
    suggest_words(SuggestWordsRequest) -> SuggestWordsResponse;
});

pub struct Options<'a> {
    /// The folder of installed packs.
    pub packs: &'a Path,
    /// A phow2sim server for Vietnamese, and the operator's name for its vectors.
    pub upstream: Option<(url::Url, String)>,
}

/// Returns the phow2sim protocol's routes, for the caller to serve if it wants them.
pub fn start(router: &mut Router, options: Options) -> anyhow::Result<axum::Router> {
    let local = |language| {
        load_pack(options.packs, language).map(|pack| Model::Local(local::Local::new(pack)))
    };
    let vietnamese = Arc::new(match options.upstream {
        Some((url, name)) => Model::Upstream(upstream::Upstream::new(url, &name)?),
        None => local("vi")?,
    });
    router.add(SimilarityProxyServiceServer::new(SimilarityProxy {
        vietnamese: vietnamese.clone(),
        english: local("en")?,
        shipped_vietnamese: OnceLock::new(),
    }));
    Ok(phow2sim::router(vietnamese))
}
