//! A bounded store for things that are slow to make and quick to use.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::RwLock;

/// Keeps at most `capacity` values, and starts afresh when it is full.
pub(super) struct Cache<K, V> {
    entries: RwLock<BTreeMap<K, Arc<V>>>,
    capacity: usize,
}

impl<K: Ord, V> Cache<K, V> {
    pub(super) const fn new(capacity: usize) -> Self {
        Self { entries: RwLock::new(BTreeMap::new()), capacity }
    }

    /// No lock is held while `make` runs, so it may use the cache too.
    pub(super) fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(value) = self.entries.read().get(&key) {
            return Arc::clone(value);
        }
        let value = Arc::new(make());
        let mut entries = self.entries.write();
        if entries.len() >= self.capacity {
            entries.clear();
        }
        entries.insert(key, Arc::clone(&value));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_values_until_it_is_full() {
        let cache = Cache::new(2);
        cache.get(1, || "first");
        cache.get(2, || "second");
        assert_eq!(*cache.get(1, || "again"), "first");
        cache.get(3, || "third");
        assert_eq!(*cache.get(1, || "again"), "again");
    }
}
