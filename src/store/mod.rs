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
pub(crate) mod file;
mod games;
mod insert;
mod jobs;
mod leagues;
mod lines;
mod listings;
mod live_messages;
mod people;
mod puzzles;
mod ratings;
mod reviews;
mod servers;

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Sqlite, SqliteConnection};

pub(crate) use challenges::NewChallenge;
pub(crate) use clock::StoredClock;
pub(crate) use deadlines::UntoldClock;
pub(crate) use file::Store;
pub(crate) use games::StoredGame;
pub(crate) use jobs::{BULK_A_SECOND, DueJob, Job, JobKind, Task};
pub(crate) use live_messages::{LiveMessage, Owner, Role};
pub(crate) use people::Profile;
pub(crate) use servers::Presence;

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
