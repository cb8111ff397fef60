//! The catalogue of contests.

use std::time::Duration;

use wordhall_proto::leaderboard::v1 as proto;
use wordhall_proto::leaderboard::v1::{
    ListContestsRequest, ListContestsResponse, PutContestRequest, PutContestResponse,
};
use wordhall_proto::replay_validator::v1::ListLanguagesRequest;
use wordhall_rules::contests::{
    Combine, Contest, Order, RowDetail, built_in_contests, is_reserved_id,
};
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Reason, Result, input};

use crate::boards::view;
use crate::{Leaderboard, store};

const MAX_CONTESTS: usize = 100;
const MAX_ID_CHARS: usize = 32;
const LANGUAGES_WAIT: Duration = Duration::from_secs(1);

impl Leaderboard {
    pub(crate) async fn list_contests(
        &self,
        _: ListContestsRequest,
    ) -> Result<ListContestsResponse> {
        let mut contests = built_in_contests(&self.challenge_languages().await);
        contests.extend(store::contests::of_operator(self.context.sql()).await?);
        Ok(ListContestsResponse {
            contests: contests.into_iter().map(view::contest).collect(),
        })
    }

    pub(crate) async fn put_contest(
        &self,
        request: PutContestRequest,
    ) -> Result<PutContestResponse> {
        let contest = parse_contest(input::required("contest", request.contest)?)?;
        let (mut tx, _) = self.context.sql().begin_locked("contests").await?;
        let has_results = store::locks::hold(&mut tx, &contest.id).await? > 0;
        let all = store::contests::of_operator(&mut tx).await?;
        match all.iter().find(|old| old.id == contest.id) {
            Some(old)
                if has_results
                    && contest
                        != (Contest {
                            title: contest.title.clone(),
                            ..old.clone()
                        }) =>
            {
                return Err(Reason::NotEligible
                    .because("this contest has results, so only its title can change"));
            }
            None if all.len() >= MAX_CONTESTS => {
                return Err(Reason::LimitReached.because(format_args!(
                    "there can be {MAX_CONTESTS} contests besides the built-in ones"
                )));
            }
            _ => {}
        }
        store::contests::save(&mut tx, &contest).await?;
        tx.commit().await?;
        Ok(PutContestResponse {
            contest: Some(view::contest(contest)),
        })
    }

    /// Boards can be read while the dictionary is down, so its outage only shortens the list.
    async fn challenge_languages(&self) -> Vec<String> {
        let list = async {
            let reply = self
                .replays
                .clone()
                .list_languages(ListLanguagesRequest {})
                .await?;
            Ok(reply.into_inner().languages)
        };
        deadline::within(LANGUAGES_WAIT, list)
            .await
            .unwrap_or_else(|_| vec!["en".into()])
    }
}

fn parse_contest(message: proto::Contest) -> Result<Contest> {
    let is_id_byte = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if !(1..=MAX_ID_CHARS).contains(&message.id.len()) || !message.id.bytes().all(is_id_byte) {
        return Err(Reason::InvalidRequest.because(format_args!(
            "a contest's id has 1 to {MAX_ID_CHARS} lower-case letters, digits and dashes"
        )));
    }
    if is_reserved_id(&message.id) {
        return Err(Reason::Forbidden.because(format_args!("{} is a built-in contest", message.id)));
    }
    let order = match message.order() {
        proto::Order::High => Some(Order::High),
        proto::Order::Low => Some(Order::Low),
        proto::Order::Unspecified => None,
    };
    let combine = match message.combine() {
        proto::Combine::Sum => Some(Combine::Sum),
        proto::Combine::Best => Some(Combine::Best),
        proto::Combine::Unspecified => None,
    };
    let periods: Vec<_> = view::PERIODS
        .into_iter()
        .filter(|&(_, period)| message.periods().any(|wanted| wanted == period))
        .map(|(kind, _)| kind)
        .collect();
    input::required("periods", periods.first())?;
    Ok(Contest {
        title: input::name(&message.title)?,
        order: input::required("order", order)?,
        combine: input::required("combine", combine)?,
        id: message.id,
        periods,
        has_chat_boards: message.has_chat_boards,
        row_detail: RowDetail::Nothing,
        part_of: None,
        pass_mark: None,
    })
}
