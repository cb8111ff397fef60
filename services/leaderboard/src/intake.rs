//! Takes new results, many to a transaction.

use std::collections::HashMap;

use wordhall_rules::boards::BoardId;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Query, Rows, Turn, Turns, query};
use wordhall_runtime::{Error, Result, telemetry};

use crate::books::Wanted;
use crate::feat::{Feat, Kind};
use crate::ledger::Ledger;
use crate::ranks::{Ranking, Ranks};

/// For each offer, the feat that stands under its key.
type Outcomes = Vec<Option<Feat>>;

pub struct Offer {
    pub feat: Feat,
    /// Its day has closed, so it can only turn out to be a repeat.
    pub late: bool,
    /// What the client claimed, if that was wrong.
    pub wrong_score: Option<String>,
}

#[derive(Clone)]
pub struct Intake(Batcher<Offer, Option<Feat>>);

impl Intake {
    pub fn new(turns: Turns, ranks: Ranks) -> Self {
        Self(Batcher::new(move |offers| {
            take_all(turns.clone(), ranks.clone(), offers)
        }))
    }

    /// Returns the feat that stands under the offer's key, once it is durable.
    pub async fn offer(&self, offer: Offer) -> Result<Option<Feat>> {
        self.0.call(offer).await
    }
}

async fn take_all(turns: Turns, ranks: Ranks, mut offers: Vec<Offer>) -> Result<Outcomes> {
    if let Some(outcomes) = take_in(turns.presume().await?, &ranks, &mut offers).await? {
        return Ok(outcomes);
    }
    take_in(turns.hold().await?, &ranks, &mut offers)
        .await?
        .ok_or_else(|| Error::internal("a held turn was lost"))
}

/// `None` if the turn proved to be another's. The offers can then be taken again.
async fn take_in(turn: Turn, ranks: &Ranks, offers: &mut [Offer]) -> Result<Option<Outcomes>> {
    let (number, mut ledger) = (turn.number, Ledger::new(turn));
    ledger
        .read(Wanted::for_adding(offers.iter().map(|offer| &offer.feat)))
        .await?;
    if readdress(&mut ledger, offers).await? {
        ledger
            .read(Wanted::for_adding(offers.iter().map(|offer| &offer.feat)))
            .await?;
    }
    let keys: Vec<_> = offers.iter().map(|offer| offer.feat.key()).collect();
    let mut winners = HashMap::<_, usize>::with_capacity(keys.len());
    for (position, (offer, key)) in offers.iter().zip(&keys).enumerate() {
        let standing = winners
            .get(key)
            .map(|&earlier| &offers[earlier].feat)
            .or(ledger.books.result(key));
        if !offer.late && standing.is_none_or(|standing| offer.feat.replaces(standing)) {
            winners.insert(key, position);
        }
    }
    let mut accepted: Vec<usize> = winners.values().copied().collect();
    accepted.sort_unstable();
    let rankings = rank_challenges(&mut ledger.turn, ranks, offers, &accepted).await?;

    let mut outcomes: Outcomes = keys
        .iter()
        .map(|key| ledger.books.result(key).cloned())
        .collect();
    for &position in &accepted {
        let mut feat = offers[position].feat.clone();
        if let Some(replaced) = &outcomes[position] {
            ledger.take(replaced);
            feat.removed = replaced.removed;
        }
        ledger.add(feat);
    }
    let (disagreements, store) = disagreements(accepted.iter().map(|&position| &offers[position]));
    let Some(mut changes) = ledger.commit(Some(store)).await? else {
        return Ok(None);
    };

    for (board, ranking) in rankings {
        if let Some(changes) = changes.remove(&board) {
            ranking.advance(number, changes);
        }
    }
    telemetry::metrics()
        .score_disagreements
        .add(disagreements, &[]);
    for (outcome, key) in outcomes.iter_mut().zip(&keys) {
        *outcome = winners
            .get(key)
            .map(|&winner| offers[winner].feat.clone())
            .or(outcome.take());
    }
    Ok(Some(outcomes))
}

/// Follows links between players and moves of chats that happened while a result was on its way. True if any did.
async fn readdress(ledger: &mut Ledger, offers: &mut [Offer]) -> Result<bool> {
    let chats = Rows::new(
        ["chat"],
        offers
            .iter()
            .filter_map(|offer| Some([offer.feat.chat()?.into()])),
    );
    let moved = query(
        "SELECT old_id, new_id FROM {rows} CROSS JOIN leaderboard_moved_chats WHERE old_id = batch.chat",
    );
    let moved: HashMap<i64, i64> = moved
        .rows(chats)
        .all(ledger.turn.reader())
        .await?
        .into_iter()
        .collect();
    let mut any_did = !moved.is_empty();
    for Offer { feat, .. } in offers {
        let heir = ledger.books.standings.heir(&feat.player_id);
        if heir != feat.player_id {
            (feat.player_id, any_did) = (heir.into(), true);
        }
        if let Kind::Solve {
            chat: Some(chat), ..
        } = &mut feat.kind
        {
            *chat = moved.get(chat).copied().unwrap_or(*chat);
        }
    }
    Ok(any_did)
}

/// Gives each new challenge entry its rank. Returns the boards that it looked at, with their counts.
async fn rank_challenges(
    turn: &mut Turn,
    ranks: &Ranks,
    offers: &mut [Offer],
    accepted: &[usize],
) -> Result<Vec<(String, Ranking)>> {
    let mut by_board = HashMap::<String, Vec<(usize, i64)>>::new();
    for &position in accepted {
        if let Some((board, score)) = challenge_entry(&offers[position].feat) {
            by_board.entry(board).or_default().push((position, score));
        }
    }
    let mut rankings = Vec::new();
    for (board, entries) in by_board {
        let ranking = ranks.before(turn, &board).await?;
        for &(position, score) in &entries {
            if let Kind::Challenge { rank, .. } = &mut offers[position].feat.kind {
                *rank = ranking.rank(score)
                    + entries.iter().filter(|&&(_, other)| other > score).count() as i64;
            }
        }
        rankings.push((board, ranking));
    }
    Ok(rankings)
}

/// How many of the offers came with a wrong client score, and the write that keeps those for the operator.
fn disagreements<'a>(offers: impl Iterator<Item = &'a Offer>) -> (u64, Query) {
    let row = |Offer {
                   feat, wrong_score, ..
               }: &Offer| {
        let (claim, (board, score)) = (wrong_score.as_ref()?, challenge_entry(feat)?);
        Some([
            (&feat.player_id).into(),
            board.into(),
            claim.into(),
            score.into(),
            feat.at.into(),
        ])
    };
    let rows: Vec<_> = offers.filter_map(row).collect();
    let store = query(
        "INSERT INTO leaderboard_disagreements (player_id, board, client_score, score, submitted_at)
         SELECT * FROM {rows} WHERE true ON CONFLICT DO NOTHING",
    );
    (
        rows.len() as u64,
        store.rows(Rows::new(
            ["player", "listing", "claim", "score", "at"],
            rows,
        )),
    )
}

fn challenge_entry(feat: &Feat) -> Option<(String, i64)> {
    let Kind::Challenge {
        language, score, ..
    } = &feat.kind
    else {
        return None;
    };
    Some((BoardId::challenge(language, feat.day).to_string(), *score))
}
