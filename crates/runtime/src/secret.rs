use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::codes;

/// The instance's secret. Tokens, seeds, the schedule and the internal credential derive from it.
#[derive(Clone)]
pub struct Secret(Hmac<Sha256>);

impl Secret {
    const MIN_LENGTH: usize = 32;

    pub fn new(text: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(
            text.len() >= Self::MIN_LENGTH,
            "it needs at least {} characters; make one with `openssl rand -hex 32`",
            Self::MIN_LENGTH
        );
        Ok(Self(Hmac::new_from_slice(text.as_bytes())?))
    }

    pub fn generate() -> String {
        hex::encode(rand::random::<[u8; 32]>())
    }

    /// Bytes for one `purpose` that tell nothing of those for another.
    pub fn derive(&self, purpose: &str, input: &str) -> [u8; 32] {
        self.0
            .clone()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(input)
            .finalize()
            .into_bytes()
            .into()
    }

    pub fn derive_number(&self, purpose: &str, input: &str) -> u64 {
        self.derive(purpose, input)[..8]
            .iter()
            .fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// An id that is the same for the same input, and that nobody can guess.
    pub fn new_id(&self, purpose: &str, input: &str) -> String {
        let derived = self.derive(purpose, input);
        let id = uuid::Builder::from_random_bytes(std::array::from_fn(|byte| derived[byte]));
        id.into_uuid().to_string()
    }

    /// As [`new_id`](Self::new_id), for people to copy. It holds 60 bits.
    pub fn new_code(&self, purpose: &str, input: &str) -> String {
        codes::from_bytes(&self.derive(purpose, input)[20..])
    }

    /// What services and operators present on gRPC ports.
    pub fn credential(&self) -> String {
        hex::encode(self.derive("internal credential", ""))
    }

    pub fn fingerprint(&self) -> String {
        hex::encode(&self.derive("fingerprint", "")[..16])
    }
}
