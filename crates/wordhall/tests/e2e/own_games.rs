//! A host's own contests, with a key.

use wordhall_proto::contests::v1::ReportResultRequest;
use wordhall_proto::contests::v1::contests_service_client::ContestsServiceClient;

use crate::support::*;

in_both_profiles!(a_key_reports_results_over_rest_and_grpc);

async fn a_key_reports_results_over_rest_and_grpc(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let key = hall
        .command(&["keys", "create", "crossword", "--scope", "contests"])
        .ok();
    let bearer = format!("Bearer {}", key.trim());
    let host = hall.with("authorization", &bearer);
    let rules =
        json!({"title": "Crossword", "order": "low", "combine": "best", "periods": ["day", "all"]});
    host.put("/api/admin/contests/crossword", rules.clone())
        .await
        .ok();
    host.put("/api/admin/contests/define", rules.clone())
        .await
        .refused(403, "forbidden");
    host.put("/api/admin/contests/No Good", rules)
        .await
        .refused(400, "invalid_request");

    let lan = hall.player("Lan").await;
    let report = async |contest: &str, player_id: &str, score: Value| {
        let result = json!({"playerId": player_id, "key": "monday", "score": score});
        host.post(&format!("/api/admin/contests/{contest}/results"), result)
            .await
    };
    for built_in in ["define", "doantu-daily", "challenge.en"] {
        report(built_in, &lan.id, json!(1))
            .await
            .refused(403, "forbidden");
    }
    report("chess", &lan.id, json!(1))
        .await
        .refused(404, "unknown_contest");
    report("crossword", "nobody", json!(1))
        .await
        .refused(404, "unknown_player");
    for score in [json!(1.5), json!("9"), json!(i64::MAX)] {
        report("crossword", &lan.id, score)
            .await
            .refused(400, "invalid_request");
    }
    assert_eq!(
        report("crossword", &lan.id, json!(95)).await.ok()["rank"],
        1
    );
    report("crossword", &lan.id, json!(1)).await.ok();

    let minh = hall.player("Minh").await;
    let address = format!(
        "http://{}",
        hall.process("gateway").settings["WORDHALL_GRPC"]
    );
    let channel = tonic::transport::Endpoint::from_shared(address)
        .unwrap()
        .connect_lazy();
    let over_grpc = async |bearer: &str| {
        let mut request = tonic::Request::new(ReportResultRequest {
            contest_id: "crossword".into(),
            player_id: minh.id.clone(),
            key: "monday".into(),
            score: 60,
        });
        request
            .metadata_mut()
            .insert("authorization", bearer.parse().unwrap());
        ContestsServiceClient::new(channel.clone())
            .report_result(request)
            .await
    };
    let as_player = over_grpc(&format!("Bearer {}", minh.token)).await;
    assert_eq!(as_player.unwrap_err().code(), tonic::Code::Unauthenticated);
    assert_eq!(over_grpc(&bearer).await.unwrap().into_inner().rank, Some(1));
    assert_eq!(hall.names_on("crossword.all").await, json!(["Minh", "Lan"]));
}
