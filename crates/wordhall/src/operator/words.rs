use clap::{Args, Subcommand};
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum WordsCommand {
    /// Make words valid in Define, the Daily Challenge and duels
    #[command(after_help = "Example:\n  wordhall words allow doomscroll rizz")]
    Allow(Words),
    /// Refuse words there, and in Doantu and semantle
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
            Self::Allow(list) => Some(("allow words", list.words.join(", "))),
            Self::Deny(list) => Some(("deny words", list.words.join(", "))),
            Self::List(_) => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = DictionaryServiceClient::new(channel);
        let allowed = matches!(self, Self::Allow(_));
        let rules = match self {
            Self::Allow(Words { words, language }) | Self::Deny(Words { words, language }) => {
                call(client.set_word_rules(SetWordRulesRequest {
                    language: language.code,
                    words,
                    allowed,
                    from_date: None,
                    lift: false,
                }))
                .await?
                .rules
            }
            Self::List(language) => {
                call(client.list_word_rules(ListWordRulesRequest {
                    language: language.code,
                    on_date: None,
                }))
                .await?
                .rules
            }
        };
        for WordRule {
            word,
            allowed,
            from_date,
            lifted,
        } in rules
        {
            let state = match (lifted, allowed) {
                (true, _) => "as in the word list",
                (false, true) => "allowed",
                (false, false) => "denied",
            };
            say!("{word}: {state} from {from_date}");
        }
        Ok(())
    }
}
