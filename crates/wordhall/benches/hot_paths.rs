//! `cargo bench --bench hot_paths`: replay, lex rank and the vector scan, with no network and no
//! store.

#![allow(clippy::unwrap_used)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use wordhall_dictionary::Edition;
use wordhall_packs::vectors::scan;
use wordhall_rules::snake::{Challenge, Word};

const HISTORY: [&str; 12] = [
    "cat", "fish", "mango", "object", "wax", "zone", "kitchen", "yes", "point", "magnet", "hymn",
    "above",
];

fn words(criterion: &mut Criterion) {
    let pack =
        wordhall_dictionary::load_packs("no installed packs".as_ref()).unwrap()["en"].clone();
    let edition = Edition::new(pack.clone(), Vec::new());
    let start = Challenge::new(1);
    criterion.bench_function("replay of 12 words with their look-ups", |bencher| {
        bencher.iter(|| {
            let mut game = start.clone();
            black_box(HISTORY)
                .map(|typed| game.play(&edition.look_up_briefly(typed).into()).unwrap())
        });
    });

    let mut spellings = pack
        .words()
        .map(|word| word.spelling)
        .step_by(37)
        .collect::<Vec<_>>()
        .into_iter()
        .cycle();
    criterion.bench_function("lex rank", |bencher| {
        bencher.iter(|| edition.look_up(spellings.next().unwrap()).lex_rank)
    });

    let dictionary: Vec<Word> = pack
        .words()
        .map(|word| edition.look_up(word.spelling).into())
        .collect();
    criterion.bench_function("best word of a turn", |bencher| {
        bencher.iter(|| start.best_word(black_box(&dictionary)))
    });
}

fn vectors(criterion: &mut Criterion) {
    let pack = wordhall_similarity_proxy::shipped_pack("vi")
        .unwrap()
        .unwrap();
    let mut rows = (0..pack.common).step_by(37).cycle();
    criterion.bench_function("100 nearest words", |bencher| {
        bencher.iter(|| pack.nearest(rows.next().unwrap(), 100))
    });

    // The size of a pack, which a cache may hold, and of a million words, which none does.
    for count in [43_000, 1_000_000] {
        let rows = vec![3; count * 256];
        let mut group = criterion.benchmark_group(format!("{count} rows of 256"));
        group
            .throughput(Throughput::Bytes(rows.len() as u64))
            .sample_size(20);
        group.bench_function("scan", |bencher| {
            bencher.iter(|| scan::dot_each(&rows[..256], black_box(&rows)))
        });
        // The C library's comparison is as fast as this machine can read.
        let (first, second) = rows.split_at(rows.len() / 2);
        group.bench_function("memory bandwidth", |bencher| {
            bencher.iter(|| black_box(first) == black_box(second))
        });
    }
}

criterion_group!(benches, words, vectors);
criterion_main!(benches);
