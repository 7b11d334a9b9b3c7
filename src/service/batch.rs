//! Lets writes that arrive together share a commit, so that a busy bot spends its commits on moves.

use std::sync::{Mutex, PoisonError};

use tokio::sync::MutexGuard;

pub(super) struct Batch<T> {
    waiting: Mutex<Vec<T>>,
    turn: tokio::sync::Mutex<()>,
}

impl<T> Batch<T> {
    pub fn new() -> Self {
        Self { waiting: Mutex::default(), turn: tokio::sync::Mutex::default() }
    }

    pub fn push(&self, item: T) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push(item);
    }

    /// Waits for the writer before, and takes all that is left. The caller keeps the guard until it
    /// has written them, so an empty batch means that its own item is written.
    pub async fn take(&self) -> (MutexGuard<'_, ()>, Vec<T>) {
        let turn = self.turn.lock().await;
        (turn, std::mem::take(&mut *self.waiting.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}
