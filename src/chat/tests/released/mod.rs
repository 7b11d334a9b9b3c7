//! What a release has promised: stored data and commands go on working, and so do games under way.

mod commands;
mod controls;
mod database;
mod scenario;

use std::collections::{BTreeMap, BTreeSet};

pub use controls::custom_ids;
pub use scenario::use_everything;
use serde::de::DeserializeOwned;

/// The variants of `T`, and of the enums within it, that none of these JSON texts uses.
fn missing_variants<'a, T: DeserializeOwned>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut unused = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
    for text in texts {
        let parts: Vec<_> = text.split('"').collect();
        for quoted in (1..parts.len()).step_by(2) {
            // Given a name that it does not know, serde lists those that it does.
            let mut spoiled = parts.clone();
            spoiled[quoted] = "?";
            let error = serde_json::from_str::<T>(&spoiled.join("\"")).err();
            let error = error.map(|error| error.to_string()).unwrap_or_default();
            let Some(list) = error.strip_prefix("unknown variant `?`") else { continue };
            let all: Vec<_> = list.split('`').skip(1).step_by(2).map(str::to_owned).collect();
            unused
                .entry(all.clone())
                .or_insert_with(|| all.into_iter().collect())
                .remove(parts[quoted]);
        }
    }
    assert!(!unused.is_empty(), "serde no longer lists variants");
    unused.into_values().flatten().collect()
}
