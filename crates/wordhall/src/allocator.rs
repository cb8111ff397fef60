//! mimalloc, set up for a small server. `.cargo/config.toml` has the setting that is compiled in.
#![allow(unsafe_code)]

use libmimalloc_sys::{mi_option_set_default, mi_option_t};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `mi_option_purge_delay`, for which the crate has no name.
const PURGE_DELAY: mi_option_t = 15;
const PURGE_DELAY_MS: std::ffi::c_long = 10;

/// By default, what is freed waits a second, and on an idle server it waits for good.
pub fn return_memory_promptly() {
    // SAFETY: it sets a number, and `main` calls it before there is a second thread.
    unsafe { mi_option_set_default(PURGE_DELAY, PURGE_DELAY_MS) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_option_is_the_one_that_defaults_to_a_second() {
        // SAFETY: it reads a number, which no test sets.
        let default = unsafe { libmimalloc_sys::mi_option_get(super::PURGE_DELAY) };
        assert_eq!(default, 1000);
    }
}
