//! The log of operators' changes.

use wordhall_proto::access::v1::*;
use wordhall_runtime::{Reason, Result, input};

use crate::Access;
use crate::store::audit;

const MAX_TEXT_CHARS: usize = 4000;
/// Sorts after every id that a caller makes.
const END_OF_LOG: &str = "z";

impl Access {
    pub(crate) async fn record_action(
        &self,
        request: RecordActionRequest,
    ) -> Result<RecordActionResponse> {
        let sql = self.context.sql();
        let tidy = |text: &str| {
            text.chars()
                .filter(|c| !c.is_control())
                .take(MAX_TEXT_CHARS)
                .collect()
        };
        let entry = AuditEntry {
            id: input::id("id", &request.id)?.into(),
            at: self.context.now(),
            operator: tidy(&request.operator),
            action: tidy(&request.action),
            subject: tidy(&request.subject),
            is_confirmed: request.progress() == Progress::Done,
        };
        match request.progress() {
            Progress::Started | Progress::Done => audit::save(sql, entry).await?,
            Progress::Refused => audit::withdraw(sql, &entry.id).await?,
            Progress::Unspecified => {
                return Err(Reason::MissingFields.because("progress is required"));
            }
        }
        Ok(RecordActionResponse {})
    }

    pub(crate) async fn list_audit(&self, request: ListAuditRequest) -> Result<ListAuditResponse> {
        let before = request.before.as_deref().unwrap_or(END_OF_LOG);
        Ok(ListAuditResponse {
            entries: audit::newest_before(self.context.sql(), before).await?,
        })
    }
}
