//! Takes over another bot's rounds and stats.

use wordhall_proto::doantu_game::v1::{ImportRecordsRequest, ImportRecordsResponse, Record};
use wordhall_rules::doantu::{MAX_GUESSES, Round, Stats};
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Reason, Result, input, until_stored};

use super::store::{SubjectState, import_key};
use crate::DoantuGame;
use crate::variant::GameVariant;

const MAX_RECORDS: usize = 1000;

struct Parsed<'a> {
    game: GameVariant,
    subject: &'a str,
    content: Content,
}

enum Content {
    Round(Round),
    Stats(Stats),
}

impl DoantuGame {
    pub(crate) async fn import_records(
        &self,
        request: ImportRecordsRequest,
    ) -> Result<ImportRecordsResponse> {
        input::within(
            "the number of records",
            request.records.len(),
            0..=MAX_RECORDS,
        )?;
        let mut reply = ImportRecordsResponse::default();
        let mut records = Vec::new();
        for record in &request.records {
            match parse(record) {
                Ok(Some(parsed)) => records.push(parsed),
                Ok(None) => reply.ignored += 1,
                Err(error) => reply.faults.push(format!("{:?}: {error}", record.key)),
            }
        }
        if reply.faults.is_empty() && !request.dry_run {
            for imported in
                futures::future::try_join_all(records.iter().map(|record| self.import(record)))
                    .await?
            {
                if imported {
                    reply.imported += 1;
                } else {
                    reply.already_there += 1;
                }
            }
        }
        Ok(reply)
    }

    /// Stats add to any that the subject has here, so a marker that never expires keeps a second
    /// run from adding again.
    async fn import(&self, record: &Parsed<'_>) -> Result<bool> {
        let kind = if matches!(record.content, Content::Round(_)) {
            "game"
        } else {
            "stats"
        };
        let kv = self.context.kv();
        let marker = import_key(record.game, kind, record.subject);
        until_stored(|| async {
            let (mut state, [mark, _]) =
                SubjectState::load_with(kv, record.game, record.subject, [&marker, ""]).await?;
            if mark.is_some() {
                return Ok(Some(false));
            }
            let is_playing = state
                .active_round()
                .is_some_and(|round| !round.guesses.is_empty());
            match &record.content {
                Content::Round(_) if is_playing => {}
                Content::Round(round) => {
                    state.round = Some(Round {
                        started_at: round.started_at.or(Some(self.context.now())),
                        ..round.clone()
                    });
                }
                Content::Stats(stats) => state.stats.absorb(stats.clone()),
            }
            let commit = Commit::default()
                .expect(&marker, None)
                .put(&marker, "true", None);
            let is_stored = kv.commit(state.write(commit, self.context.now())?).await?;
            Ok(is_stored.then_some(kind == "stats" || !is_playing))
        })
        .await
    }
}

/// `None` for a key of another module.
fn parse(record: &Record) -> Result<Option<Parsed<'_>>> {
    let mut parts = record.key.trim().splitn(3, ':');
    let name = parts.next();
    let kind = parts.next();
    let subject = parts.next().unwrap_or_default();
    let Some(game) = GameVariant::ALL
        .into_iter()
        .find(|game| Some(game.name) == name)
    else {
        return Ok(None);
    };
    let wrong = |error| Reason::InvalidRequest.because(format_args!("its value is wrong: {error}"));
    let content = match kind {
        Some("game") => Content::Round(tidy(
            game,
            serde_json::from_str(&record.value).map_err(wrong)?,
        )?),
        Some("stats") => Content::Stats(possible(
            serde_json::from_str(&record.value).map_err(wrong)?,
        )?),
        _ => return Ok(None),
    };
    Ok(Some(Parsed {
        game,
        subject: input::id("its subject", subject)?,
        content,
    }))
}

/// With no model named, the round is rescored at its next guess.
fn tidy(game: GameVariant, mut round: Round) -> Result<Round> {
    input::within(
        "the number of guesses",
        round.guesses.len(),
        0..=MAX_GUESSES,
    )?;
    game.normalize(&round.target)?;
    round.target = round.target.replace('_', " ");
    for guess in &mut round.guesses {
        guess.word = game.normalize(&guess.word)?;
        guess.canonical = game
            .normalize(&guess.canonical)
            .unwrap_or_else(|_| guess.word.clone());
    }
    Ok(round)
}

fn possible(stats: Stats) -> Result<Stats> {
    let Stats { played, solved, .. } = stats;
    if solved > played {
        return Err(Reason::InvalidRequest.because(format_args!(
            "it has {solved} rounds solved, and only {played} played"
        )));
    }
    Ok(stats)
}
