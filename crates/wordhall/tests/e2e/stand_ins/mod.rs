//! Local servers in the place of other people's.

pub mod bot_api;
pub mod collector;
pub mod discord;
pub mod faulty_link;
mod html;
pub mod phow2sim;
pub mod receiver;

use std::time::Duration;

/// The bot deletes a replaced board after its queue is empty. With this delay, a test that does not
/// wait for the deletion fails every time.
const DELETION_TAKES: Duration = Duration::from_millis(300);

/// One of the bot's messages, as a member sees it now.
#[derive(Debug, Clone, Default)]
pub struct Shown {
    pub id: i64,
    pub text: String,
    pub notifies: bool,
    /// Each with its label and its data.
    pub buttons: Vec<(String, String)>,
    /// The one member who sees it.
    pub only_for: Option<i64>,
}

/// Serves on a free port until the test's runtime ends, and returns the base URL.
pub async fn serve(router: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}
