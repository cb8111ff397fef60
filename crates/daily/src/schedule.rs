//! A game's puzzles and days, read as a whole, edited in memory, and stored over the version that
//! was read. Days are written a year ahead, and an edit changes no more of them than it must.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::common::v1::Byline;
use wordhall_rules::schedule::{Candidate, Slot, deal};
use wordhall_runtime::{Error, Result, Stores};

use crate::store::days::BegunDay;
use crate::store::puzzles::{PuzzleRow, VersionRow};
use crate::{Catalogue, Daily, Day, Game, Listed, Purpose, byline, catalogue, store};

pub const MAX_DAYS_AHEAD: usize = 365;

pub struct Schedule<'a, G: Game> {
    pub catalogue: Catalogue<G::Puzzle>,
    pub days: BTreeMap<Date, Slot>,
    pub today: Date,
    daily: &'a Daily<G>,
    version: i64,
    first_cycle: usize,
    stored_days: BTreeMap<Date, Slot>,
    edited_puzzles: BTreeSet<String>,
    old_versions: Vec<VersionRow>,
    pinned_days: Vec<BegunDay>,
}

/// The setups of the puzzles that can be played, by id.
pub type Setups<G> = HashMap<String, <G as Game>::Setup>;

impl<'a, G: Game> Schedule<'a, G> {
    pub(crate) async fn load(daily: &'a Daily<G>) -> Result<Self> {
        let context = &daily.context;
        let name = daily.game.name();
        let version = context.sql().lock_version(&lock_name(name)).await?;
        let days = store::days::slots(context.sql(), name).await?;
        // An instance that starts again from nothing must not deal its old puzzles in their old order.
        let first_cycle = match context.stores.fact(&first_cycle_fact(name)).await? {
            Some(cycle) => cycle.parse().map_err(Error::internal)?,
            None => (context.first_day - Date::ZERO).get_days() as usize,
        };
        Ok(Self {
            catalogue: catalogue::load(context.sql(), &daily.game).await?,
            stored_days: days.clone(),
            days,
            today: context.today(),
            daily,
            version,
            first_cycle,
            edited_puzzles: BTreeSet::new(),
            old_versions: Vec::new(),
            pinned_days: Vec::new(),
        })
    }

    /// Adds a puzzle, or makes its next version. A day that has begun keeps its own copy.
    pub fn put(&mut self, puzzle: G::Puzzle, is_own: bool) -> Result<()> {
        let old = self.catalogue.0.get(G::puzzle_id(&puzzle));
        let byline = old.map(|old| old.byline.clone()).unwrap_or_default();
        self.put_with_byline(puzzle, byline, is_own)
    }

    pub(crate) fn put_with_byline(
        &mut self,
        puzzle: G::Puzzle,
        byline: Byline,
        is_own: bool,
    ) -> Result<()> {
        let id = G::puzzle_id(&puzzle).to_owned();
        let old = self.catalogue.0.get(&id);
        if let Some(old) = old {
            if old.puzzle == puzzle && old.byline == byline && old.is_own == is_own {
                return Ok(());
            }
            self.old_versions.push(VersionRow {
                id: id.clone(),
                version: old.version,
                cells: serde_json::to_string(&catalogue::cells::<G>(&old.puzzle, &old.byline))?,
                replaced_at: self.daily.context.now(),
            });
        }
        let listed = Listed {
            puzzle,
            byline,
            version: old.map_or(1, |old| old.version + 1),
            is_own,
            is_shipped: old.is_some_and(|old| old.is_shipped),
            imported_row: old.and_then(|old| old.imported_row.clone()),
            is_edited: old.is_some(),
        };
        if is_own && !self.catalogue.is_own(&id) {
            self.take_back(|puzzle_id| puzzle_id == id);
        }
        self.catalogue.0.insert(id.clone(), listed);
        self.edited_puzzles.insert(id);
        Ok(())
    }

    /// Notes that an editor has moved the puzzle, so that an older sheet does not move it back unasked.
    pub(crate) fn note_edit(&mut self, id: &str) {
        if let Some(listed) = self
            .catalogue
            .0
            .get_mut(id)
            .filter(|listed| listed.imported_row.is_some())
        {
            listed.is_edited = true;
            self.edited_puzzles.insert(id.into());
        }
    }

    pub(crate) fn note_import(&mut self, id: &str, row: String) {
        if let Some(listed) = self.catalogue.0.get_mut(id) {
            listed.imported_row = Some(row);
            listed.is_edited = false;
            self.edited_puzzles.insert(id.into());
        }
    }

    /// `date` must not have begun.
    pub fn choose(&mut self, date: Date, puzzle_id: &str) {
        self.take_back(|dealt_id| dealt_id == puzzle_id);
        let slot = Slot {
            puzzle_id: puzzle_id.into(),
            is_chosen: true,
        };
        self.days.insert(date, slot);
    }

    /// Stores a day that has begun as it is now, such as with corrected wording.
    pub fn pin(&mut self, day: &Day<G>) -> Result<()> {
        self.pinned_days.push(BegunDay {
            day: day.date.to_string(),
            puzzle_id: day.puzzle_id.clone(),
            public_id: day.public_id.clone(),
            version: day.version,
            rules_version: wordhall_rules::VERSION.into(),
            setup: serde_json::to_string(&day.setup)?,
        });
        Ok(())
    }

    /// Deals the coming days that lack a puzzle, and stores what has changed. `None` if somebody
    /// else changed the schedule first.
    pub async fn save(&mut self) -> Result<Option<Setups<G>>> {
        let setups = self.deal_coming_days().await?;
        Ok(self.store().await?.then_some(setups))
    }

    /// Gives a day that has begun its setup: of its own puzzle if that can be played, or else of another.
    pub(crate) async fn begin(&mut self, date: Date) -> Result<Option<()>> {
        self.deal_coming_days().await?;
        let mut setups = self.set_up(date).await?;
        self.days
            .retain(|&day, slot| day != date || setups.contains_key(&slot.puzzle_id));
        // The operator's own puzzles are kept for days on which they will be ranked.
        self.deal([date].into_iter(), &setups, date == self.today);
        if !self.days.contains_key(&date) {
            self.draw(date).await?;
            setups = self.set_up(date).await?;
        }
        let puzzle_id = self.days[&date].puzzle_id.clone();
        self.pin(&Day {
            date,
            purpose: Purpose::Day,
            public_id: uuid::Uuid::new_v4().to_string(),
            version: self.catalogue.get(&puzzle_id)?.version,
            byline: Byline::default(),
            setup: setups.remove(&puzzle_id).ok_or_else(|| self.no_puzzle())?,
            puzzle_id,
        })?;
        Ok(self.store().await?.then_some(()))
    }

    async fn draw(&mut self, date: Date) -> Result<()> {
        let recent = self.days.values().rev().take(MAX_WORDS_A_CALL);
        let recent_ids = recent.map(|slot| slot.puzzle_id.clone()).collect();
        let drawn = self.daily.game.draw(recent_ids).await?;
        let puzzle = drawn.ok_or_else(|| self.no_puzzle())?;
        let slot = Slot {
            puzzle_id: G::puzzle_id(&puzzle).into(),
            is_chosen: false,
        };
        self.days.insert(date, slot);
        self.put(puzzle, false)
    }

    async fn deal_coming_days(&mut self) -> Result<Setups<G>> {
        // A year from now, the words that are allowed only from their days are known too.
        let setups = self.set_up(self.today.saturating_add(1.year())).await?;
        let candidates = candidates(&self.catalogue, &setups, true);
        let dealable: HashSet<String> = candidates.iter().map(|it| it.id.into()).collect();
        // An editor's puzzle keeps its day while its word is denied, and gives way only when the day begins.
        let (today, catalogue) = (self.today, &self.catalogue);
        self.days.retain(|&date, slot| {
            let id = &slot.puzzle_id;
            let is_editors =
                catalogue.is_own(id) || (slot.is_chosen && catalogue.0.contains_key(id));
            date <= today || is_editors || dealable.contains(id)
        });
        self.make_room_for_own_puzzles(&dealable);
        let dates = self.today.series(1.day()).take(1 + MAX_DAYS_AHEAD);
        self.deal(dates, &setups, true);
        Ok(setups)
    }

    /// Each own puzzle that has never had a day gets the first that an editor has not filled.
    fn make_room_for_own_puzzles(&mut self, dealable: &HashSet<String>) {
        let placed: HashSet<&String> = self.days.values().map(|slot| &slot.puzzle_id).collect();
        let waiting = dealable
            .iter()
            .filter(|id| self.catalogue.is_own(id) && !placed.contains(id))
            .count();
        let is_free = |date: &Date| {
            let slot = self.days.get(date);
            slot.is_none_or(|slot| !slot.is_chosen && !self.catalogue.is_own(&slot.puzzle_id))
        };
        let coming = self.today.series(1.day()).skip(1).take(MAX_DAYS_AHEAD);
        for date in Vec::from_iter(coming.filter(is_free).take(waiting)) {
            self.days.remove(&date);
        }
    }

    /// Empties the coming days that were dealt one of these puzzles.
    fn take_back(&mut self, is_meant: impl Fn(&str) -> bool) {
        self.days.retain(|&date, slot| {
            date <= self.today || slot.is_chosen || !is_meant(&slot.puzzle_id)
        });
    }

    fn deal(&mut self, dates: impl Iterator<Item = Date>, setups: &Setups<G>, with_own: bool) {
        let order = |puzzle_id: &str, cycle| {
            let game = &self.daily.game;
            let (purpose, input) = game.order_input(puzzle_id, self.first_cycle + cycle);
            self.daily.context.secret.derive_number(purpose, &input)
        };
        let candidates = candidates(&self.catalogue, setups, with_own);
        deal(&mut self.days, dates, &candidates, order);
    }

    async fn set_up(&self, date: Date) -> Result<Setups<G>> {
        let puzzles = self.catalogue.puzzles();
        let setups = self.daily.game.set_up(&puzzles, date).await?;
        let by_id = self.catalogue.0.keys().zip(setups);
        Ok(by_id
            .filter_map(|(id, setup)| Some((id.clone(), setup?)))
            .collect())
    }

    async fn store(&mut self) -> Result<bool> {
        if self.days == self.stored_days
            && self.edited_puzzles.is_empty()
            && self.pinned_days.is_empty()
        {
            return Ok(true);
        }
        let name = self.daily.game.name();
        let mut puzzles = Vec::new();
        for id in &self.edited_puzzles {
            let listed = self.catalogue.get(id)?;
            puzzles.push(PuzzleRow {
                id: id.clone(),
                version: listed.version,
                is_own: listed.is_own.into(),
                puzzle: serde_json::to_string(&listed.puzzle)?,
                byline: byline::to_json(&listed.byline)?,
                imported_row: listed.imported_row.clone(),
                is_edited: listed.is_edited.into(),
            });
        }
        let mut changed = self.days.clone();
        changed.retain(|date, slot| self.stored_days.get(date) != Some(slot));
        let mut emptied = Vec::from_iter(self.stored_days.keys().copied());
        emptied.retain(|date| !self.days.contains_key(date));

        let sql = self.daily.context.sql();
        let (mut tx, version) = sql.begin_locked(&lock_name(name)).await?;
        if version != self.version + 1 {
            return Ok(false);
        }
        store::puzzles::save(&mut tx, name, puzzles).await?;
        store::puzzles::save_versions(&mut tx, name, &self.old_versions).await?;
        store::days::delete(&mut tx, name, emptied).await?;
        store::days::save_slots(&mut tx, name, changed).await?;
        store::days::save_begun(&mut tx, name, &self.pinned_days).await?;
        tx.commit().await?;
        if !self.old_versions.is_empty() {
            self.daily.days.forget(&self.today).await;
        }
        Ok(true)
    }

    fn no_puzzle(&self) -> Error {
        Error::unavailable(self.daily.game.name(), "none of its puzzles can be played")
    }
}

/// A puzzle that is neither the operator's nor shipped was chosen or drawn for one day.
fn candidates<'a, Puzzle, Setup>(
    catalogue: &'a Catalogue<Puzzle>,
    setups: &HashMap<String, Setup>,
    with_own: bool,
) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for (id, listed) in &catalogue.0 {
        let is_dealt = if listed.is_own {
            with_own
        } else {
            listed.is_shipped
        };
        if is_dealt && setups.contains_key(id) {
            candidates.push(Candidate {
                id,
                is_own: listed.is_own,
            });
        }
    }
    candidates
}

/// Has the coming days dealt as the calendar of an earlier release showed them.
pub async fn keep_order_of_earlier_release(stores: &Stores, game: &str) -> Result<()> {
    stores.save_fact(&first_cycle_fact(game), "0").await
}

fn first_cycle_fact(game: &str) -> String {
    format!("{game} first cycle")
}

fn lock_name(game: &str) -> String {
    format!("{game} schedule")
}
