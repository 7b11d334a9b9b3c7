//! Work that costs much more than a move. People take turns at it, and quick work never waits for slow.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::engine::Thinker;
use crate::play::UserId;
use crate::workers::{Priority, Workers, cores};

const MOST_THREADS: usize = 4;
/// No quick search fills more.
const QUICK_TABLE_MIB: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Workload {
    /// Under a second: most of the computer's moves, hints, puzzles, and reading a game.
    Quick,
    /// Moves at the top level, and reviews.
    LongSearch,
    Animation,
}

type Turn = tokio::sync::Mutex<()>;

type Turns = HashMap<(Workload, Option<UserId>), Weak<Turn>>;

pub(super) struct SlowWork {
    quick: Workers<Thinker>,
    long_search: Workers<Thinker>,
    animation: Workers<Thinker>,
    /// A person's work joins a queue only once their last has left it. `None` is the bot's own work.
    turns: Mutex<Turns>,
    stop: Arc<AtomicBool>,
}

impl SlowWork {
    /// Each kind of search takes half of the cores. The long ones' tables share the memory.
    pub fn new(memory_mib: usize) -> Self {
        let threads = (cores() / 2).min(memory_mib).clamp(1, MOST_THREADS);
        let workers =
            |threads, priority, mib| Workers::new(threads, priority, move || Thinker::new(mib));
        Self {
            quick: workers(threads, Priority::Low, QUICK_TABLE_MIB),
            long_search: workers(threads, Priority::Lowest, memory_mib / threads),
            animation: workers(1, Priority::Lowest, 0),
            turns: Mutex::default(),
            stop: Arc::default(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        workload: Workload,
        user: Option<UserId>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        self.run_in_turn(workload, user, |_| work()).await
    }

    /// `None` if the search was cut short by [`Self::stop`].
    pub async fn search<T: Send + 'static>(
        &self,
        workload: Workload,
        user: Option<UserId>,
        work: impl FnOnce(&mut Thinker, &AtomicBool) -> T + Send + 'static,
    ) -> Option<T> {
        let stop = Arc::clone(&self.stop);
        let found = self.run_in_turn(workload, user, move |thinker| work(thinker, &stop)).await;
        (!self.stop.load(Ordering::Relaxed)).then_some(found)
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn count_waiting(&self, workload: Workload, user: UserId) -> usize {
        Arc::strong_count(&self.turn(workload, Some(user))) - 1
    }

    async fn run_in_turn<T: Send + 'static>(
        &self,
        workload: Workload,
        user: Option<UserId>,
        work: impl FnOnce(&mut Thinker) -> T + Send + 'static,
    ) -> T {
        let workers = match workload {
            Workload::Quick => &self.quick,
            Workload::LongSearch => &self.long_search,
            Workload::Animation => &self.animation,
        };
        let turn = self.turn(workload, user);
        let _turn = turn.lock().await;
        workers.run(work).await
    }

    /// All of that person's waiting work holds it.
    fn turn(&self, workload: Workload, user: Option<UserId>) -> Arc<Turn> {
        let mut turns = self.turns.lock();
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(&(workload, user)).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert((workload, user), Arc::downgrade(&turn));
        turn
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_second_person_waits_for_one_piece_of_the_first_ones_work_and_quick_work_for_none() {
        let (pool, (done, order)) = (SlowWork::new(1), mpsc::channel());
        let (release, released) = mpsc::channel();
        let first = pool.run(Workload::LongSearch, Some(UserId(1)), move || released.recv());
        let [a, b, c, d] = [1, 1, 1, 2].map(|user| {
            let done = done.clone();
            pool.run(Workload::LongSearch, Some(UserId(user)), move || done.send(user))
        });
        let quick = pool.run(Workload::Quick, Some(UserId(1)), move || release.send(()));
        let _ = tokio::join!(biased; first, a, b, c, d, quick);
        assert_eq!(Vec::from_iter(order.try_iter()), [2, 1, 1, 1]);
    }

    #[tokio::test]
    async fn a_stopped_search_has_no_result() {
        let pool = SlowWork::new(1);
        assert_eq!(pool.search(Workload::Quick, None, |_, _| 7).await, Some(7));
        pool.stop();
        assert_eq!(pool.search(Workload::Quick, None, |_, _| 7).await, None);
    }
}
