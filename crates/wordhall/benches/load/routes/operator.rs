//! Every route of an operator.

use jiff::ToSpan;

use super::player::text;
use super::site::{Site, with_header};
use super::timer::Timer;
use crate::support::*;

/// Sends an operator's requests, whose paths are given without their common start.
struct Desk<'a> {
    timer: &'a Timer,
    site: &'a Site,
    /// Of the pass, so that what it makes is new.
    number: usize,
}

pub async fn day_at_the_desk(timer: &Timer, site: &Site, player: &Player, number: usize) {
    let desk = Desk {
        timer,
        site,
        number,
    };
    desk.read_pages().await;
    desk.schedule().await;
    desk.edit_puzzles().await;
    desk.edit_words(player).await;
    desk.moderate(player).await;
    desk.manage_access().await;
    desk.manage_site().await;
}

impl Desk<'_> {
    async fn get(&self, path: &str) -> Value {
        self.send("GET", path, "").await
    }

    async fn send(&self, method: &str, path: &str, body: impl ToString) -> Value {
        let request = format!("{method} /api/admin/{path}");
        self.timer.send(&self.site.owner, &request, body).await
    }

    async fn read_pages(&self) {
        let yesterday = self.site.today - 1.day();
        for path in [
            "audit",
            "flags",
            "games",
            "health",
            "session",
            "players?search=ren",
            "dictionary/entries?search=har",
            "dictionary/neighbors?entry=harbor",
            "stats/activity?days=365",
            &format!("stats/games?from={}", self.site.today - 365.days()),
            &format!("stats/days/letters.en/{yesterday}"),
            &format!("stats/define/{yesterday}"),
            "stats/unknown-words",
            "winners/define.all?limit=100",
        ] {
            self.get(path).await;
        }
    }

    async fn schedule(&self) {
        let [tomorrow, later] = [1, 2].map(|days| self.site.today + days.days());
        let days = self.get("calendar/define?days=60").await["days"].take();
        let swap = json!({"fromDate": tomorrow, "toDate": later, "fromWord": days[1]["word"], "toWord": days[2]["word"]});
        self.send("POST", "games/define/swap", swap).await;
        self.send(
            "PUT",
            &format!("calendar/define/{later}"),
            json!({"word": days[30]["word"]}),
        )
        .await;
        self.get("calendar/semantle?days=60").await;
        self.send(
            "PUT",
            &format!("calendar/semantle/{later}"),
            json!({"word": "elephant"}),
        )
        .await;
        let guesses = json!({"guesses": ["cat"]});
        self.send(
            "POST",
            &format!("calendar/semantle/{later}/preview"),
            &guesses,
        )
        .await;
        let day = format!("define/days/{tomorrow}");
        self.get(&day).await;
        self.send(
            "PATCH",
            &day,
            json!({"definition": format!("Wording {}", self.number)}),
        )
        .await;
        self.send("POST", &format!("{day}/preview"), &guesses).await;
    }

    async fn edit_puzzles(&self) {
        let rows = Vec::from_iter(self.site.sheet.lines().take(5000));
        self.send("POST", "puzzles/import?dryRun=true", with_header(&rows))
            .await;
        for path in [
            "puzzles?search=har",
            "puzzles/export",
            "games/define/puzzles?search=har",
        ] {
            self.get(path).await;
        }
        let cells = json!({"word": "harbor", "definition": format!("Shelter {}", self.number)});
        self.send("POST", "games/define/puzzles", json!({ "cells": cells }))
            .await;
        self.send("PUT", "puzzles/harbor/entry", json!({"entry": "harbor"}))
            .await;
        self.get("games/define/versions?id=harbor").await;
        let made = self
            .send("POST", "games/define/custom", json!({ "cells": cells }))
            .await;
        let code = text(&made, "code");
        let reader = self.site.hall.player("Reader").await;
        self.timer
            .get(&reader, &format!("/api/define/puzzles/{code}"))
            .await;
        self.get("games/define/custom").await;
        self.get(&format!("custom-puzzles?code={code}")).await;
        self.send("DELETE", &format!("custom-puzzles/define/{code}"), "")
            .await;
    }

    async fn edit_words(&self, player: &Player) {
        let words = |word: &str| json!({"language": "en", "words": [word]});
        self.send("POST", "words/allowed", words("xqzzy")).await;
        self.send("POST", "words/denied", words("gizzard")).await;
        for path in ["words/allowed", "words/denied", "noitu/proposals"] {
            self.get(path).await;
        }
        self.send("POST", "words/denied/lift", words("gizzard"))
            .await;
        let syllable = ["mèo", "chó", "gà", "vịt", "bò", "dê", "cá", "tôm", "cua"][self.number];
        for (action, first) in [("accept", "xoong"), ("dismiss", "chảo")] {
            let word = json!({"word": format!("{first} {syllable}")});
            player.post("/api/noitu/proposals", word.clone()).await;
            self.send("POST", &format!("noitu/proposals/{action}"), word)
                .await;
        }
    }

    async fn moderate(&self, player: &Player) {
        let path = format!("players/{}", player.id);
        self.get(&path).await;
        let result = json!({"contestId": "define", "key": self.site.today});
        for action in ["strike", "restore"] {
            self.send("POST", &format!("{path}/results/{action}"), &result)
                .await;
        }
        self.send("PUT", &format!("{path}/name"), json!({"name": "Chosen"}))
            .await;
        self.send("DELETE", &format!("{path}/name"), "").await;
        for method in ["PUT", "DELETE"] {
            self.send(method, &format!("{path}/ban"), "").await;
            let started = self.timer.start();
            self.site.hall.settle().await;
            self.timer.record(
                "in the background after a ban or its lifting",
                started.elapsed(),
            );
        }
    }

    async fn manage_access(&self) {
        let name = format!("editor {}", self.number);
        let invited = self
            .send(
                "POST",
                "invitations",
                json!({"name": name, "role": "editor"}),
            )
            .await;
        let invitation = text(&invited, "url").split("invitation=").last();
        let acceptance = json!({ "invitation": invitation });
        self.timer
            .post(&self.site.hall, "/api/admin/session", acceptance)
            .await;
        self.send("POST", "session/link", json!({})).await;
        self.timer
            .send(
                &self.site.hall.staff("editor").await,
                "DELETE /api/admin/session",
                "",
            )
            .await;
        let key = json!({"name": format!("key{}", self.number), "scopes": ["stats"]});
        self.send("POST", "keys", &key).await;
        let operators = self.get("operators").await["operators"].take();
        let made = operators
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == key["name"]);
        self.send(
            "DELETE",
            &format!("operators/{}", text(made.unwrap(), "id")),
            "",
        )
        .await;
    }

    async fn manage_site(&self) {
        self.get("brand").await;
        self.send(
            "PUT",
            "brand",
            json!({"brand": {"name": format!("Words {}", self.number)}}),
        )
        .await;
        let rules =
            json!({"title": "Sudoku", "order": "low", "combine": "best", "periods": ["day"]});
        self.send("PUT", "contests/sudoku", rules).await;
        // No day closes, so nothing is sent there.
        let webhook =
            json!({"url": format!("http://{}/", free_address()), "events": ["day.closed"]});
        self.send("POST", "webhooks", webhook).await;
        let listed = self.get("webhooks").await;
        let webhook = format!("webhooks/{}", text(&listed["webhooks"][0], "id"));
        self.send("POST", &format!("{webhook}/retry"), json!({}))
            .await;
        self.send("DELETE", &webhook, "").await;
    }
}
