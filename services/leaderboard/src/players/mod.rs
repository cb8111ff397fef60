//! One player's results as a whole.

mod changes;
mod records;
