//! An instance under its host's name, path and choice of games.

use crate::support::*;

in_both_profiles!(
    a_site_has_its_own_name_path_and_games,
    a_hosts_token_is_for_us_and_for_a_day_and_brings_a_name
);

async fn a_site_has_its_own_name_path_and_games(profile: Profile) {
    let settings = [
        ("WORDHALL_SITE_NAME", "Lá & <Words>"),
        ("WORDHALL_PUBLIC_URL", "https://magazine.example/games/"),
        ("WORDHALL_GAMES", "define, Semantle"),
        ("WORDHALL_EMBED_ORIGINS", "https://blog.example/"),
    ];
    let hall = Hall::start_with(profile, &settings).await;
    for path in [
        "/api/info",
        "/games/api/info",
        "/games",
        "/games?x=1",
        "/games/define",
        "/define",
    ] {
        hall.get(path).await.ok();
    }
    for path in [
        "/gamesdefine",
        "/games/challenge",
        "/doantu/daily",
        "/api/challenge/today",
        "/api/leaderboards/doantu-daily.today",
    ] {
        assert_eq!(hall.get(path).await.status, 404, "{path}");
    }
    let contests = &hall.get("/api/contests").await.ok()["contests"];
    assert_eq!(
        column(contests, "id"),
        json!([
            "define",
            "bonus",
            "semantle-daily",
            "semantle",
            "daily.points"
        ])
    );

    let script = hall.get("/games/embed.js").await;
    assert_eq!(script.header("access-control-allow-origin"), "*");

    let answer = hall.answer();
    let page = hall.get("/games/define").await;
    assert!(
        page.header("content-security-policy")
            .ends_with(" https://blog.example")
    );
    // Under a path, the domain is the host's.
    assert!(!page.headers.contains_key("strict-transport-security"));
    let html = page.body.as_str().unwrap();
    assert!(
        html.contains("Lá &amp; &lt;Words&gt;") && !html.contains("<Words>"),
        "{html}"
    );
    assert!(
        html.contains("https://magazine.example/games/assets/") && !html.contains("{{"),
        "{html}"
    );
    let console = hall.get("/games/admin").await;
    assert!(
        console
            .header("content-security-policy")
            .ends_with("frame-ancestors 'none'")
    );
    let game = &hall.player("Lan").await.define(&[&answer]).await["game"];
    assert!(
        game["shareText"]
            .as_str()
            .unwrap()
            .starts_with("Lá & <Words> Define")
    );
}

async fn a_hosts_token_is_for_us_and_for_a_day_and_brings_a_name(profile: Profile) {
    let hall = Hall::start_with(
        profile,
        &[host::SIGN_IN, ("WORDHALL_SSO_AUDIENCE", "games")],
    )
    .await;
    let soon = hall.now() / 1000 + 600;
    let sign_in = async |claims| hall.post("/api/players/sso", host::token(claims)).await;
    for (claims, cause) in [
        (json!({"sub": "7", "exp": soon * 1000}), "not milliseconds"),
        (
            json!({"sub": "7", "exp": soon + 86_400}),
            "more than a day ahead",
        ),
        (json!({"sub": "7", "exp": soon, "aud": "shop"}), "`aud`"),
    ] {
        let refusal = sign_in(claims)
            .await
            .refused(401, "unauthenticated")
            .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let named = async |name: &str| {
        let claims = json!({"sub": "7", "exp": soon, "aud": ["shop", "games"], "name": name});
        let player = Player::of(&hall, &sign_in(claims).await.ok());
        (
            player.get("/api/players/me").await.ok()["name"].take(),
            player,
        )
    };
    named("Lan").await;
    let (name, player) = named("Lan Anh").await;
    assert_eq!(name, "Lan Anh");
    player
        .send("PATCH", "/api/players/me", r#"{"name": "Orchid"}"#)
        .await
        .ok();
    assert_eq!(named("Lan").await.0, "Orchid");
}

#[test]
fn a_bad_setting_stops_the_start_with_its_name() {
    for (name, value) in [
        ("WORDHALL_SITE_NAME", "\u{7}"),
        ("WORDHALL_LOGO", "missing.png"),
        ("WORDHALL_LOGO", "Cargo.toml"),
        ("WORDHALL_ACCENT", "reddish"),
        ("WORDHALL_CUSTOM_CSS", "missing.css"),
        ("WORDHALL_GAMES", "define,chess"),
        ("WORDHALL_LANGUAGES", "tlh"),
        ("WORDHALL_EMBED_ORIGINS", "blog.example"),
        ("WORDHALL_SSO_SECRET", "short"),
        ("WORDHALL_SIGN_IN_URL", "javascript:alert(1)"),
        ("WORDHALL_RANKED", "friends"),
        ("WORDHALL_FLAGGED", "hide"),
        ("WORDHALL_WEBHOOK_PRIVATE", "perhaps"),
        ("WORDHALL_PUBLIC_URL", "https://magazine.example/api"),
    ] {
        let hall = Hall::empty(None, &[(name, value)]);
        hall.command(&["serve"]).fails_with(name);
    }
}
