use std::io::Write;

use clap::Subcommand;
use wordhall_proto::leaderboard::v1::leaderboard_service_client::LeaderboardServiceClient;
use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call};

#[derive(Subcommand)]
pub enum BoardsCommand {
    /// Print a whole board as CSV that is safe to open in a spreadsheet
    #[command(after_help = "Example:\n  wordhall boards export challenge.en.today > today.csv")]
    Export { leaderboard_id: String },
    /// Strike the results behind a player's row from every board
    Remove {
        leaderboard_id: String,
        player_id: String,
    },
    /// Derive every board's entries and counts from the results again, while serving
    Rebuild,
    /// Print submissions whose clientScore was not the replayed one, newest first
    Disagreements {
        /// Up to 10,000
        #[arg(long, env = "WORDHALL_DISAGREEMENTS_LIMIT", default_value_t = 100)]
        limit: u32,
    },
}

impl Operation for BoardsCommand {
    const SERVICE: ServiceName = ServiceName::Leaderboard;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Remove {
                leaderboard_id,
                player_id,
            } => Some((
                "strike a result",
                format!("{leaderboard_id} of {player_id}"),
            )),
            Self::Rebuild => Some(("rebuild the boards", String::new())),
            Self::Export { .. } | Self::Disagreements { .. } => None,
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = LeaderboardServiceClient::new(channel);
        match self {
            Self::Export { leaderboard_id } => export(client, leaderboard_id).await?,
            Self::Rebuild => rebuild(client).await?,
            Self::Remove {
                leaderboard_id,
                player_id,
            } => {
                let reply = call(client.remove_entry(RemoveEntryRequest {
                    leaderboard_id,
                    player_id,
                }))
                .await?;
                say!("Results removed: {}", reply.results_removed);
            }
            Self::Disagreements { limit } => {
                for found in call(client.list_disagreements(ListDisagreementsRequest { limit }))
                    .await?
                    .disagreements
                {
                    let Disagreement {
                        player_id,
                        leaderboard_id,
                        client_score,
                        score,
                        at,
                    } = found;
                    let at = jiff::Timestamp::from_second(at / 1000)?;
                    say!(
                        "{at}  {leaderboard_id}  {player_id}  claimed {}, scored {score}",
                        client_score.trim_end_matches(".0")
                    );
                }
            }
        }
        Ok(())
    }
}

async fn rebuild(mut client: LeaderboardServiceClient<Channel>) -> anyhow::Result<()> {
    let mut entries_corrected = 0;
    let mut boards_counted = 0;
    let mut cursor = None;
    loop {
        let reply = call(client.rebuild_boards(RebuildBoardsRequest { cursor })).await?;
        entries_corrected += reply.entries_corrected;
        boards_counted += reply.boards_counted;
        cursor = reply.next_cursor;
        if cursor.is_none() {
            say!("Entries corrected: {entries_corrected}. Boards counted: {boards_counted}.");
            return Ok(());
        }
    }
}

async fn export(
    mut client: LeaderboardServiceClient<Channel>,
    leaderboard_id: String,
) -> anyhow::Result<()> {
    let mut request = ListEntriesRequest {
        leaderboard_id,
        cursor: None,
    };
    let mut reply = call(client.list_entries(request.clone())).await?;
    // Without the byte-order mark, Excel reads Vietnamese names in a legacy code page.
    std::io::stdout().write_all("\u{FEFF}".as_bytes())?;
    let mut out = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(std::io::stdout());
    out.write_record(["rank", "name", "score", "player_id"])?;
    loop {
        let page = reply.page.unwrap_or_default();
        for (row, player_id) in page.entries.iter().zip(reply.player_ids) {
            out.write_record([
                row.rank.to_string(),
                wordhall_sheets::inert(&row.name),
                row.score.to_string(),
                player_id,
            ])?;
        }
        if page.next_cursor.is_none() {
            return Ok(out.flush()?);
        }
        // With the page's own id, "today" cannot turn into another board halfway.
        request = ListEntriesRequest {
            leaderboard_id: page.leaderboard_id,
            cursor: page.next_cursor,
        };
        reply = call(client.list_entries(request)).await?;
    }
}
