//! Puzzles without a day, which a player or an editor made and which are reached by a code.

use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::common::v1::{Byline, Player};
use wordhall_proto::daily::v1::*;
use wordhall_runtime::{Error, Reason, Result, input, until_stored};
use wordhall_runtime::{normalize_code, random_code};

use crate::records::status;
use crate::store::custom::{self, CustomRow, EDITOR, ListedRow};
use crate::{Daily, Day, Engine, Game, Purpose, byline};

const DAYS_KEPT_UNPLAYED: i64 = 90;
/// In each game and language.
const MAX_OF_A_PLAYER: u32 = 100;
const MAX_OF_EDITORS: u32 = 10_000;
const CODE_GROUPS: usize = 3;
const ROWS_LISTED: u32 = 100;
const EXPIRE_EVERY: Duration = Duration::from_secs(3600);

/// Who made a puzzle without a day.
pub struct Maker {
    pub id: String,
    /// `None` for an editor.
    pub name: Option<String>,
}

pub fn unknown_code() -> Error {
    Reason::UnknownCode.because("no puzzle has that code; it may have expired or been removed")
}

impl Engine {
    /// The name of the game that has a puzzle with this code.
    pub async fn game_of_code(&self, code: &str) -> Result<String> {
        let game = custom::game_of(self.context.sql(), &normalize_code(code)).await?;
        game.ok_or_else(unknown_code)
    }
}

impl<G: Game> Daily<G> {
    /// Makes a player's puzzle, and returns its code.
    pub async fn create(
        &self,
        maker: &Player,
        puzzle: G::Puzzle,
        request_id: &str,
    ) -> Result<String> {
        let puzzle = self.game.check(puzzle, Purpose::Custom).await?;
        let setup = self.set_up_today(&puzzle).await?;
        let row = CustomRow {
            last_day: Some(self.last_day_if_played().to_string()),
            ..self.new_row(&puzzle, &setup, &Byline::default())?
        };
        until_stored(|| self.try_insert(Some(maker), request_id, &row)).await
    }

    pub(crate) async fn create_custom_puzzle(
        &self,
        request: CreateCustomPuzzleRequest,
    ) -> Result<CreateCustomPuzzleResponse> {
        let mut row = match &request.date {
            Some(date) => {
                let day = self.day_to_edit(date).await?;
                self.new_row(
                    &self.catalogue().await?.get(&day.puzzle_id)?.puzzle,
                    &day.setup,
                    &day.byline,
                )?
            }
            None => {
                let puzzle = self
                    .game
                    .check(G::from_cells(&request.cells), Purpose::Custom)
                    .await?;
                let byline = byline::check(&Byline::from_cells(&request.cells))?;
                self.new_row(&puzzle, &self.set_up_today(&puzzle).await?, &byline)?
            }
        };
        if request.is_preview {
            row.last_day = Some(self.context.today().saturating_add(1.day()).to_string());
        }
        let code = until_stored(|| self.try_insert(None, &request.request_id, &row)).await?;
        Ok(CreateCustomPuzzleResponse { code })
    }

    pub(crate) async fn list_custom_puzzles(
        &self,
        request: ListCustomPuzzlesRequest,
    ) -> Result<ListCustomPuzzlesResponse> {
        let (sql, game) = (self.context.sql(), self.game.name());
        let rows = match request.only_editors {
            true => custom::of_maker(sql, game, EDITOR, ROWS_LISTED).await?,
            false => {
                custom::latest(sql, game, &normalize_code(request.code()), ROWS_LISTED).await?
            }
        };
        Ok(ListCustomPuzzlesResponse {
            puzzles: self.listed(rows)?,
        })
    }

    pub(crate) async fn remove_custom_puzzle(
        &self,
        request: RemoveCustomPuzzleRequest,
    ) -> Result<RemoveCustomPuzzleResponse> {
        let mut tx = self.context.sql().begin().await?;
        custom::delete(&mut tx, self.game.name(), &normalize_code(&request.code)).await?;
        tx.commit().await?;
        Ok(RemoveCustomPuzzleResponse {})
    }

    /// Its `public_id` is its code.
    pub async fn custom_puzzle(&self, code: &str) -> Result<(Arc<Day<G>>, Maker)> {
        let (code, today) = (normalize_code(code), self.context.today());
        let row = custom::find(self.context.sql(), self.game.name(), &code, today).await?;
        let row = row.ok_or_else(unknown_code)?;
        let day = Day {
            date: self.context.calendar.day_at(row.created_at),
            purpose: Purpose::Custom,
            public_id: row.code,
            puzzle_id: G::puzzle_id(&serde_json::from_str(&row.puzzle)?).into(),
            version: 1,
            byline: byline::from_json(row.byline)?,
            setup: serde_json::from_str(&row.setup)?,
        };
        let maker = Maker {
            id: row.maker_id,
            name: row.maker_name,
        };
        Ok((Arc::new(day), maker))
    }

    /// Before a move is stored: its player's name for the maker, and the puzzle's new last day.
    pub(crate) async fn note_custom_move(&self, code: &str, player: &Player) -> Result<()> {
        let (mut tx, player) = self.engine.departures.begin_write_for(player).await?;
        custom::add_name(&mut tx, self.game.name(), &player).await?;
        custom::keep_until(&mut tx, code, self.last_day_if_played()).await?;
        tx.commit().await
    }

    pub(crate) async fn friends(&self, code: &str, maker: &Maker) -> Result<Vec<FriendResult>> {
        let rows = custom::friends(
            self.context.sql(),
            self.game.name(),
            code,
            &maker.id,
            ROWS_LISTED,
        )
        .await?;
        let result = |row: custom::FriendRow| FriendResult {
            name: row.name,
            status: status(row.ended_at, row.is_won == 1).into(),
            guesses: row.guesses as u32,
        };
        Ok(rows.into_iter().map(result).collect())
    }

    pub(crate) async fn made_by(&self, player_id: &str) -> Result<Vec<CustomPuzzle>> {
        let player_id = input::id("playerId", player_id)?;
        // Two linked players may each have made their limit.
        let rows = custom::of_maker(
            self.context.sql(),
            self.game.name(),
            player_id,
            MAX_OF_EDITORS,
        )
        .await?;
        self.listed(rows)
    }

    pub(crate) fn start_expiry(&self) {
        let (context, game) = (self.context.clone(), self.game.name());
        self.context.every(EXPIRE_EVERY, move || {
            let context = context.clone();
            async move {
                let today = context.calendar.day_at(context.steady_now().await?);
                while let Some(code) = custom::expired(context.sql(), game, today).await? {
                    let mut tx = context.sql().begin().await?;
                    custom::delete(&mut tx, game, &code).await?;
                    tx.commit().await?;
                }
                Ok(())
            }
        });
    }

    async fn try_insert(
        &self,
        maker: Option<&Player>,
        request_id: &str,
        row: &CustomRow,
    ) -> Result<Option<String>> {
        let game = self.game.name();
        let request = format!(
            "{game} {} {}",
            maker.map_or(EDITOR, |it| &it.id),
            input::id("requestId", request_id)?
        );
        let request_hash = self
            .context
            .secret
            .derive_number("custom puzzle", &request)
            .cast_signed();
        let (mut tx, maker_id, limit) = match maker {
            Some(maker) => {
                let (mut tx, maker) = self.engine.departures.begin_write_for(maker).await?;
                custom::add_name(&mut tx, game, &maker).await?;
                (tx, maker.id, MAX_OF_A_PLAYER)
            }
            None => (
                self.context.sql().begin().await?,
                EDITOR.into(),
                MAX_OF_EDITORS,
            ),
        };
        if let Some(code) = custom::code_of_request(&mut tx, request_hash).await? {
            return Ok(Some(code));
        }
        if custom::count_of_maker(&mut tx, game, &maker_id).await? >= limit.into() {
            return Err(Reason::LimitReached.because(format_args!(
                "there is room for {limit} of your puzzles in this game"
            )));
        }
        let is_inserted = custom::insert(&mut tx, game, &maker_id, request_hash, row).await?;
        tx.commit().await?;
        Ok(is_inserted.then(|| row.code.clone()))
    }

    async fn set_up_today(&self, puzzle: &G::Puzzle) -> Result<G::Setup> {
        let setups = self.game.set_up(&[puzzle], self.context.today()).await?;
        let unplayable =
            || Reason::InvalidWord.because("that puzzle cannot be played until tomorrow");
        setups.into_iter().flatten().next().ok_or_else(unplayable)
    }

    fn new_row(&self, puzzle: &G::Puzzle, setup: &G::Setup, byline: &Byline) -> Result<CustomRow> {
        Ok(CustomRow {
            code: random_code(CODE_GROUPS),
            maker_id: EDITOR.into(),
            maker_name: None,
            puzzle: serde_json::to_string(puzzle)?,
            setup: serde_json::to_string(setup)?,
            byline: byline::to_json(byline)?,
            created_at: self.context.now(),
            last_day: None,
        })
    }

    fn last_day_if_played(&self) -> Date {
        self.context
            .today()
            .saturating_add(DAYS_KEPT_UNPLAYED.days())
    }

    fn listed(&self, rows: Vec<ListedRow>) -> Result<Vec<CustomPuzzle>> {
        let listed = |row: ListedRow| {
            let puzzle = serde_json::from_str(&row.puzzle)?;
            Ok(CustomPuzzle {
                code: row.code,
                game: self.game.name().into(),
                id: G::puzzle_id(&puzzle).into(),
                cells: G::to_cells(&puzzle),
                maker_name: row.maker_name,
                created_at: row.created_at,
                players: row.players as u32,
            })
        };
        rows.into_iter().map(listed).collect()
    }
}
