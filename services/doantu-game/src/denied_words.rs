//! The words that an operator has denied, as the dictionary lists them.
//!
//! Rounds do not depend on the dictionary. While it is down, the last list stands.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use moka::future::Cache;
use wordhall_proto::dictionary::v1::ListWordRulesRequest;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Context, Result, ServiceName};
use wordhall_text::Orthography;

const ASK_EVERY: Duration = Duration::from_secs(60);
const DICTIONARY_WAIT: Duration = Duration::from_secs(1);

pub struct DeniedWords {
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

impl DeniedWords {
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            recent: Cache::builder().time_to_live(ASK_EVERY).build(),
            last_known: Cache::builder().build(),
        }
    }

    pub async fn today(&self, language: &'static str) -> Arc<DeniedList> {
        let today = self.context.today();
        let key = (language, today);
        if let Some(denied) = self.recent.get(&key).await {
            return denied;
        }
        // Boxed, or every move would carry room for the dictionary's call.
        Box::pin(self.recent.get_with(key, self.on_day(language, today))).await
    }

    /// The list by which a day gets its word. An editor sees a denial at once, so it is not cached.
    pub async fn for_day(&self, language: &'static str, date: Date) -> Arc<DeniedList> {
        let today = self.context.today();
        self.on_day(language, date.clamp(today, today.saturating_add(1.day())))
            .await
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
        let network = &self.context.network;
        if !network.reaches(ServiceName::Dictionary).await {
            return Ok(Vec::new());
        }
        let request = ListWordRulesRequest {
            language: language.into(),
            on_date: Some(day.to_string()),
        };
        let mut dictionary = DictionaryServiceClient::new(network.channel(ServiceName::Dictionary));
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
