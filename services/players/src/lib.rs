//! Identities, names, and links between the web and chat accounts.

mod account;
mod names;
mod player_changes;
mod rpc;
mod store;
pub mod token;
mod view;

use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use wordhall_proto::access::v1::access_service_server::AccessServiceServer;
use wordhall_proto::players::v1::players_service_server::{PlayersService, PlayersServiceServer};
use wordhall_proto::players::v1::*;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, implement_rpcs};

const SWEEP_EVERY: Duration = Duration::from_secs(3600);
const CLEAR_TRACES_EVERY: Duration = Duration::from_secs(5);

struct Players {
    context: Context,
    accounts: store::accounts::Batches,
    changes: player_changes::Changes,
}

implement_rpcs!(PlayersService for Players {
    create_player(CreatePlayerRequest) -> CreatePlayerResponse;
    authenticate(AuthenticateRequest) -> AuthenticateResponse;
    sign_out_others(SignOutOthersRequest) -> SignOutOthersResponse;
    issue_code(IssueCodeRequest) -> IssueCodeResponse;
    recover(RecoverRequest) -> RecoverResponse;
    sign_in_chat(SignInChatRequest) -> SignInChatResponse;
    link_chat(LinkChatRequest) -> LinkChatResponse;
    get_profile(GetProfileRequest) -> GetProfileResponse;
    rename_player(RenamePlayerRequest) -> RenamePlayerResponse;
    delete_player(DeletePlayerRequest) -> DeletePlayerResponse;
    set_banned(SetBannedRequest) -> SetBannedResponse;
    find_players(FindPlayersRequest) -> FindPlayersResponse;
    sign_in_host(SignInHostRequest) -> SignInHostResponse;
    unlock_name(UnlockNameRequest) -> UnlockNameResponse;
});

struct Access {
    context: Context,
}

mod access_rpcs {
    use wordhall_proto::access::v1::access_service_server::AccessService;
    use wordhall_proto::access::v1::*;

    use super::{Access, implement_rpcs};

    implement_rpcs!(AccessService for Access {
        invite(InviteRequest) -> InviteResponse;
        accept_invitation(AcceptInvitationRequest) -> AcceptInvitationResponse;
        authenticate(AuthenticateRequest) -> AuthenticateResponse;
        end_session(EndSessionRequest) -> EndSessionResponse;
        create_key(CreateKeyRequest) -> CreateKeyResponse;
        list_operators(ListOperatorsRequest) -> ListOperatorsResponse;
        remove_operator(RemoveOperatorRequest) -> RemoveOperatorResponse;
        record_action(RecordActionRequest) -> RecordActionResponse;
        list_audit(ListAuditRequest) -> ListAuditResponse;
    });
}

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("players", sqlx::migrate!()).await?;
    Ok(store::accounts::fill_lower_case_names(sql).await?)
}

pub fn start(context: &Context, router: &mut Router) {
    let players = Arc::new(Players {
        context: context.clone(),
        accounts: store::accounts::Batches::new(context),
        changes: player_changes::Changes::start(context),
    });
    router.add(PlayersServiceServer::from_arc(players.clone()));
    router.add(AccessServiceServer::new(Access {
        context: context.clone(),
    }));
    let clearing = players.clone();
    context.every(CLEAR_TRACES_EVERY, move || {
        let players = clearing.clone();
        async move { players.changes.clear_traces().await }
    });
    context.every(SWEEP_EVERY, move || {
        let players = players.clone();
        async move {
            let last_visit = store::accounts::last_visit(players.context.sql()).await?;
            players.context.start_steady_time_at(last_visit).await?;
            let now = players.context.steady_now().await?;
            let yesterday = players.context.calendar.day_at(now).saturating_sub(1.day());
            store::erased::delete_before(players.context.sql(), yesterday).await?;
            players.changes.erase_abandoned(now).await
        }
    });
}
