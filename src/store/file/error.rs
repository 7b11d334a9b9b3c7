//! Why a database cannot be opened.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;

use super::CopyError;

// SQLite's primary result codes.
const BUSY: u32 = 5;
const READ_ONLY: u32 = 8;
const IO_FAILED: u32 = 10;
const CORRUPT: u32 = 11;
const FULL: u32 = 13;
const NOT_A_DATABASE: u32 = 26;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("DATABASE_URL must name a SQLite file, such as sqlite:hive.db")]
    Url,
    #[error("another hivebot is already using {0}; stop it first")]
    InUse(PathBuf),
    #[error("cannot write to {0}; check that its folder exists and can be written to")]
    Unwritable(PathBuf, #[source] io::Error),
    #[error(
        "{0} was written by a newer hivebot and has been left untouched; \
         upgrade hivebot, or restore a backup"
    )]
    Newer(PathBuf),
    #[error("{0} holds another program's tables and has been left untouched")]
    Foreign(PathBuf),
    #[error("there is no database at {0}; run this in the bot's folder, or set DATABASE_URL")]
    Missing(PathBuf),
    #[error(
        "{0} is an older copy, and {0}-wal may not belong to it, so both have been left untouched; \
         if you copied the database alone, delete {0}-wal; if you copied both, delete {0}.lock"
    )]
    DoubtfulLog(PathBuf),
    #[error("cannot back up to {0} before upgrading the database, so it has been left untouched")]
    Backup(PathBuf, #[source] CopyError),
    #[error("{0} is damaged, or is no SQLite database; `hivebot restore` can put a backup there")]
    Damaged(PathBuf, #[source] sqlx::Error),
    #[error("{0} is read-only; let the bot's user write to it and to its folder")]
    ReadOnly(PathBuf, #[source] sqlx::Error),
    #[error("{0} cannot have a write-ahead log; move it to a local disk")]
    NoWal(PathBuf),
    #[error("cannot open the database {0}")]
    Database(PathBuf, #[source] sqlx::Error),
    #[error("cannot upgrade the database {0}")]
    Migrate(PathBuf, #[source] MigrateError),
}

impl OpenError {
    pub(super) fn of(path: &Path, error: sqlx::Error) -> Self {
        match primary_code(&error) {
            Some(READ_ONLY) => Self::ReadOnly(path.into(), error),
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(path.into(), error),
            _ => Self::Database(path.into(), error),
        }
    }
}

/// Whether an error says that the disk is full or failing, or that the database is locked.
pub(crate) fn may_pass(error: &(dyn Error + 'static)) -> bool {
    if let Some(error) = error.downcast_ref::<io::Error>() {
        return matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
    }
    matches!(error.downcast_ref().and_then(primary_code), Some(BUSY | IO_FAILED | FULL))
}

fn primary_code(error: &sqlx::Error) -> Option<u32> {
    error.as_database_error()?.code()?.parse().ok().map(|extended: u32| extended & 0xff)
}
