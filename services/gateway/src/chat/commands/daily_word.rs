//! The daily word of Doantu and semantle, for its player's eyes only.

use jiff::civil::Date;
use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::*;
use wordhall_runtime::Result;

use super::Handler;
use super::day::Progress;
use crate::chat::games::Game;
use crate::chat::reply::Reply;
use crate::chat::{markup, table};
use crate::links::add_daily_link;

impl Handler<'_> {
    pub async fn play_daily_word(
        &self,
        game: Game,
        variant: Variant,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let mut client = self.app.clients.doantu();
        let player = self.daily_player().await?;
        let is_move = !action.is_empty() || !word.is_empty();
        let day = match self.day_in_play(game, &player, is_move).await? {
            Ok(day) => day,
            Err(too_late) => return Ok(too_late),
        };
        let seat = own_seat(variant, &player);
        let date = day.to_string();
        let request_id = self.request_id.clone();
        let (note, round, mut ending) = match action {
            "hint" => {
                let request = TakeDailyHintRequest {
                    seat,
                    date,
                    request_id,
                    round_id: None,
                };
                let reply = client.take_daily_hint(request).await?.into_inner();
                let hint = self.describe(game, &reply.hint.unwrap_or_default());
                (format!("💡 {hint}"), reply.round, None)
            }
            "giveup" => {
                let request = GiveUpDailyRequest {
                    origin: None,
                    seat,
                    date,
                    request_id,
                    round_id: None,
                };
                let reply = client.give_up_daily(request).await?.into_inner();
                (String::new(), None, reply.ending)
            }
            _ if word.is_empty() => {
                let request = GetDailyRoundRequest {
                    all_guesses: false,
                    seat,
                    date,
                    request_id: None,
                };
                let reply = client.get_daily_round(request).await?.into_inner();
                (String::new(), reply.round, reply.ending)
            }
            _ => {
                let request = GuessDailyRequest {
                    origin: None,
                    seat,
                    date,
                    word: word.into(),
                    request_id,
                    round_id: None,
                };
                let reply = client.guess_daily(request).await?.into_inner();
                if reply.outcome() == Outcome::NotInVocabulary {
                    let unknown = self.not_in_vocabulary(game, &reply.suggestions);
                    return Ok(unknown
                        .with_board(self.daily_board(game, &reply.round.unwrap_or_default())));
                }
                (self.daily_verdict(game, &reply), reply.round, reply.ending)
            }
        };
        add_daily_link(&self.app.options, variant, &mut ending);
        let note = match &ending {
            Some(ending) => self.daily_ending(ending),
            None => note,
        };
        let board = round.map(|round| self.daily_board(game, &round));
        let buttons = ending.map(|_| self.share_button(game, day));
        let reply = Reply::note(note).with_board(board.unwrap_or_default());
        Ok(reply.with_buttons(buttons.unwrap_or_default()))
    }

    pub async fn daily_word_progress(
        &self,
        variant: Variant,
        player: &Player,
        day: Date,
    ) -> Result<Progress> {
        let request = GetDailyRoundRequest {
            all_guesses: false,
            seat: own_seat(variant, player),
            date: day.to_string(),
            request_id: Some(self.request_id.clone()),
        };
        let mut reply = self
            .app
            .clients
            .doantu()
            .get_daily_round(request)
            .await?
            .into_inner();
        add_daily_link(&self.app.options, variant, &mut reply.ending);
        let round = reply.round.unwrap_or_default();
        Ok(Progress {
            is_under_way: round.status() == Status::Playing && !round.guesses.is_empty(),
            has_made_move: reply.has_made_move,
            share_text: reply.ending.map(|ending| ending.share_text),
        })
    }

    fn daily_verdict(&self, game: Game, reply: &GuessDailyResponse) -> String {
        let guess = reply.guess.clone().unwrap_or_default();
        let scored = self.describe(game, &guess);
        match reply.outcome() {
            Outcome::AlreadyGuessed => format!("{} · {scored}", self.text("already-guessed")),
            _ if guess.number == 0 => format!("{scored} · {}", self.text("daily-uncounted")),
            _ => scored,
        }
    }

    fn daily_board(&self, game: Game, round: &DailyRound) -> String {
        let header = self.board_title(game, &round.date);
        if round.word_is_gone {
            return format!("{header}\n{}", self.text("error-word_gone"));
        }
        let solvers = self.format("daily-solvers", &[("count", &round.solvers)]);
        let board = self.guess_table(
            game,
            &header,
            &round.guesses,
            round.guess_count,
            round.hint_count,
        );
        format!("{board}\n{solvers}")
    }

    fn daily_ending(&self, ending: &Ending) -> String {
        let word = markup::literal(&ending.target);
        let is_solved = ending
            .path
            .last()
            .is_some_and(|step| step.position == Some(0));
        let mut lines = vec![if is_solved {
            self.format(
                "daily-solved",
                &[("word", &word), ("count", &ending.guess_count)],
            )
        } else {
            format!("🏳️ {}", self.format("word-was", &[("word", &word)]))
        }];
        lines.push(self.format("daily-streak", &[("days", &ending.streak())]));
        lines.extend(self.nearest_line(ending));
        lines.extend(
            path_chart(&ending.path).map(|chart| self.format("daily-path", &[("chart", &chart)])),
        );
        lines.extend(
            ending
                .spread
                .as_ref()
                .map(|spread| table::spread(self.language, spread)),
        );
        if self.event.is_private {
            lines.extend([
                self.text("daily-share"),
                markup::copyable(&ending.share_text),
            ]);
        }
        lines.join("\n")
    }
}

/// A daily round is the player's own, wherever it is played.
fn own_seat(variant: Variant, player: &Player) -> Option<Seat> {
    Some(Seat {
        variant: variant.into(),
        player: Some(player.clone()),
        chat_id: None,
    })
}

/// The best position so far, as bars that rise towards the word.
fn path_chart(path: &[Step]) -> Option<String> {
    const MAX_BARS: usize = 24;
    /// Each bar, with the position that it takes.
    const BARS: [(u32, char); 7] = [
        (0, '█'),
        (10, '▇'),
        (50, '▆'),
        (200, '▅'),
        (1000, '▄'),
        (3000, '▃'),
        (8000, '▂'),
    ];
    let mut best = u32::MAX;
    let mut chart = String::new();
    for steps in path.chunks(path.len().div_ceil(MAX_BARS).max(1)) {
        best = steps
            .iter()
            .filter_map(|step| step.position)
            .fold(best, u32::min);
        let bar = BARS.iter().find(|(position, _)| best <= *position);
        chart.push(bar.map_or('▁', |&(_, bar)| bar));
    }
    (!chart.is_empty()).then_some(chart)
}
