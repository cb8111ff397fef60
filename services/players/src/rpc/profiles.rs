//! Reading, renaming, banning and erasing players.

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::players::v1::*;
use wordhall_runtime::{Reason, Result, input};

use crate::account::Account;
use crate::store::accounts;
use crate::store::codes;
use crate::{Players, names, view};

impl Players {
    pub(crate) async fn get_profile(
        &self,
        request: GetProfileRequest,
    ) -> Result<GetProfileResponse> {
        let account = accounts::get(self.context.sql(), &request.player_id).await?;
        Ok(GetProfileResponse {
            profile: Some(self.profile(account).await?),
        })
    }

    pub(crate) async fn rename_player(
        &self,
        request: RenamePlayerRequest,
    ) -> Result<RenamePlayerResponse> {
        let name = if request.by_moderator {
            input::name(&request.name)?
        } else {
            names::chosen(&request.name)?
        };
        let rename = |account: &mut Account| {
            if account.name_is_locked == 1 && !request.by_moderator {
                return Err(Reason::Forbidden
                    .because("a moderator chose your name, and only they can change it"));
            }
            account.name = name;
            account.has_chosen_name = Some(1);
            account.name_is_locked = request.by_moderator.into();
            Ok(())
        };
        Ok(RenamePlayerResponse {
            profile: Some(self.change(&request.player_id, rename).await?),
        })
    }

    pub(crate) async fn unlock_name(
        &self,
        request: UnlockNameRequest,
    ) -> Result<UnlockNameResponse> {
        let unlock = |account: &mut Account| {
            account.name_is_locked = 0;
            Ok(())
        };
        Ok(UnlockNameResponse {
            profile: Some(self.change(&request.player_id, unlock).await?),
        })
    }

    pub(crate) async fn set_banned(&self, request: SetBannedRequest) -> Result<SetBannedResponse> {
        let set_banned = |account: &mut Account| {
            account.banned = request.banned.into();
            Ok(())
        };
        Ok(SetBannedResponse {
            profile: Some(self.change(&request.player_id, set_banned).await?),
        })
    }

    pub(crate) async fn delete_player(
        &self,
        request: DeletePlayerRequest,
    ) -> Result<DeletePlayerResponse> {
        let mut tx = self.changes.begin().await?;
        if let Some(account) = accounts::find(&mut tx, &request.player_id).await? {
            self.changes
                .erase(&mut tx, account, PlayerStatus::Deleted)
                .await?;
        }
        self.changes.commit(tx).await?;
        self.changes.note_erasure().await;
        Ok(DeletePlayerResponse {})
    }

    pub(crate) async fn find_players(
        &self,
        request: FindPlayersRequest,
    ) -> Result<FindPlayersResponse> {
        let mut profiles = Vec::new();
        for account in accounts::search(self.context.sql(), &request.text).await? {
            profiles.push(self.profile(account).await?);
        }
        Ok(FindPlayersResponse { profiles })
    }

    async fn change(
        &self,
        player_id: &str,
        edit: impl FnOnce(&mut Account) -> Result<()>,
    ) -> Result<Profile> {
        let mut tx = self.changes.begin().await?;
        let mut account = accounts::get(&mut tx, player_id).await?;
        edit(&mut account)?;
        self.changes.update(&mut tx, &mut account).await?;
        self.changes.commit(tx).await?;
        self.profile(account).await
    }

    async fn profile(&self, account: Account) -> Result<Profile> {
        let has_recovery_code = codes::has_recovery_code(self.context.sql(), &account.id).await?;
        Ok(view::profile(account, has_recovery_code))
    }
}
