//! The RPCs of Groups.

mod game;

use game::{Groups, Puzzle};
use wordhall_proto::groups::v1::groups_service_server::{GroupsService, GroupsServiceServer};
use wordhall_proto::groups::v1::*;
use wordhall_rules::puzzles::groups as rules;
use wordhall_runtime::{Result, implement_rpcs};

use crate::editions::Seated;
use crate::{Editions, Starter};

pub struct GroupsRpcs(Editions<Groups>);

implement_rpcs!(GroupsService for GroupsRpcs {
    get_play(GetPlayRequest) -> GetPlayResponse;
    guess(GuessRequest) -> GuessResponse;
    create_puzzle(CreatePuzzleRequest) -> CreatePuzzleResponse;
});

pub fn start(starter: &mut Starter) -> GroupsServiceServer<GroupsRpcs> {
    GroupsServiceServer::new(GroupsRpcs(Editions::start(starter)))
}

impl GroupsRpcs {
    async fn get_play(&self, request: GetPlayRequest) -> Result<GetPlayResponse> {
        let seated = self.0.load(request.seat).await?;
        Ok(GetPlayResponse {
            has_made_move: seated
                .saved
                .step_of(request.request_id.as_deref())
                .is_some(),
            play: Some(view(seated)),
        })
    }

    async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let (outcome, seated) = self
            .0
            .play(request.seat, request.r#move, request.words)
            .await?;
        Ok(GuessResponse {
            outcome: outcome.into(),
            play: Some(view(seated)),
        })
    }

    async fn create_puzzle(&self, request: CreatePuzzleRequest) -> Result<CreatePuzzleResponse> {
        let group = |Group { title, words, .. }| rules::Group { title, words };
        let puzzle = Puzzle::new("", request.groups.into_iter().map(group).collect());
        let code = self
            .0
            .create(
                request.player,
                &request.language,
                &request.request_id,
                puzzle,
            )
            .await?;
        Ok(CreatePuzzleResponse { code })
    }
}

fn view(
    Seated {
        saved, standing, ..
    }: Seated<Groups>,
) -> Play {
    let (play, setup) = (&saved.play, &saved.day.setup);
    let group = |index: usize| Group {
        title: setup.groups[index].title.clone(),
        words: setup.groups[index].words.clone(),
        level: index as u32 + 1,
    };
    let found: Vec<Group> = play.found().into_iter().map(group).collect();
    let mut words = setup.words.clone();
    words.retain(|word| found.iter().all(|group| !group.words.contains(word)));
    let answer = play.ended_at.map(|_| (0..rules::SIZE).map(group).collect());
    Play {
        standing: Some(standing),
        words,
        found,
        mistakes: play.mistakes(),
        answer: answer.unwrap_or_default(),
    }
}
