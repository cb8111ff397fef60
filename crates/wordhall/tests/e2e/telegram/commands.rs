use base64::prelude::*;
use prost::Message;
use unicode_width::UnicodeWidthStr;
use wordhall_proto::common::v1 as common;
use wordhall_proto::doantu_game::v1::ApplyPlayerChangeRequest;
use wordhall_runtime::sql::query;

use super::*;
use crate::support::words::{STRAIGHT, neighbor};

in_both_profiles!(
    a_private_round_with_its_board_and_stats,
    define_and_its_bonus_round,
    a_game_under_way_goes_on_past_midnight_and_a_restart,
    help_language_and_the_menu,
    a_link_merges_two_players,
    an_erasure_delivered_twice_spares_the_users_next_player,
    the_mini_app_signs_in_by_init_data,
);

async fn a_private_round_with_its_board_and_stats(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    bot.seed(&[LAN], "mèo");
    assert_holds(
        &bot.say(LAN, LAN, "/doantu").await,
        &["🇻🇳", "No guesses yet"],
    );
    bot.ask(
        &["con chó", "bệnh viện", "ăn"].map(|word| message(LAN, LAN, &format!("/doantu {word}"))),
    )
    .await;
    let board = bot.hears(LAN, "guesses: 3").await;
    let table = board.request["text"]
        .as_str()
        .unwrap()
        .split("<pre>")
        .nth(1)
        .unwrap()
        .replace("</pre>", "")
        .replace("&gt;", ">");
    let widths: Vec<usize> = table
        .lines()
        .map(|row| {
            row.trim_end_matches(|c: char| !c.is_ascii_digit() && c != 'k')
                .width()
        })
        .collect();
    assert!(
        widths.len() == 4
            && widths.iter().all(|width| *width == widths[0])
            && table.contains(">3 ăn"),
        "{table}"
    );

    assert_holds(
        &bot.say(LAN, LAN, "/doantu CON CHÓ").await,
        &["🔁 already guessed", "guesses: 3"],
    );
    assert_holds(
        &bot.ask(&[message_with(LAN, LAN, "mèo", reply_to(&board.text))])
            .await
            .text,
        &["Lan found mèo on guess 4", "Nearest"],
    );
    assert_holds(&bot.say(LAN, LAN, "/doantu_hint").await, &["💡", "(#"]);
    assert_holds(
        &bot.say(LAN, LAN, "/doantu_giveup").await,
        &["The word was"],
    );
    let stats = bot.say(LAN, LAN, "/doantu_stats").await;
    assert_holds(
        &stats,
        &[
            "Played: 2",
            "Solved: 1",
            "Total guesses: 4",
            "Best round: 4",
            "Average round: 2.0",
        ],
    );
    assert_holds(
        &bot.say(MINH, MINH, "/semantle granite").await,
        &["Semantle", "granite"],
    );
    assert_holds(
        &bot.say(MINH, MINH, "/semantle <b>&").await,
        &["Not in the vocabulary"],
    );
}

async fn define_and_its_bonus_round(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let answer = bot.hall.answer();
    let in_group = bot.say(GROUP, LAN, &format!("/define {answer}")).await;
    assert!(in_group.contains("only in a private chat") && !in_group.contains(&answer));

    let first = bot.say(LAN, LAN, "/define").await;
    assert!(first.contains("Definition:") && !first.contains("Equivalents:"));
    assert_holds(
        &bot.say(LAN, LAN, "/define_pass").await,
        &["1/6", "Equivalents:"],
    );
    assert_holds(
        &bot.ask(&[message_with(LAN, LAN, &answer, reply_to(&first))])
            .await
            .text,
        &["Bonus Round Unlocked", "Attempt 1 of 4"],
    );
    assert_holds(
        &bot.say(LAN, LAN, &format!("/define {}", neighbor(&answer, -3)))
            .await,
        &["🥇", "3 before, +100", "Attempt 2 of 4"],
    );
    assert_holds(&bot.say(LAN, LAN, "/define_hint").await, &["💡"]);
    assert_holds(
        &bot.say(LAN, LAN, "/define_skip").await,
        &["Points: 100", "Neighbours:"],
    );
    assert_holds(
        &bot.say(MINH, MINH, "/top define").await,
        &["Lan", "2/6 +100"],
    );
}

async fn a_game_under_way_goes_on_past_midnight_and_a_restart(profile: Profile) {
    let mut bot = Chatting::start(profile, &[]).await;
    bot.say(LAN, LAN, "/define_pass").await;
    bot.hall.set_time(&format!("{TOMORROW}T00:05:00Z"));
    bot.hall.process("gateway").signal("TERM");
    bot.hall.process("gateway").wait();
    bot.hall.resume().await;
    assert_holds(
        &bot.say(LAN, LAN, "/define_pass").await,
        &["3 March", "2/6"],
    );
    assert_holds(
        &bot.say(MINH, MINH, "/define_pass").await,
        &["4 March", "1/6"],
    );
}

async fn help_language_and_the_menu(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let help = bot.say(LAN, LAN, "/start").await;
    for command in column(&bot.api.calls("setMyCommands")[0]["commands"], "command")
        .as_array()
        .unwrap()
    {
        assert_holds(&help, &[&format!("/{} · ", command.as_str().unwrap())]);
    }
    assert_holds(&bot.say(GROUP, LAN, "/help").await, &["/semantle@OurBot"]);

    let buttons = bot.ask(&[message(LAN, LAN, "/language")]).await.request;
    let vietnamese = &buttons["reply_markup"]["inline_keyboard"][0][1]["callback_data"];
    assert_holds(
        &bot.ask(&[press("stale", &json!("?")), press("fresh", vietnamese)])
            .await
            .text,
        &["tiếng Việt"],
    );
    assert_eq!(
        column(
            &bot.api.calls("answerCallbackQuery").into(),
            "callback_query_id"
        ),
        json!(["stale", "fresh"])
    );
    assert_holds(&bot.say(LAN, LAN, "/doantu_giveup").await, &["Chưa có ván"]);
    assert_holds(
        &bot.hall.command(&["doctor"]).ok(),
        &["ok       telegram: @OurBot, by long polling"],
    );
}

async fn a_link_merges_two_players(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let web = bot.hall.player("Lan on the web").await;
    let answer = bot.hall.answer();
    bot.hall
        .seed_rounds("doantu", &[&web.id, &LAN.to_string()], "mèo");
    bot.say(LAN, LAN, "/define_pass").await;
    bot.say(LAN, LAN, &format!("/define {answer}")).await;
    bot.say(LAN, LAN, "/doantu mèo").await;
    bot.hall.set_time(&format!("{TODAY}T13:00:00Z"));
    web.define(&[&answer]).await;
    web.doantu("mèo").await;
    web.submit(TODAY, "LAN", &STRAIGHT).await.ok();

    let code = web.post("/api/players/me/link-code", json!({})).await.ok()["code"]
        .as_str()
        .unwrap()
        .to_owned();
    let offer = bot
        .ask(&[message(LAN, LAN, &format!("/start {code}"))])
        .await
        .request;
    assert_eq!(
        web.get("/api/players/me").await.ok()["telegramId"],
        Value::Null,
        "opening a link is not consent"
    );
    let consent = press(
        "yes",
        &offer["reply_markup"]["inline_keyboard"][0][0]["callback_data"],
    );
    assert_holds(
        &bot.ask(&[consent]).await.text,
        &["Linked", "Lan on the web"],
    );
    assert_holds(
        &bot.say(LAN, LAN, &format!("/link {code}")).await,
        &["Linked"],
    );
    assert_holds(
        &bot.say(MINH, MINH, &format!("/link {code}")).await,
        &["⚠️"],
    );
    eventually("every service has heard", async || {
        bot.hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    let stats = web.stats().await;
    assert_eq!(
        stats["define"]["distribution"],
        json!([0, 1, 0, 0, 0, 0]),
        "the earlier result stands, not the better"
    );
    assert_eq!(
        [
            &stats["doantu"]["solved"],
            &stats["record"]["challengesPlayed"]
        ],
        [2, 1]
    );
    for (board, score) in [("define.today", 5000), ("doantu.all", 2)] {
        let page = web.get(&format!("/api/leaderboards/{board}")).await.ok();
        assert_eq!(
            (
                pick(&page["entries"][0], ["name", "score", "isMe"]),
                &page["total"]
            ),
            (json!(["Lan on the web", score, true]), &json!(1))
        );
    }

    web.send("DELETE", "/api/players/me", "").await.expect(204);
    eventually("every service has heard", async || {
        bot.hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    let stored = json!(crate::backup::records(&bot.hall))
        .to_string()
        .replace('\\', "");
    assert!(!stored.contains("\"Lan\"") && !stored.contains("Lan on the web"));
}

async fn an_erasure_delivered_twice_spares_the_users_next_player(profile: Profile) {
    let bot = Chatting::start(profile, &[]).await;
    let player = common::Player {
        id: "erased".into(),
        name: String::new(),
        telegram_id: Some(LAN),
    };
    let status = common::PlayerStatus::Deleted.into();
    let change = Some(common::PlayerChange {
        player: Some(player),
        status,
        revision: 1,
        merged_into: None,
        ..Default::default()
    });
    let message = BASE64_STANDARD.encode(ApplyPlayerChangeRequest { change }.encode_to_vec());
    let enqueue = async |id: &str, method: &str| {
        let insert =
            query("INSERT INTO runtime_queues VALUES ('outbox:players:doantu-game', $1, $2)");
        insert
            .bind(id)
            .bind(format!("{method} {message}"))
            .run(&bot.hall.database())
            .await
            .unwrap();
    };
    enqueue("1", "Refused").await;
    for expected in ["No guesses yet", "guesses: 1"] {
        bot.say(LAN, LAN, &format!("/doantu {}", words::vietnamese(1)[0]))
            .await;
        enqueue("2", "ApplyPlayerChange").await;
        eventually("it passes the refused entry", async || {
            bot.hall.command(&["outbox"]).ok().lines().count() == 1
        })
        .await;
        assert_holds(&bot.say(LAN, LAN, "/doantu").await, &[expected]);
    }
}

async fn the_mini_app_signs_in_by_init_data(profile: Profile) {
    let bot = Chatting::start(profile, &[("WORDHALL_PUBLIC_URL", "https://words.example")]).await;
    let button = &bot.ask(&[message(LAN, LAN, "/play")]).await.request["reply_markup"]["inline_keyboard"]
        [0][0];
    assert_eq!(button["web_app"]["url"], "https://words.example/");
    assert_holds(&bot.say(GROUP, LAN, "/play").await, &["private chat"]);
    bot.say(LAN, LAN, &format!("/doantu {}", words::vietnamese(1)[0]))
        .await;

    let now = bot.hall.get("/api/info").await.ok()["now"]
        .as_i64()
        .unwrap()
        / 1000;
    let launch = |token: &str, age: i64| {
        let user = format!(
            r#"{{"id":{LAN}, "first_name":"L%41n + \/", "photo_url":"https:\/\/t.me\/a.svg"}}"#
        );
        let fields = [
            ("a_future_field", "a=b&c".into()),
            ("auth_date", (now - age).to_string()),
            ("signature", "x".into()),
            ("user", user),
        ];
        let data = crate::stand_ins::bot_api::init_data(token, &fields);
        bot.hall
            .post("/api/players/telegram", json!({ "initData": data }))
    };
    let player = Player::of(&bot.hall, &launch(TOKEN, 60).await.ok());
    assert_eq!(player.get("/api/doantu").await.ok()["guessCount"], 1);
    launch("7000000001:another", 60)
        .await
        .refused(401, "unauthenticated");
    launch(TOKEN, 86_401).await.refused(401, "unauthenticated");
}
