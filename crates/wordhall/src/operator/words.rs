use clap::{Args, Subcommand};
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum WordsCommand {
    /// Make words valid in every game of their language
    #[command(after_help = "Example:\n  wordhall words allow doomscrolling --like browsing")]
    Allow {
        #[command(flatten)]
        list: Words,
        /// A known word whose meaning they take in Doantu or Semantle
        #[arg(long, env = "WORDHALL_WORDS_LIKE")]
        like: Option<String>,
    },
    /// Refuse words in every game of their language
    Deny(Words),
    /// Print every allowed and denied word
    List(Language),
}

#[derive(Args)]
pub struct Words {
    #[arg(required = true)]
    words: Vec<String>,
    #[command(flatten)]
    language: Language,
}

#[derive(Args)]
pub struct Language {
    /// The dictionary's language
    #[arg(
        long = "language",
        env = "WORDHALL_WORDS_LANGUAGE",
        default_value = "en"
    )]
    code: String,
}

impl Operation for WordsCommand {
    const SERVICE: ServiceName = ServiceName::Dictionary;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Allow { list, .. } => Some(("allow words", list.words.join(", "))),
            Self::Deny(list) => Some(("deny words", list.words.join(", "))),
            Self::List(_) => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = DictionaryServiceClient::new(channel);
        let (list, allowed, like) = match self {
            Self::Allow { list, like } => (list, true, like),
            Self::Deny(list) => (list, false, None),
            Self::List(language) => {
                let request = ListWordRulesRequest {
                    language: language.code,
                    on_date: None,
                };
                for rule in call(client.list_word_rules(request)).await?.rules {
                    say!("{}", describe(&rule));
                }
                return Ok(());
            }
        };
        let request = SetWordRulesRequest {
            language: list.language.code,
            words: list.words,
            allowed,
            like,
            ..SetWordRulesRequest::default()
        };
        let reply = call(client.set_word_rules(request)).await?;
        for (place, rule) in reply.rules.iter().enumerate() {
            say!("{}", describe(rule));
            let Some(reach) = reply.reach.get(place) else {
                continue;
            };
            let lines = [
                ("counts now in".into(), &reach.now),
                (format!("counts from {} in", rule.from_date), &reach.later),
                (
                    "needs --like and a known word for".into(),
                    &reach.needs_like,
                ),
            ];
            for (start, games) in lines.iter().filter(|(_, games)| !games.is_empty()) {
                say!("  {start} {}", games.join(", "));
            }
        }
        Ok(())
    }
}

fn describe(rule: &WordRule) -> String {
    let state = match (rule.lifted, rule.allowed) {
        (true, _) => "as in the word list",
        (false, true) => "allowed",
        (false, false) => "denied",
    };
    let like = rule.like.as_ref().map(|like| format!(", like {like}"));
    format!(
        "{}: {state} from {}{}",
        rule.word,
        rule.from_date,
        like.unwrap_or_default()
    )
}
