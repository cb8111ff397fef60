//! How everybody did on a day. It is read from the board's counts, at the same cost for any size.

use wordhall_proto::common::v1::{Band, Spread};
use wordhall_proto::leaderboard::v1::{GetSpreadRequest, GetSpreadResponse};
use wordhall_rules::contests::{PeriodKind, bands};
use wordhall_runtime::{Reason, Result};

use crate::boards::entry::EntryId;
use crate::boards::reader::Board;
use crate::{Leaderboard, store};

impl Leaderboard {
    pub(crate) async fn get_spread(&self, request: GetSpreadRequest) -> Result<GetSpreadResponse> {
        let sql = self.context.sql();
        let Board { id, contest } = Board::find(&self.context, &request.leaderboard_id).await?;
        if id.period.kind() != PeriodKind::Day || id.chat.is_some() {
            return Err(Reason::InvalidRequest.because("only a day's overall board has a spread"));
        }
        let own_id = EntryId::on_board(&id, &[request.viewer_id]);
        let own_entry = store::pages::by_ids(sql, &own_id).await?.pop();
        let own_sort = own_entry.map(|entry| entry.position.sort);
        let counts = self.boards.counts(&id).await?;
        let by_sort = counts.by_sort();

        let measure = |sort: i64| contest.row_detail.measure(contest.order.score(sort));
        let measures: Vec<i64> = by_sort.iter().map(|&(sort, _)| measure(sort)).collect();
        let band = |(from, to): (i64, Option<i64>)| {
            let holds = |sort: i64| (from..=to.unwrap_or(i64::MAX)).contains(&measure(sort));
            let held = by_sort.iter().filter(|&&(sort, _)| holds(sort));
            Band {
                from,
                to,
                players: held.map(|(_, players)| players).sum(),
                is_mine: own_sort.is_some_and(holds),
            }
        };
        let spread = Spread {
            bands: bands(contest.row_detail, &measures)
                .into_iter()
                .map(band)
                .collect(),
            total: by_sort.iter().map(|(_, players)| players).sum(),
            unsolved: store::results::count_lost(sql, &contest.id, id.period.first_day()).await?,
            my_rank: own_sort.map(|sort| counts.rank(sort)),
        };
        Ok(GetSpreadResponse {
            spread: Some(spread),
        })
    }
}
