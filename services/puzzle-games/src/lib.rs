//! Letters, and the daily games like it. Each is a module that implements [`PuzzleGame`].

mod editions;
mod groups;
mod letters;

use editions::{Editions, PuzzleGame, Starter};
use include_dir::{Dir, include_dir};
use wordhall_daily::{Calendars, Engine};
use wordhall_proto::puzzle_games::v1::puzzle_games_service_server::{
    PuzzleGamesService, PuzzleGamesServiceServer,
};
use wordhall_proto::puzzle_games::v1::*;
use wordhall_rules::puzzles;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Context, Result, ServiceName, implement_rpcs, input};

/// The shipped puzzles, in a folder for each game.
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

struct PuzzleGames {
    engine: Engine,
}

implement_rpcs!(PuzzleGamesService for PuzzleGames {
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
});

pub fn start(context: &Context, router: &mut Router, calendars: &mut Calendars) {
    let engine = Engine::start(context, ServiceName::PuzzleGames);
    let mut starter = Starter {
        context,
        engine: &engine,
        calendars,
    };
    router.add(letters::start(&mut starter));
    router.add(groups::start(&mut starter));
    router.add(PuzzleGamesServiceServer::new(PuzzleGames { engine }));
}

impl PuzzleGames {
    async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let games = Vec::from_iter(puzzles::editions().map(|edition| edition.id));
        self.engine
            .follow(&input::player_change(request.change)?, &games)
            .await?;
        Ok(ApplyPlayerChangeResponse {})
    }
}
