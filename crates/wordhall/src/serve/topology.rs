//! Which services run in this process, and how it reaches the others.

use anyhow::{Context, bail};
use wordhall_runtime::rpc::Network;
use wordhall_runtime::{Secret, ServiceName};

use crate::settings::Peers;

/// A service that is named runs here even if it has a URL, so that every process can share one list
/// of them.
pub fn services_here(named: &[ServiceName], peers: &Peers) -> anyhow::Result<Vec<ServiceName>> {
    let is_here = |service: &ServiceName| {
        if named.is_empty() {
            peers.url_of(*service).is_none()
        } else {
            named.contains(service)
        }
    };
    let here: Vec<_> = ServiceName::ALL.into_iter().filter(is_here).collect();
    for caller in &here {
        let missing = caller
            .calls()
            .iter()
            .filter(|called| !is_here(called) && peers.url_of(**called).is_none());
        let variables: Vec<_> = missing.map(|called| called.url_variable()).collect();
        if !variables.is_empty() {
            bail!(
                "{caller} calls services that do not run here; name them too, or set {}",
                variables.join(", ")
            );
        }
    }
    Ok(here)
}

pub fn network(here: &[ServiceName], peers: &Peers, secret: &Secret) -> anyhow::Result<Network> {
    let is_called = |service: &ServiceName| {
        here.iter().any(|caller| {
            caller.calls().contains(service)
                || (caller.may_call().contains(service) && peers.url_of(*service).is_some())
        })
    };
    let elsewhere = ServiceName::ALL
        .into_iter()
        .filter(|service| !here.contains(service) && is_called(service));
    let dial = |service: ServiceName| {
        let replicas = peers.dial(peers.url_of(service).unwrap_or_default(), secret);
        Ok((
            service,
            replicas.with_context(|| format!("cannot use {}", service.url_variable()))?,
        ))
    };
    Ok(Network::new(
        here,
        elsewhere.map(dial).collect::<anyhow::Result<_>>()?,
    ))
}
