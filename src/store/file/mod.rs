//! The database as a file: opening, locking, copying and checking it.

mod erasures;
mod lock;
mod maintenance;
mod open;
mod query_plans;

use std::sync::Arc;

use sqlx::SqlitePool;

use lock::LockFile;
pub(crate) use maintenance::{Findings, Inspection};

use super::{Db, Handle, Result, Transaction};
use crate::play::IdFloor;

/// The database. SQLite has one writer at a time, so writers queue fairly for one connection
/// instead of polling for its lock.
#[derive(Clone)]
pub(crate) struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    /// Unset in a tool that runs beside the bot.
    lock: Option<Arc<LockFile>>,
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
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let was_blocked: bool = checkpoint.fetch_one(&self.writer).await?;
        Ok(!was_blocked)
    }

    /// Whether a run has used this database's name since it was last written, or it is a backup.
    pub fn is_restored(&self, stored: IdFloor) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.latest_run() > stored)
    }

    /// Call it once the floor has been committed.
    pub fn note_run(&self, floor: IdFloor) -> Result<()> {
        Ok(self
            .lock
            .as_ref()
            .map_or(Ok(()), |lock| lock.note_run(floor))
            .map_err(sqlx::Error::Io)?)
    }

    pub fn is_closed(&self) -> bool {
        self.writer.is_closed()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
