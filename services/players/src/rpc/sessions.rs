//! Making a player, and their tokens.

use wordhall_proto::players::v1::*;
use wordhall_runtime::{Error, Reason, Result, input};

use crate::account::Account;
use crate::store::accounts;
use crate::store::codes;
use crate::{Players, names, token, view};

/// Whoever knows this id can undo a revocation, so it must be too long to guess.
const REQUEST_ID_CHARS: std::ops::RangeInclusive<usize> = 16..=64;

impl Players {
    pub(crate) async fn create_player(
        &self,
        request: CreatePlayerRequest,
    ) -> Result<CreatePlayerResponse> {
        let name = request.name.as_deref().map(names::chosen).transpose()?;
        let mut account = Account::new(name, self.context.now());
        if let (None, Some(prefix)) = (&request.name, &request.name_prefix) {
            account.name = input::name(&names::made_up(prefix))?;
        }
        self.accounts.insert(account.clone()).await?;
        Ok(CreatePlayerResponse {
            session: Some(view::session(&self.context.secret, account)),
        })
    }

    pub(crate) async fn authenticate(
        &self,
        request: AuthenticateRequest,
    ) -> Result<AuthenticateResponse> {
        let claims =
            token::claims(&self.context.secret, &request.token).ok_or_else(invalid_token)?;
        let own = self.accounts.visit(claims.player_id).await?;
        let mut account = own
            .filter(|own| own.token_generation == claims.generation)
            .ok_or_else(invalid_token)?;
        if let Some(kept_id) = &account.merged_into {
            account = self
                .accounts
                .visit(kept_id)
                .await?
                .ok_or_else(invalid_token)?;
        }
        Ok(AuthenticateResponse {
            created_at: account.created_at,
            is_member: account.is_member(),
            player: Some(view::player(&account.unless_banned()?)),
        })
    }

    pub(crate) async fn sign_out_others(
        &self,
        request: SignOutOthersRequest,
    ) -> Result<SignOutOthersResponse> {
        let secret = &self.context.secret;
        let claims = token::claims(secret, &request.token).ok_or_else(invalid_token)?;
        input::within(
            "the length of requestId",
            request.request_id.len(),
            REQUEST_ID_CHARS,
        )?;
        let request_hash = hex::encode(secret.derive("sign out others", &request.request_id));

        let mut tx = self.changes.begin().await?;
        let own = accounts::find_own_row(&mut tx, claims.player_id)
            .await?
            .ok_or_else(invalid_token)?;
        let player_id = own.merged_into.as_ref().unwrap_or(&own.id);
        // The caller's token is revoked too, so a lost reply would otherwise lock them out.
        let is_repeat = own.token_generation == claims.generation + 1
            && own.sign_out_request.as_ref() == Some(&request_hash);
        if own.token_generation == claims.generation {
            accounts::raise_token_generation(&mut tx, player_id, &request_hash).await?;
            codes::delete_of_player(&mut tx, player_id).await?;
        } else if !is_repeat {
            return Err(invalid_token());
        }
        let account = accounts::get(&mut tx, player_id).await?.unless_banned()?;
        tx.commit().await?;
        Ok(SignOutOthersResponse {
            session: Some(view::session(secret, account)),
        })
    }
}

fn invalid_token() -> Error {
    Reason::Unauthenticated.because("that token is not valid; get one from POST /api/players")
}
