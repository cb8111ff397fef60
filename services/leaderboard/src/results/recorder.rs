//! Records results. Those that arrive for a contest during one commit share the next.

use std::collections::HashMap;
use std::sync::Arc;

use futures::future::try_join3;
use parking_lot::Mutex;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::{Context, Result, telemetry};

use crate::boards::cache::BoardCache;
use crate::boards::writer;
use crate::challenge::shown_days;
use crate::options::Options;
use crate::results::batch::{ResultBatch, Submission};
use crate::results::result::ContestResult;
use crate::store;

pub struct Recorder {
    shared: Arc<Shared>,
    by_contest: Mutex<HashMap<String, Batcher<Submission, Option<ContestResult>>>>,
}

/// What every contest's batches need.
struct Shared {
    cache: BoardCache,
    options: Options,
    context: Context,
}

impl Recorder {
    pub fn new(context: &Context, cache: &BoardCache, options: Options) -> Self {
        Self {
            shared: Arc::new(Shared {
                cache: cache.clone(),
                options,
                context: context.clone(),
            }),
            by_contest: Mutex::default(),
        }
    }

    /// Returns the result that stands under the submission's key, once it is durable.
    /// Its contest must exist.
    pub async fn record(&self, submission: Submission) -> Result<Option<ContestResult>> {
        let new_batcher = |contest_id: &String| {
            let shared = self.shared.clone();
            let contest_id = contest_id.clone();
            Batcher::new(move |submissions| {
                record_batch(shared.clone(), contest_id.clone(), submissions)
            })
        };
        let batcher = (self.by_contest.lock())
            .entry(submission.result.contest_id.clone())
            .or_insert_with_key(new_batcher)
            .clone();
        batcher.call(submission).await
    }
}

async fn record_batch(
    shared: Arc<Shared>,
    contest_id: String,
    mut submissions: Vec<Submission>,
) -> Result<Vec<Option<ContestResult>>> {
    let sql = shared.context.sql();
    // What needs no lock is read while the lock is taken.
    let (webhooks, (), (mut tx, version)) = try_join3(
        store::webhooks::all(sql),
        shown_days::mark_late(sql, &mut submissions),
        store::locks::begin(sql, &contest_id),
    )
    .await?;
    let contest = store::contests::get(&mut tx, &contest_id).await?;
    let mut batch = ResultBatch::read(&mut tx, contest.clone(), version, submissions).await?;
    batch.accept();
    if !batch.has_news() {
        return Ok(batch.outcomes());
    }

    batch.flag_copies(&mut tx).await?;
    batch.withhold(shared.options);
    let entries = batch.changed_entries(&mut tx, &contest).await?;
    let mut counts = entries.count_changes();
    let ranked_boards = batch
        .assign_ranks(&mut tx, &shared.cache, &entries, &counts)
        .await?;
    let disagreements = batch.save_results(&mut tx).await?;
    writer::save_entries(&mut tx, version, &entries, &counts).await?;
    let today = shared.context.today();
    store::point_days::reopen(&mut tx, batch.days_before(today)).await?;
    if !webhooks.is_empty() {
        store::deliveries::insert(&mut tx, &webhooks, &batch.events()).await?;
    }
    tx.commit().await?;

    for (board, cached) in ranked_boards {
        cached.advance(version, counts.remove(&board).unwrap_or_default());
    }
    telemetry::metrics()
        .score_disagreements
        .add(disagreements, &[]);
    Ok(batch.outcomes())
}
