//! Committed files that the code generates.

use wordhall_proto::common::v1::Board;
use wordhall_rules::random::SplitMix64;
use wordhall_rules::snake;

use crate::support::*;

fn in_checkout(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

fn assert_current(path: &str, text: &str) {
    if std::env::var_os("WORDHALL_UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(in_checkout(path), text).unwrap();
    }
    let is_current = std::fs::read_to_string(in_checkout(path)).unwrap() == text;
    assert!(
        is_current,
        "{path} is out of date; run the tests with WORDHALL_UPDATE_SNAPSHOTS=1, and read the difference"
    );
}

#[test]
fn the_web_clients_snake_vectors_come_from_the_rules() {
    let mut random = SplitMix64::new(1);
    let mut cases = Vec::new();
    for seed in 0..40 {
        let mut game = snake::Duel::new(seed, 0);
        let mut solo = snake::Challenge::new(seed);
        for _ in 0..8 {
            let letters: String = (0..3 + random.below(10))
                .map(|_| b"udlraest"[random.below(8)] as char)
                .collect();
            let word = snake::Word {
                letters: snake::letters(&letters, &vec![1; letters.len()]),
                spelling: letters.clone(),
                valid: true,
            };
            let seat = if seed % 4 == 0 { game.mover() } else { 0 };
            let (before, play, after) = match seed % 4 {
                0 => (
                    Board::seen_from(&game.board, seat),
                    game.play(&word),
                    Board::seen_from(&game.board, seat),
                ),
                _ => (
                    Board::seen_from(&solo.board, seat),
                    solo.play(&word),
                    Board::seen_from(&solo.board, seat),
                ),
            };
            let Ok(snake::Play {
                apples,
                steps,
                crashed,
                ..
            }) = play
            else {
                continue;
            };
            let after = json!({"snake": after.snake, "heading": json!(after)["heading"]});
            cases.push(json!({"board": before, "letters": letters, "after": after, "apples": apples, "steps": steps, "crashed": crashed}).to_string());
        }
    }
    assert_current(
        "services/gateway/web/tests/snake-vectors.json",
        &format!("[\n{}\n]\n", cases.join(",\n")),
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_openapi_snapshot_is_current() {
    let document = Hall::start(Profile::Single)
        .await
        .get("/openapi.json")
        .await
        .ok();
    assert_current("docs/openapi.json", &format!("{document:#}\n"));
}
