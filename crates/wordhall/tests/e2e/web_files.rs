use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_page_is_compressed_only_for_a_client_that_accepts_it() {
    let hall = Hall::start(Profile::Single).await;
    for (accepted, sent) in [
        ("br, gzip", "gzip"),
        ("gzip;q=0.5, *;q=0", "gzip"),
        ("gzip; q=0", ""),
        ("br", ""),
    ] {
        assert_eq!(
            hall.with("accept-encoding", accepted)
                .get("/")
                .await
                .header("content-encoding"),
            sent,
            "{accepted}"
        );
    }
}
