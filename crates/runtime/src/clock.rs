use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

/// The only source of the time of day, in milliseconds since the Unix epoch.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> i64 + Send + Sync>);

impl Clock {
    pub fn new(read: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self(Arc::new(read))
    }

    pub fn system() -> Self {
        Self::new(system_time)
    }

    /// Stands at the RFC 3339 time in a file, so that tests can move several processes through days
    /// at once.
    pub fn from_file(path: PathBuf) -> anyhow::Result<Self> {
        let read = move || {
            anyhow::Ok(
                std::fs::read_to_string(&path)?
                    .trim()
                    .parse::<Timestamp>()?
                    .as_millisecond(),
            )
        };
        let first = read()?;
        Ok(Self::new(move || read().unwrap_or(first)))
    }

    pub fn now(&self) -> i64 {
        self.0()
    }
}

#[allow(clippy::disallowed_methods)]
fn system_time() -> i64 {
    Timestamp::now().as_millisecond()
}
