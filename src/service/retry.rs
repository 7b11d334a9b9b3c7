//! Trying again what has failed in a way that may pass.

use std::time::Duration;

use super::{Error, Service, report};
use crate::backoff::Backoff;
use crate::store::StoreError;

/// Damage does not heal by itself, but the host may mend it.
pub(super) const DAMAGE_BACKOFF: Duration = Duration::from_secs(3600);

/// The job failed in a way that may pass, and is due again after this long at the earliest.
#[derive(Clone, Copy, Debug)]
pub(super) struct TryLater(pub Duration);

impl From<StoreError> for TryLater {
    fn from(error: StoreError) -> Self {
        report(&error);
        Self(if matches!(error, StoreError::Damaged(_)) { DAMAGE_BACKOFF } else { Duration::ZERO })
    }
}

impl From<Error> for TryLater {
    fn from(error: Error) -> Self {
        match error {
            Error::Fault(fault) => fault.into(),
            Error::Refused(refusal) => {
                tracing::error!("a job was refused ({refusal:?}); please report this");
                Self(Duration::ZERO)
            }
        }
    }
}

/// Keeps trying to store how a leased job ended, since giving up would repeat the job. `None`
/// if the bot is stopping.
pub(super) async fn persist<T, F: Future<Output = Result<T, StoreError>>>(
    service: &Service,
    store: impl Fn() -> F,
) -> Option<T> {
    for pause in Backoff::up_to(10).pauses() {
        match store().await {
            Ok(stored) => return Some(stored),
            Err(_) if service.store.is_closed() => break,
            Err(error) => report(&error),
        }
        tokio::time::sleep(pause).await;
    }
    None
}
