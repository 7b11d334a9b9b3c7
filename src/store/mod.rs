//! Every SQL statement, and the way between rows and types.

mod blocks;
mod bot;
mod challenges;
mod clock;
mod columns;
mod computer;
mod daily_puzzles;
mod deadlines;
mod drafts;
mod games;
mod insert;
mod jobs;
mod leagues;
mod lines;
mod listings;
mod live_messages;
mod lock;
mod maintenance;
mod open;
mod people;
mod puzzles;
mod query_plans;
mod ratings;
mod reviews;
mod servers;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Sqlite, SqliteConnection, SqlitePool};

pub(crate) use challenges::NewChallenge;
pub(crate) use clock::StoredClock;
pub(crate) use deadlines::UntoldClock;
pub(crate) use games::StoredGame;
pub(crate) use jobs::{BULK_A_SECOND, DueJob, Job, JobKind, Task};
pub(crate) use live_messages::{LiveMessage, Owner, Role};
use lock::LockFile;
pub(crate) use maintenance::{Findings, Inspection};
pub(crate) use people::Profile;
pub(crate) use servers::Presence;

use crate::play::IdFloor;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// The database is full, locked or unreadable, which may pass.
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
    /// One stored thing makes no sense, which will not pass.
    #[error("damaged data: {0}")]
    Damaged(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::ColumnDecode { .. } => Self::Damaged(error.to_string()),
            _ => Self::Database(error),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Logs and leaves out a damaged thing, so that it takes nothing else with it.
pub(crate) fn unless_damaged<T>(loaded: Result<T>) -> Result<Option<T>> {
    match loaded {
        Err(error @ StoreError::Damaged(_)) => {
            tracing::error!("{error}; nothing else is affected; run `hivebot check`");
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Reads a row of the form `R` as the thing that it stores.
fn read<R, T>(row: &SqliteRow) -> Result<T>
where
    R: for<'r> FromRow<'r, SqliteRow> + TryInto<T, Error = StoreError>,
{
    R::from_row(row)?.try_into()
}

/// Reads a list, from which a damaged row is left out rather than spoiling the rest.
fn undamaged<R, T>(rows: &[SqliteRow]) -> Vec<T>
where
    R: for<'r> FromRow<'r, SqliteRow> + TryInto<T, Error = StoreError>,
{
    rows.iter().filter_map(|row| unless_damaged(read::<R, T>(row)).ok()?).collect()
}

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

/// A connection that can read.
pub(crate) struct Db(Handle);

enum Handle {
    Reader(PoolConnection<Sqlite>),
    Writer(sqlx::Transaction<'static, Sqlite>),
}

impl Db {
    fn sql(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Handle::Reader(connection) => connection,
            Handle::Writer(transaction) => transaction,
        }
    }
}

/// A connection that can also write.
pub(crate) struct Transaction(Db);

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        if let Handle::Writer(transaction) = self.0.0 {
            transaction.commit().await?;
        }
        Ok(())
    }
}

impl Deref for Transaction {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}
