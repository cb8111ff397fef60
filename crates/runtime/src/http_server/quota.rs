use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Address;

/// Bounds how many of something each address holds open.
#[derive(Clone)]
pub struct AddressQuota {
    each: usize,
    held: Arc<Mutex<HashMap<Address, usize>>>,
}

/// Counted until it is dropped.
pub struct QuotaPermit(AddressQuota, Address);

impl AddressQuota {
    pub fn new(each: usize) -> Self {
        Self {
            each,
            held: Arc::default(),
        }
    }

    pub fn take(&self, address: Address) -> Option<QuotaPermit> {
        let mut held = self.held.lock();
        let own = held.entry(address).or_default();
        if *own >= self.each {
            return None;
        }
        *own += 1;
        Some(QuotaPermit(self.clone(), address))
    }
}

impl Drop for QuotaPermit {
    fn drop(&mut self) {
        let mut held = self.0.held.lock();
        if let Some(own) = held.remove(&self.1).filter(|&own| own > 1) {
            held.insert(self.1, own - 1);
        }
    }
}
