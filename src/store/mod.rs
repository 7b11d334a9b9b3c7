//! Every SQL statement, and the way between rows and types.

mod bot;
mod club;
mod columns;
pub(crate) mod file;
mod game_time;
mod games;
mod insert;
mod jobs;
mod moves;
mod notices;
mod people;
mod players;
mod servers;
mod statement;
mod study;
#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};

pub(crate) use columns::{Lane, Role};
pub(crate) use file::Store;
pub(crate) use game_time::StoredClock;
pub(crate) use games::*;
pub(crate) use jobs::{AT_ONCE, BULK_A_SECOND, DueJob, Job, Notice, Task, Work};
pub(crate) use notices::*;
pub(crate) use people::*;
pub(crate) use servers::Presence;
use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection};
use statement::sql;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// The database is full, locked or unreadable, which may pass.
    #[error("the database failed: {0}")]
    Database(#[source] sqlx::Error),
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

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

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
