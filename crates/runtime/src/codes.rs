//! Codes that people copy and type.

/// Crockford's base 32, which has no letters that look alike.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A code for people to copy, in groups of four characters that hold 20 bits each.
pub fn random_code(groups: usize) -> String {
    from_bytes(&Vec::from_iter((0..4 * groups).map(|_| rand::random())))
}

pub(crate) fn from_bytes(bytes: &[u8]) -> String {
    let character = |&byte: &u8| char::from(CODE_ALPHABET[usize::from(byte % 32)]);
    let groups = bytes
        .chunks(4)
        .map(|group| String::from_iter(group.iter().map(character)));
    Vec::from_iter(groups).join("-")
}

/// A [`random_code`] as it was issued, whatever case, spacing and look-alikes it was typed with.
pub fn normalize_code(typed: &str) -> String {
    let mend = |c: char| match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let characters: Vec<char> = typed
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(mend)
        .take(64)
        .collect();
    characters
        .chunks(4)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("-")
}
