//! All of the leaderboard's SQL.

pub mod chat_members;
pub mod chats;
pub mod contests;
pub mod counts;
pub mod disagreements;
pub mod entries;
pub mod first_release;
pub mod leagues;
pub mod locks;
pub mod pages;
pub mod players;
pub mod results;
