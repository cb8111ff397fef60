//! The contest of points. A player's points for a day follow from their results and that day's scales
//! alone, so giving them is safe to repeat, in any order and on any replica.

mod award;
mod closing;

pub use award::refresh_players;
pub use closing::{is_counting, is_settled, start};
