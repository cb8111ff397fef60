//! Accounts on chat platforms, and their links to web players.

use wordhall_proto::players::v1::*;
use wordhall_runtime::{Error, Reason, Result, input};

use crate::account::{Account, Identity as AccountId};
use crate::store::{accounts, erased};
use crate::{Players, names, view};

impl Players {
    pub(crate) async fn sign_in_chat(
        &self,
        request: SignInChatRequest,
    ) -> Result<SignInChatResponse> {
        let identity = checked(request.identity)?;
        let find = || accounts::of_identity(self.context.sql(), &identity);
        let mut found = find().await?;
        if found.is_none() {
            if !request.may_create {
                return Ok(SignInChatResponse::default());
            }
            let mut account = Account::new(names::from_account(&request.name), self.context.now());
            account.attach(identity.clone());
            self.add_chat_player(account).await?;
            found = find().await?;
        }
        let gone = || Error::unavailable("this player", "deleted while signing in");
        let account = found.ok_or_else(gone)?.unless_banned()?;
        Ok(SignInChatResponse {
            player: Some(view::player(&account)),
            token: view::session(&self.context.secret, account).token,
        })
    }

    /// Does nothing if the chat account has a player.
    async fn add_chat_player(&self, account: Account) -> Result<()> {
        if erased::last_day(self.context.sql(), &self.context.secret, &account)
            .await?
            .is_none()
        {
            return self.accounts.insert(account).await;
        }
        // The leaderboard must hear that today's games are second tries.
        let mut tx = self.changes.begin().await?;
        accounts::insert(&mut tx, vec![account.clone()]).await?;
        if let Some(mut added) = accounts::find(&mut tx, &account.id).await? {
            self.changes.update(&mut tx, &mut added).await?;
        }
        self.changes.commit(tx).await
    }

    /// The web player is kept, since browsers hold their id and they may have a recovery code.
    pub(crate) async fn link_chat(&self, request: LinkChatRequest) -> Result<LinkChatResponse> {
        let identity = checked(request.identity)?;
        let mut tx = self.changes.begin().await?;
        let mut kept = self
            .code_owner(&mut tx, CodeKind::Link, &request.code)
            .await?;
        // The code stays until it expires, so a message delivered twice gets the same reply.
        if !kept.identities().contains(&identity) {
            if !kept.attach(identity.clone()) {
                return Err(
                    Reason::AlreadyLinked.because("that player is linked to another account there")
                );
            }
            // A user who never played gets a player too, so every link is a merge to the other
            // services.
            let mut new = Account::new(None, self.context.now());
            new.attach(identity.clone());
            accounts::insert(&mut tx, vec![new.clone()]).await?;
            let merged = accounts::of_identity(&mut tx, &identity).await?;
            let merged = merged.unwrap_or(new).unless_banned()?;
            if merged.identities() != [identity] {
                return Err(Reason::AlreadyLinked
                    .because("this account belongs to another of the site's members"));
            }
            self.changes.merge(&mut tx, merged, &mut kept).await?;
            self.changes.commit(tx).await?;
        }
        Ok(LinkChatResponse {
            player: Some(view::player(&kept)),
        })
    }
}

fn checked(identity: Option<Identity>) -> Result<AccountId> {
    let identity = input::required("identity", identity)?;
    match (identity.provider(), identity.subject.parse()) {
        (Provider::Telegram, Ok(id)) => Ok(AccountId::Telegram(id)),
        (Provider::Discord, Ok(id)) => Ok(AccountId::Discord(id.to_string())),
        _ => Err(Reason::InvalidRequest
            .because("an identity has a provider, and a number as its subject")),
    }
}
