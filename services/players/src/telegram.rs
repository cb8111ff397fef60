use wordhall_proto::players::v1::*;
use wordhall_runtime::sql::query;
use wordhall_runtime::{Error, Reason, Result};
use wordhall_text::{MAX_NAME_CHARS, clean_name};

use crate::service::Players;
use crate::store::Record;
use crate::token;

impl Players {
    pub(crate) async fn sign_in_telegram(
        &self,
        request: SignInTelegramRequest,
    ) -> Result<SignInTelegramResponse> {
        let find = || Record::of_telegram(self.context.sql(), request.telegram_id);
        let mut found = find().await?;
        if found.is_none() {
            let name = clean_name(
                &request
                    .name
                    .chars()
                    .take(MAX_NAME_CHARS)
                    .collect::<String>(),
            )
            .ok();
            self.store
                .insert(Record::new(
                    name,
                    Some(request.telegram_id),
                    self.context.now(),
                ))
                .await?;
            found = find().await?;
        }
        let record = found
            .ok_or_else(|| Error::unavailable("this player", "deleted while signing in"))?
            .unless_banned()?;
        Ok(SignInTelegramResponse {
            token: token::issue(&self.context.secret, &record.id),
            player: Some(record.player()),
        })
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
            // The code's row stays until it expires, so that the same message delivered twice gets the same reply.
            Some(linked) if linked == request.telegram_id => {
                return Ok(LinkTelegramResponse {
                    player: Some(kept.player()),
                });
            }
            Some(_) => {
                return Err(Reason::AlreadyLinked
                    .because("that player is linked to another Telegram account"));
            }
            None => kept.telegram_id = Some(request.telegram_id),
        }
        // An account that never played gets a player too, so that every link is a merge to the other services.
        let insert = query(
            "INSERT INTO players (id, name, telegram_id, banned, revision, created_at, seen_at)
             VALUES ($1, $2, $3, 0, 0, $4, $4) ON CONFLICT DO NOTHING",
        );
        let new = Record::new(None, kept.telegram_id, self.context.now());
        insert
            .bind(&new.id)
            .bind(&new.name)
            .bind(new.telegram_id)
            .bind(new.created_at)
            .run(&mut tx)
            .await?;
        let merged = Record::of_telegram(&mut tx, request.telegram_id)
            .await?
            .unwrap_or(new)
            .unless_banned()?;
        self.changes.merge(&mut tx, merged, &kept).await?;
        self.changes.update(&mut tx, &mut kept).await?;
        self.changes.commit(tx).await?;
        Ok(LinkTelegramResponse {
            player: Some(kept.player()),
        })
    }
}
