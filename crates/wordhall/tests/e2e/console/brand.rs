use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::*;

in_both_profiles!(a_brand_takes_effect_at_once_and_outlives_a_restart_and_a_restore);

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#;

async fn a_brand_takes_effect_at_once_and_outlives_a_restart_and_a_restore(profile: Profile) {
    let mut hall = Hall::start_with(profile, &[("WORDHALL_SITE_NAME", "By setting")]).await;
    let owner = hall.staff("owner").await;
    let set = async |body: Value| owner.put("/api/admin/brand", body).await;
    let brand = json!({
        "name": "Lá <Words>",
        "accent": "#a02030",
        "pictures": {"darkLogo": BASE64.encode(SVG)},
        "games": ["letters", "define"],
        "gameNames": {"en": {"letters": "</script>Five"}},
        "languages": ["en"],
    });
    assert_eq!(
        set(json!({"brand": brand, "dryRun": true})).await.ok()["name"],
        "Lá <Words>"
    );
    for bad in [
        json!({"accent": "red; x: y"}),
        json!({"games": ["chess"]}),
        json!({"games": []}),
        json!({"languages": ["tlh"]}),
        json!({"name": "n".repeat(41)}),
        json!({"pictures": {"logo": BASE64.encode("<html>")}}),
    ] {
        set(json!({ "brand": bad }))
            .await
            .refused(400, "invalid_request");
    }
    let unchanged = owner.get("/api/admin/brand").await.ok();
    assert_eq!(
        pick(&unchanged, ["name", "version"]),
        json!(["By setting", 0])
    );

    set(json!({"brand": brand, "expectedVersion": 0}))
        .await
        .ok();
    set(json!({"brand": {"name": "Other"}, "expectedVersion": 0}))
        .await
        .refused(409, "stale_move");
    let log = owner.get("/api/admin/audit").await.ok()["entries"].to_string();
    assert!(log.contains("#a02030") && log.contains("darkLogo"), "{log}");
    assert_eq!(
        hall.get("/api/info").await.ok()["interfaceLanguages"],
        json!(["en"])
    );
    let lan = hall.player("Lan").await;
    lan.define(&[&hall.answer()]).await;
    eventually("every service has the name", async || {
        let game = lan.get("/api/define/today").await.ok();
        game["shareText"]
            .as_str()
            .unwrap()
            .starts_with("Lá <Words> Define")
    })
    .await;

    let backup = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &backup]).ok();
    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &backup]).ok();
    restored.resume().await;
    assert_eq!(restored.get("/site/darkLogo").await.ok(), SVG);

    hall.crash_and_restart().await;
    assert_eq!(
        hall.get("/api/info").await.ok()["games"],
        json!(["letters", "define"])
    );
    let page = hall.get("/").await.ok();
    let html = page.as_str().unwrap();
    assert!(
        html.contains("Lá &lt;Words&gt;") && html.contains("Five"),
        "{html}"
    );
    assert!(!html.contains("</script>Five"));
    assert_eq!(hall.get("/site/darkLogo").await.ok(), SVG);
}
