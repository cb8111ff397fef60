//! The words that an operator has denied or allowed, as the dictionary lists them.
//!
//! Rounds do not depend on the dictionary. While it is down, the last list stands.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use moka::future::Cache;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::{FindMeaningRequest, ListWordRulesRequest};
use wordhall_runtime::rpc::{Channel, deadline};
use wordhall_runtime::{Context, Result, ServiceName};
use wordhall_text::Orthography;

const ASK_EVERY: Duration = Duration::from_secs(60);
const DICTIONARY_WAIT: Duration = Duration::from_secs(1);

pub struct WordRules {
    context: Context,
    recent: Cache<(&'static str, Date), Arc<DeniedList>>,
    last_known: Cache<&'static str, Arc<DeniedList>>,
}

pub struct DeniedList {
    orthography: Orthography,
    keys: HashSet<String>,
}

impl DeniedList {
    pub fn holds(&self, word: &str) -> bool {
        !self.keys.is_empty() && self.keys.contains(&*self.orthography.key(word))
    }

    pub fn remove_from(&self, mut words: Vec<String>) -> Vec<String> {
        words.retain(|word| !self.holds(word));
        words
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.keys.iter()
    }
}

impl WordRules {
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            recent: Cache::builder().time_to_live(ASK_EVERY).build(),
            last_known: Cache::builder().build(),
        }
    }

    pub async fn denied_today(&self, language: &'static str) -> Arc<DeniedList> {
        let today = self.context.today();
        let key = (language, today);
        if let Some(denied) = self.recent.get(&key).await {
            return denied;
        }
        // Boxed, or every move would carry room for the dictionary's call.
        Box::pin(self.recent.get_with(key, self.on_day(language, today))).await
    }

    /// The list by which a day gets its word. An editor sees a denial at once, so it is not cached.
    pub async fn denied_for_day(&self, language: &'static str, date: Date) -> Arc<DeniedList> {
        let today = self.context.today();
        self.on_day(language, date.clamp(today, today.saturating_add(1.day())))
            .await
    }

    /// The known word whose meaning an allowed word has. The dictionary counts any other as refused.
    pub async fn find_meaning(&self, request: FindMeaningRequest) -> Option<String> {
        let mut dictionary = self.dictionary().await?;
        let ask = async { Ok(dictionary.find_meaning(request).await?.into_inner()) };
        Box::pin(deadline::within(DICTIONARY_WAIT, ask))
            .await
            .ok()?
            .like
    }

    async fn dictionary(&self) -> Option<DictionaryServiceClient<Channel>> {
        let network = &self.context.network;
        let is_there = network.reaches(ServiceName::Dictionary);
        is_there.then(|| DictionaryServiceClient::new(network.channel(ServiceName::Dictionary)))
    }

    async fn on_day(&self, language: &'static str, day: Date) -> Arc<DeniedList> {
        let orthography = Orthography::of(language);
        let list = |words: Vec<String>| {
            let keys = words.iter().map(|word| orthography.key(word).into());
            Arc::new(DeniedList {
                orthography,
                keys: keys.collect(),
            })
        };
        let Ok(words) = deadline::within(DICTIONARY_WAIT, self.ask(language, day)).await else {
            let last_known = self.last_known.get(language).await;
            return last_known.unwrap_or_else(|| list(Vec::new()));
        };
        let denied = list(words);
        if day == self.context.today() {
            self.last_known.insert(language, denied.clone()).await;
        }
        denied
    }

    async fn ask(&self, language: &str, day: Date) -> Result<Vec<String>> {
        let Some(mut dictionary) = self.dictionary().await else {
            return Ok(Vec::new());
        };
        let request = ListWordRulesRequest {
            language: language.into(),
            on_date: Some(day.to_string()),
        };
        let rules = dictionary
            .list_word_rules(request)
            .await?
            .into_inner()
            .rules;
        Ok(rules
            .into_iter()
            .filter(|rule| !rule.allowed)
            .map(|rule| rule.word)
            .collect())
    }
}
