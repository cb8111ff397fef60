//! Runs what docker-compose.yml names as local processes. Only addresses and the data folder are
//! replaced.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::words::STRAIGHT;
use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL, Redis and docker-compose; see `scripts/stores`"]
async fn the_compose_files_commands_play_all_three_games() {
    let mut compose = Command::new("docker-compose");
    compose
        .args(["--env-file", "/dev/null", "config", "--format", "json"])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let output = compose
        .env_clear()
        .env("PATH", std::env::var("PATH").unwrap())
        .envs([("WORDHALL_SECRET", SECRET), ("POSTGRES_PASSWORD", "p")]);
    let config: Value =
        serde_json::from_slice(&output.output().expect("docker-compose is on PATH").stdout)
            .unwrap();
    let ours = Vec::from_iter(
        config["services"]
            .as_object()
            .unwrap()
            .iter()
            .filter(|(_, service)| service["image"] == "wordhall:local"),
    );

    // Each container's port becomes a loopback port of its own, so a wrong host or port in the file
    // leads nowhere.
    let mut ports = BTreeMap::new();
    for (name, service) in &ours {
        let listening = service["environment"]
            .as_object()
            .unwrap()
            .values()
            .filter_map(|value| value.as_str()?.strip_prefix("0.0.0.0:"));
        ports.extend(listening.map(|port| (format!("{name}:{port}"), free_address())));
    }
    let stores = StoreUrls::fresh().await;
    let mut hall = Hall::empty(None, &[]);
    hall.settings
        .retain(|name, _| name == "WORDHALL_CLOCK_FILE");
    for (name, service) in &ours {
        let local = |value: &str| match value {
            "postgres://wordhall:p@postgres:5432/wordhall" => stores.postgres.clone(),
            "redis://redis:6379" => stores.redis.clone(),
            "/data" => hall.path("volume").display().to_string(),
            _ if value.starts_with("0.0.0.0:") => ports[&value.replace("0.0.0.0", name)].clone(),
            _ => value
                .strip_prefix("http://")
                .map_or(value.into(), |address| format!("http://{}", ports[address])),
        };
        let settings = service["environment"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| (name.clone(), local(value.as_str().unwrap())));
        let process = Process::new(
            serde_json::from_value(service["command"].clone()).unwrap(),
            settings.collect(),
        );
        hall.processes.push(process);
    }
    hall.gateways.push(Client::new(
        &ports[&format!(
            "gateway:{}",
            config["services"]["gateway"]["ports"][0]["target"]
        )],
    ));
    hall.resume().await;
    for ((_, service), process) in ours.iter().zip(&hall.processes) {
        let check: Vec<&str> = service["healthcheck"]["test"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| word.as_str().unwrap())
            .collect();
        assert_eq!(
            run(
                check.strip_prefix(&["CMD", "wordhall"]).unwrap(),
                &process.settings
            )
            .ok(),
            "serving\n"
        );
    }

    // As `docker compose exec gateway wordhall ...` would.
    hall.settings = hall.process("gateway").settings.clone();
    let player = hall.player("Lan").await;
    assert_eq!(player.define(&[&hall.answer()]).await["outcome"], "correct");
    assert_eq!(player.submit(TODAY, "LAN", &STRAIGHT).await.ok()["rank"], 1);
    assert_eq!(
        player.doantu(words::vietnamese(1)[0]).await["outcome"],
        "scored"
    );
    assert!(
        crate::backup::records(&hall)
            .iter()
            .any(|record| record["value"]["key"] == format!("doantu:game:{}", player.id))
    );
    assert!(
        !hall.path("volume").exists(),
        "a container's own files are read-only"
    );
    assert!(!hall.command(&["doctor"]).ok().contains("skipped  s"));
}
