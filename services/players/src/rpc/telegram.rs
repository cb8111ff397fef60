//! Telegram accounts, and their links to web players.

use wordhall_proto::players::v1::*;
use wordhall_runtime::{Error, Reason, Result};

use crate::account::Account;
use crate::store::{accounts, erased};
use crate::{Players, names, view};

impl Players {
    pub(crate) async fn sign_in_telegram(
        &self,
        request: SignInTelegramRequest,
    ) -> Result<SignInTelegramResponse> {
        let find = || accounts::of_telegram(self.context.sql(), request.telegram_id);
        let mut found = find().await?;
        if found.is_none() {
            let name = names::from_account(&request.name);
            let account = Account::new(name, Some(request.telegram_id), self.context.now());
            self.add_telegram_player(account).await?;
            found = find().await?;
        }
        let gone = || Error::unavailable("this player", "deleted while signing in");
        let account = found.ok_or_else(gone)?.unless_banned()?;
        Ok(SignInTelegramResponse {
            player: Some(view::player(&account)),
            token: view::session(&self.context.secret, account).token,
        })
    }

    /// Does nothing if the Telegram user has a player.
    async fn add_telegram_player(&self, account: Account) -> Result<()> {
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
    pub(crate) async fn link_telegram(
        &self,
        request: LinkTelegramRequest,
    ) -> Result<LinkTelegramResponse> {
        let mut tx = self.changes.begin().await?;
        let mut kept = self
            .code_owner(&mut tx, CodeKind::Link, &request.code)
            .await?;
        match kept.telegram_id {
            // The code stays until it expires, so a message delivered twice gets the same reply.
            Some(linked) if linked == request.telegram_id => {
                return Ok(LinkTelegramResponse {
                    player: Some(view::player(&kept)),
                });
            }
            Some(_) => {
                return Err(Reason::AlreadyLinked
                    .because("that player is linked to another Telegram account"));
            }
            None => kept.telegram_id = Some(request.telegram_id),
        }
        // A user who never played gets a player too, so every link is a merge to the other
        // services.
        let new = Account::new(None, kept.telegram_id, self.context.now());
        accounts::insert(&mut tx, vec![new.clone()]).await?;
        let merged = accounts::of_telegram(&mut tx, request.telegram_id).await?;
        let merged = merged.unwrap_or(new).unless_banned()?;
        if merged.host_subject.is_some() {
            return Err(Reason::AlreadyLinked
                .because("this Telegram account belongs to another of the site's members"));
        }
        self.changes.merge(&mut tx, merged, &mut kept).await?;
        self.changes.commit(tx).await?;
        Ok(LinkTelegramResponse {
            player: Some(view::player(&kept)),
        })
    }
}
