use std::sync::Arc;

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::players::v1::players_service_server::PlayersService;
use wordhall_proto::players::v1::*;
use wordhall_runtime::sql::query;
use wordhall_runtime::{Context, Reason, Result, implement_rpcs};
use wordhall_text::clean_name;

use crate::changes::Changes;
use crate::store::{Record, Store};
use crate::token;

/// Browsers drop a cookie after 400 days, and without a recovery code or Telegram there is no other way back.
const ABANDONED_AFTER_MS: i64 = 410 * 24 * 3_600_000;

pub struct Players {
    pub context: Context,
    pub store: Store,
    pub changes: Changes,
}

implement_rpcs!(PlayersService for Players {
    create_player(CreatePlayerRequest) -> CreatePlayerResponse;
    authenticate(AuthenticateRequest) -> AuthenticateResponse;
    get_profile(GetProfileRequest) -> GetProfileResponse;
    rename_player(RenamePlayerRequest) -> RenamePlayerResponse;
    issue_code(IssueCodeRequest) -> IssueCodeResponse;
    recover(RecoverRequest) -> RecoverResponse;
    sign_in_telegram(SignInTelegramRequest) -> SignInTelegramResponse;
    link_telegram(LinkTelegramRequest) -> LinkTelegramResponse;
    delete_player(DeletePlayerRequest) -> DeletePlayerResponse;
    set_banned(SetBannedRequest) -> SetBannedResponse;
    find_players(FindPlayersRequest) -> FindPlayersResponse;
});

impl Players {
    async fn create_player(&self, request: CreatePlayerRequest) -> Result<CreatePlayerResponse> {
        let record = Record::new(
            request.name.as_deref().map(name).transpose()?,
            None,
            self.context.now(),
        );
        self.store.insert(record.clone()).await?;
        Ok(CreatePlayerResponse {
            session: Some(self.session(record)),
        })
    }

    async fn authenticate(&self, request: AuthenticateRequest) -> Result<AuthenticateResponse> {
        let refused = || {
            Reason::Unauthenticated
                .because("that token is not valid; get one from POST /api/players")
        };
        let id = token::verify(&self.context.secret, &request.token).ok_or_else(refused)?;
        let record = self
            .store
            .visit(id)
            .await?
            .ok_or_else(refused)?
            .unless_banned()?;
        Ok(AuthenticateResponse {
            player: Some(record.player()),
        })
    }

    async fn get_profile(&self, request: GetProfileRequest) -> Result<GetProfileResponse> {
        let record = Record::load(self.context.sql(), &request.player_id).await?;
        Ok(GetProfileResponse {
            profile: Some(self.profile(record).await?),
        })
    }

    async fn rename_player(&self, request: RenamePlayerRequest) -> Result<RenamePlayerResponse> {
        let name = name(&request.name)?;
        Ok(RenamePlayerResponse {
            profile: Some(
                self.change(&request.player_id, |record| record.name = name)
                    .await?,
            ),
        })
    }

    async fn set_banned(&self, request: SetBannedRequest) -> Result<SetBannedResponse> {
        let profile = self
            .change(&request.player_id, |record| {
                record.banned = request.banned.into()
            })
            .await?;
        Ok(SetBannedResponse {
            profile: Some(profile),
        })
    }

    async fn delete_player(&self, request: DeletePlayerRequest) -> Result<DeletePlayerResponse> {
        let mut tx = self.changes.begin().await?;
        match Record::load(&mut tx, &request.player_id).await {
            Ok(record) => {
                self.changes
                    .erase(&mut tx, record, PlayerStatus::Deleted)
                    .await?
            }
            Err(error) if error.reason == Reason::UnknownPlayer => {}
            Err(error) => return Err(error),
        }
        self.changes.commit(tx).await?;
        Ok(DeletePlayerResponse {})
    }

    async fn find_players(&self, request: FindPlayersRequest) -> Result<FindPlayersResponse> {
        // LIKE would fold case on SQLite only, and treat % and _ in a name as patterns.
        let find = query(
            "SELECT * FROM players WHERE merged_into IS NULL AND (id = $1 OR $1 = '' OR replace(name, $1, '') <> name)
             ORDER BY id LIMIT 100",
        );
        let mut profiles = Vec::new();
        for record in find.bind(request.text).all(self.context.sql()).await? {
            profiles.push(self.profile(record).await?);
        }
        Ok(FindPlayersResponse { profiles })
    }

    pub(crate) async fn erase_abandoned(self: Arc<Self>) -> Result<()> {
        let absent = || {
            let select = query(
                "SELECT * FROM players WHERE seen_at < $1 AND telegram_id IS NULL AND merged_into IS NULL
                 AND NOT EXISTS (SELECT 1 FROM players_codes WHERE player_id = players.id AND expires_at IS NULL) LIMIT 100",
            );
            select.bind(self.context.now() - ABANDONED_AFTER_MS)
        };
        while absent()
            .optional::<Record>(self.context.sql())
            .await?
            .is_some()
        {
            // Read again in turn, since one of them may have been linked meanwhile.
            let mut tx = self.changes.begin().await?;
            for record in absent().all(&mut tx).await? {
                self.changes
                    .erase(&mut tx, record, PlayerStatus::Abandoned)
                    .await?;
            }
            self.changes.commit(tx).await?;
        }
        Ok(())
    }

    async fn change(&self, player_id: &str, edit: impl FnOnce(&mut Record)) -> Result<Profile> {
        let mut tx = self.changes.begin().await?;
        let mut record = Record::load(&mut tx, player_id).await?;
        edit(&mut record);
        self.changes.update(&mut tx, &mut record).await?;
        self.changes.commit(tx).await?;
        self.profile(record).await
    }

    async fn profile(&self, record: Record) -> Result<Profile> {
        Ok(Profile {
            has_recovery_code: self.has_recovery_code(&record.id).await?,
            player_id: record.id,
            name: record.name,
            created_at: record.created_at,
            telegram_id: record.telegram_id,
            banned: record.banned == 1,
        })
    }

    pub(crate) fn session(&self, record: Record) -> Session {
        Session {
            token: token::issue(&self.context.secret, &record.id),
            player_id: record.id,
            name: record.name,
        }
    }
}

fn name(typed: &str) -> Result<String> {
    clean_name(typed).map_err(|error| Reason::InvalidName.because(error))
}
