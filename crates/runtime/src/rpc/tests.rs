use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use futures::FutureExt;
use parking_lot::Mutex;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_server::*;
use wordhall_proto::similarity_proxy::v1::*;

use super::*;
use crate::kv::Kv;
use crate::sql::Sql;
use crate::{Clock, Context, Error, Reason, Result, Secret, ServiceName, Stores, implement_rpcs};

/// Draws its own name, scores with the time that it has left, and panics or hangs for neighbours.
struct Probe(&'static str);

implement_rpcs!(SimilarityProxyService for Probe {
    draw_target(DrawTargetRequest) -> DrawTargetResponse;
    list_daily_words(ListDailyWordsRequest) -> ListDailyWordsResponse;
    suggest_words(SuggestWordsRequest) -> SuggestWordsResponse;
    score_words(ScoreWordsRequest) -> ScoreWordsResponse;
    list_neighbors(ListNeighborsRequest) -> ListNeighborsResponse;
});

impl Probe {
    async fn draw_target(&self, _: DrawTargetRequest) -> Result<DrawTargetResponse> {
        Ok(DrawTargetResponse {
            word: self.0.into(),
            ..Default::default()
        })
    }

    async fn score_words(&self, _: ScoreWordsRequest) -> Result<ScoreWordsResponse> {
        Ok(ScoreWordsResponse {
            model: deadline::remaining().as_secs().to_string(),
            ..Default::default()
        })
    }

    async fn list_daily_words(&self, _: ListDailyWordsRequest) -> Result<ListDailyWordsResponse> {
        Ok(ListDailyWordsResponse::default())
    }

    async fn suggest_words(&self, _: SuggestWordsRequest) -> Result<SuggestWordsResponse> {
        Ok(SuggestWordsResponse::default())
    }

    async fn list_neighbors(&self, request: ListNeighborsRequest) -> Result<ListNeighborsResponse> {
        assert_ne!(request.word, "panic");
        std::future::pending().await
    }
}

fn secret() -> Secret {
    Secret::new(&"s".repeat(32)).unwrap()
}

async fn start(name: &'static str, max_in_flight: usize) -> (Context, SocketAddr) {
    let sql = Sql::sqlite("never-opened".as_ref());
    let context = Context {
        clock: Clock::system(),
        calendar: wordhall_rules::calendar::Calendar::new(jiff::tz::TimeZone::UTC),
        secret: secret(),
        stores: Stores {
            kv: Kv::in_sql(sql.clone(), Clock::system()),
            sql,
            uses_sql: false,
            uses_kv: false,
            uses_redis: false,
        },
        network: Network::new(&[], HashMap::new()),
        first_day: jiff::civil::Date::MIN,
        retention_days: None,
        stopping: Default::default(),
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let mut router = Router::default();
    router.add(SimilarityProxyServiceServer::new(Probe(name)));
    tokio::spawn(
        serve(
            &context,
            router,
            listener,
            ListenOptions {
                tls: None,
                max_in_flight,
            },
        )
        .unwrap(),
    );
    (context, address)
}

fn over(replicas: Replicas) -> Channel {
    Network::new(
        &[],
        HashMap::from([(ServiceName::SimilarityProxy, replicas)]),
    )
    .channel(ServiceName::SimilarityProxy)
}

fn dial(addresses: &[SocketAddr]) -> Channel {
    let urls: Vec<_> = addresses
        .iter()
        .map(|address| format!("http://{address}"))
        .collect();
    over(Replicas::new(&urls.join(","), &secret(), None).unwrap())
}

async fn draw(channel: &Channel) -> Result<String> {
    let mut client = SimilarityProxyServiceClient::new(channel.clone());
    Ok(client
        .draw_target(DrawTargetRequest::default())
        .await?
        .into_inner()
        .word)
}

async fn neighbors(channel: &Channel, word: &str, limit: Duration) -> Reason {
    let mut client = SimilarityProxyServiceClient::new(channel.clone());
    let request = ListNeighborsRequest {
        word: word.into(),
        ..Default::default()
    };
    deadline::within(limit, async {
        client.list_neighbors(request).await.map_err(Error::from)
    })
    .await
    .unwrap_err()
    .reason
}

#[tokio::test]
async fn a_panic_and_a_deadline_look_the_same_in_process_and_over_a_socket() {
    let (context, address) = start("one", 8).await;
    for channel in [
        context.network.channel(ServiceName::SimilarityProxy),
        dial(&[address]),
    ] {
        assert_eq!(
            neighbors(&channel, "panic", Duration::from_secs(60)).await,
            Reason::Internal
        );
        assert_eq!(
            neighbors(&channel, "hang", Duration::from_millis(50)).await,
            Reason::Unavailable
        );
        let mut client = SimilarityProxyServiceClient::new(channel);
        let score = async {
            Ok(client
                .score_words(ScoreWordsRequest::default())
                .await?
                .into_inner()
                .model)
        };
        let seconds_left: u64 = deadline::within(Duration::from_secs(200), score)
            .await
            .unwrap()
            .parse()
            .unwrap();
        assert!(
            (100..200).contains(&seconds_left),
            "the deadline did not travel: {seconds_left}"
        );
    }
}

#[test]
fn a_passed_deadline_has_the_status_that_grpc_gives_it() {
    let status = tonic::Status::from(Error::deadline_exceeded());
    assert_eq!(status.code(), tonic::Code::DeadlineExceeded);
}

#[tokio::test]
async fn health_refuses_a_check_of_an_unknown_service_and_keeps_a_watch_open() {
    let mut health = HealthClient::new(dial(&[start("one", 8).await.1]));
    let request = HealthCheckRequest {
        service: "no.such.Service".into(),
    };
    let refusal = health.check(request.clone()).await.unwrap_err();
    assert_eq!(refusal.code(), tonic::Code::NotFound);

    let mut updates = health.watch(request).await.unwrap().into_inner();
    let first = updates.message().await.unwrap().unwrap();
    assert_eq!(first.status(), ServingStatus::ServiceUnknown);
    let next = tokio::time::timeout(Duration::from_millis(200), updates.message()).await;
    assert!(next.is_err(), "the watch ended");
}

#[tokio::test]
async fn reflection_describes_the_details_of_an_error() {
    let mut reflection = ServerReflectionClient::new(dial(&[start("one", 8).await.1]));
    let symbol = MessageRequest::FileContainingSymbol("google.rpc.ErrorInfo".into());
    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(symbol),
    };
    let replies = reflection.server_reflection_info(futures::stream::iter([request]));
    let reply = replies.await.unwrap().into_inner().message().await.unwrap();
    assert!(matches!(
        reply.unwrap().message_response,
        Some(MessageResponse::FileDescriptorResponse(_))
    ));
}

#[tokio::test]
async fn reflection_answers_in_its_older_version() {
    use tonic_reflection::pb::v1alpha::server_reflection_client::ServerReflectionClient;
    use tonic_reflection::pb::v1alpha::server_reflection_request::MessageRequest;

    let mut reflection = ServerReflectionClient::new(dial(&[start("one", 8).await.1]));
    let request = tonic_reflection::pb::v1alpha::ServerReflectionRequest {
        host: String::new(),
        message_request: Some(MessageRequest::ListServices(String::new())),
    };
    let replies = reflection.server_reflection_info(futures::stream::iter([request]));
    let reply = replies.await.unwrap().into_inner().message().await.unwrap();
    assert!(format!("{reply:?}").contains("grpc.health.v1.Health"));
}

#[tokio::test]
async fn calls_past_the_limit_are_shed_and_health_still_answers() {
    let channel = dial(&[start("one", 1).await.1]);
    let hanging = channel.clone();
    tokio::spawn(async move {
        while neighbors(&hanging, "hang", Duration::from_secs(60)).await == Reason::Overloaded {}
    });
    let shed = loop {
        if let Err(error) = draw(&channel).await {
            break error;
        }
    };
    assert_eq!(shed.reason, Reason::Overloaded);
    assert!(is_serving(channel).await);
}

#[tokio::test]
async fn calls_are_spread_over_a_names_addresses_and_follow_it() {
    static ADDRESSES: Mutex<Vec<SocketAddr>> = Mutex::new(Vec::new());
    let addresses = [
        start("a", 8).await.1,
        start("b", 8).await.1,
        start("c", 8).await.1,
    ];
    let closed = TcpListener::bind("127.0.0.1:0")
        .await
        .unwrap()
        .local_addr()
        .unwrap();
    *ADDRESSES.lock() = vec![addresses[0], closed, addresses[1]];
    let resolver: replicas::Resolver = |_| async { Ok(ADDRESSES.lock().clone()) }.boxed();
    let channel =
        over(Replicas::with_resolver("http://service.test:1", &secret(), None, resolver).unwrap());
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..8 {
        seen.insert(draw(&channel).await.unwrap());
    }
    assert_eq!(Vec::from_iter(seen), ["a", "b"]);

    *ADDRESSES.lock() = vec![addresses[2]];
    let moved = async {
        while draw(&channel).await.unwrap() != "c" {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), moved)
        .await
        .unwrap();
    assert_eq!(draw(&channel).await.unwrap(), "c");
}

#[tokio::test]
async fn only_idempotent_calls_are_sent_again_and_only_within_the_budget() {
    // It drops each connection once the request has arrived.
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let channel = dial(&[listener.local_addr().unwrap()]);
    let tries = Arc::new(AtomicUsize::new(0));
    let counted = tries.clone();
    tokio::spawn(async move {
        while let Ok((mut socket, _)) = listener.accept().await {
            let mut seen = Vec::new();
            while !seen.windows(6).any(|bytes| bytes == b"marker")
                && socket.read_buf(&mut seen).await.unwrap() > 0
            {}
            counted.fetch_add(1, SeqCst);
        }
    });
    let call = async |service, method| {
        call_encoded(channel.clone(), service, method, b"marker")
            .await
            .unwrap_err()
    };

    assert_eq!(
        call(ServiceName::Players, "CreatePlayer").await.reason,
        Reason::Unavailable
    );
    assert_eq!(tries.swap(0, SeqCst), 1);
    call(ServiceName::Players, "GetProfile").await;
    assert!((2..=3).contains(&tries.swap(0, SeqCst)));
    for _ in 0..200 {
        call(ServiceName::Players, "GetProfile").await;
    }
    assert!(
        tries.load(SeqCst) < 500,
        "the budget did not stop the retries"
    );
}
