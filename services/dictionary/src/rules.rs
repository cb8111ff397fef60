//! The operator's allowed and denied words.

use std::collections::BTreeMap;

use jiff::ToSpan;
use wordhall_packs::LanguagePack;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::*;
use wordhall_proto::similarity_proxy::v1::ScoreWordsRequest;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_rules::chain;
use wordhall_rules::puzzles::{self, letters};
use wordhall_rules::snake::WORD_LETTERS;
use wordhall_runtime::{Reason, Result, ServiceName, input};
use wordhall_text::{base_letters, vietnamese};

use crate::{Dictionary, store};

pub const SPELLINGS_TRIED: usize = 16;

impl Dictionary {
    pub(crate) async fn set_word_rules(
        &self,
        request: SetWordRulesRequest,
    ) -> Result<SetWordRulesResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            1..=MAX_WORDS_A_CALL,
        )?;
        let language = &request.language;
        let words = spelled(self.editions.current(language)?, &request.words)?;
        let from_date = match &request.from_date {
            Some(date) => self.context.future_day(date)?,
            None => self.context.today().saturating_add(1.day()),
        };
        let allowed = request.allowed && !request.lift;
        let mut rules = Vec::from_iter(words.into_iter().map(|word| WordRule {
            word,
            allowed,
            lifted: request.lift,
            from_date: from_date.to_string(),
            ..WordRule::default()
        }));
        if !allowed {
            self.keep_allowances(language, &mut rules).await?;
        }
        let mut reach = Vec::new();
        // A word that is allowed from a day of its own is a coming answer, and must not show yet.
        if allowed && request.from_date.is_none() {
            reach = self
                .extend_allowances(language, request.like, &mut rules)
                .await?;
        }
        store::save_rules(self.context.sql(), language, &rules).await?;
        Ok(SetWordRulesResponse {
            rules,
            reach,
            warnings: Vec::new(),
        })
    }

    /// Has a denial remember that its word was allowed, and has lifting it allow the word again.
    async fn keep_allowances(&self, language: &str, rules: &mut [WordRule]) -> Result<()> {
        let words = Vec::from_iter(rules.iter().map(|rule| rule.word.clone()));
        let earlier = store::rules_of(self.context.sql(), language, &words).await?;
        for rule in rules {
            let Some(latest) = earlier.iter().rfind(|old| old.word == rule.word) else {
                continue;
            };
            if rule.lifted && latest.was_allowed {
                (rule.lifted, rule.allowed) = (false, true);
            } else if !rule.lifted {
                rule.was_allowed = latest.allowed || latest.was_allowed;
            }
            if rule.allowed || rule.was_allowed {
                rule.like.clone_from(&latest.like);
            }
        }
        Ok(())
    }

    /// Gives the rules their meaning and their immediate effect, and says where each then counts.
    async fn extend_allowances(
        &self,
        language: &str,
        like: Option<String>,
        rules: &mut [WordRule],
    ) -> Result<Vec<WordReach>> {
        let like = self.checked_like(language, like).await?;
        let today = Edition {
            language: language.into(),
            preview: true,
            ..Edition::default()
        };
        let edition = self.editions.edition(Some(today)).await?;
        let have_vectors = self.have_vectors(language, rules).await?;
        let mut reach = Vec::new();
        for (rule, has_vector) in rules.iter_mut().zip(have_vectors) {
            let earlier = self.allowance(language, &rule.word, true).await?;
            rule.like = like.clone().or(earlier.and_then(|rule| rule.like));
            let word = edition.look_up(&rule.word);
            rule.is_immediate = !word.denied;
            reach.push(reach_of(language, rule, word.valid, has_vector));
        }
        Ok(reach)
    }

    async fn checked_like(&self, language: &str, like: Option<String>) -> Result<Option<String>> {
        let Some(like) = like else {
            return Ok(None);
        };
        let request = ScoreWordsRequest {
            language: language.into(),
            target: like.clone(),
            words: Vec::new(),
        };
        let Some(mut vectors) = self.vectors(language).await else {
            let why = "`like` needs the language vi or en, and the dictionary needs WORDHALL_SIMILARITY_PROXY_URL";
            return Err(Reason::InvalidRequest.because(why));
        };
        match vectors
            .score_words(request)
            .await?
            .into_inner()
            .canonical_target
        {
            None => Err(Reason::InvalidWord
                .because(format_args!(
                    "{like:?} has no meaning either; choose a word that the game takes"
                ))
                .with("reason", "unknown")),
            known => Ok(known),
        }
    }

    async fn have_vectors(&self, language: &str, rules: &[WordRule]) -> Result<Vec<bool>> {
        let mut found = vec![false; rules.len()];
        if let Some(mut vectors) = self.vectors(language).await {
            for (rule, has_vector) in rules.iter().zip(&mut found) {
                let request = ScoreWordsRequest {
                    language: language.into(),
                    target: rule.word.clone(),
                    words: Vec::new(),
                };
                let reply = vectors.score_words(request).await?.into_inner();
                *has_vector = reply.canonical_target.is_some();
            }
        }
        Ok(found)
    }

    async fn vectors(
        &self,
        language: &str,
    ) -> Option<SimilarityProxyServiceClient<wordhall_runtime::rpc::Channel>> {
        let network = &self.context.network;
        let service = ServiceName::SimilarityProxy;
        let is_there = meaning_game(language).is_some() && network.reaches(service);
        is_there.then(|| SimilarityProxyServiceClient::new(network.channel(service)))
    }

    pub(crate) async fn list_word_rules(
        &self,
        request: ListWordRulesRequest,
    ) -> Result<ListWordRulesResponse> {
        self.editions.current(&request.language)?;
        let mut rules = store::all_rules(self.context.sql(), &request.language).await?;
        if let Some(date) = &request.on_date {
            let date = input::date(date)?.to_string();
            let begun = rules.into_iter().filter(|rule| rule.from_date <= date);
            let latest: BTreeMap<_, _> = begun.map(|rule| (rule.word.clone(), rule)).collect();
            rules = latest.into_values().filter(|rule| !rule.lifted).collect();
        }
        Ok(ListWordRulesResponse { rules })
    }

    pub(crate) async fn find_meaning(
        &self,
        request: FindMeaningRequest,
    ) -> Result<FindMeaningResponse> {
        let FindMeaningRequest { language, word, .. } = &request;
        let rule = self.allowance(language, word, request.is_unranked).await?;
        let like = rule.and_then(|rule| rule.like);
        if like.is_none() && request.is_guess {
            self.unknown_words.count(language, word);
        }
        Ok(FindMeaningResponse { like })
    }

    /// The rule by which a normalised word is allowed at this moment, if it is.
    pub(crate) async fn allowance(
        &self,
        language: &str,
        word: &str,
        is_unranked: bool,
    ) -> Result<Option<WordRule>> {
        let spellings = match language {
            "vi" => vietnamese::spellings(word, SPELLINGS_TRIED),
            _ => vec![word.into()],
        };
        let today = self.context.today().to_string();
        let holds = |rule: &WordRule| rule.from_date <= today || (is_unranked && rule.is_immediate);
        let rules = store::rules_of(self.context.sql(), language, &spellings).await?;
        Ok(rules.into_iter().rfind(holds).filter(|rule| rule.allowed))
    }
}

/// Each word once, in the pack's spelling if it has one.
fn spelled(pack: &LanguagePack, typed_words: &[String]) -> Result<Vec<String>> {
    let mut words = BTreeMap::new();
    for typed in typed_words {
        let word = pack
            .normalize(typed)
            .map_err(|error| Reason::InvalidRequest.because(format_args!("{typed:?}: {error}")))?;
        let key = pack.orthography().key(&word).into_owned();
        let spelling = pack.find(&key).map_or(&*word, |known| known.spelling);
        words.insert(key, spelling.to_owned());
    }
    Ok(words.into_values().collect())
}

fn meaning_game(language: &str) -> Option<&'static str> {
    match language {
        "vi" => Some("doantu"),
        "en" => Some("semantle"),
        _ => None,
    }
}

fn reach_of(language: &str, rule: &WordRule, is_valid_today: bool, has_vector: bool) -> WordReach {
    let mut reach = WordReach {
        word: rule.word.clone(),
        ..WordReach::default()
    };
    let mut counts = |game: &str, is_now: bool| match is_now {
        true => reach.now.push(game.into()),
        false => reach.later.push(game.into()),
    };
    if language == "en" {
        counts("define", is_valid_today);
    }
    let length = base_letters(&rule.word).chars().count();
    if puzzles::LANGUAGES.contains(&language) && length == letters::daily_length(language) {
        counts("letters", is_valid_today);
    }
    if WORD_LETTERS.contains(&length) {
        counts("challenge", is_valid_today);
        counts("duel", rule.is_immediate);
    }
    if language == chain::LANGUAGE && chain::Word::new(&rule.word).is_fit_to_propose() {
        counts("noitu", rule.is_immediate);
    }
    if let Some(game) = meaning_game(language) {
        let daily = format!("{game}-daily");
        if has_vector || rule.like.is_some() {
            counts(game, rule.is_immediate);
            counts(&daily, rule.is_immediate && has_vector);
        } else {
            reach.needs_like = vec![game.into(), daily];
        }
    }
    reach
}
