//! Names from earlier releases, kept so that programs written against them still compile.

#![allow(deprecated)]

use std::fmt;

use jiff::civil::Date;
use wordhall_text::is_language_code;

use crate::calendar::{parse_day, parse_week, week_of};
use crate::define::{AttemptKind, BonusRefusal, BonusRound, board_score};

#[deprecated = "use `AttemptKind`"]
pub type Turn<'a> = AttemptKind<'a>;

impl crate::doantu::Round {
    #[deprecated = "use `choose_hint`"]
    pub fn hint_rank(&self, available: u32) -> Option<u32> {
        let is_played = |rank| self.guesses.iter().any(|guess| guess.rank == Some(rank));
        let mut ranks = 1..=available;
        self.choose_hint(ranks.clone())
            .or_else(|| ranks.find(|&rank| !is_played(rank)))
    }
}

impl BonusRound {
    #[deprecated = "use `check_attempt`"]
    pub fn turn(&self, earned: usize, number: usize, word: &str) -> Result<Turn<'_>, BonusRefusal> {
        self.check_attempt(earned, number, word)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[deprecated = "use the `contests` module"]
pub enum Period {
    Day(Date),
    /// The ISO week that holds this day.
    Week(Date),
    AllTime,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[deprecated = "use the `contests` module"]
pub enum Contest {
    Challenge {
        language: String,
    },
    Define,
    Bonus,
    /// `game` is `doantu` or `semantle`.
    Solves {
        game: String,
        chat: Option<i64>,
    },
}

impl Contest {
    /// The periods that it has boards for and that `day` lies in, shortest first.
    pub fn periods(&self, day: Date) -> impl Iterator<Item = Period> + use<> {
        let daily = Some(Period::Day(day));
        let weekly = Some(Period::Week(day));
        let all_time = Some(Period::AllTime);
        let kept = match self {
            Self::Challenge { .. } | Self::Bonus => [daily, weekly, all_time],
            Self::Define => [daily, None, None],
            Self::Solves { .. } => [None, weekly, all_time],
        };
        kept.into_iter().flatten()
    }
}

/// A result, as far as boards care.
#[derive(Debug, Clone, Copy)]
#[deprecated = "use the `contests` module"]
pub enum Achievement<'a> {
    Challenge {
        language: &'a str,
        score: i64,
    },
    Define {
        won: bool,
        guesses: u32,
        bonus_points: u32,
    },
    Solve {
        game: &'a str,
        chat: Option<i64>,
    },
}

impl Achievement<'_> {
    /// What it adds to which boards.
    pub fn scores(self, day: Date) -> Vec<(BoardId, i64)> {
        let contests = match self {
            Self::Challenge { language, score } => [
                Some((
                    Contest::Challenge {
                        language: language.into(),
                    },
                    score,
                )),
                None,
            ],
            Self::Define {
                won,
                guesses,
                bonus_points,
            } => [
                won.then(|| (Contest::Define, board_score(guesses, bonus_points))),
                (bonus_points > 0).then_some((Contest::Bonus, bonus_points.into())),
            ],
            Self::Solve { game, chat } => {
                let solves = |chat| {
                    (
                        Contest::Solves {
                            game: game.into(),
                            chat,
                        },
                        1,
                    )
                };
                [Some(solves(None)), chat.map(Some).map(solves)]
            }
        };
        let boards = |(contest, score): (Contest, i64)| {
            contest.periods(day).map(move |period| {
                (
                    BoardId {
                        contest: contest.clone(),
                        period,
                    },
                    score,
                )
            })
        };
        contests.into_iter().flatten().flat_map(boards).collect()
    }
}

/// Written as the contest, a dot and the period: `challenge.en.2026-12-25`, `bonus.2026-W52`,
/// `doantu.all`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[deprecated = "use the `contests` module"]
pub struct BoardId {
    pub contest: Contest,
    pub period: Period,
}

impl BoardId {
    pub fn challenge(language: &str, day: Date) -> Self {
        Self {
            contest: Contest::Challenge {
                language: language.into(),
            },
            period: Period::Day(day),
        }
    }

    /// `None` for a board that does not exist on `today`. A period may also be `today` or `week`.
    pub fn parse(text: &str, today: Date) -> Option<Self> {
        let (contest, period) = text.rsplit_once('.')?;
        let period = match period {
            "today" => Period::Day(today),
            "week" => Period::Week(today),
            "all" => Period::AllTime,
            _ => parse_day(period)
                .map(Period::Day)
                .or_else(|| parse_week(period).map(Period::Week))?,
        };
        let contest = match contest.split_once('.').unwrap_or((contest, "")) {
            ("challenge", language) if is_language_code(language) => Contest::Challenge {
                language: language.into(),
            },
            ("define", "") => Contest::Define,
            ("bonus", "") => Contest::Bonus,
            (game @ ("doantu" | "semantle"), scope) => {
                let chat = if scope.is_empty() {
                    None
                } else {
                    Some(scope.strip_prefix("chat")?.parse().ok()?)
                };
                Contest::Solves {
                    game: game.into(),
                    chat,
                }
            }
            _ => return None,
        };
        let day = if let Period::Day(day) | Period::Week(day) = period {
            day
        } else {
            today
        };
        (day <= today && contest.periods(day).any(|kept| kept == period))
            .then_some(Self { contest, period })
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.contest {
            Contest::Challenge { language } => write!(f, "challenge.{language}")?,
            Contest::Define => write!(f, "define")?,
            Contest::Bonus => write!(f, "bonus")?,
            Contest::Solves { game, chat: None } => write!(f, "{game}")?,
            Contest::Solves {
                game,
                chat: Some(chat),
            } => write!(f, "{game}.chat{chat}")?,
        }
        match self.period {
            Period::Day(day) => write!(f, ".{day}"),
            Period::Week(day) => write!(f, ".{}", week_of(day)),
            Period::AllTime => write!(f, ".all"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_boards_of_the_rules_exist_and_none_in_the_future() {
        let parse =
            |id| BoardId::parse(id, jiff::civil::date(2026, 12, 25)).map(|board| board.to_string());
        for id in [
            "challenge.en.2026-12-25",
            "define.2026-12-24",
            "bonus.2026-W52",
            "semantle.chat-42.all",
        ] {
            assert_eq!(parse(id).as_deref(), Some(id));
        }
        assert_eq!(
            parse("challenge.vi.week").as_deref(),
            Some("challenge.vi.2026-W52")
        );
        for id in [
            "define.all",
            "doantu.today",
            "bonus.2026-12-26",
            "bonus.2026-W53",
            "challenge.all",
            "chess.all",
        ] {
            assert_eq!(parse(id), None, "{id}");
        }
    }

    #[test]
    fn a_result_counts_for_each_period_of_its_contests() {
        let scores = |achievement: Achievement| {
            let scores = achievement
                .scores(jiff::civil::date(2026, 12, 25))
                .into_iter();
            scores
                .map(|(board, score)| format!("{board} {score}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        assert_eq!(
            scores(Achievement::Define {
                won: false,
                guesses: 6,
                bonus_points: 0
            }),
            ""
        );
        assert_eq!(
            scores(Achievement::Define {
                won: true,
                guesses: 5,
                bonus_points: 50
            }),
            "define.2026-12-25 2050, bonus.2026-12-25 50, bonus.2026-W52 50, bonus.all 50"
        );
        assert_eq!(
            scores(Achievement::Solve {
                game: "doantu",
                chat: Some(-7)
            }),
            "doantu.2026-W52 1, doantu.all 1, doantu.chat-7.2026-W52 1, doantu.chat-7.all 1"
        );
    }
}
