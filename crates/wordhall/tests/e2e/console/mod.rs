//! The operators' routes. The console's pages are tested in a browser.

mod access;
mod brand;
mod calendar;
mod later_work;
mod moderation;
mod publishing;
mod reports;
mod sheets;
mod stats;

use crate::support::*;

const HEADER: &str = "word,definition,equivalents,sentence,etymology,date\n";

fn row(word: &str, definition: &str, date: &str) -> String {
    format!("{word},{definition},\"one, two\",A ___ here.,Of old,{date}\n")
}

async fn upload(editor: &Client, query: &str, rows: &[String]) -> Reply {
    let sheet = format!("{HEADER}{}", rows.concat());
    editor
        .send("POST", &format!("/api/admin/puzzles/import{query}"), &sheet)
        .await
}
