//! Three bits a dimension, for words that are only ever guessed. A row keeps a cosine of about 0.98
//! with its bytes, provided that all dimensions vary alike.

const BITS: usize = 3;
const LEVELS: i32 = 1 << BITS;
/// Eight values fill three bytes.
const GROUP: usize = 8;
/// The step that loses least of a normal distribution, in standard deviations.
const STEP: f32 = 0.586;

pub(super) fn packed_length(stride: usize) -> usize {
    stride / GROUP * BITS
}

pub(super) fn pack(row: &[u8]) -> Vec<u8> {
    let values = Vec::from_iter(row.iter().map(|&byte| f32::from(byte as i8)));
    let variance = values.iter().map(|value| value * value).sum::<f32>() / values.len() as f32;
    let step = STEP * variance.sqrt();
    let mut packed = Vec::new();
    for group in values.chunks(GROUP) {
        let mut bits = 0;
        for (place, value) in group.iter().enumerate() {
            let level = (value / step).floor() as i32 + LEVELS / 2;
            bits |= level.clamp(0, LEVELS - 1) << (place * BITS);
        }
        packed.extend(&bits.to_le_bytes()[..BITS]);
    }
    packed
}

pub(super) fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut row = Vec::with_capacity(packed.len() / BITS * GROUP);
    for &[low, middle, high] in packed.as_chunks().0 {
        let bits = i32::from_le_bytes([low, middle, high, 0]);
        for place in 0..GROUP {
            let level = (bits >> (place * BITS)) & (LEVELS - 1);
            row.push((2 * level - (LEVELS - 1)) as u8);
        }
    }
    row
}
