//! The contract that is the same for every game. Each request names its game.

use std::collections::BTreeMap;
use std::sync::Arc;

use tonic::{Request, Response};
use wordhall_proto::daily::v1::daily_service_server::{DailyService, DailyServiceServer};
use wordhall_proto::daily::v1::*;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Reason, Result};

use crate::{Daily, Game};

/// The daily games of one process, by name.
#[derive(Default)]
pub struct Calendars(BTreeMap<&'static str, Arc<dyn DailyService>>);

macro_rules! rpcs_by_game {
    ($($method:ident($request:ty) -> $response:ty;)*) => {
        #[tonic::async_trait]
        impl DailyService for Calendars {
            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, tonic::Status> {
                self.of(&request.get_ref().game)?.$method(request).await
            })*
        }

        #[tonic::async_trait]
        impl<G: Game> DailyService for Daily<G> {
            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, tonic::Status> {
                Ok(Response::new(Daily::$method(self, request.into_inner()).await?))
            })*
        }
    };
}

rpcs_by_game! {
    list_days(ListDaysRequest) -> ListDaysResponse;
    choose_puzzle(ChoosePuzzleRequest) -> ChoosePuzzleResponse;
    get_closed_word(GetClosedWordRequest) -> GetClosedWordResponse;
    import_puzzles(ImportPuzzlesRequest) -> ImportPuzzlesResponse;
    list_puzzles(ListPuzzlesRequest) -> ListPuzzlesResponse;
    get_day_stats(GetDayStatsRequest) -> GetDayStatsResponse;
    create_custom_puzzle(CreateCustomPuzzleRequest) -> CreateCustomPuzzleResponse;
    list_custom_puzzles(ListCustomPuzzlesRequest) -> ListCustomPuzzlesResponse;
    remove_custom_puzzle(RemoveCustomPuzzleRequest) -> RemoveCustomPuzzleResponse;
    swap_days(SwapDaysRequest) -> SwapDaysResponse;
    list_versions(ListVersionsRequest) -> ListVersionsResponse;
    list_game_days(ListGameDaysRequest) -> ListGameDaysResponse;
    note_share(NoteShareRequest) -> NoteShareResponse;
    get_record(GetRecordRequest) -> GetRecordResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
}

impl Calendars {
    pub fn serve(self, router: &mut Router) {
        if !self.0.is_empty() {
            router.add(DailyServiceServer::new(self));
        }
    }

    pub(crate) fn add<G: Game>(&mut self, daily: Arc<Daily<G>>) {
        self.0.insert(daily.game.name(), daily);
    }

    fn of(&self, game: &str) -> Result<&dyn DailyService> {
        let unknown = || Reason::NotFound.because(format_args!("{game:?} does not run here"));
        Ok(&**self.0.get(game).ok_or_else(unknown)?)
    }
}
