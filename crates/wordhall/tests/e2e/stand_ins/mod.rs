//! Local servers in the place of other people's.

pub mod bot_api;
pub mod collector;
pub mod faulty_link;
mod html;
pub mod phow2sim;
pub mod receiver;

/// Serves on a free port until the test's runtime ends, and returns the base URL.
async fn serve(router: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    url
}
