//! Dot products of rows of signed bytes, with AVX2 where the processor has it.

/// A row's length is a multiple of this.
pub const LANES: usize = 32;

pub(super) fn dot(left: &[u8], right: &[u8]) -> i32 {
    let mut product = [0];
    portable(left, right, &mut product);
    product[0]
}

/// The dot product of `query` with each row, all of the query's length.
pub fn dot_each(query: &[u8], rows: &[u8]) -> Vec<i32> {
    let mut products = vec![0; rows.len() / query.len()];
    dot_into(query, rows, &mut products);
    products
}

#[allow(unsafe_code)]
fn dot_into(query: &[u8], rows: &[u8], products: &mut [i32]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2(query, rows, products) };
    }
    portable(query, rows, products);
}

/// Compilers vectorise this loop with what every processor of the target has, such as NEON.
pub(crate) fn portable(query: &[u8], rows: &[u8], products: &mut [i32]) {
    for (row, product) in rows.chunks_exact(query.len()).zip(products) {
        *product = query
            .iter()
            .zip(row)
            .map(|(&a, &b)| i32::from(a as i8) * i32::from(b as i8))
            .sum();
    }
}

/// Takes four rows at a time, which share the work on the query. `portable` takes what is left.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[allow(unsafe_code)]
fn avx2(query: &[u8], rows: &[u8], products: &mut [i32]) {
    use std::arch::x86_64::*;

    // SAFETY: the array is as long as the load, which needs no alignment.
    let load = |lanes: &[u8; LANES]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
    // The multiply takes one unsigned side, so the sign moves across. Packs hold no -128, so
    // nothing saturates.
    let add_products = |sums, a, b| {
        let pairs = _mm256_maddubs_epi16(_mm256_abs_epi8(a), _mm256_sign_epi8(b, a));
        _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
    };
    let total = |sums| {
        let halves = _mm_add_epi32(
            _mm256_castsi256_si128(sums),
            _mm256_extracti128_si256::<1>(sums),
        );
        let quarters = _mm_add_epi32(halves, _mm_shuffle_epi32::<0b1110>(halves));
        _mm_cvtsi128_si32(_mm_add_epi32(quarters, _mm_shuffle_epi32::<1>(quarters)))
    };

    let blocks = rows.chunks_exact(4 * query.len());
    let (block_products, last_products) = products.as_chunks_mut::<4>();
    portable(query, blocks.remainder(), last_products);

    let query = query.as_chunks().0;
    for (block, products) in blocks.zip(block_products) {
        let (first, rest) = block.as_chunks().0.split_at(query.len());
        let (second, rest) = rest.split_at(query.len());
        let (third, rest) = rest.split_at(query.len());
        let fourth = &rest[..query.len()];
        let mut sums = [_mm256_setzero_si256(); 4];
        for index in 0..query.len() {
            let lanes = load(&query[index]);
            sums[0] = add_products(sums[0], lanes, load(&first[index]));
            sums[1] = add_products(sums[1], lanes, load(&second[index]));
            sums[2] = add_products(sums[2], lanes, load(&third[index]));
            sums[3] = add_products(sums[3], lanes, load(&fourth[index]));
        }
        *products = [
            total(sums[0]),
            total(sums[1]),
            total(sums[2]),
            total(sums[3]),
        ];
    }
}
