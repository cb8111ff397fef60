use crate::access::v1::CreateKeyRequest;

impl CreateKeyRequest {
    /// As the audit log shows it.
    pub fn subject(&self) -> String {
        let scopes = Vec::from_iter(self.scopes().map(|scope| format!("{scope:?}")));
        format!("{}: {}", self.name, scopes.join(", "))
    }
}
