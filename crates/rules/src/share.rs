//! Texts to paste after a game. None holds a word that was played.

use crate::define::{self, Tier, Verdict};
use crate::doantu::{Round, position_emoji};
use crate::snake::{Duel, Outcome, Play};

/// Names a day's puzzle.
pub fn label(language: &str, number: u32, is_ranked: bool) -> String {
    match (is_ranked, language) {
        (true, _) => format!("#{number}"),
        (false, "vi") => format!("#{number} (chơi lại)"),
        (false, _) => format!("#{number} (unranked)"),
    }
}

/// Says which of its moves came after the day closed, and so count for no board.
pub fn define(label: &str, game: &define::Game, closes_at: i64) -> String {
    let square = |position: usize| match game.guesses.get(position).map(|guess| guess.verdict) {
        Some(Verdict::Correct) => "🟩",
        Some(Verdict::Close) => "🟨",
        Some(Verdict::Near) => "🟧",
        Some(Verdict::Wrong) => "🟥",
        Some(Verdict::Passed) => "⬛",
        None => "⬜",
    };
    let clues = define::GUESSES;
    let story = match game.is_won() {
        true => format!("Got the word on clue {} of {clues}", game.guesses.len()),
        false => format!("Stumped after all {clues} clues"),
    };
    let squares: String = (0..clues).map(square).collect();
    let mut text = format!("Wordhall Define {label}\n📖 {story}\n{squares}");
    if game.bonus.attempts.is_empty() {
        return text;
    }
    let attempts = game.bonus.attempts.iter();
    let medals: String = attempts
        .map(|attempt| Tier::of(attempt.distance).medal())
        .collect();
    let points = game.bonus.points_before(i64::MAX);
    let late_points = points - game.bonus.points_before(closes_at);
    text += &format!("\nBonus round: {medals} +{points}");
    if late_points > 0 && game.finished_at().is_some_and(|at| at < closes_at) {
        text += &format!(" ({late_points} unranked)");
    }
    text
}

pub fn challenge(number: u32, language: &str, plays: &[Play], par: u32) -> String {
    let mark = |play: &Play| match play {
        Play { crashed: true, .. } => "💥",
        Play { apples: 0, .. } => "🟩",
        _ => "🍎",
    };
    let score: u32 = plays.iter().map(|play| play.points).sum();
    let percent = 100 * score / par.max(1);
    let (title, story) = match language {
        "vi" => (
            "Thử thách hằng ngày",
            format!("Lái rắn bằng từ được {score} điểm, bằng {percent}% điểm chuẩn"),
        ),
        _ => (
            "Daily Challenge",
            format!("My words steered the snake to {score} points, {percent}% of par"),
        ),
    };
    let marks: String = plays.iter().map(mark).collect();
    format!("Wordhall {title} #{number}\n🐍 {story}\n{marks}")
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

/// A round of Doantu or Semantle, with its guesses from the coldest to the warmest.
pub fn round(title: &str, language: &str, round: &Round) -> String {
    let mut bands: Vec<(&str, usize)> = Vec::new();
    let guesses = round
        .by_warmth()
        .into_iter()
        .rev()
        .map(|place| &round.guesses[place]);
    for guess in guesses.filter(|guess| !guess.hint) {
        let emoji = position_emoji(guess.known_position());
        match bands.last_mut() {
            Some((last, count)) if *last == emoji => *count += 1,
            _ => bands.push((emoji, 1)),
        }
    }
    let bands = Vec::from_iter(bands.iter().map(|(emoji, count)| format!("{emoji}{count}")));
    let count = round.guess_count();
    let story = match (round.solved, language) {
        (true, "vi") => format!("✅ Tìm ra từ bí mật ở lượt thứ {count}"),
        (false, "vi") => format!("🏳️ Chịu thua sau lượt thứ {count}"),
        (true, _) => format!("✅ Found the secret word on guess {count}"),
        (false, _) => format!("🏳️ Gave up after guess {count}"),
    };
    let hints = match round.hint_count() {
        0 => String::new(),
        hints => format!(" · 💡{hints}"),
    };
    format!("Wordhall {title}\n{story}{hints}\n{}", bands.join(" → "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_challenge_is_headed_in_its_language() {
        let text = |language| super::challenge(7, language, &[], 100);
        assert!(text("en").starts_with("Wordhall Daily Challenge #7\n"));
        assert!(text("vi").starts_with("Wordhall Thử thách hằng ngày #7\n"));
    }
}
