//! Accounts of the site that hosts the games.

use wordhall_proto::players::v1::*;
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Result, input};

use crate::account::{Account, Identity};
use crate::store::accounts;
use crate::{Players, names, token, view};

const MAX_SUBJECT_BYTES: usize = 255;
/// In `has_chosen_name`, beside 0 for a name that was made up and 1 for the player's own.
const NAMED_BY_HOST: i64 = 2;

impl Players {
    pub(crate) async fn sign_in_host(
        &self,
        request: SignInHostRequest,
    ) -> Result<SignInHostResponse> {
        input::within(
            "the length of subject",
            request.subject.len(),
            1..=MAX_SUBJECT_BYTES,
        )?;
        let identity = Identity::Host(request.subject.clone());
        let known = accounts::of_identity(self.context.sql(), &identity).await?;
        let caller_id = request
            .guest_token
            .as_deref()
            .and_then(|token| token::verify(&self.context.secret, token));
        // A host signs its reader in on every page, and most of those change nothing.
        let account = match known {
            Some(member)
                if caller_id.is_none_or(|id| id == member.id)
                    && name_to_take(&member, &request).is_none() =>
            {
                member.unless_banned()?
            }
            _ => self.join(&request).await?,
        };
        Ok(SignInHostResponse {
            session: Some(view::session(&self.context.secret, account)),
        })
    }

    async fn join(&self, request: &SignInHostRequest) -> Result<Account> {
        let mut tx = self.changes.begin().await?;
        let guest = self.guest_of(&mut tx, request.guest_token()).await?;
        let identity = Identity::Host(request.subject.clone());
        let member = match accounts::of_identity(&mut tx, &identity).await? {
            Some(member) => {
                let mut member = member.unless_banned()?;
                if let Some(guest) = guest {
                    self.changes.merge(&mut tx, guest, &mut member).await?;
                }
                if let Some(name) = name_to_take(&member, request) {
                    member.name = name;
                    member.has_chosen_name = Some(NAMED_BY_HOST);
                    self.changes.update(&mut tx, &mut member).await?;
                }
                member
            }
            None => self.add_member(&mut tx, guest, request).await?,
        };
        self.changes.commit(tx).await?;
        Ok(member)
    }

    /// A guest becomes the member, and keeps their id.
    async fn add_member(
        &self,
        tx: &mut Tx,
        guest: Option<Account>,
        request: &SignInHostRequest,
    ) -> Result<Account> {
        let mut member = match guest {
            Some(guest) => guest,
            None => {
                let new = Account::new(None, self.context.now());
                accounts::insert(&mut *tx, vec![new.clone()]).await?;
                new
            }
        };
        member.host_subject = Some(request.subject.clone());
        if let Some(name) =
            names::from_account(request.name()).filter(|_| member.name_is_locked == 0)
        {
            member.name = name;
            member.has_chosen_name = Some(NAMED_BY_HOST);
        }
        self.changes.update(tx, &mut member).await?;
        Ok(member)
    }

    async fn guest_of(&self, tx: &mut Tx, token: &str) -> Result<Option<Account>> {
        let Some(claims) = token::claims(&self.context.secret, token) else {
            return Ok(None);
        };
        let account = accounts::find(tx, claims.player_id).await?;
        Ok(account.filter(|account| {
            account.token_generation == claims.generation
                && !account.is_member()
                && account.banned == 0
        }))
    }
}

/// A member's name follows the host's, until they or a moderator choose another.
fn name_to_take(member: &Account, request: &SignInHostRequest) -> Option<String> {
    let name = names::from_account(request.name()).filter(|_| member.name_is_locked == 0)?;
    let is_taken = match member.has_chosen_name {
        Some(0 | NAMED_BY_HOST) => name != member.name,
        // An earlier release stored the host's name as the player's own.
        _ => name == member.name,
    };
    is_taken.then_some(name)
}
