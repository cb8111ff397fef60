/// What the operator has decided about boards and webhooks.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// A guest's results stay off the boards until they join.
    pub ranks_only_members: bool,
    /// A flagged result stays off the boards until a moderator passes it.
    pub holds_flagged: bool,
    /// Webhooks may go to loopback and private addresses.
    pub allows_private_webhooks: bool,
}
