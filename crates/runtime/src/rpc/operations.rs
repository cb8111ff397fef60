use wordhall_proto::operations::v1::operations_service_server::OperationsService;
use wordhall_proto::operations::v1::{ListOutboxRequest, ListOutboxResponse};

use super::Network;
use crate::{Reason, Result, Stores, implement_rpcs, outbox};

pub(super) struct Operations {
    pub stores: Stores,
    pub network: Network,
}

implement_rpcs!(OperationsService for Operations {
    list_outbox(ListOutboxRequest) -> ListOutboxResponse;
});

impl Operations {
    async fn list_outbox(&self, request: ListOutboxRequest) -> Result<ListOutboxResponse> {
        let service = request.service.parse();
        let service = service.map_err(|advice| Reason::InvalidRequest.because(advice))?;
        let called = self.network.called_by(service);
        Ok(ListOutboxResponse {
            entries: outbox::waiting_in(&self.stores, service).await?,
            called_services: called.map(|it| it.to_string()).collect(),
        })
    }
}
