//! One suite of conversations, against both platforms.

/// Runs each `async fn(Platform, Profile)` on both platforms in one process, and on Discord with
/// services apart. The Telegram tests have services apart for that platform.
macro_rules! on_both_platforms {
    ($($test:ident),* $(,)?) => {
        $(mod $test {
            use crate::chats::Platform;
            use crate::support::Profile;

            #[tokio::test(flavor = "multi_thread")]
            async fn telegram() {
                super::$test(Platform::Telegram, Profile::Single).await;
            }

            #[tokio::test(flavor = "multi_thread")]
            async fn discord() {
                super::$test(Platform::Discord, Profile::Single).await;
            }

            #[tokio::test(flavor = "multi_thread")]
            #[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
            async fn discord_apart() {
                super::$test(Platform::Discord, Profile::Apart).await;
            }
        })*
    };
}

mod chain;
mod community;
mod discord;
mod manners;
mod mishaps;
mod puzzles;
mod week;

use community::*;

use crate::stand_ins::Shown;
use crate::support::*;

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| text.contains(part)),
        "wanted {parts:?} in:\n{text}"
    );
}

fn text_of(shown: &[Shown]) -> String {
    Vec::from_iter(shown.iter().map(|shown| &*shown.text)).join("\n")
}
