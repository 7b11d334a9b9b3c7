//! Cutting a search short from another thread.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

/// Shared by a session and whoever may interrupt it.
#[derive(Default)]
pub(crate) struct Interrupt {
    is_searching: AtomicBool,
    stop: AtomicBool,
}

impl Interrupt {
    /// Makes the search answer with its best move so far. `false` if none is running.
    pub fn stop_search(&self) -> bool {
        let is_searching = self.is_searching.load(SeqCst);
        self.stop.store(true, SeqCst);
        is_searching
    }

    /// Runs a search, which must end soon after its flag is set.
    pub(super) fn search<T>(&self, search: impl FnOnce(&AtomicBool) -> T) -> T {
        self.stop.store(false, SeqCst);
        self.is_searching.store(true, SeqCst);
        let found = search(&self.stop);
        self.is_searching.store(false, SeqCst);
        found
    }
}
