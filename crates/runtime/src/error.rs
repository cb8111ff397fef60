use std::collections::HashMap;
use std::fmt;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

pub type Result<T, E = Error> = std::result::Result<T, E>;

const DOMAIN: &str = "wordhall";
const DEADLINE_DETAIL: &str = "deadlineExceeded";
/// Messages quote input, and travel in a header.
const MAX_MESSAGE_CHARS: usize = 400;

macro_rules! reasons {
    ($($variant:ident $name:literal $code:ident $http:literal,)*) => {
        /// Why a call failed. The names are part of the API.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Reason {
            $($variant,)*
        }

        impl Reason {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            fn row(self) -> (&'static str, Code, u16) {
                match self {
                    $(Self::$variant => ($name, Code::$code, $http),)*
                }
            }
        }
    };
}

reasons! {
    InvalidRequest "invalid_request" InvalidArgument 400,
    InvalidJson "invalid_json" InvalidArgument 400,
    MissingFields "missing_fields" InvalidArgument 400,
    InvalidGuess "invalid_guess" InvalidArgument 400,
    InvalidWord "invalid_word" InvalidArgument 400,
    InvalidName "invalid_name" InvalidArgument 400,
    InvalidInitials "invalid_initials" InvalidArgument 400,
    InvalidSubmission "invalid_submission" InvalidArgument 400,
    IllegalWord "illegal_word" InvalidArgument 400,
    InvalidSheet "invalid_sheet" InvalidArgument 400,
    SameWord "same_word" InvalidArgument 400,
    AlreadyGuessed "already_guessed" InvalidArgument 400,
    TargetNotFound "target_not_found" FailedPrecondition 400,
    Unauthenticated "unauthenticated" Unauthenticated 401,
    Forbidden "forbidden" PermissionDenied 403,
    Banned "banned" PermissionDenied 403,
    NotFound "not_found" NotFound 404,
    UnknownLanguage "unknown_language" NotFound 404,
    UnknownDay "unknown_day" NotFound 404,
    UnknownPuzzle "unknown_puzzle" NotFound 404,
    UnknownChallenge "unknown_challenge" NotFound 404,
    UnknownLeaderboard "unknown_leaderboard" NotFound 404,
    UnknownContest "unknown_contest" NotFound 404,
    UnknownDuel "unknown_duel" NotFound 404,
    UnknownRoom "unknown_room" NotFound 404,
    UnknownPlayer "unknown_player" NotFound 404,
    UnknownCode "unknown_code" NotFound 404,
    NoEntry "no_entry" NotFound 404,
    MethodNotAllowed "method_not_allowed" Unimplemented 405,
    RequestTimeout "request_timeout" DeadlineExceeded 408,
    GameOver "game_over" FailedPrecondition 409,
    NotEligible "not_eligible" FailedPrecondition 409,
    NoAttemptsLeft "no_attempts_left" FailedPrecondition 409,
    WrongAttempt "wrong_attempt" FailedPrecondition 409,
    NoHint "no_hint" FailedPrecondition 409,
    NoRound "no_round" FailedPrecondition 409,
    WordGone "word_gone" FailedPrecondition 409,
    AlreadySubmitted "already_submitted" AlreadyExists 409,
    ChallengeClosed "challenge_closed" FailedPrecondition 409,
    ChallengeOpen "challenge_open" FailedPrecondition 409,
    DayBegun "day_begun" FailedPrecondition 409,
    WrongTurn "wrong_turn" FailedPrecondition 409,
    StaleMove "stale_move" FailedPrecondition 409,
    HistoryConflict "history_conflict" FailedPrecondition 409,
    DuelNotOver "duel_not_over" FailedPrecondition 409,
    AlreadyLinked "already_linked" AlreadyExists 409,
    LimitReached "limit_reached" FailedPrecondition 409,
    BodyTooLarge "body_too_large" InvalidArgument 413,
    RateLimited "rate_limited" ResourceExhausted 429,
    Internal "internal" Internal 500,
    Unavailable "unavailable" Unavailable 503,
    Overloaded "overloaded" Unavailable 503,
    StorageFull "storage_full" Unavailable 503,
}

impl Reason {
    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn http_status(self) -> u16 {
        self.row().2
    }

    /// Whether the same call may succeed later.
    pub fn is_outage(self) -> bool {
        self.row().1 == Code::Unavailable
    }

    /// The message is shown to players, so it must hold no answer and no secret.
    pub fn because(self, message: impl fmt::Display) -> Error {
        let message = message
            .to_string()
            .chars()
            .take(MAX_MESSAGE_CHARS)
            .collect();
        Error {
            reason: self,
            message,
            details: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    pub reason: Reason,
    pub message: String,
    /// Further fields of the failure, such as the `index` of an illegal word.
    pub details: Vec<(String, String)>,
}

impl Error {
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.details.push((name.into(), value.to_string()));
        self
    }

    /// Logs the cause for the operator, and tells the caller only to try again.
    pub fn unavailable(what: &str, cause: impl fmt::Display) -> Self {
        tracing::warn!(%cause, "{what} is unavailable");
        Reason::Unavailable.because(format_args!("{what} is unavailable; try again shortly"))
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Reason::Internal.because("something went wrong on the server")
    }

    pub fn overloaded() -> Self {
        Reason::Overloaded.because("the server is busy; try again shortly")
    }

    /// To REST it is an outage like any other. gRPC has a code for it.
    pub(crate) fn deadline_exceeded() -> Self {
        Self::unavailable("a service", "the deadline passed").with(DEADLINE_DETAIL, true)
    }

    pub(crate) fn storage_full(cause: impl fmt::Display) -> Self {
        tracing::error!(%cause, "the store is full: free some space");
        Reason::StorageFull
            .because("the server's storage is full, so nothing was saved; try again later")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let (name, code, _) = error.reason.row();
        let is_late = error
            .details
            .iter()
            .any(|(name, _)| name == DEADLINE_DETAIL);
        let code = if is_late {
            Code::DeadlineExceeded
        } else {
            code
        };
        let details =
            ErrorDetails::with_error_info(name, DOMAIN, HashMap::from_iter(error.details));
        Self::with_error_details(code, error.message, details)
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let info = status.get_details_error_info();
        let reason = info.as_ref().and_then(|info| {
            Reason::ALL
                .iter()
                .find(|reason| reason.name() == info.reason)
        });
        match (reason, info) {
            (Some(&reason), Some(info)) => Self {
                reason,
                message: status.message().into(),
                details: info.metadata.into_iter().collect(),
            },
            // With no reason it did not come from a handler, so the call broke on the way.
            _ => Self::unavailable(
                "a service",
                format_args!("{:?}: {}", status.code(), status.message()),
            ),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        // Its own message may quote a stored answer.
        Self::internal(format_args!(
            "stored JSON is wrong at column {} ({:?})",
            error.column(),
            error.classify()
        ))
    }
}
