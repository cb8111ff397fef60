//! How fields whose Rust type is not their JSON form are written.

use serde::{Serialize, Serializer};

/// An enum, which prost holds as a number.
pub(crate) fn name<Enum: TryFrom<i32> + Default + Serialize, S: Serializer>(
    number: &(impl Copy + Into<Option<i32>>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let number: Option<i32> = (*number).into();
    number
        .and_then(|number| Enum::try_from(number).ok())
        .unwrap_or_default()
        .serialize(serializer)
}

pub(crate) fn names<Enum: TryFrom<i32> + Default + Serialize, S: Serializer>(
    numbers: &[i32],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let values = numbers
        .iter()
        .map(|&number| Enum::try_from(number).unwrap_or_default());
    serializer.collect_seq(values)
}

pub(crate) fn decimal<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}
