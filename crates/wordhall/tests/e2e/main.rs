//! The real binary, driven as its users drive it. One test binary, because each would link the
//! world again.

#![allow(clippy::unwrap_used)]

/// Runs each `async fn(Profile)` in one process on SQLite, and as a process a service on PostgreSQL
/// and Redis.
macro_rules! in_both_profiles {
    ($($test:ident),* $(,)?) => {
        mod single {
            $(#[tokio::test(flavor = "multi_thread")]
            async fn $test() {
                super::$test(crate::support::Profile::Single).await;
            })*
        }
        apart_only!($($test),*);
    };
}

macro_rules! apart_only {
    ($($test:ident),* $(,)?) => {
        mod apart {
            $(#[tokio::test(flavor = "multi_thread")]
            #[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
            async fn $test() {
                super::$test(crate::support::Profile::Apart).await;
            })*
        }
    };
}

mod backup;
mod bad_days;
mod bonus;
mod chain;
mod challenge;
mod chats;
mod command_line;
mod compose;
mod connections;
mod console;
mod contests;
mod crashes;
mod daily_word;
mod define;
mod doantu;
mod duels;
mod fair_play;
mod fault_run;
mod guards;
mod importers;
mod invitations;
mod leaderboards;
mod limits;
mod operators;
mod outages;
mod own_games;
mod packs;
mod phow2sim;
mod players;
mod points;
mod positions;
mod puzzle_games;
mod query_plans;
mod releases;
mod retention;
mod rooms;
mod routine;
mod seams;
mod site;
mod snapshots;
mod stale_moves;
mod stand_ins;
mod support;
mod telegram;
mod telemetry;
mod typed_words;
mod web_files;
