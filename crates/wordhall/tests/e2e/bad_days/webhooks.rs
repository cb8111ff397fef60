use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::http::StatusCode;

use super::*;

in_both_profiles!(a_receiver_that_is_gone_or_busy_is_left_alone);

async fn a_receiver_that_is_gone_or_busy_is_left_alone(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_WEBHOOK_PRIVATE", "on")]).await;
    let operator = hall.key(&["webhooks"]);
    let calls = Arc::new(AtomicUsize::new(0));
    for status in [StatusCode::GONE, StatusCode::TOO_MANY_REQUESTS] {
        let calls = calls.clone();
        let answer = async move || {
            calls.fetch_add(1, Ordering::Relaxed);
            (status, [("retry-after", "600")])
        };
        let url = crate::stand_ins::serve(axum::Router::new().fallback(answer)).await;
        operator
            .post(
                "/api/admin/webhooks",
                json!({"url": url, "events": ["result.recorded"]}),
            )
            .await
            .expect(201);
    }
    hall.player("Lan")
        .await
        .submit(TODAY, "LAN", &STRAIGHT)
        .await
        .ok();
    let listed = async || operator.get("/api/admin/webhooks").await.ok()["webhooks"].take();
    eventually("both are held off, and one for good", async || {
        let webhooks = listed().await;
        let count =
            |holds: fn(&&Value) -> bool| webhooks.as_array().unwrap().iter().filter(holds).count();
        count(|it| it["isDisabled"] == true) == 1 && count(|it| it["pausedUntil"].is_number()) == 2
    })
    .await;

    // Once a third has heard of the next result, the two have had their turn.
    let witness = crate::stand_ins::receiver::Receiver::start().await;
    operator
        .post(
            "/api/admin/webhooks",
            json!({"url": witness.url, "events": ["result.recorded"]}),
        )
        .await
        .expect(201);
    hall.player("Minh")
        .await
        .submit(TODAY, "MIN", &["cat"])
        .await
        .ok();
    eventually("the witness hears", async || {
        !witness.events.lock().is_empty()
    })
    .await;
    assert_eq!(calls.load(Ordering::Relaxed), 2);
}
