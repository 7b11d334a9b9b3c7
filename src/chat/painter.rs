//! Takes drawing off the async threads, a bounded number of pictures at a time.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::File;
use crate::play::Refusal;

/// Long jobs in hand or waiting. Each holds up one of the few requests that can be under way.
const MOST_LONG_JOBS: usize = 8;

#[derive(Clone)]
pub(super) struct Painter {
    easels: Arc<Semaphore>,
    /// For work that takes seconds, so that it holds up no board.
    workshop: Arc<Semaphore>,
    waiting_room: Arc<Semaphore>,
    is_blank: bool,
}

impl Painter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [easels, workshop, waiting_room] =
            [cores, 1, MOST_LONG_JOBS].map(|places| Arc::new(Semaphore::new(places)));
        Self { easels, workshop, waiting_room, is_blank: false }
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
        let bytes = if self.is_blank { Vec::new() } else { run(&self.easels, draw).await };
        File { name: format!("{name}.png"), bytes, description: Some(description) }
    }

    pub async fn at_length<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _seat = self.waiting_room.try_acquire().map_err(|_| Refusal::SearchBusy)?;
        Ok(run(&self.workshop, work).await)
    }
}

/// A panic in `work` becomes the caller's own.
async fn run<T: Send + 'static>(room: &Semaphore, work: impl FnOnce() -> T + Send + 'static) -> T {
    let _permit = room.acquire().await;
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
        let (painter, mut waiting) = (Painter::new(), JoinSet::new());
        let occupied = painter.workshop.acquire().await;
        for painter in vec![painter.clone(); MOST_LONG_JOBS] {
            waiting.spawn(async move { painter.at_length(|| ()).await });
        }
        yield_now().await;
        assert_eq!(painter.at_length(|| ()).await, Err(Refusal::SearchBusy));

        drop(occupied);
        assert_eq!(waiting.join_all().await, [Ok(()); MOST_LONG_JOBS]);
        assert_eq!(painter.at_length(|| ()).await, Ok(()));
    }
}
