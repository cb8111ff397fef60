use wordhall_proto::operations::v1::operations_service_server::OperationsService;
use wordhall_proto::operations::v1::{ListOutboxRequest, ListOutboxResponse};

use crate::{Reason, Result, Stores, implement_rpcs, outbox};

pub(super) struct Operations(pub Stores);

implement_rpcs!(OperationsService for Operations {
    list_outbox(ListOutboxRequest) -> ListOutboxResponse;
});

impl Operations {
    async fn list_outbox(&self, request: ListOutboxRequest) -> Result<ListOutboxResponse> {
        let service = request.service.parse();
        let service = service.map_err(|advice| Reason::InvalidRequest.because(advice))?;
        Ok(ListOutboxResponse {
            entries: outbox::waiting_in(&self.0, service).await?,
        })
    }
}
