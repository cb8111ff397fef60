//! Results that the other games report through their outboxes.

use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::define::{GUESSES, MAX_BONUS_POINTS};
use wordhall_runtime::{Reason, Result, input};

use crate::Leaderboard;
use crate::feat::{Feat, Kind};
use crate::intake::Offer;

impl Leaderboard {
    pub(crate) async fn record_define_result(
        &self,
        request: RecordDefineResultRequest,
    ) -> Result<RecordDefineResultResponse> {
        let RecordDefineResultRequest {
            player,
            date,
            won,
            guesses,
            bonus_points,
            finished_at,
            updated_at,
        } = request;
        input::within("guesses", guesses, 1..=GUESSES)?;
        input::within("bonus_points", bonus_points, 0..=MAX_BONUS_POINTS)?;
        let kind = Kind::Define {
            won,
            guesses,
            bonus_points,
            updated_at,
        };
        let feat = Feat::new(
            input::player(player)?,
            input::date(&date)?,
            finished_at,
            kind,
        );
        self.intake
            .offer(Offer {
                feat,
                late: false,
                wrong_score: None,
            })
            .await?;
        Ok(RecordDefineResultResponse {})
    }

    pub(crate) async fn record_solve(
        &self,
        request: RecordSolveRequest,
    ) -> Result<RecordSolveResponse> {
        if !matches!(request.game.as_str(), "doantu" | "semantle") {
            return Err(Reason::InvalidRequest.because("game is doantu or semantle"));
        }
        let kind = Kind::Solve {
            id: input::id("solve_id", &request.solve_id)?.into(),
            game: request.game,
            chat: request.chat_id,
        };
        let day = self.context.calendar.day_at(request.solved_at);
        let feat = Feat::new(input::player(request.player)?, day, request.solved_at, kind);
        self.intake
            .offer(Offer {
                feat,
                late: false,
                wrong_score: None,
            })
            .await?;
        Ok(RecordSolveResponse {})
    }
}
