//! Groups in a chat, where a guess is four buttons.

use wordhall_proto::groups::v1::groups_service_client::GroupsServiceClient;
use wordhall_proto::groups::v1::*;
use wordhall_rules::puzzles::groups::{MISTAKES, SIZE, emoji};
use wordhall_runtime::{Error, Reason, Result};

use crate::chat::{Language, markup};
use crate::games::puzzle::{ChatMove, Screen};

pub async fn play(chat_move: ChatMove) -> Result<Screen> {
    let mut client = GroupsServiceClient::new(chat_move.channel.clone());
    let ChatMove {
        language, typed, ..
    } = &chat_move;
    let seat = Some(chat_move.seat.clone());
    let mut note = String::new();
    if !typed.is_empty() {
        let request = GuessRequest {
            seat: seat.clone(),
            r#move: chat_move.about(),
            words: typed.split(',').map(Into::into).collect(),
        };
        note = language.text(match client.guess(request).await.map_err(Error::from) {
            Ok(reply) => message_of(reply.get_ref().outcome()),
            Err(error) if error.reason == Reason::InvalidGuess => "groups-not-four",
            Err(error) => return Err(error),
        });
    }
    let request = GetPlayRequest {
        seat,
        request_id: Some(chat_move.request_id.clone()),
    };
    let reply = client.get_play(request).await?.into_inner();
    let play = reply.play.unwrap_or_default();
    Ok(Screen {
        note,
        board: board(language, &play),
        choices: if play.answer.is_empty() {
            play.words
        } else {
            Vec::new()
        },
        choices_a_guess: SIZE,
        standing: play.standing.unwrap_or_default(),
        has_made_move: reply.has_made_move,
    })
}

fn message_of(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Correct => "groups-correct",
        Outcome::OneAway => "groups-one-away",
        Outcome::Wrong | Outcome::Unspecified => "groups-wrong",
        Outcome::AlreadyGuessed => "already-guessed",
    }
}

fn board(language: &Language, play: &Play) -> String {
    let line = |group: &Group| {
        let words = markup::literal(&group.words.join(", "));
        format!(
            "{} {}: {words}",
            emoji(group.level),
            markup::bold(&group.title)
        )
    };
    if !play.answer.is_empty() {
        return Vec::from_iter(play.answer.iter().map(line)).join("\n");
    }
    let mut lines = Vec::from_iter(play.found.iter().map(line));
    // A phone cuts long words off its buttons.
    lines.push(markup::literal(&play.words.join(" · ")));
    lines.push(language.format("groups-prompt", &[("count", &(MISTAKES - play.mistakes))]));
    lines.join("\n")
}
