//! Recovery and link codes.

use wordhall_proto::players::v1::*;
use wordhall_runtime::sql::Target;
use wordhall_runtime::{Reason, Result, normalize_code, random_code};

use crate::account::Account;
use crate::store::accounts;
use crate::store::codes;
use crate::{Players, view};

/// 100 bits, for a code that lasts.
const RECOVERY_GROUPS: usize = 5;
/// 60 bits, for a code that lasts ten minutes.
const LINK_GROUPS: usize = 3;
const LINK_LIFETIME_MS: i64 = 10 * 60_000;

impl Players {
    pub(crate) async fn issue_code(&self, request: IssueCodeRequest) -> Result<IssueCodeResponse> {
        let (groups, expires_at) = match request.kind() {
            CodeKind::Recovery => (RECOVERY_GROUPS, None),
            CodeKind::Link => (LINK_GROUPS, Some(self.context.now() + LINK_LIFETIME_MS)),
            CodeKind::Unspecified => return Err(Reason::MissingFields.because("kind is required")),
        };
        let code = random_code(groups);
        // Under the lock, so that a player who is erased meanwhile is left no code.
        let mut tx = self.changes.begin().await?;
        let account = accounts::get(&mut tx, &request.player_id).await?;
        codes::save(
            &mut tx,
            &account.id,
            request.kind(),
            &self.hash(&code),
            expires_at,
        )
        .await?;
        tx.commit().await?;
        Ok(IssueCodeResponse { code, expires_at })
    }

    pub(crate) async fn recover(&self, request: RecoverRequest) -> Result<RecoverResponse> {
        let account = self
            .code_owner(self.context.sql(), CodeKind::Recovery, &request.code)
            .await?;
        Ok(RecoverResponse {
            session: Some(view::session(&self.context.secret, account)),
        })
    }

    pub(super) async fn code_owner(
        &self,
        target: impl Into<Target<'_>>,
        kind: CodeKind,
        code: &str,
    ) -> Result<Account> {
        let owner = codes::owner(target, kind, &self.hash(code), self.context.now()).await?;
        let unknown = || Reason::UnknownCode.because("that code is wrong, or no longer valid");
        owner.ok_or_else(unknown)?.unless_banned()
    }

    fn hash(&self, code: &str) -> String {
        let secret = &self.context.secret;
        hex::encode(secret.derive("player code", &normalize_code(code)))
    }
}
