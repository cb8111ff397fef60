use serde::Serialize;
use serde::de::DeserializeOwned;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;

/// A key's JSON as it was read.
pub struct StoredValue {
    key: String,
    json: Option<String>,
}

impl StoredValue {
    pub fn new(key: String, json: Option<String>) -> Self {
        Self { key, json }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(self.json.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Adds the change to `commit`, if it is one, on condition that nobody else changed the key.
    pub fn replace(
        &self,
        commit: Commit,
        value: Option<&impl Serialize>,
        expires_at: Option<i64>,
    ) -> Result<Commit> {
        let json = value.map(serde_json::to_string).transpose()?;
        if json == self.json {
            return Ok(commit);
        }
        let commit = commit.expect(&self.key, self.json.as_deref());
        Ok(match json {
            Some(json) => commit.put(&self.key, json, expires_at),
            None => commit.delete(&self.key),
        })
    }
}
