//! Words as people type them, and the words that an operator adds.

use std::collections::HashSet;

use wordhall_packs::VectorPack;
use wordhall_packs::language::COMMON_LEVEL;
use wordhall_packs::vectors::Class;
use wordhall_text::{Orthography, vietnamese};

use crate::support::words::{ENGLISH, ENGLISH_VECTORS, VIETNAMESE};
use crate::support::*;

in_both_profiles!(
    a_form_of_the_target_wins,
    an_unknown_word_is_offered_what_was_meant,
    hints_narrow_the_search_until_no_word_is_nearer,
    a_refused_word_is_listed_and_counts_once_allowed,
);

async fn guess(player: &Player, game: &str, word: &str) -> Value {
    let path = format!("/api/{game}/guess");
    player.post(&path, json!({ "word": word })).await.ok()
}

async fn player_with_target(hall: &Hall, game: &str, target: &str) -> Player {
    let player = hall.player("Lan").await;
    hall.seed_rounds(game, &[&player.id], target);
    player
}

async fn a_form_of_the_target_wins(profile: Profile) {
    let hall = Hall::start(profile).await;
    for (game, typed, target) in [
        ("semantle", "bees", "bee"),
        ("semantle", "shoes", "shoe"),
        ("semantle", "teeth", "tooth"),
        ("semantle", "leaves", "leaf"),
        ("semantle", "leaves", "leave"),
        ("semantle", "running", "run"),
        ("semantle", "rolling pins", "rolling pin"),
        ("semantle", "ice-cream", "ice cream"),
        ("doantu", "ngọn núi", "núi"),
        ("doantu", "lá cờ", "cờ"),
        ("doantu", "cơn mưa", "mưa"),
        ("doantu", "ôtô", "ô tô"),
    ] {
        let player = player_with_target(&hall, game, target).await;
        assert_eq!(
            guess(&player, game, typed).await["outcome"],
            "solved",
            "{typed}"
        );
    }
    let player = player_with_target(&hall, "semantle", "new").await;
    assert_eq!(
        guess(&player, "semantle", "news").await["outcome"],
        "scored"
    );

    let history = json!({"challengeId": format!("{TODAY}-vi"), "language": "vi", "wordHistory": ["con mèo", "ngọn núi"], "initials": "L"});
    player.post("/api/challenge/submit", history).await.ok();
}

async fn an_unknown_word_is_offered_what_was_meant(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = player_with_target(&hall, "doantu", "núi").await;
    for (typed, meant) in [
        ("con cho", "con chó"),
        ("con meo", "con mèo"),
        ("con đuờng", "con đường"),
        ("rất nhậu", "nhậu"),
        ("bệnh viện kia", "bệnh viện"),
        ("bệnh việm", "bệnh viện"),
    ] {
        // A reply goes without suggestions that take too long, as they may on a busy machine.
        eventually(&format!("{typed} brings {meant} first"), async || {
            guess(&player, "doantu", typed).await["suggestions"][0] == meant
        })
        .await;
    }
}

async fn hints_narrow_the_search_until_no_word_is_nearer(profile: Profile) {
    let hall = Hall::start(profile).await;
    let hint =
        async |player: &Player, game| player.post(&format!("/api/{game}/hint"), json!({})).await;
    for target in ["ba lô", "bác sĩ", "mùa hè", "đắng"] {
        let player = player_with_target(&hall, "doantu", target).await;
        let first = hint(&player, "doantu").await.ok()["hint"]["word"].take();
        assert!(
            !["đồ dùng", "đồ vật", "người", "thời gian", "tính chất"]
                .map(Value::from)
                .contains(&first)
        );
    }

    // An editor's own word, about which nothing was written.
    let player = player_with_target(&hall, "semantle", "sourdough").await;
    assert!(hint(&player, "semantle").await.ok()["hint"]["rank"].as_u64() <= Some(5));

    // A lucky guess is nearer than every word that was written down for this target.
    let pack = &*ENGLISH_VECTORS;
    let (target, lucky) = pack
        .targets()
        .iter()
        .find_map(|target| {
            let nearest = pack.nearest(target.row, 6);
            let is_unlinked = |&(row, _): &(usize, f32)| target.linked_rows().all(|it| it != row);
            nearest
                .iter()
                .all(is_unlinked)
                .then(|| (target.row, nearest[5].0))
        })
        .unwrap();
    let player = player_with_target(&hall, "semantle", pack.spelling(target)).await;
    guess(&player, "semantle", pack.spelling(lucky)).await;
    assert!(hint(&player, "semantle").await.ok()["hint"]["rank"].as_u64() < Some(6));
}

async fn a_refused_word_is_listed_and_counts_once_allowed(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles", "stats"]);
    let player = player_with_target(&hall, "doantu", "mèo").await;
    for _ in 0..30 {
        assert_eq!(
            guess(&player, "doantu", "hoàng miu").await["outcome"],
            "not_in_vocabulary"
        );
    }
    let listed = editor
        .get("/api/admin/stats/unknown-words?language=vi")
        .await
        .ok();
    assert_eq!(listed["words"], json!([{"word": "hoàng miu", "count": 30}]));

    let allow = async |like: Option<&str>| {
        let body = json!({"language": "vi", "words": ["hoàng miu"], "like": like});
        editor.post("/api/admin/words/allowed", body).await
    };
    let reach = allow(None).await.ok()["reach"][0].take();
    assert_eq!(reach["needsLike"], json!(["doantu", "doantu-daily"]));
    allow(Some("xqzzy")).await.refused(400, "invalid_word");
    assert_eq!(
        allow(Some("con mèo")).await.ok()["reach"][0],
        json!({"word": "hoàng miu", "now": ["duel", "noitu", "doantu"], "later": ["challenge", "doantu-daily"], "needsLike": []})
    );
    let scored = guess(&player, "doantu", "hoàng miu").await;
    assert_eq!(scored["outcome"], "scored");
    assert_eq!(
        pick(&scored["guess"], ["position", "sameMeaning"]),
        json!([1, true])
    );
    assert_eq!(
        player.daily("doantu", "hoàng miu").await["outcome"],
        "not_in_vocabulary"
    );

    hall.command(&["words", "allow", "xqzzy", "--like", "puzzle"])
        .ok();
    assert_eq!(
        guess(&player, "semantle", "xqzzy").await["outcome"],
        "scored"
    );
    let duel = player
        .post("/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    let path = format!("/api/duels/{}/words", duel["duelId"].as_str().unwrap());
    player
        .post(&path, json!({"turn": duel["turn"], "word": "xqzzy"}))
        .await
        .ok();
    hall.close_today();
    assert_eq!(
        player.daily("doantu", "hoàng miu").await["outcome"],
        "scored"
    );
}

/// By the rules of spelling, which know nothing of the builder's sources.
fn regular_forms(word: &str) -> Vec<String> {
    let ends_in_consonant_y = |stem: &&str| !stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    if let Some(stem) = word.strip_suffix('y').filter(ends_in_consonant_y) {
        vec![format!("{stem}ies"), format!("{stem}ied")]
    } else if ["s", "x", "z", "ch", "sh"]
        .iter()
        .any(|end| word.ends_with(end))
    {
        vec![
            format!("{word}es"),
            format!("{word}ed"),
            format!("{word}ing"),
        ]
    } else if let Some(stem) = word.strip_suffix('e').filter(ends_in_consonant_y) {
        vec![format!("{word}s"), format!("{word}d"), format!("{stem}ing")]
    } else {
        vec![format!("{word}s")]
    }
}

#[test]
fn every_regular_form_of_a_target_or_a_common_word_wins_for_it() {
    let pack = &*ENGLISH_VECTORS;
    // Words of their own, such as `odds`, and forms of another word: `suited` is not from `suite`.
    let look_alikes =
        HashSet::<&str>::from_iter(include_str!("look-alikes.txt").split_whitespace());
    let mut checked = 0;
    let mut faults = Vec::new();
    for row in 0..pack.word_count() {
        let is_meant = row < pack.common || pack.class(row) == Class::Target;
        if !is_meant || pack.class(row) == Class::Function {
            continue;
        }
        for form in regular_forms(pack.spelling(row)) {
            if ENGLISH.find(&form).is_some() && !look_alikes.contains(&*form) {
                checked += 1;
                if pack.find_guess(&form, row) != Some(row) {
                    faults.push(form);
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(checked > 12_000, "{checked}");
}

#[test]
fn an_odd_form_of_a_common_word_is_not_common() {
    let is_common = |word| ENGLISH.find(word).unwrap().facts.level <= COMMON_LEVEL;
    assert_eq!(
        ["sepulchring", "dieseled", "bluffest", "kites"].map(is_common),
        [false, false, false, true]
    );
}

#[test]
fn every_target_is_won_with_each_of_its_classifiers() {
    let pack: &VectorPack = &VIETNAMESE;
    let mut faults = Vec::new();
    for (classifier, noun) in vietnamese::classified_nouns() {
        let form = format!("{classifier} {noun}");
        if let Some(row) = pack
            .find(noun)
            .filter(|&row| pack.class(row) == Class::Target)
            && pack.find_guess(&form, row) != Some(row)
        {
            faults.push(form);
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn few_two_syllable_words_end_in_a_dead_end() {
    let packs = wordhall_dictionary::load_packs("".as_ref()).unwrap();
    let keys = packs["vi"]
        .words()
        .map(|word| Orthography::Vietnamese.key(word.spelling).into_owned());
    let keys = Vec::from_iter(keys.filter(|key| key.matches(' ').count() == 1));
    let pairs = Vec::from_iter(keys.iter().filter_map(|key| key.split_once(' ')));
    let starts = HashSet::<&str>::from_iter(pairs.iter().map(|&(first, _)| first));
    let dead_ends = pairs
        .iter()
        .filter(|(_, last)| !starts.contains(last))
        .count();
    assert!(pairs.len() >= 50_000, "{}", pairs.len());
    assert!(
        dead_ends * 100 <= pairs.len() * 6,
        "{dead_ends} of {}",
        pairs.len()
    );
}
