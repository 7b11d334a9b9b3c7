//! Threads that take computation off the async ones.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use parking_lot::Mutex;
use tokio::sync::oneshot;

type Closure<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Closure is done in the order of asking. Each thread has an `S` of its own, and ends with the last
/// clone of this.
pub(crate) struct Workers<S = ()>(Sender<Closure<S>>);

/// How soon a thread gets a core that others want too.
#[derive(Clone, Copy)]
pub(crate) enum Priority {
    Usual,
    Low,
    Lowest,
}

impl<S: 'static> Workers<S> {
    pub fn new(
        threads: usize,
        priority: Priority,
        state: impl Fn() -> S + Clone + Send + 'static,
    ) -> Self {
        let (queue, asked) = channel();
        let asked = Arc::new(Mutex::new(asked));
        for _ in 0..threads {
            let (asked, state) = (Arc::clone(&asked), state.clone());
            std::thread::spawn(move || serve(&asked, priority, state()));
        }
        Self(queue)
    }

    /// A panic in `work` becomes the caller's own.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> T {
        let (done, result) = oneshot::channel();
        let work =
            move |state: &mut S| drop(done.send(catch_unwind(AssertUnwindSafe(|| work(state)))));
        self.0.send(Box::new(work)).expect("the threads last as long as their queue");
        result
            .await
            .expect("all work that is queued is done")
            .unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl<S> Clone for Workers<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

fn serve<S>(asked: &Mutex<Receiver<Closure<S>>>, priority: Priority, mut state: S) {
    lower_to(priority);
    let next = || asked.lock().recv();
    while let Ok(work) = next() {
        work(&mut state);
    }
}

/// Only on Linux does niceness apply to a single thread.
fn lower_to(priority: Priority) {
    let niceness = match priority {
        Priority::Usual => return,
        Priority::Low => 10,
        Priority::Lowest => 19,
    };
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!("a thread keeps the usual priority: {error}");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_spoils_only_its_own_work() {
        let workers = Workers::new(1, Priority::Usual, || 7);
        let same = workers.clone();
        let panicked = tokio::spawn(async move { same.run::<()>(|_| panic!("on purpose")).await });
        assert!(panicked.await.is_err_and(|error| error.is_panic()));
        assert_eq!(workers.run(|state| *state).await, 7);
    }
}
