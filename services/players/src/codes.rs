//! Recovery and link codes. Only a keyed hash of each is stored.

use wordhall_proto::players::v1::*;
use wordhall_runtime::sql::{Target, query};
use wordhall_runtime::{Reason, Result, normalize_code, random_code};

use crate::service::Players;
use crate::store::Record;

/// 100 bits, for a code that lasts.
const RECOVERY_GROUPS: usize = 5;
/// 60 bits, for a code that lasts ten minutes.
const LINK_GROUPS: usize = 3;
const LINK_LIFETIME_MS: i64 = 10 * 60_000;

impl Players {
    pub(crate) async fn issue_code(&self, request: IssueCodeRequest) -> Result<IssueCodeResponse> {
        let (code, expires_at) = match request.kind() {
            CodeKind::Recovery => (random_code(RECOVERY_GROUPS), None),
            CodeKind::Link => (
                random_code(LINK_GROUPS),
                Some(self.context.now() + LINK_LIFETIME_MS),
            ),
            CodeKind::Unspecified => return Err(Reason::MissingFields.because("kind is required")),
        };
        let record = Record::load(self.context.sql(), &request.player_id).await?;
        let store = query(
            "INSERT INTO players_codes (player_id, kind, hash, expires_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id, kind) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at",
        );
        store
            .bind(record.id)
            .bind(i64::from(request.kind))
            .bind(self.hash(&code))
            .bind(expires_at)
            .run(self.context.sql())
            .await?;
        Ok(IssueCodeResponse { code, expires_at })
    }

    pub(crate) async fn recover(&self, request: RecoverRequest) -> Result<RecoverResponse> {
        let record = self
            .code_owner(self.context.sql(), CodeKind::Recovery, &request.code)
            .await?;
        Ok(RecoverResponse {
            session: Some(self.session(record)),
        })
    }

    pub(crate) async fn code_owner(
        &self,
        target: impl Into<Target<'_>>,
        kind: CodeKind,
        code: &str,
    ) -> Result<Record> {
        let owner = query(
            "SELECT players.* FROM players_codes JOIN players ON players.id = player_id
             WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3)",
        );
        let owner: Option<Record> = owner
            .bind(self.hash(code))
            .bind(kind as i64)
            .bind(self.context.now())
            .optional(target)
            .await?;
        owner
            .ok_or_else(|| Reason::UnknownCode.because("that code is wrong, or no longer valid"))?
            .unless_banned()
    }

    pub(crate) async fn has_recovery_code(&self, player_id: &str) -> Result<bool> {
        let find = query("SELECT kind FROM players_codes WHERE player_id = $1 AND kind = $2");
        Ok(find
            .bind(player_id)
            .bind(CodeKind::Recovery as i64)
            .optional::<(i64,)>(self.context.sql())
            .await?
            .is_some())
    }

    fn hash(&self, code: &str) -> String {
        hex::encode(
            self.context
                .secret
                .derive("player code", &normalize_code(code)),
        )
    }
}
