//! Lets writes that arrive together share a commit, so that a busy bot spends its commits on moves.

use parking_lot::Mutex;
use tokio::sync::{MutexGuard, oneshot};

/// Dropping it tells an item's owner that someone else has written the item.
type Receipt = oneshot::Sender<()>;

pub(super) struct Batch<T> {
    waiting: Mutex<Vec<(T, Receipt)>>,
    turn: tokio::sync::Mutex<()>,
}

/// Items to write. Their owners, and the next writer, wait until this is dropped.
pub(super) struct Turn<'a, T> {
    pub items: Vec<T>,
    // Declared before the turn, so that an owner is told before the turn can reach it.
    _receipts: Vec<Receipt>,
    _turn: MutexGuard<'a, ()>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { waiting: Mutex::default(), turn: tokio::sync::Mutex::default() }
    }
}

impl<T> Batch<T> {
    /// Returns all that waits, this item included, or `None` once someone else has written it.
    pub async fn join(&self, item: T) -> Option<Turn<'_, T>> {
        let (receipt, written) = oneshot::channel();
        self.waiting.lock().push((item, receipt));
        tokio::select! {
            biased;
            _ = written => None,
            turn = self.turn.lock() => {
                let (items, receipts) = self.waiting.lock().drain(..).unzip();
                Some(Turn { items, _receipts: receipts, _turn: turn })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::{Pin, pin};
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll<F: Future>(future: Pin<&mut F>) -> Poll<F::Output> {
        future.poll(&mut Context::from_waker(Waker::noop()))
    }

    /// Otherwise each write would let one owner go, and under load they would pile up.
    #[tokio::test]
    async fn whoever_has_been_written_for_leaves_though_more_has_come() {
        let batch = Batch::default();
        let first = batch.join(1).await;
        let [mut second, mut third, mut fourth] =
            [pin!(batch.join(2)), pin!(batch.join(3)), pin!(batch.join(4))];
        assert!(poll(second.as_mut()).is_pending() && poll(third.as_mut()).is_pending());
        drop(first);

        let taken = second.await.unwrap();
        assert_eq!(taken.items, [2, 3]);
        assert!(poll(third.as_mut()).is_pending() && poll(fourth.as_mut()).is_pending());
        drop(taken);
        assert!(third.await.is_none());
        assert_eq!(fourth.await.unwrap().items, [4]);
    }
}
