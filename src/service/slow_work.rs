//! Work that can take seconds, such as reading a record or making a replay.

use tokio::sync::Semaphore;

use super::{Actor, Service};
use crate::blocking::BlockingPool;
use crate::play::Refusal;

/// Running or waiting. Each holds up one of the few requests that can be under way.
const MOST_QUEUED: usize = 8;

pub(super) struct SlowWork {
    pool: BlockingPool,
    queue: Semaphore,
}

impl SlowWork {
    pub fn new() -> Self {
        Self { pool: BlockingPool::new(1), queue: Semaphore::new(MOST_QUEUED) }
    }
}

impl Service {
    /// Runs `work` where it holds up no board, within the actor's limit on costly requests.
    pub async fn run_slow<T: Send + 'static>(
        &self,
        actor: &Actor,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.throttle(actor)?;
        let _place = self.slow_work.queue.try_acquire().map_err(|_| Refusal::SearchBusy)?;
        Ok(self.slow_work.pool.run(work).await)
    }
}
