//! A seeded run of every kind of result and change, checked against the oracle.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wordhall_proto::common::v1::{self as common, PlayerStatus};
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::define::Ranked;
use wordhall_runtime::sql::query;

use super::oracle::{Acknowledged, DAYS, ExpectedRow, Oracle};
use crate::support::grpc::{self, Leaderboard};
use crate::support::words::STRAIGHT;
use crate::support::{Hall, Profile};

const OWN_CONTESTS: [(&str, Order, Combine); 4] = [
    ("high-sum", Order::High, Combine::Sum),
    ("high-best", Order::High, Combine::Best),
    ("low-sum", Order::Low, Combine::Sum),
    ("low-best", Order::Low, Combine::Best),
];
const PLAYERS: usize = 14;
const STEPS_A_DAY: usize = 220;

struct Run {
    hall: Hall,
    client: Leaderboard,
    random: StdRng,
    oracle: Oracle,
    day: usize,
    now: i64,
    /// Every board that ever had a result, since one that was emptied must show as empty.
    boards: BTreeSet<String>,
}

pub async fn every_view_agrees_with_what_was_acknowledged(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut run = Run {
        client: hall.leaderboard(),
        hall,
        random: StdRng::seed_from_u64(7),
        oracle: Oracle::default(),
        day: 0,
        now: 0,
        boards: BTreeSet::new(),
    };
    for (id, order, combine) in OWN_CONTESTS {
        run.client
            .put_contest(grpc::contest(id, order, combine))
            .await
            .unwrap();
    }
    for (day, [date, ..]) in DAYS.into_iter().enumerate() {
        run.day = day;
        for step in 0..STEPS_A_DAY {
            let time = format!("{date}T12:{:02}:{:02}Z", step / 60, step % 60);
            run.hall.set_time(&time);
            run.now = time.parse::<jiff::Timestamp>().unwrap().as_millisecond();
            run.step(step).await;
        }
        run.check_boards().await;
        if day == 1 {
            // A start compacts the counts, so the later days add to totals.
            run.hall.crash_and_restart().await;
            run.client = run.hall.leaderboard();
        }
    }

    let sql = run.hall.database();
    let totals = query("SELECT version FROM leaderboard_counts WHERE is_total = 1");
    assert!(
        !totals.all::<(i64,)>(&sql).await.unwrap().is_empty(),
        "the run needs counts that were compacted"
    );
    let rebuilt = run.hall.command(&["boards", "rebuild"]).ok();
    assert!(rebuilt.starts_with("Entries corrected: 0."), "{rebuilt}");
    for damage in [
        "DELETE FROM leaderboard_entries WHERE seq % 3 = 0 OR board = 'bonus.all'",
        "UPDATE leaderboard_entries SET sort = sort + 5 WHERE reached_at % 7000 = 0",
        "INSERT INTO leaderboard_entries VALUES ('nobody', 'low-sum.all', 1, 1, 1, NULL)",
        "DELETE FROM leaderboard_counts WHERE version % 2 = 0",
    ] {
        assert!(query(damage).run(&sql).await.unwrap() > 0, "{damage}");
    }
    run.hall.command(&["boards", "rebuild"]).ok();
    run.check_boards().await;
}

impl Run {
    async fn step(&mut self, step: usize) {
        let player = format!("p{}", self.random.random_range(0..PLAYERS));
        match (step, self.random.random_range(0..40)) {
            (150, _) => self.link(player).await,
            (170, _) if self.day == 1 => self.move_chat().await,
            (190, _) if self.day == 1 => self.erase(player).await,
            (_, 0) => self.rename_or_ban(player, false).await,
            (_, 1) => self.rename_or_ban(player, true).await,
            (_, 2) => self.remove().await,
            (_, 3..8) => self.submit_challenge(player).await,
            (_, 8..15) => self.play_define(player).await,
            (_, 15..20) => self.solve(player).await,
            _ => self.play_own_contest(player).await,
        }
    }

    fn acknowledged(
        &self,
        player: &str,
        contest: &'static str,
        key: &str,
        score: Option<i64>,
    ) -> Acknowledged {
        Acknowledged {
            player: player.into(),
            contest,
            key: key.into(),
            day: self.day,
            score,
            played_at: self.now,
            reached_at: self.now,
            ..Acknowledged::default()
        }
    }

    fn record(&mut self, result: Acknowledged, is_revision: bool) {
        self.boards.extend(result.boards());
        self.oracle.record(result, is_revision);
    }

    /// A key that is known is sent again as it is, or as a revision with any other score.
    async fn play_own_contest(&mut self, player: String) {
        let (contest, ..) = *OWN_CONTESTS.choose(&mut self.random).unwrap();
        let key = format!("{}-{}", self.day, self.random.random_range(0..2));
        let score = self.random.random_range(-2..6);
        let mut result = self.acknowledged(&player, contest, &key, Some(score));
        let mut request = grpc::result(&player, contest, &key, score);
        let known = self.oracle.find(&player, contest, &key);
        let revised = known.filter(|_| self.random.random_bool(0.7));
        if let Some(index) = revised {
            result.played_at = self.oracle.results[index].played_at;
            request.played_at = Some(result.played_at);
            request.reached_at = Some(self.now);
            request.revision = self.now;
        }
        let rank = self
            .client
            .record_result(request)
            .await
            .unwrap()
            .into_inner()
            .rank;
        let board = result.boards().remove(0);
        self.record(result, revised.is_some());
        let player = self.oracle.current_id(&player);
        if known.is_none() {
            let rows = self.oracle.board(&board);
            assert_eq!(
                rank,
                rows.iter()
                    .find(|row| row.player == player)
                    .map(|row| row.rank)
            );
        }
    }

    /// A game that is known earns more bonus points, if it was won.
    async fn play_define(&mut self, player: String) {
        let [date, ..] = DAYS[self.day];
        let mut request = Ranked {
            won: self.random.random_bool(0.8),
            guesses: self.random.random_range(2..5),
            bonus_points: 0,
            finished_at: self.now,
            updated_at: self.now,
        };
        if let Some(index) = self.oracle.find(&player, "define", date) {
            let known = &self.oracle.results[index];
            let Some(score) = known.score else { return };
            request.won = true;
            request.guesses = 7 - score as u32 / 1000;
            request.bonus_points = score as u32 % 1000 + 25;
            request.finished_at = known.played_at;
        }
        let results = RecordResultsRequest::of_day(
            &grpc::player(&player).unwrap(),
            date,
            request.finished_at,
            request.contest_scores().into(),
        );
        self.client.record_results(results).await.unwrap();
        let bonus = i64::from(request.bonus_points);
        let score = request
            .won
            .then_some(1000 * (7 - i64::from(request.guesses)) + bonus);
        let mut define = self.acknowledged(&player, "define", date, score);
        let mut bonus = self.acknowledged(&player, "bonus", date, (bonus > 0).then_some(bonus));
        define.played_at = request.finished_at;
        define.reached_at = request.finished_at;
        bonus.played_at = request.finished_at;
        self.record(define, true);
        self.record(bonus, true);
    }

    async fn solve(&mut self, player: String) {
        let key = self.random.random_range(0..12).to_string();
        let chat = [None, Some(-1), Some(-2)][self.random.random_range(0..3)];
        let request = RecordResultRequest {
            chat_id: chat,
            played_at: Some(self.now),
            ..grpc::result(&player, "doantu", &key, 1)
        };
        self.client.record_result(request).await.unwrap();
        let result = self.acknowledged(&player, "doantu", &key, Some(1));
        self.record(Acknowledged { chat, ..result }, false);
    }

    async fn submit_challenge(&mut self, player: String) {
        let [date, ..] = DAYS[self.day];
        let words = &STRAIGHT[..self.random.random_range(1..4)];
        let request = SubmitChallengeRequest {
            player: grpc::player(&player),
            challenge_id: format!("{date}-en"),
            language: "en".into(),
            word_history: words.iter().map(|&word| word.into()).collect(),
            initials: player.to_uppercase(),
            client_score: None,
        };
        let Ok(reply) = self.client.submit_challenge(request).await else {
            let is_erased = self
                .oracle
                .erased
                .contains(&self.oracle.current_id(&player));
            return assert!(is_erased || self.oracle.find(&player, "challenge.en", date).is_some());
        };
        let result = self.acknowledged(
            &player,
            "challenge.en",
            date,
            Some(reply.into_inner().score),
        );
        self.record(
            Acknowledged {
                initials: Some(player.to_uppercase()),
                ..result
            },
            false,
        );
    }

    /// Each change is sent twice, as an outbox may.
    async fn change(&mut self, id: &str, status: PlayerStatus, kept: Option<&str>) {
        let name = self.oracle.names.get(id).map_or(id, String::as_str).into();
        let player = Some(common::Player {
            id: id.into(),
            name,
            telegram_id: None,
        });
        let request = grpc::change(player, self.now, status, kept.and_then(grpc::player));
        for _ in 0..2 {
            self.client
                .apply_player_change(request.clone())
                .await
                .unwrap();
        }
    }

    async fn rename_or_ban(&mut self, player: String, toggles_ban: bool) {
        let player = self.oracle.current_id(&player);
        if self.oracle.erased.contains(&player) {
            return;
        }
        if !toggles_ban {
            self.oracle
                .names
                .insert(player.clone(), format!("Renamed at {}", self.now));
        } else if !self.oracle.banned.remove(&player) && self.oracle.banned.len() < 2 {
            self.oracle.banned.insert(player.clone());
        }
        let is_banned = self.oracle.banned.contains(&player);
        let status = if is_banned {
            PlayerStatus::Banned
        } else {
            PlayerStatus::Active
        };
        self.change(&player, status, None).await;
    }

    async fn link(&mut self, merged: String) {
        let merged = self.oracle.current_id(&merged);
        let others = (0..PLAYERS).map(|number| self.oracle.current_id(&format!("p{number}")));
        let others: Vec<_> = others.filter(|other| *other != merged).collect();
        let kept = others.choose(&mut self.random).unwrap();
        self.change(&merged, PlayerStatus::Merged, Some(kept)).await;
        self.oracle.link(&merged, kept);
    }

    async fn erase(&mut self, player: String) {
        let player = self.oracle.current_id(&player);
        self.change(&player, PlayerStatus::Deleted, None).await;
        self.oracle.erase(&player);
    }

    async fn move_chat(&mut self) {
        let request = MoveChatRequest {
            from_chat_id: -1,
            to_chat_id: -2,
        };
        self.client.move_chat(request).await.unwrap();
        self.oracle.move_chat(-1, -2);
    }

    async fn remove(&mut self) {
        let Some(result) = self.oracle.results.choose(&mut self.random).cloned() else {
            return;
        };
        let board = result.boards().choose(&mut self.random).unwrap().clone();
        let expected = self.oracle.remove(&board, &result.player);
        let request = RemoveEntryRequest {
            leaderboard_id: board,
            player_id: result.player,
        };
        let reply = self.client.remove_entry(request).await;
        assert_eq!(
            reply.map_or(0, |reply| reply.into_inner().results_removed),
            expected as u32
        );
    }

    async fn check_boards(&mut self) {
        let mut ties = 0;
        for board in self.boards.clone() {
            let expected = self.oracle.board(&board);
            ties += expected
                .windows(2)
                .filter(|pair| pair[0].rank == pair[1].rank)
                .count();
            self.check_pages(&board, &expected).await;
            if let Some(own) = expected.choose(&mut self.random) {
                self.check_window(&board, &expected, own).await;
            }
        }
        assert!(ties > 20, "the run needs ties");
    }

    async fn check_pages(&mut self, board: &str, expected: &[ExpectedRow]) {
        let mut walked = Vec::new();
        let mut request = GetBoardRequest::default();
        loop {
            request.view = Some(view(board, "", self.random.random_range(2..8)));
            let reply = self.client.get_board(request.clone()).await.unwrap();
            let page = reply.into_inner().page.unwrap();
            assert_eq!(page.total, expected.len() as i64, "{board}");
            walked.extend(page.entries);
            request.cursor = page.next_cursor;
            if request.cursor.is_none() {
                return assert_rows(&walked, expected, board);
            }
        }
    }

    async fn check_window(&mut self, board: &str, expected: &[ExpectedRow], own: &ExpectedRow) {
        let limit = self.random.random_range(1..9);
        let request = GetBoardRequest {
            view: Some(view(board, &own.player, limit)),
            cursor: None,
            around_viewer: true,
        };
        let reply = self.client.get_board(request).await.unwrap();
        let rows = reply.into_inner().page.unwrap().entries;
        let place = expected.iter().position(|row| row == own).unwrap();
        let start = place
            .saturating_sub(limit / 2)
            .min(expected.len().saturating_sub(limit));
        assert_rows(
            &rows,
            &expected[start..expected.len().min(start + limit)],
            board,
        );
        assert!(rows[place - start].is_me, "{board}");
    }
}

fn view(board: &str, viewer_id: &str, limit: usize) -> View {
    let chat = board.split('.').find_map(|part| part.strip_prefix("chat"));
    View {
        leaderboard_id: board.into(),
        limit: Some(limit as u32),
        viewer_id: viewer_id.into(),
        league_id: None,
        chat_id: chat.map(|id| id.parse().unwrap()),
    }
}

#[track_caller]
fn assert_rows(rows: &[Row], expected: &[ExpectedRow], board: &str) {
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (&row.name, row.score, row.rank))),
        Vec::from_iter(expected.iter().map(|row| (&row.name, row.score, row.rank))),
        "{board}"
    );
}
