//! Takes drawing off the async threads, a bounded number of pictures at a time.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::protocol::File;
use crate::play::Refusal;

/// Slow jobs running or waiting. Each holds up one of the few requests that can be under way.
const MOST_LONG_JOBS: usize = 8;

#[derive(Clone)]
pub(super) struct BlockingPool {
    pictures: Arc<Semaphore>,
    /// For work that takes seconds, so that it holds up no board.
    slow_jobs: Arc<Semaphore>,
    slow_queue: Arc<Semaphore>,
    is_blank: bool,
}

impl BlockingPool {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [pictures, slow_jobs, slow_queue] =
            [cores, 1, MOST_LONG_JOBS].map(|places| Arc::new(Semaphore::new(places)));
        Self { pictures, slow_jobs, slow_queue, is_blank: false }
    }

    /// Leaves every PNG empty, for tests that look only at what is around it.
    #[cfg(test)]
    pub fn blank() -> Self {
        Self { is_blank: true, ..Self::new() }
    }

    pub async fn png(
        &self,
        name: &str,
        description: String,
        draw: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> File {
        let bytes = if self.is_blank { Vec::new() } else { run(&self.pictures, draw).await };
        File { name: format!("{name}.png"), bytes, description: Some(description) }
    }

    pub async fn run_slow<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.slow_queue.try_acquire().map_err(|_| Refusal::SearchBusy)?;
        Ok(run(&self.slow_jobs, work).await)
    }
}

/// A panic in `work` becomes the caller's own.
async fn run<T: Send + 'static>(limit: &Semaphore, work: impl FnOnce() -> T + Send + 'static) -> T {
    let _permit = limit.acquire().await;
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_long_job_is_refused_while_too_many_wait() {
        let (pool, mut waiting) = (BlockingPool::new(), JoinSet::new());
        let occupied = pool.slow_jobs.acquire().await;
        for pool in vec![pool.clone(); MOST_LONG_JOBS] {
            waiting.spawn(async move { pool.run_slow(|| ()).await });
        }
        yield_now().await;
        assert_eq!(pool.run_slow(|| ()).await, Err(Refusal::SearchBusy));

        drop(occupied);
        assert_eq!(waiting.join_all().await, [Ok(()); MOST_LONG_JOBS]);
        assert_eq!(pool.run_slow(|| ()).await, Ok(()));
    }
}
