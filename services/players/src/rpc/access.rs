//! Invitations, sessions and keys.

use wordhall_proto::access::v1::*;
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Reason, Result, Secret, input};

use crate::store::operators::{self, OperatorRow, Token};
use crate::{Access, view};

const DAY_MS: i64 = 24 * 3_600_000;
const INVITATION_LIFETIME_MS: i64 = 7 * DAY_MS;
const SESSION_LIFETIME_MS: i64 = 14 * DAY_MS;
const MAX_OPERATORS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Invitation,
    Session,
    Key,
}

impl Access {
    pub(crate) async fn invite(&self, request: InviteRequest) -> Result<InviteResponse> {
        let mut tx = operators::begin(self.context.sql()).await?;
        let person = match &request.operator_id {
            Some(id) => {
                let mut all = operators::all(&mut tx).await?.into_iter();
                let person = all.find(|row| row.id == *id && row.role.is_some());
                person.ok_or_else(|| Reason::NotFound.because("there is no such person"))?
            }
            None => {
                let role = Some(request.role()).filter(|&role| role != Role::Unspecified);
                let role = input::required("role", role)?;
                let name = request
                    .name
                    .unwrap_or_else(|| format!("New {role:?}").to_lowercase());
                self.add_operator(&mut tx, &name, Some(role), &[]).await?
            }
        };
        operators::delete_invitations(&mut tx, &person.id).await?;
        let (invitation, expires_at) = self
            .issue(&mut tx, &person.id, TokenKind::Invitation)
            .await?;
        tx.commit().await?;
        Ok(InviteResponse {
            invitation,
            expires_at: expires_at.unwrap_or_default(),
        })
    }

    pub(crate) async fn accept_invitation(
        &self,
        request: AcceptInvitationRequest,
    ) -> Result<AcceptInvitationResponse> {
        let mut tx = operators::begin(self.context.sql()).await?;
        let hash = self.hash(&request.invitation);
        let person = operators::owner_of(&mut tx, &hash, true, self.context.now()).await?;
        let mut person = person.ok_or_else(|| {
            Reason::UnknownCode
                .because("this link was used already, or has expired; ask an owner for another")
        })?;
        if let Some(name) = request.name.filter(|_| person.has_signed_in == 0) {
            person.name = input::name(&name)?;
        }
        person.has_signed_in = 1;
        operators::save(&mut tx, &person).await?;
        operators::delete_invitations(&mut tx, &person.id).await?;
        let (session, expires_at) = self.issue(&mut tx, &person.id, TokenKind::Session).await?;
        tx.commit().await?;
        Ok(AcceptInvitationResponse {
            operator: Some(view::operator(person)?),
            session,
            expires_at: expires_at.unwrap_or_default(),
        })
    }

    pub(crate) async fn authenticate(
        &self,
        request: AuthenticateRequest,
    ) -> Result<AuthenticateResponse> {
        let hash = self.hash(&request.token);
        let owner =
            operators::owner_of(self.context.sql(), &hash, false, self.context.now()).await?;
        let owner = owner.ok_or_else(|| {
            Reason::Unauthenticated
                .because("sign in to the console, or send a key from `wordhall keys create`")
        })?;
        Ok(AuthenticateResponse {
            operator: Some(view::operator(owner)?),
        })
    }

    pub(crate) async fn end_session(
        &self,
        request: EndSessionRequest,
    ) -> Result<EndSessionResponse> {
        operators::delete_session(self.context.sql(), &self.hash(&request.session)).await?;
        Ok(EndSessionResponse {})
    }

    pub(crate) async fn create_key(&self, request: CreateKeyRequest) -> Result<CreateKeyResponse> {
        let mut scopes: Vec<Scope> = request.scopes().collect();
        scopes.sort();
        scopes.dedup();
        input::required("a scope", scopes.first())?;
        if scopes.contains(&Scope::Unspecified) || scopes.contains(&Scope::Access) {
            return Err(Reason::InvalidRequest
                .because("a key's scopes are puzzles, stats, moderation, contests and webhooks"));
        }
        let mut tx = operators::begin(self.context.sql()).await?;
        let operator = self
            .add_operator(&mut tx, &request.name, None, &scopes)
            .await?;
        let (key, _) = self.issue(&mut tx, &operator.id, TokenKind::Key).await?;
        tx.commit().await?;
        Ok(CreateKeyResponse { key })
    }

    pub(crate) async fn list_operators(
        &self,
        _: ListOperatorsRequest,
    ) -> Result<ListOperatorsResponse> {
        let rows = operators::all(self.context.sql()).await?;
        Ok(ListOperatorsResponse {
            operators: rows
                .into_iter()
                .map(view::operator)
                .collect::<Result<_>>()?,
        })
    }

    pub(crate) async fn remove_operator(
        &self,
        request: RemoveOperatorRequest,
    ) -> Result<RemoveOperatorResponse> {
        let mut tx = operators::begin(self.context.sql()).await?;
        operators::delete(&mut tx, &request.id).await?;
        tx.commit().await?;
        Ok(RemoveOperatorResponse {})
    }

    /// With no role it is a key.
    async fn add_operator(
        &self,
        tx: &mut Tx,
        name: &str,
        role: Option<Role>,
        scopes: &[Scope],
    ) -> Result<OperatorRow> {
        let name = input::name(name)?;
        let all = operators::all(&mut *tx).await?;
        if all.len() >= MAX_OPERATORS {
            return Err(Reason::LimitReached
                .because(format_args!("there can be {MAX_OPERATORS} people and keys")));
        }
        if role.is_none()
            && all
                .iter()
                .any(|other| other.role.is_none() && other.name == name)
        {
            return Err(
                Reason::NotEligible.because(format_args!("there is a key named {name:?} already"))
            );
        }
        let scopes: Vec<i32> = scopes.iter().map(|&scope| scope.into()).collect();
        let operator = OperatorRow {
            id: uuid::Uuid::now_v7().to_string(),
            name,
            role: role.map(|role| role as i64),
            scopes: serde_json::to_string(&scopes)?,
            created_at: self.context.now(),
            has_signed_in: 0,
        };
        operators::save(tx, &operator).await?;
        Ok(operator)
    }

    /// Returns the token, and when it expires.
    async fn issue(
        &self,
        tx: &mut Tx,
        operator_id: &str,
        kind: TokenKind,
    ) -> Result<(String, Option<i64>)> {
        let now = self.context.now();
        let (prefix, expires_at) = match kind {
            TokenKind::Invitation => ("", Some(now + INVITATION_LIFETIME_MS)),
            TokenKind::Session => ("", Some(now + SESSION_LIFETIME_MS)),
            // The prefix lets a scanner find a key that has leaked.
            TokenKind::Key => ("whk_", None),
        };
        let text = format!("{prefix}{}", Secret::generate());
        let token = Token {
            hash: self.hash(&text),
            is_invitation: kind == TokenKind::Invitation,
            expires_at,
        };
        operators::add_token(tx, operator_id, token, now).await?;
        Ok((text, expires_at))
    }

    fn hash(&self, token: &str) -> String {
        hex::encode(self.context.secret.derive("operator token", token))
    }
}
