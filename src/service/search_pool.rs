//! The threads that search. Work is done in the order of asking, so everyone takes turns.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{mpsc, oneshot};

use crate::engine::Thinker;

const MOST_THREADS: usize = 4;

type Work = Box<dyn FnOnce(&mut Thinker, &AtomicBool) + Send>;

pub(super) struct SearchPool {
    queue: mpsc::Sender<Work>,
    stop: Arc<AtomicBool>,
    threads: usize,
}

impl SearchPool {
    /// Takes half of the cores, whose tables share the memory.
    pub fn new(memory_mib: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = (cores / 2).min(memory_mib).clamp(1, MOST_THREADS);
        let (queue, asked) = mpsc::channel(1);
        let (asked, stop) = (Arc::new(Mutex::new(asked)), Arc::<AtomicBool>::default());
        for _ in 0..threads {
            let (asked, stop) = (Arc::clone(&asked), Arc::clone(&stop));
            std::thread::spawn(move || serve(&asked, memory_mib / threads, &stop));
        }
        Self { queue, stop, threads }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// `None` if the work panicked, or was cut short by [`Self::stop`].
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Thinker, &AtomicBool) -> T + Send + 'static,
    ) -> Option<T> {
        let (done, result) = oneshot::channel();
        let work: Work = Box::new(move |thinker, stop| drop(done.send(work(thinker, stop))));
        self.queue.send(work).await.ok()?;
        result.await.ok().filter(|_| !self.stop.load(Ordering::Relaxed))
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

fn serve(asked: &Mutex<mpsc::Receiver<Work>>, table_mib: usize, stop: &AtomicBool) {
    // Answers come first. Only on Linux does this apply to a single thread.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!("search keeps the usual priority: {error}");
    }
    let mut thinker = Thinker::new(table_mib);
    let next = || asked.lock().unwrap_or_else(PoisonError::into_inner).blocking_recv();
    while let Some(work) = next().filter(|_| !stop.load(Ordering::Relaxed)) {
        if catch_unwind(AssertUnwindSafe(|| work(&mut thinker, stop))).is_err() {
            thinker = Thinker::new(table_mib);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_spoils_only_its_own_work() {
        let pool = SearchPool::new(1);
        assert_eq!(pool.run::<()>(|_, _| panic!("on purpose")).await, None);
        assert_eq!(pool.run(|_, _| 7).await, Some(7));
        pool.stop();
        assert_eq!(pool.run(|_, _| 7).await, None);
    }
}
