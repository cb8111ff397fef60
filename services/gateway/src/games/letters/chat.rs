//! Letters in a chat, where a guess is a word.

use wordhall_proto::letters::v1::letters_service_client::LettersServiceClient;
use wordhall_proto::letters::v1::*;
use wordhall_rules::puzzles::letters::{self as rules, GUESSES};
use wordhall_runtime::Result;

use crate::chat::{Language, markup};
use crate::games::puzzle::{ChatMove, Screen};

/// Before the first guess, it chooses hard mode.
const HARD: &str = "hard ";

pub async fn play(chat_move: ChatMove) -> Result<Screen> {
    let mut client = LettersServiceClient::new(chat_move.channel.clone());
    let ChatMove {
        language, typed, ..
    } = &chat_move;
    let seat = Some(chat_move.seat.clone());
    if typed.is_empty() {
        let request = GetPlayRequest {
            seat,
            request_id: Some(chat_move.request_id.clone()),
        };
        let reply = client.get_play(request).await?.into_inner();
        return Ok(Screen {
            has_made_move: reply.has_made_move,
            ..screen(language, reply.play.unwrap_or_default())
        });
    }
    let request = GuessRequest {
        seat,
        r#move: chat_move.about(),
        word: typed.strip_prefix(HARD).unwrap_or(typed).into(),
        hard_mode: typed.starts_with(HARD),
    };
    let reply = client.guess(request).await?.into_inner();
    Ok(Screen {
        note: note(language, &reply),
        ..screen(language, reply.play.unwrap_or_default())
    })
}

fn note(language: &Language, reply: &GuessResponse) -> String {
    let breach = reply.breach.clone().unwrap_or_default();
    let letter = breach.letter.to_uppercase();
    match (reply.outcome(), breach.position) {
        (Outcome::Correct | Outcome::Wrong | Outcome::Unspecified, _) => String::new(),
        (Outcome::AlreadyGuessed, _) => language.text("already-guessed"),
        (Outcome::UnknownWord, _) => language.text("define-unknown-word"),
        (Outcome::WrongLength, _) => language.text("letters-wrong-length"),
        (Outcome::BreaksHardMode, Some(position)) => language.format(
            "letters-keep-place",
            &[("letter", &letter), ("position", &position)],
        ),
        (Outcome::BreaksHardMode, None) => language.format(
            "letters-keep-letter",
            &[("letter", &letter), ("times", &breach.times())],
        ),
    }
}

fn screen(language: &Language, play: Play) -> Screen {
    let standing = play.standing.clone().unwrap_or_default();
    let emoji = |mark| match mark {
        Mark::Hit => rules::Mark::Hit.emoji(),
        Mark::Near => rules::Mark::Near.emoji(),
        Mark::Miss | Mark::Unspecified => rules::Mark::Miss.emoji(),
    };
    let row = |guess: &MarkedGuess| {
        let is_fit = markup::fit_to_repeat(&standing.language, &guess.spelling) == guess.spelling;
        let word = if is_fit {
            guess.word.to_uppercase()
        } else {
            "•••".into()
        };
        format!(
            "{} {}",
            String::from_iter(guess.marks().map(emoji)),
            markup::bold(&word)
        )
    };
    let mut lines = Vec::from_iter(play.guesses.iter().map(row));
    if let Some(answer) = &play.answer {
        lines.push(language.format("word-was", &[("word", answer)]));
    } else if play.guesses.is_empty() {
        lines.push(language.format("letters-intro", &[("length", &play.length)]));
    } else {
        let left = GUESSES - standing.guess_count;
        lines.push(language.format(
            "letters-left",
            &[("count", &left), ("length", &play.length)],
        ));
        lines.push(language.format("letters-untried", &[("letters", &untried(&play))]));
    }
    Screen {
        board: lines.join("\n"),
        standing,
        ..Screen::default()
    }
}

fn untried(play: &Play) -> String {
    let is_tried = |letter: &char| {
        play.guesses
            .iter()
            .any(|guess| guess.word.contains(*letter))
    };
    let letters = ('a'..='z').filter(|letter| !is_tried(letter));
    Vec::from_iter(letters.map(|letter| letter.to_uppercase().to_string())).join(" ")
}
