use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use moka::future::Cache;
use wordhall_proto::dictionary::v1::{Edition, GetEditionRequest};
use wordhall_rules::boards::{challenge_id, parse_challenge_id};
use wordhall_rules::snake::Challenge;
use wordhall_runtime::sql::query;
use wordhall_runtime::{Context, Error, Reason, Result, input};

use crate::Dictionary;

const KEPT: u64 = 256;

/// A day's challenge, which never changes once it is stored.
pub struct Issued {
    pub id: String,
    pub day: Date,
    pub edition: Edition,
    pub seed: u64,
    pub rules_version: u32,
    pub pack_hash: String,
    pub rarities: HashMap<String, u32>,
    /// The game before its first word.
    pub start: Challenge,
}

pub struct Challenges {
    context: Context,
    dictionary: Dictionary,
    issued: Cache<String, Arc<Issued>>,
}

impl Challenges {
    pub fn new(context: Context, dictionary: Dictionary) -> Self {
        Self {
            context,
            dictionary,
            issued: Cache::new(KEPT),
        }
    }

    pub async fn on(&self, language: &str, day: Date) -> Result<Arc<Issued>> {
        let issue = async { Box::pin(self.issue(language, day)).await };
        self.issued
            .try_get_with(challenge_id(language, day), issue)
            .await
            .map_err(Arc::unwrap_or_clone)
    }

    /// A future challenge gets the same reply as one that never existed.
    pub async fn by_id(&self, id: &str, language: &str) -> Result<Arc<Issued>> {
        let unknown = || {
            Reason::UnknownChallenge
                .because(format_args!("there is no challenge {id:?} in {language:?}"))
        };
        let (_, day) = parse_challenge_id(id)
            .filter(|&(its, _)| its == language)
            .ok_or_else(unknown)?;
        if !self.context.is_playable(day) {
            return Err(unknown());
        }
        self.on(language, day).await
    }

    async fn issue(&self, language: &str, day: Date) -> Result<Arc<Issued>> {
        let (id, sql) = (challenge_id(language, day), self.context.sql());
        let edition = Edition {
            language: language.into(),
            date: day.to_string(),
        };
        let pinned = self
            .dictionary
            .clone()
            .get_edition(GetEditionRequest {
                edition: Some(edition.clone()),
            })
            .await?;
        let pinned = pinned.into_inner();
        let insert = query(
            "INSERT INTO replay_challenges (id, seed, rules_version, pack_hash) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let seed = self.context.secret.derive_number("challenge seed", &id);
        insert
            .bind(&id)
            .bind(seed.to_string())
            .bind(wordhall_rules::VERSION)
            .bind(pinned.pack_hash)
            .run(sql)
            .await?;

        let stored =
            query("SELECT seed, rules_version, pack_hash FROM replay_challenges WHERE id = $1");
        let (seed, rules_version, pack_hash): (String, i64, String) =
            stored.bind(&id).one(sql).await?;
        let (seed, rules_version) = (seed.parse().map_err(Error::internal)?, rules_version as u32);
        input::known_rules(rules_version)?;
        let (rarities, start) = (pinned.rarities, Challenge::new(seed));
        Ok(Arc::new(Issued {
            id,
            day,
            edition,
            seed,
            rules_version,
            pack_hash,
            rarities,
            start,
        }))
    }
}
