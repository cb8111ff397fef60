//! A game in all its languages: from a request's seat to a play, and its standing.

use std::sync::Arc;

use wordhall_daily::{
    Calendars, Daily, Engine, Game, MoveRequest, Place, Saved, Turn, unknown_code,
};
use wordhall_proto::common::v1::Player;
use wordhall_proto::daily::v1::{Move, Seat, Standing, Status};
use wordhall_rules::daily::{ContestScore, Play};
use wordhall_rules::puzzles::{Edition, Kind, LANGUAGES};
use wordhall_rules::share;
use wordhall_runtime::{Context, Reason, Result, input, site_name};

pub trait PuzzleGame: Game {
    const KIND: Kind;

    fn new(context: &Context, edition: Edition) -> Self;

    /// A finished play's result, and then the lines of its picture. They give nothing away.
    fn share_lines(play: &Self::Play) -> Vec<String>;
}

/// A game's move, with the guess that it is meant to be.
pub struct Numbered<Guess> {
    pub guess: Guess,
    number: Option<u32>,
}

impl<Guess> Numbered<Guess> {
    /// Refuses a new move that the play has gone past.
    pub fn require_due(&self, play: &impl Play, turn: Turn) -> Result<()> {
        let summary = play.summary();
        let is_over = summary.ended_at.is_some();
        match self.number {
            _ if turn.repeats.is_some() => Ok(()),
            Some(number) if is_over || number != summary.guesses + 1 => {
                Err(Reason::StaleMove.because("the game has moved on since that guess was meant"))
            }
            None if is_over => Err(Reason::GameOver.because("this game is over")),
            _ => Ok(()),
        }
    }
}

/// What a finished play counts for in its edition's contest.
pub fn scores(edition: Edition, play: &impl Play, score: Option<i64>) -> Vec<ContestScore> {
    vec![ContestScore {
        contest_id: edition.id,
        score,
        revision: 1,
        reached_at: play.summary().ended_at.unwrap_or_default(),
    }]
}

pub struct Starter<'a> {
    pub context: &'a Context,
    pub engine: &'a Engine,
    pub calendars: &'a mut Calendars,
}

pub struct Editions<G: PuzzleGame> {
    context: Context,
    engine: Engine,
    runners: [(Edition, Arc<Daily<G>>); 2],
}

/// A play, with all that its reply is built from.
pub struct Seated<'a, G: PuzzleGame> {
    pub game: &'a G,
    pub saved: Saved<G>,
    pub standing: Standing,
}

impl<G: PuzzleGame> Editions<G> {
    pub fn start(starter: &mut Starter) -> Self {
        let start = |edition| {
            let game = G::new(starter.context, edition);
            (
                edition,
                Daily::start(starter.engine, starter.calendars, game),
            )
        };
        Self {
            runners: G::KIND.editions().map(start),
            context: starter.context.clone(),
            engine: starter.engine.clone(),
        }
    }

    pub async fn load(&self, seat: Option<Seat>) -> Result<Seated<'_, G>> {
        let (runner, player, place) = self.find(seat).await?;
        Self::seated(runner, runner.1.load(&player, place).await?).await
    }

    pub async fn play<Guess>(
        &self,
        seat: Option<Seat>,
        about: Option<Move>,
        guess: Guess,
    ) -> Result<(G::Outcome, Seated<'_, G>)>
    where
        G: Game<Move = Numbered<Guess>>,
    {
        let (runner, player, place) = self.find(seat).await?;
        let about = about.unwrap_or_default();
        let request = MoveRequest {
            player,
            action: Numbered {
                guess,
                number: about.guess_number,
            },
            request_id: about.request_id,
            origin: about.origin,
        };
        let played = runner.1.play(place, request).await?;
        Ok((played.outcome, Self::seated(runner, played.saved).await?))
    }

    /// Makes a player's puzzle, and returns its code.
    pub async fn create(
        &self,
        maker: Option<Player>,
        language: &str,
        request_id: &str,
        puzzle: G::Puzzle,
    ) -> Result<String> {
        let (_, daily) = self.in_language(language)?;
        daily
            .create(&input::player(maker)?, puzzle, request_id)
            .await
    }

    async fn find(&self, seat: Option<Seat>) -> Result<(&(Edition, Arc<Daily<G>>), Player, Place)> {
        let seat = input::required("seat", seat)?;
        let player = input::player(seat.player)?;
        if seat.code.is_empty() {
            let date = self.context.playable_day(&seat.date)?;
            return Ok((self.in_language(&seat.language)?, player, Place::Day(date)));
        }
        let game = self.engine.game_of_code(&seat.code).await?;
        let runner = self.runners.iter().find(|(edition, _)| edition.id == game);
        Ok((
            runner.ok_or_else(unknown_code)?,
            player,
            Place::Code(seat.code),
        ))
    }

    fn in_language(&self, language: &str) -> Result<&(Edition, Arc<Daily<G>>)> {
        let is_meant =
            |(edition, _): &&(Edition, _)| language.is_empty() || edition.language == language;
        let unknown = || {
            Reason::UnknownLanguage.because(format_args!(
                "choose a language from {}",
                LANGUAGES.join(", ")
            ))
        };
        self.runners.iter().find(is_meant).ok_or_else(unknown)
    }

    async fn seated(
        (edition, daily): &(Edition, Arc<Daily<G>>),
        saved: Saved<G>,
    ) -> Result<Seated<'_, G>> {
        let mut standing = daily.standing(&saved).await?;
        standing.language = edition.language.into();
        if standing.status() != Status::Playing {
            let label = match standing.number {
                Some(number) => share::label(edition.language, number, standing.ranked),
                None => "🎁".into(),
            };
            let lines = G::share_lines(&saved.play).join("\n");
            standing.share_text = Some(site_name::brand(format!(
                "Wordhall {} {label} {lines}",
                edition.title
            )));
        }
        Ok(Seated {
            game: &daily.game,
            saved,
            standing,
        })
    }
}
