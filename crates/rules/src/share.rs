//! Texts to paste after a game. None holds a word that was played.

use jiff::civil::Date;

use crate::define::{self, Tier, Verdict};
use crate::doantu::{Round, warmth, warmth_emoji};
use crate::snake::{Duel, Outcome, Play};

pub fn define(day: Date, game: &define::Game) -> String {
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
    let mut text = format!(
        "Wordhall Define {day} {guesses}/{}\n{squares}",
        define::GUESSES
    );
    if !game.bonus.attempts.is_empty() {
        let medals: String = game
            .bonus
            .attempts
            .iter()
            .map(|attempt| Tier::of(attempt.distance).medal())
            .collect();
        text += &format!("\n{medals} +{}", game.bonus.points_before(i64::MAX));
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
    let mut bands: Vec<(&str, usize)> = Vec::new();
    for guess in round
        .by_warmth()
        .into_iter()
        .rev()
        .map(|position| &round.guesses[position])
        .filter(|guess| !guess.hint)
    {
        let emoji = warmth_emoji(warmth(guess.similarity));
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
