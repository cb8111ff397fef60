use wordhall_proto::METHODS;
use wordhall_runtime::rpc::{Network, Replicas};
use wordhall_runtime::{Secret, ServiceName};

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_setting_stops_the_start_with_its_name() {
    let hall = Hall::plan(Profile::Single, &[]).await;
    let busy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let nobody = free_address();
    for (name, value) in [
        ("WORDHALL_HTTP", "eighty"),
        ("WORDHALL_GRPC", &busy.local_addr().unwrap().to_string()),
        ("WORDHALL_TIME_ZONE", "Mars/Olympus"),
        ("WORDHALL_RATE_LIMIT", "sometimes"),
        ("WORDHALL_SECRET", "hunter2"),
        ("WORDHALL_DATA_DIR", &hall.file("a file", "")),
        ("WORDHALL_DICTIONARY_URL", "dictionary:50051"),
        ("WORDHALL_TRUSTED_PROXIES", "10.0.0.0/99"),
        ("WORDHALL_CORS_ORIGINS", "*"),
        ("WORDHALL_PUBLIC_URL", "words.example"),
        ("WORDHALL_GRPC_TLS_CERT", "alone.pem"),
        ("PHOW2SIM_API_URL", "ftp://hunter2@host"),
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TELEGRAM_WEBHOOK_SECRET", "hunter2"),
        ("DATABASE_URL", "mysql://user:hunter2@host"),
        (
            "DATABASE_URL",
            &format!("postgres://user:hunter2@{nobody}/db"),
        ),
        ("REDIS_URL", &format!("redis://:hunter2@{nobody}")),
    ] {
        let mut settings = hall.settings.clone();
        settings.insert(name.into(), value.into());
        let error = run(&["serve"], &settings).fails_with(name);
        assert!(
            !error.contains("hunter2") && (error.lines().count() == 1 || error.contains("--help")),
            "{error}"
        );
    }
    hall.command(&["serve", "leaderboard"])
        .fails_with("WORDHALL_REPLAY_VALIDATOR_URL");
    hall.command(&["serve", "chess"])
        .fails_with("choose from dictionary");
    assert!(!hall.command(&["serve", "--help"]).ok().contains(SECRET));
    assert!(
        hall.command(&["completions", "bash"])
            .ok()
            .contains("doantu-kv")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_secret_is_made_once_kept_private_and_checked() {
    let mut hall = Hall::start_with(Profile::Single, &[("WORDHALL_SECRET", "")]).await;
    let player = hall.player("Lan").await;
    hall.crash_and_restart().await;
    player.get("/api/players/me").await.ok();
    #[cfg(unix)]
    for path in std::fs::read_dir(hall.path("data"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([hall.path("data")])
    {
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077,
            0,
            "{path:?}"
        );
    }
    hall.process("gateway").kill();
    hall.command(&["serve", "dictionary"])
        .fails_with("WORDHALL_SECRET is required");
    hall.set("WORDHALL_SECRET", SECRET);
    hall.command(&["serve"])
        .fails_with("WORDHALL_SECRET is not the secret that this store was made with");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_says_what_to_mend() {
    let mut hall = Hall::plan(Profile::Single, &[]).await;
    assert!(hall.command(&["doctor"]).ok().contains("skipped  stores"));
    assert!(!hall.path("data").exists());
    hall.command(&["health"]).fails_with("does not answer");
    hall.command(&["words", "list"])
        .fails_with("start `wordhall serve`");
    let impostor = std::net::TcpListener::bind(&hall.settings["WORDHALL_GRPC"]).unwrap();
    assert!(
        hall.command(&["doctor"])
            .stdout
            .contains("FAILED   services")
    );
    drop(impostor);
    hall.resume().await;
    hall.command(&["health"]).ok();
    assert_eq!(hall.command(&["doctor"]).ok().matches("ok  ").count(), 5);

    hall.command(&[
        "puzzles",
        "import",
        &hall.file("bare.csv", "word,definition\nteapot,A vessel"),
    ])
    .ok();
    std::fs::create_dir(hall.path("data/packs")).unwrap();
    hall.file("data/packs/nl.words.pack", "nonsense");
    let report = hall.command(&["doctor"]);
    assert!(
        report.stdout.contains("FAILED   packs")
            && report
                .stdout
                .contains(&format!("the puzzles of {TOMORROW} have warnings"))
    );
    report.fails_with("2 of the checks failed");
}

/// The gRPC status of a call with an empty message and no credential.
async fn status_without_credential(address: &str, path: &str) -> tonic::Code {
    let channel = tonic::transport::Endpoint::from_shared(format!("http://{address}"))
        .unwrap()
        .connect()
        .await
        .unwrap();
    let mut client = tonic::client::Grpc::new(channel);
    client.ready().await.unwrap();
    let call = client.server_streaming(
        tonic::Request::new(()),
        path.parse().unwrap(),
        tonic_prost::ProstCodec::<(), ()>::default(),
    );
    call.await
        .map_or_else(|status| status.code(), |_| tonic::Code::Ok)
}

#[tokio::test(flavor = "multi_thread")]
async fn grpc_needs_the_credential_for_operators_and_results() {
    let hall = Hall::start(Profile::Single).await;
    let mut guarded = Vec::new();
    for method in METHODS {
        let status = status_without_credential(&hall.settings["WORDHALL_GRPC"], method.path).await;
        assert!(
            !matches!(status, tonic::Code::Internal | tonic::Code::Unimplemented),
            "{}",
            method.path
        );
        if status == tonic::Code::Unauthenticated {
            guarded.push(method.path.rsplit('/').next().unwrap());
        }
    }
    for name in [
        "ChoosePuzzle",
        "GetStreak",
        "RecordResult",
        "PutContest",
        "RebuildBoards",
        "ListSchedule",
        "ImportPuzzles",
        "SetBanned",
        "RemoveEntry",
        "SetWordRules",
        "SignInChat",
    ] {
        assert!(guarded.contains(&name), "{name}");
    }
    assert!(!guarded.contains(&"LookUpWords"));
}

#[tokio::test(flavor = "multi_thread")]
async fn services_talk_over_tls() {
    let certified = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let mut hall = Hall::plan(Profile::Single, &[]).await;
    let chain = hall.file("chain.pem", certified.cert.pem());
    let key = hall.file("key.pem", certified.signing_key.serialize_pem());
    let address = free_address();
    let url = address.replace("127.0.0.1", "https://localhost");
    for (name, value) in [
        ("WORDHALL_GRPC_TLS_CERT", &chain),
        ("WORDHALL_GRPC_TLS_KEY", &key),
        ("WORDHALL_GRPC_TLS_CA", &chain),
        ("WORDHALL_DICTIONARY_URL", &url),
    ] {
        hall.set(name, value);
    }
    hall.processes.push(Process::new(
        ["serve", "dictionary", "--grpc", &address]
            .map(Into::into)
            .into(),
        Default::default(),
    ));
    hall.resume().await;
    hall.player("Lan")
        .await
        .submit(TODAY, "LAN", &["cat"])
        .await
        .ok();
    hall.command(&["health"]).ok();

    let stranger = rcgen::generate_simple_self_signed(["localhost".into()])
        .unwrap()
        .cert
        .pem();
    let replicas = Replicas::new(
        &url,
        &Secret::new(SECRET).unwrap(),
        Some(stranger.as_bytes()),
    )
    .unwrap();
    let channel = Network::new(&[], [(ServiceName::Dictionary, replicas)].into())
        .channel(ServiceName::Dictionary);
    assert!(
        !wordhall_runtime::rpc::is_serving(channel).await,
        "another authority's certificate is not trusted"
    );
}
