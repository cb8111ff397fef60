//! The daily word of Doantu and semantle, in a private chat.

use jiff::ToSpan;
use wordhall_proto::doantu_game::v1::*;
use wordhall_runtime::{Error, Reason, Result};

use super::games::Game;
use super::handler::Handler;
use super::reply::Reply;
use super::{html, table};
use crate::links::add_daily_link;

const RETAKEN_WITHIN_MS: i64 = 3_600_000;

impl Handler<'_> {
    pub async fn play_daily_word(
        &self,
        game: Game,
        variant: Variant,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let mut client = self.app.clients.doantu();
        let seat = Some(self.seat(variant, self.player().await?));
        let date = self.day_in_play(&seat).await?;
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
                    let unknown = self.not_in_vocabulary(game, word, &reply.suggestions);
                    return Ok(unknown.with_board(
                        game.command,
                        self.daily_board(game, &reply.round.unwrap_or_default()),
                    ));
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
        Ok(Reply::note(note).with_board(game.command, board.unwrap_or_default()))
    }

    /// Yesterday while that is open and under way, or if this very update ended it. Otherwise empty, for today.
    async fn day_in_play(&self, seat: &Option<Seat>) -> Result<String> {
        let context = &self.app.context;
        let yesterday = context.today().saturating_sub(1.day());
        // A little past its close, for an update that is taken again after a crash.
        if context
            .calendar
            .is_closed(yesterday, context.now() - RETAKEN_WITHIN_MS)
        {
            return Ok(String::new());
        }
        let request = GetDailyRoundRequest {
            seat: seat.clone(),
            date: yesterday.to_string(),
            request_id: Some(self.request_id.clone()),
        };
        let reply = match self
            .app
            .clients
            .doantu()
            .get_daily_round(request)
            .await
            .map_err(Error::from)
        {
            Err(error) if error.reason == Reason::UnknownDay => return Ok(String::new()),
            reply => reply?.into_inner(),
        };
        let round = reply.round.unwrap_or_default();
        let is_under_way =
            round.status() == Status::Playing && round.ranked && !round.guesses.is_empty();
        Ok(if is_under_way || reply.has_made_move {
            round.date
        } else {
            String::new()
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
        let header = format!("<b>{}</b> · {}", game.header, round.date);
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
        let word = html::escape(&ending.target);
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
        lines.push(format!(
            "{}\n<code>{}</code>",
            self.text("daily-share"),
            html::escape(&ending.share_text)
        ));
        lines.join("\n")
    }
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
