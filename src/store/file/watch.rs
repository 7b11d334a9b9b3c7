//! Noticing that the database has gone from under the bot. SQLite itself would write on, into a
//! file that no longer has a name.

use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use super::copy::{CopyError, copy};
use super::{Store, leftover, side_file};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub(crate) enum Loss {
    /// The bot can still read it.
    #[strum(to_string = "deleted, moved or replaced")]
    Unlinked,
    /// A backup was copied into the same file.
    #[strum(to_string = "overwritten")]
    Overwritten,
}

pub(crate) struct FileWatch {
    /// The database and its log.
    files: [(PathBuf, Option<FileId>); 2],
    /// Never closed, as that would drop SQLite's locks.
    database: ManuallyDrop<File>,
}

impl FileWatch {
    pub fn new(store: &Store) -> io::Result<Self> {
        let files = [store.path.to_path_buf(), side_file(&store.path, "wal")].map(|path| {
            let id = file_id(&path);
            (path, id)
        });
        Ok(Self { files, database: ManuallyDrop::new(File::open(&store.path)?) })
    }

    pub fn loss(&self) -> Option<Loss> {
        if self.files.iter().any(|(path, id)| file_id(path) != *id) {
            return Some(Loss::Unlinked);
        }
        leftover::is_backup(&self.database).then_some(Loss::Overwritten)
    }
}

impl Store {
    /// Takes no more changes, and leaves the files as they are for as long as the process lasts.
    pub async fn abandon(&self) {
        self.writer.close().await;
        // The last connection to close would write the log into whatever file is there now.
        std::mem::forget(self.take_spare().await);
    }

    /// Takes no more changes, and copies all that was committed.
    pub async fn rescue(&self, target: &Path) -> Result<(), CopyError> {
        self.writer.close().await;
        let mut spare = self.owner.as_ref().ok_or(sqlx::Error::PoolClosed)?.spare.lock().await;
        copy(spare.as_mut().ok_or(sqlx::Error::PoolClosed)?, target).await
    }
}

/// A device and an inode.
type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Windows lets nobody delete or move a file that SQLite has open, but its disk can go.
#[cfg(not(unix))]
fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some((0, 0))
}
