//! Listing, checking and linking puzzles.

use jiff::ToSpan;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Reason, Result, input};

use crate::draft::{faults, warnings};
use crate::store::days;
use crate::store::puzzles::{Catalogue, CataloguedPuzzle};
use crate::words::{KnownWords, normalize};
use crate::{DefineGame, view};

const MAX_PUZZLES_A_PAGE: usize = 1000;
/// As far as an attempt earns points.
const BONUS_RADIUS: u32 = 30;

impl DefineGame {
    pub(crate) async fn list_puzzles(
        &self,
        request: ListPuzzlesRequest,
    ) -> Result<ListPuzzlesResponse> {
        let limit = input::within("limit", request.limit, 1..=MAX_PUZZLES_A_PAGE)?;
        let search = request.search.trim().to_lowercase();
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let mut found: Vec<CataloguedPuzzle> = catalogue.0.into_values().collect();
        found.retain(|listed| {
            listed.puzzle.word.contains(&search) && (listed.imported || !request.only_own)
        });
        found.sort_by_key(|listed| (listed.puzzle.word != search, !listed.imported));
        let page: Vec<_> = found
            .into_iter()
            .skip(request.offset as usize)
            .take(limit)
            .collect();

        let known = self
            .known_within_a_year(page.iter().map(|listed| &listed.puzzle).collect())
            .await?;
        let mut dates = days::latest_choices(self.context.sql()).await?;
        let message = |CataloguedPuzzle { puzzle, imported }| {
            let date = dates.remove(&puzzle.word);
            ListedPuzzle {
                own: imported,
                target: known.target(&puzzle).map(|target| target.spelling),
                puzzle: Some(view::puzzle(puzzle, date)),
            }
        };
        Ok(ListPuzzlesResponse {
            puzzles: page.into_iter().map(message).collect(),
        })
    }

    pub(crate) async fn check_puzzles(
        &self,
        _: CheckPuzzlesRequest,
    ) -> Result<CheckPuzzlesResponse> {
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let known = self.known_within_a_year(catalogue.puzzles()).await?;
        let mut all = Vec::new();
        for puzzle in catalogue.puzzles() {
            let found = [faults(puzzle, &known, false), warnings(puzzle, &known)].concat();
            all.extend(
                found
                    .iter()
                    .map(|warning| format!("{}: {warning}", puzzle.word)),
            );
        }
        Ok(CheckPuzzlesResponse {
            puzzles: catalogue.0.len() as u32,
            warnings: all,
        })
    }

    pub(crate) async fn link_puzzle(
        &self,
        request: LinkPuzzleRequest,
    ) -> Result<LinkPuzzleResponse> {
        self.schedule.begin_today().await?;
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let mut listed = catalogue.take(&normalize(&request.word)?)?;
        listed.puzzle.entry = request.entry.as_deref().map(normalize).transpose()?;
        let known = self.known_within_a_year(vec![&listed.puzzle]).await?;
        require_playable(&listed, &known)?;
        let mut tx = self.context.sql().begin().await?;
        Catalogue::store(&mut tx, vec![listed]).await?;
        tx.commit().await?;
        Ok(LinkPuzzleResponse {})
    }

    pub(crate) async fn list_bonus_neighbors(
        &self,
        request: ListBonusNeighborsRequest,
    ) -> Result<ListBonusNeighborsResponse> {
        let tomorrow = self.context.today().saturating_add(1.day());
        let word = normalize(&request.entry)?;
        let known = self.words.look_up(tomorrow, vec![word.clone()]).await?;
        let no_entry =
            || Reason::TargetNotFound.because(format_args!("{word:?} has no dictionary entry"));
        let target = known.entry(&word).ok_or_else(no_entry)?;
        let words = self
            .words
            .neighbors(tomorrow, &target, BONUS_RADIUS)
            .await?;
        let neighbors = words.into_iter().map(|word| BonusNeighbor {
            offset: word.lex_rank as i32 - target.rank as i32,
            tier: view::tier(word.lex_rank.abs_diff(target.rank)).into(),
            word: word.spelling,
        });
        Ok(ListBonusNeighborsResponse {
            neighbors: neighbors.collect(),
            entry: target.spelling,
        })
    }

    /// Knows the words that are allowed only from their days, too.
    async fn known_within_a_year(&self, puzzles: Vec<&define::Puzzle>) -> Result<KnownWords> {
        let day = self.context.today().saturating_add(1.year());
        self.words.of_puzzles(day, puzzles).await
    }
}

pub(super) fn require_playable(listed: &CataloguedPuzzle, known: &KnownWords) -> Result<()> {
    match faults(&listed.puzzle, known, listed.imported).first() {
        Some(fault) => Err(Reason::InvalidRequest.because(fault)),
        None => Ok(()),
    }
}
