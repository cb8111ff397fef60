use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use wordhall_proto::dictionary::v1::{
    Edition, GetEditionRequest, GetEditionResponse, LookUpWordsRequest, SampleWordsRequest,
};
use wordhall_rules::boards::{challenge_id, parse_challenge_id};
use wordhall_rules::snake::{CHALLENGE_WORDS, Challenge, Word};
use wordhall_runtime::{Context, Error, PinnedDays, Reason, Result, input};

use crate::Dictionary;
use crate::store::{self, ChallengeRow};

const KEPT: u64 = 256;
const WORDS_FOR_PAR: u32 = 1000;

/// A day's challenge, which never changes once it is stored.
pub struct Issued {
    pub id: String,
    pub day: Date,
    pub edition: Edition,
    pub seed: u64,
    pub rules_version: u32,
    pub pack_hash: String,
    pub rarities: HashMap<String, u32>,
    pub steering: Option<String>,
    pub par: u32,
    /// The game before its first word.
    pub start: Challenge,
}

pub struct Challenges {
    context: Context,
    dictionary: Dictionary,
    issued: PinnedDays<String, Issued>,
    /// By seed.
    pars: moka::future::Cache<u64, u32>,
}

impl Challenges {
    pub fn new(context: Context, dictionary: Dictionary) -> Self {
        Self {
            context,
            dictionary,
            issued: PinnedDays::new(KEPT),
            pars: moka::future::Cache::new(KEPT),
        }
    }

    pub async fn on(&self, language: &str, day: Date) -> Result<Arc<Issued>> {
        let id = challenge_id(language, day);
        let edition = || Edition {
            language: language.into(),
            date: day.to_string(),
            preview: false,
        };
        let load = || self.load(&id, day, edition());
        self.issued
            .get(&id, load, || self.pin(&id, edition()))
            .await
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

    /// One call for the whole history. If it fails, so does ours, with the dictionary's
    /// retryable reason.
    pub async fn look_up(&self, challenge: &Issued, mut history: Vec<String>) -> Result<Vec<Word>> {
        // The first word too many is enough to refuse the history.
        history.truncate(CHALLENGE_WORDS + 1);
        let request = LookUpWordsRequest {
            edition: Some(challenge.edition.clone()),
            words: history,
            brief: true,
            is_guess: true,
            is_unranked: false,
        };
        let reply = self.dictionary.clone().look_up_words(request).await?;
        Ok(Vec::from_iter(
            reply.into_inner().words.into_iter().map(Word::from),
        ))
    }

    async fn load(&self, id: &str, day: Date, edition: Edition) -> Result<Option<Issued>> {
        let dictionary = self.dictionary_of(edition.clone()).await?;
        let Some(row) = store::challenge(self.context.sql(), id).await? else {
            return Ok(None);
        };
        let seed = row.seed.parse().map_err(Error::internal)?;
        let rules_version = row.rules_version as u32;
        input::known_rules(rules_version)?;
        let start = Challenge::new(seed);
        let par = self
            .pars
            .try_get_with(seed, self.par(&start, &edition, seed));
        let par = par.await.map_err(Arc::unwrap_or_clone)?;
        Ok(Some(Issued {
            id: id.into(),
            day,
            edition,
            seed,
            rules_version,
            pack_hash: row.pack_hash,
            rarities: dictionary.rarities,
            steering: dictionary.steering,
            par,
            start,
        }))
    }

    async fn par(&self, start: &Challenge, edition: &Edition, seed: u64) -> Result<u32> {
        let request = SampleWordsRequest {
            edition: Some(edition.clone()),
            count: WORDS_FOR_PAR,
            seed: Some(seed),
        };
        let common = self
            .dictionary
            .clone()
            .sample_words(request)
            .await?
            .into_inner()
            .words;
        Ok(start.par(&Vec::from_iter(common.into_iter().map(Word::from)), seed))
    }

    async fn pin(&self, id: &str, edition: Edition) -> Result<()> {
        let row = ChallengeRow {
            seed: self
                .context
                .secret
                .derive_number("challenge seed", id)
                .to_string(),
            rules_version: wordhall_rules::VERSION.into(),
            pack_hash: self.dictionary_of(edition).await?.pack_hash,
        };
        store::insert_challenge(self.context.sql(), id, row).await
    }

    async fn dictionary_of(&self, edition: Edition) -> Result<GetEditionResponse> {
        let request = GetEditionRequest {
            edition: Some(edition),
        };
        Ok(self
            .dictionary
            .clone()
            .get_edition(request)
            .await?
            .into_inner())
    }
}
