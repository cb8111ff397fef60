//! Texts to paste after a game. None holds a word that was played.

use jiff::civil::Date;

use crate::define::{self, Tier, Verdict};
use crate::doantu::{Guess, Round, position_emoji, warmth, warmth_emoji};
use crate::snake::{Duel, Outcome, Play};

/// Says which of its moves came after the day closed, and so count for no board.
pub fn define(day: Date, game: &define::Game, closes_at: i64) -> String {
    let square = |position: usize| match game.guesses.get(position).map(|guess| guess.verdict) {
        Some(Verdict::Correct) => "🟩",
        Some(Verdict::Close) => "🟨",
        Some(Verdict::Wrong) => "🟥",
        Some(Verdict::Passed) => "⬛",
        None => "⬜",
    };
    let guesses = if game.is_won() {
        game.guesses.len().to_string()
    } else {
        "X".into()
    };
    let squares: String = (0..define::GUESSES).map(square).collect();
    let is_late = game.finished_at().is_some_and(|at| at >= closes_at);
    let label = if is_late { " (unranked)" } else { "" };
    let mut text = format!(
        "Wordhall Define {day} {guesses}/{}{label}\n{squares}",
        define::GUESSES
    );
    if game.bonus.attempts.is_empty() {
        return text;
    }
    let attempts = game.bonus.attempts.iter();
    let medals: String = attempts
        .map(|attempt| Tier::of(attempt.distance).medal())
        .collect();
    let points = game.bonus.points_before(i64::MAX);
    let late_points = points - game.bonus.points_before(closes_at);
    text += &format!("\n{medals} +{points}");
    if late_points > 0 && !is_late {
        text += &format!(" ({late_points} unranked)");
    }
    text
}

pub fn challenge(day: Date, plays: &[Play]) -> String {
    let mark = |play: &Play| match play {
        Play { crashed: true, .. } => "💥",
        Play { apples: 0, .. } => "🟩",
        _ => "🍎",
    };
    let score: u32 = plays.iter().map(|play| play.points).sum();
    format!(
        "Wordhall Daily Challenge {day}\n🐍 {score}\n{}",
        plays.iter().map(mark).collect::<String>()
    )
}

/// `None` until the duel has ended.
pub fn duel(game: &Duel, seat: usize) -> Option<String> {
    let result = match game.outcome()? {
        Outcome::Winner(winner) if winner == seat => "🏆",
        Outcome::Winner(_) => "🏳️",
        Outcome::Draw => "🤝",
    };
    Some(format!(
        "Wordhall Duel {result}\n🐍 {} : {}",
        game.scores[seat],
        game.scores[1 - seat]
    ))
}

pub fn doantu(title: &str, round: &Round) -> String {
    summarise_round(title, round, |guess| warmth_emoji(warmth(guess.similarity)))
}

pub fn daily_word(title: &str, day: Date, round: &Round, is_ranked: bool) -> String {
    let label = if is_ranked { "" } else { " (unranked)" };
    let title = format!("{title} {day}{label}");
    summarise_round(&title, round, |guess| {
        position_emoji(guess.known_position())
    })
}

fn summarise_round(title: &str, round: &Round, emoji_of: fn(&Guess) -> &'static str) -> String {
    let mut bands: Vec<(&str, usize)> = Vec::new();
    for guess in round
        .by_warmth()
        .into_iter()
        .rev()
        .map(|position| &round.guesses[position])
        .filter(|guess| !guess.hint)
    {
        let emoji = emoji_of(guess);
        match bands.last_mut() {
            Some((last, count)) if *last == emoji => *count += 1,
            _ => bands.push((emoji, 1)),
        }
    }
    let bands: Vec<String> = bands
        .iter()
        .map(|(emoji, count)| format!("{emoji}{count}"))
        .collect();
    let result = if round.solved { "✅" } else { "🏳️" };
    format!(
        "Wordhall {title} {result} {} · 💡{}\n{}",
        round.guess_count(),
        round.hint_count(),
        bands.join(" ")
    )
}
