//! All of the leaderboard's SQL.

pub mod activity;
pub mod challenge_counts;
pub mod chat_members;
pub mod chats;
pub mod contests;
pub mod counts;
pub mod deliveries;
pub mod disagreements;
pub mod entries;
pub mod fair_play;
pub mod first_release;
pub mod leagues;
pub mod locks;
pub mod pages;
pub mod players;
pub mod point_days;
pub mod progress;
pub mod results;
pub mod webhooks;
