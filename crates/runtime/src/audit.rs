//! Writes an operator's change into the audit log. The entry comes first, so that no change can be
//! made without one.

use wordhall_proto::access::v1::access_service_client::AccessServiceClient;
use wordhall_proto::access::v1::{Progress, RecordActionRequest};

use crate::rpc::Channel;
use crate::{Error, Reason, Result};

pub struct AuditedChange {
    client: AccessServiceClient<Channel>,
    entry: RecordActionRequest,
}

impl AuditedChange {
    /// `players` leads to the players service.
    pub async fn start(
        players: Channel,
        operator: &str,
        action: &str,
        subject: &str,
    ) -> Result<Self> {
        let mut client = AccessServiceClient::new(players);
        let entry = RecordActionRequest {
            id: uuid::Uuid::now_v7().simple().to_string(),
            operator: operator.into(),
            action: action.into(),
            subject: subject.into(),
            progress: Progress::Started.into(),
        };
        client.record_action(entry.clone()).await?;
        Ok(Self { client, entry })
    }

    /// After an outage nobody knows whether the change was made, and its entry stays unconfirmed.
    pub async fn finish(mut self, failure: Option<&Error>) {
        self.entry.set_progress(match failure {
            None => Progress::Done,
            Some(error) if error.reason.is_outage() || error.reason == Reason::Internal => return,
            Some(_) => Progress::Refused,
        });
        let _ = self.client.record_action(self.entry).await;
    }
}
