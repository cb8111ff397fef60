use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Deserialize;
use wordhall_daily::store::days::{self, BegunDay};
use wordhall_daily::store::plays::{self, PlayId, PlayRow};
use wordhall_daily::store::puzzles::{self, PuzzleRow};
use wordhall_daily::{Remembered, keep_order_of_earlier_release};
use wordhall_rules::doantu::{FixedRound, Forgotten};
use wordhall_rules::schedule::Slot;
use wordhall_runtime::{Result, ServiceName, Stores, input};

use super::OldMove;
use crate::daily::Word;
use crate::variant::GameVariant;

const ROUNDS_A_TRANSACTION: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSchedule {
    days: Vec<OldDay>,
    excused: BTreeSet<Date>,
    choices: BTreeMap<Date, String>,
}

#[derive(Deserialize)]
struct OldDay {
    date: Date,
    word: String,
}

/// It outlasted its round, which may have expired.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldResult {
    solved: bool,
    guesses: u32,
    hints: u32,
    ended_at: i64,
}

#[derive(Deserialize)]
struct OldMoves {
    moves: Vec<OldMove>,
}

struct PlayedDay {
    player_id: String,
    date: Date,
    result: Option<OldResult>,
}

/// The words of the days that have begun.
type Words = BTreeMap<Date, String>;

pub async fn convert(stores: &Stores, game: GameVariant) -> Result<()> {
    let kv = &stores.kv;
    let schedule_key = format!("{}:daily-words", game.name);
    let mut words = Words::new();
    if let [Some(json)] = kv.get([&schedule_key]).await? {
        tracing::info!(
            game = game.name,
            "converting the daily words and their rounds"
        );
        words = convert_schedule(stores, game, serde_json::from_str(&json)?).await?;
    }

    let prefix = format!("{}:days:", game.name);
    let mut lists = kv.scan(&prefix);
    while let Some(entries) = lists.next_page().await? {
        let mut played = Vec::new();
        for entry in &entries {
            let results: BTreeMap<Date, Option<OldResult>> = serde_json::from_str(&entry.value)?;
            played.extend(results.into_iter().map(|(date, result)| PlayedDay {
                player_id: entry.key[prefix.len()..].into(),
                date,
                result,
            }));
        }
        convert_rounds(stores, game, &words, &played).await?;
        kv.delete_all(entries.iter().map(|entry| &entry.key))
            .await?;
    }

    // A backup may have caught a round, and not its line in its player's list.
    let prefix = format!("{}:daily:", game.name);
    let mut unlisted = kv.scan(&prefix);
    while let Some(entries) = unlisted.next_page().await? {
        let mut played = Vec::new();
        for entry in &entries {
            if let Some((player_id, day)) = entry.key[prefix.len()..].rsplit_once(':')
                && let Ok(date) = input::date(day)
            {
                played.push(PlayedDay {
                    player_id: player_id.into(),
                    date,
                    result: None,
                });
            }
        }
        convert_rounds(stores, game, &words, &played).await?;
        kv.delete_all(entries.iter().map(|entry| &entry.key))
            .await?;
    }
    kv.delete_all([schedule_key]).await
}

async fn convert_schedule(stores: &Stores, game: GameVariant, old: OldSchedule) -> Result<Words> {
    let words: Words = old
        .days
        .into_iter()
        .map(|day| (day.date, day.word))
        .collect();
    let json = |word: &String| serde_json::to_string(&Word::from(word.clone()));
    let mut slots = BTreeMap::new();
    for (&date, word) in old.choices.iter().chain(&words) {
        let slot = Slot {
            puzzle_id: word.clone(),
            is_chosen: old.choices.get(&date) == Some(word),
        };
        slots.insert(date, slot);
    }
    let mut chosen = Vec::new();
    for word in BTreeSet::from_iter(old.choices.values()) {
        chosen.push(PuzzleRow {
            id: word.clone(),
            version: 1,
            is_own: 0,
            puzzle: json(word)?,
            ..PuzzleRow::default()
        });
    }
    let mut begun = Vec::new();
    for (date, word) in &words {
        begun.push(BegunDay {
            day: date.to_string(),
            puzzle_id: word.clone(),
            public_id: format!("{} {date}", game.name),
            version: 1,
            rules_version: 1,
            setup: json(word)?,
        });
    }
    keep_order_of_earlier_release(stores, game.name).await?;
    let (mut tx, _) = stores.sql.begin_locked("doantu-upgrade").await?;
    puzzles::save(&mut tx, game.name, chosen).await?;
    days::save_slots(&mut tx, game.name, slots).await?;
    days::save_begun(&mut tx, game.name, &begun).await?;
    for date in old.excused {
        days::excuse(&mut tx, game.name, date).await?;
    }
    tx.commit().await?;
    Ok(words)
}

/// A row that is there already stands, so a second run changes nothing.
async fn convert_rounds(
    stores: &Stores,
    game: GameVariant,
    words: &Words,
    played: &[PlayedDay],
) -> Result<()> {
    for played in played.chunks(ROUNDS_A_TRANSACTION) {
        let keys = Vec::from_iter(played.iter().map(|day| round_key(game, day)));
        let keys = Vec::from_iter(keys.iter().map(String::as_str));
        let rounds = stores.kv.get_many(&keys).await?;
        let mut rows = Vec::new();
        for (day, round) in played.iter().zip(rounds) {
            rows.push(row_of(game, words, day, round)?);
        }
        let (mut tx, _) = stores.sql.begin_locked("doantu-upgrade").await?;
        plays::save(&mut tx, ServiceName::DoantuGame, &rows).await?;
        tx.commit().await?;
        let with_revision = |&key: &&str| [format!("{key}:revision"), key.into()];
        let keys = Vec::from_iter(keys.iter().flat_map(with_revision));
        stores.kv.delete_all(keys).await?;
    }
    Ok(())
}

fn row_of(
    game: GameVariant,
    words: &Words,
    day: &PlayedDay,
    round: Option<String>,
) -> Result<PlayRow> {
    let mut fixed = FixedRound::default();
    let mut moves = Vec::new();
    if let Some(json) = round {
        fixed = serde_json::from_str(&json)?;
        moves = serde_json::from_str::<OldMoves>(&json)?.moves;
    }
    // The round has expired. If the day was played again, its first result stands.
    if let Some(result) = day
        .result
        .filter(|result| fixed.ended_at != Some(result.ended_at))
    {
        moves.clear();
        fixed = FixedRound::default();
        fixed.ended_at = Some(result.ended_at);
        fixed.round.target = words.get(&day.date).cloned().unwrap_or_default();
        fixed.round.solved = result.solved;
        fixed.round.forgotten = Forgotten {
            guesses: result.guesses,
            hints: result.hints,
        };
    }
    let guesses = &fixed.round.guesses;
    let remembered = |old: OldMove| Remembered {
        id: old.id.to_string(),
        step: old.index.unwrap_or(guesses.len()),
        is_hint: old
            .index
            .and_then(|index| guesses.get(index))
            .is_some_and(|guess| guess.hint),
    };
    let last_played_at = fixed.ended_at.or(fixed.round.started_at);
    let last_played_on = last_played_at
        .and_then(|time| Timestamp::from_millisecond(time).ok())
        .map(|time| Offset::UTC.to_datetime(time).date());
    let id = PlayId {
        player_id: day.player_id.clone(),
        game: game.name.into(),
        day: day.date.to_string(),
    };
    Ok(PlayRow {
        requests: serde_json::to_string(&Vec::from_iter(moves.into_iter().map(remembered)))?,
        last_played_on,
        ..PlayRow::of(id, &fixed)?
    })
}

fn round_key(game: GameVariant, day: &PlayedDay) -> String {
    format!("{}:daily:{}:{}", game.name, day.player_id, day.date)
}
