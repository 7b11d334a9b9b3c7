//! Takes drawing off the async threads, a bounded number of pictures at a time.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::File;

#[derive(Clone)]
pub(super) struct Painter {
    easels: Arc<Semaphore>,
    /// For work that takes seconds, so that it holds up no board.
    workshop: Arc<Semaphore>,
}

impl Painter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { easels: Arc::new(Semaphore::new(cores)), workshop: Arc::new(Semaphore::new(1)) }
    }

    pub async fn png(
        &self,
        name: &str,
        description: String,
        draw: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> File {
        let bytes = run(&self.easels, draw).await;
        File { name: format!("{name}.png"), bytes, description: Some(description) }
    }

    pub async fn at_length<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        run(&self.workshop, work).await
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
