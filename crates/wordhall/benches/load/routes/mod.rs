//! Times every route and chat command, one at a time, on a new site and on a large one.

mod chat;
pub mod memory;
mod operator;
mod player;
mod site;
mod timer;

use site::{Site, Size};
use timer::Timer;

use crate::support::Hall;

const NEW: Size = Size {
    days: 1,
    players_a_day: 0,
    distinct_scores: 0,
    puzzles: 0,
    friends: 0,
    room_guesses: 0,
    duels: 0,
};
const USUAL: Size = Size {
    days: 110,
    players_a_day: 825,
    distinct_scores: 10_000,
    puzzles: 550,
    friends: 18,
    room_guesses: 490,
    duels: 10,
};
const LARGE: Size = Size {
    days: 1095,
    players_a_day: 825,
    distinct_scores: 100_000,
    puzzles: 5500,
    friends: 180,
    room_guesses: 4900,
    duels: 100,
};

pub async fn compare(new: Hall, large: Hall) {
    let new = time_everything(new, NEW).await;
    new.print_what_is_missing();
    let large = time_everything(large, LARGE).await;
    large.print_what_is_missing();
    large.print_beside(&new);
}

async fn time_everything(hall: Hall, size: Size) -> Timer {
    let site = Site::build(hall, size).await;
    let timer = Timer::new(&site).await;
    for veteran in &site.veterans {
        player::morning(&timer, &site, veteran).await;
    }
    // One who has a chat account is a member, whose games move to nobody else.
    let (in_chats, guests) = site.veterans.split_at(site.veterans.len() / 2 + 1);
    chat::commands(&timer, &site, in_chats).await;
    timer.watch_a_player(&site).await;
    for (number, veteran) in site.veterans.iter().enumerate() {
        operator::day_at_the_desk(&timer, &site, veteran, number).await;
    }
    for (number, veteran) in guests.iter().enumerate() {
        player::link_and_leave(&timer, &site, veteran, number).await;
    }
    timer
}
