//! Keeping people erased. The database and all its backups hold the same record of erasures, so
//! that whichever is used, on whichever machine, those people are erased from it first.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

use anyhow::Context;

use super::Files;
use super::backups::{Backup, Reason};
use crate::service::Service;
use crate::store::Store;
use crate::store::file::{Erasure, Inspection};

/// What the backups record.
pub(crate) async fn in_backups(files: &Files) -> BTreeSet<Erasure> {
    let mut erasures = BTreeSet::new();
    for backup in files.list_backups() {
        erasures.extend(in_file(&backup.path).await);
    }
    erasures
}

/// A damaged file records none.
pub(super) async fn in_file(path: &Path) -> BTreeSet<Erasure> {
    let Ok(file) = Inspection::open(path).await else { return BTreeSet::new() };
    let erasures = file.erasures().await.unwrap_or_default();
    file.close().await;
    erasures
}

/// Erases everyone whom the database, or `recorded`, says it should not hold. Returns how many.
pub(crate) async fn repeat(
    store: &Store,
    service: &Service,
    recorded: &BTreeSet<Erasure>,
) -> anyhow::Result<usize> {
    let mut tx = store.write().await?;
    tx.add_erasures(recorded).await?;
    let people = tx.people_to_erase().await?;
    tx.commit().await?;
    for &user in &people {
        service.forget(user).await?;
    }
    let mut tx = store.write().await?;
    tx.complete_erasures().await?;
    tx.commit().await?;
    Ok(people.len())
}

/// Gives every backup the database's record. One that fails keeps no other from it.
pub(crate) async fn mark_backups(store: &Store, files: &Files) -> anyhow::Result<()> {
    let erasures = store.read().await?.erasures().await?;
    let mut outcome = Ok(());
    for backup in files.list_backups().iter().filter(|_| !erasures.is_empty()) {
        let marked = mark(backup, &erasures).await;
        // What a restore replaced is often damaged, and then cannot be restored either.
        if backup.reason != Reason::Replaced {
            let name = backup.path.display();
            outcome = outcome.and(marked.with_context(|| {
                format!("cannot note an erasure in {name}; delete it if this lasts")
            }));
        }
    }
    outcome
}

async fn mark(backup: &Backup, erasures: &BTreeSet<Erasure>) -> anyhow::Result<()> {
    let file = Inspection::open(&backup.path).await?;
    let added = file.add_erasures(erasures).await;
    file.close().await;
    if backup.reason == Reason::Upgrade {
        // Its name has no date, so this is what tells its age.
        File::options().write(true).open(&backup.path)?.set_modified(backup.made.into())?;
    }
    Ok(added?)
}
