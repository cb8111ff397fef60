use clap::Subcommand;
use wordhall_proto::daily::v1::daily_service_client::DailyServiceClient;
use wordhall_proto::daily::v1::*;
use wordhall_rules::contests::DEFINE;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum ScheduleCommand {
    /// Print the words of today and the coming days
    List {
        /// Up to 366
        #[arg(long, env = "WORDHALL_SCHEDULE_DAYS", default_value_t = 14)]
        days: u32,
    },
    /// Choose the word of a day that has not begun
    #[command(after_help = "Example:\n  wordhall schedule set 2031-05-01 abrupt")]
    Set { date: String, word: String },
    /// Hand a day back to the automatic order
    Clear { date: String },
}

impl Operation for ScheduleCommand {
    const SERVICE: ServiceName = ServiceName::DefineGame;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Set { date, word } => Some(("schedule a word", format!("define {date}: {word}"))),
            Self::Clear { date } => Some((
                "schedule a word",
                format!("define {date}: the automatic order"),
            )),
            Self::List { .. } => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = DailyServiceClient::new(channel);
        let (date, word) = match self {
            Self::List { days } => {
                call(client.list_days(ListDaysRequest {
                    game: DEFINE.into(),
                    days,
                }))
                .await?
                .days
                .iter()
                .for_each(print);
                return Ok(());
            }
            Self::Set { date, word } => (date, Some(word)),
            Self::Clear { date } => (date, None),
        };
        call(client.choose_puzzle(ChoosePuzzleRequest {
            game: DEFINE.into(),
            expected_word: None,
            date: date.clone(),
            word: word.clone(),
        }))
        .await?;
        say!(
            "{date}: {}",
            word.as_deref().unwrap_or("the automatic order")
        );
        Ok(())
    }
}

fn print(day: &CalendarDay) {
    let state = match day {
        CalendarDay { begun: true, .. } => "begun",
        CalendarDay { chosen: true, .. } => "chosen",
        _ => "forecast",
    };
    say!("{}  {state:8}  {}", day.date, day.word());
    day.warnings
        .iter()
        .for_each(|warning| say!("  warning: {warning}"));
}
