/// A parameter or a cell. PostgreSQL needs to know the type of a NULL.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Int(Option<i64>),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

macro_rules! values {
    ($($type:ty => |$value:ident| $convert:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $convert
            }
        }
    )*};
}

values! {
    i64 => |value| Self::Int(Some(value)),
    u32 => |value| Self::Int(Some(value.into())),
    bool => |value| Self::Int(Some(value.into())),
    Option<i64> => |value| Self::Int(value),
    String => |value| Self::Text(Some(value)),
    &String => |value| Self::Text(Some(value.clone())),
    &str => |value| Self::Text(Some(value.into())),
    Option<String> => |value| Self::Text(value),
    Option<&str> => |value| Self::Text(value.map(Into::into)),
    jiff::civil::Date => |value| Self::Text(Some(value.to_string())),
    Option<jiff::civil::Date> => |value| Self::Text(value.map(|day| day.to_string())),
    Vec<u8> => |value| Self::Bytes(value),
}
