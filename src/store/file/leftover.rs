//! A write-ahead log that a crash left, beside a database that has since been replaced. SQLite
//! cannot tell, and would mix the two.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use sqlx::{ConnectOptions, Connection, query_scalar};

use super::{LockFile, OpenError, connection, exists, lock, private, side_file};
use crate::play::IdFloor;

/// Where a database's header says whether it uses a write-ahead log.
const JOURNAL_KIND_AT: u64 = 18;
const ROLLBACK_JOURNAL: u8 = 1;

/// Whose the log beside a database is.
#[derive(PartialEq)]
enum Log {
    /// There is none, or it belongs to the database.
    Own,
    Leftover,
}

/// Deletes a log that is known to be another file's.
pub(super) async fn clear(database: &Path, lock: &LockFile) -> Result<bool, OpenError> {
    let is_leftover = examine(database, lock.checkpoint()).await? == Log::Leftover;
    if is_leftover {
        remove_log(database).map_err(|error| OpenError::Unwritable(database.into(), error))?;
    }
    Ok(is_leftover)
}

/// The same, for a tool that takes the lock only if it must.
pub(super) async fn clear_unlocked(database: &Path) -> Result<(), OpenError> {
    if examine(database, lock::checkpoint_of(database)).await? == Log::Leftover {
        clear(database, &LockFile::take(database)?).await?;
    }
    Ok(())
}

pub(crate) fn remove_log(database: &Path) -> io::Result<()> {
    ["wal", "shm"].into_iter().try_for_each(|kind| private::remove(&side_file(database, kind)))
}

/// Copies the bytes of a database that nothing is using, with its log if it has one of its own.
pub(crate) async fn copy_with_log(source: &Path, target: &Path) -> Result<(), OpenError> {
    let has_own_log = examine(source, lock::checkpoint_of(source)).await? == Log::Own;
    let logs = [source, target].map(|database| side_file(database, "wal"));
    let copy = |from: &Path, to: &Path| {
        let mut from =
            File::open(from).map_err(|error| OpenError::Database(from.into(), error.into()))?;
        let copied = private::create(to).and_then(|mut to| {
            io::copy(&mut from, &mut to)?;
            to.sync_all()
        });
        copied.map_err(|error| OpenError::Unwritable(to.into(), error))
    };
    copy(source, target)?;
    if has_own_log && logs[0].exists() { copy(&logs[0], &logs[1]) } else { Ok(()) }
}

/// Every database is left in WAL mode, and every backup is made without it.
pub(super) fn is_backup(mut file: &File) -> bool {
    let mut kind = [0];
    let read = file.seek(SeekFrom::Start(JOURNAL_KIND_AT)).and_then(|_| file.read_exact(&mut kind));
    read.is_ok() && kind == [ROLLBACK_JOURNAL]
}

/// This process must not have the database open: closing a file drops SQLite's locks on it.
async fn examine(database: &Path, checkpoint: IdFloor) -> Result<Log, OpenError> {
    if !exists(&side_file(database, "wal")) {
        Ok(Log::Own)
    } else if File::open(database).is_ok_and(|file| is_backup(&file)) {
        Ok(Log::Leftover)
    } else if floor_without_log(database).await.is_ok_and(|floor| floor < checkpoint) {
        // A plain copy, which may have been put here with its own log.
        Err(OpenError::DoubtfulLog(database.into()))
    } else {
        Ok(Log::Own)
    }
}

async fn floor_without_log(database: &Path) -> sqlx::Result<IdFloor> {
    let mut alone = connection::options(database).read_only(true).immutable(true).connect().await?;
    let floor = query_scalar("SELECT id_floor FROM bot").fetch_one(&mut alone).await;
    alone.close().await?;
    floor
}
