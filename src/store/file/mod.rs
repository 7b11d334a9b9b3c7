//! The database as a file: opening, locking, copying and checking it.

mod connection;
mod copy;
mod erasures;
mod error;
mod inspection;
mod leftover;
mod lock;
mod open;
pub(crate) mod private;
mod query_plans;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

pub(crate) use copy::CopyError;
pub(crate) use erasures::Erasure;
pub(crate) use error::{OpenError, may_pass};
pub(crate) use inspection::{Findings, Inspection, Scope, Totals};
pub(crate) use leftover::{copy_with_log, remove_log};
pub(crate) use lock::LockFile;
pub(crate) use open::path_of;
pub(crate) use watch::{FileWatch, Loss};

use super::{Db, Handle, Result, Transaction};
use crate::play::IdFloor;

/// The database. SQLite has one writer at a time, so writers queue fairly for one connection
/// instead of polling for its lock.
#[derive(Clone)]
pub(crate) struct Store {
    path: Arc<Path>,
    writer: SqlitePool,
    readers: SqlitePool,
    /// Unset in a tool that runs beside the bot.
    owner: Option<Arc<Ownership>>,
}

/// What the one process that owns a database holds.
struct Ownership {
    lock: LockFile,
    /// Open from first to last, so that the write-ahead log stays the same file, and so that the
    /// games can still be read if their file is deleted.
    spare: Mutex<Option<SqliteConnection>>,
}

impl Store {
    pub async fn read(&self) -> Result<Db> {
        Ok(Db(Handle::Reader(self.readers.acquire().await?)))
    }

    /// Nothing lasts until [`Transaction::commit`].
    pub async fn write(&self) -> Result<Transaction> {
        self.begin("PRAGMA synchronous = FULL; BEGIN IMMEDIATE").await
    }

    /// For work that is merely done again if it is lost. Its commit does not wait for the disk, so a
    /// power cut before the next [`Self::write`] can undo it, though a crash of the bot cannot.
    pub async fn write_unsynced(&self) -> Result<Transaction> {
        self.begin("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE").await
    }

    /// A plain BEGIN that reads and then writes fails at once if someone else wrote between.
    async fn begin(&self, statements: &'static str) -> Result<Transaction> {
        Ok(Transaction(Db(Handle::Writer(self.writer.begin_with(statements).await?))))
    }

    /// Moves everything out of the write-ahead log, so that erased rows leave no copy there.
    /// Returns false if a reader, such as a backup, was in the way.
    pub async fn scrub(&self) -> Result<bool> {
        let mut writer = self.writer.acquire().await?;
        // Moves wait meanwhile, so it waits only for readers that are about to finish.
        open::set_lock_wait(&mut writer, open::SCRUB_WAIT).await?;
        let checkpoint = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)");
        let was_blocked = checkpoint.fetch_one(&mut *writer).await;
        open::set_lock_wait(&mut writer, connection::LOCK_WAIT).await?;
        Ok(!was_blocked?)
    }

    /// Whether a run has used this database's name since it was last written, or it is a backup.
    pub fn is_restored(&self, stored: IdFloor) -> bool {
        self.lock().is_some_and(|lock| lock.latest_run() > stored)
    }

    /// Call it once the floor has been committed.
    pub fn note_run(&self, floor: IdFloor) -> Result<()> {
        Ok(self.lock().map_or(Ok(()), |lock| lock.note_run(floor)).map_err(sqlx::Error::Io)?)
    }

    /// Writes this run's floor to the database's own file, so that an older copy put in its place
    /// can be told from it even after a crash.
    pub async fn checkpoint_run(&self) -> Result<()> {
        if let Some(lock) = self.lock()
            && self.scrub().await?
        {
            lock.note_checkpoint(lock.latest_run()).map_err(sqlx::Error::Io)?;
        }
        Ok(())
    }

    fn lock(&self) -> Option<&LockFile> {
        self.owner.as_ref().map(|owner| &owner.lock)
    }

    pub fn is_closed(&self) -> bool {
        self.writer.is_closed()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(spare) = self.take_spare().await {
            // All that matters is committed already.
            let _ = spare.close().await;
        }
    }

    async fn take_spare(&self) -> Option<SqliteConnection> {
        self.owner.as_ref()?.spare.lock().await.take()
    }
}

/// SQLite's write-ahead log (`wal`) or its index (`shm`).
fn side_file(database: &Path, kind: &str) -> PathBuf {
    let mut name = real_path(database).into_os_string();
    name.push(format!("-{kind}"));
    name.into()
}

/// SQLite follows symbolic links before it names its side files.
pub(crate) fn real_path(database: &Path) -> PathBuf {
    let target = database.is_symlink().then(|| database.canonicalize().ok()).flatten();
    target.unwrap_or_else(|| database.into())
}

/// An empty file holds no database.
pub(crate) fn exists(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() > 0)
}
