//! What the leaderboard is told of a move.

use jiff::civil::Date;
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_proto::leaderboard::v1::{Evidence, RecordResultRequest, RecordResultsRequest};
use wordhall_rules::calendar::Calendar;
use wordhall_rules::define::Game;

/// `None` if the move did not change what the game counts for.
pub fn new_results(
    calendar: &Calendar,
    player: &Player,
    date: Date,
    origin: Option<&Origin>,
    before: &Game,
    after: &Game,
) -> Option<RecordResultsRequest> {
    let closes_at = calendar.closes_at(date);
    let ranked = after.ranked(closes_at)?;
    if before.ranked(closes_at) == Some(ranked) {
        return None;
    }
    let [mut define, bonus] = RecordResultRequest::of_define(player, date.to_string(), &ranked);
    if before.finished_at().is_none() {
        define.evidence = Some(Evidence {
            origin: origin.cloned(),
            guesses: ranked.guesses,
            ..Evidence::default()
        });
    }
    Some(RecordResultsRequest {
        results: vec![define, bonus],
    })
}
