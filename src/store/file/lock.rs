//! The file that admits one bot to a database, and remembers that database's latest run.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{OpenError, private, real_path, side_file};
use crate::play::IdFloor;

/// The system releases it however the process ends. It is a file of its own, because closing any
/// handle to the database would drop SQLite's locks too.
///
/// Windows lets nobody delete it meanwhile. Elsewhere the write-ahead log is locked as well, which
/// SQLite never locks itself.
pub(crate) struct LockFile {
    file: File,
    log: Option<File>,
}

/// The floors that the file holds, by their offsets.
#[derive(Clone, Copy)]
enum Note {
    LatestRun = 0,
    /// The database's own file, without its log, has at least this one.
    Checkpoint = 8,
}

impl LockFile {
    pub fn take(database: &Path) -> Result<Self, OpenError> {
        let path = path_for(database);
        let mut options = private::options();
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_WRITE);
        let file = options.read(true).open(&path);
        let file = file.map_err(|error| OpenError::Unwritable(path, error))?;
        lock(&file, database)?;
        lock_log(database)?;
        Ok(Self { file, log: None })
    }

    /// Whether a bot is using a database. It creates nothing.
    pub fn is_taken(database: &Path) -> bool {
        let locked = File::open(path_for(database)).map_or(Ok(()), |file| lock(&file, database));
        matches!(locked.and_then(|()| lock_log(database)), Err(OpenError::InUse(_)))
    }

    /// Call it once SQLite has the log open.
    pub(super) fn hold_log(&mut self, database: &Path) -> Result<(), OpenError> {
        self.log = lock_log(database)?;
        Ok(())
    }

    /// The default if there has been none.
    pub(super) fn latest_run(&self) -> IdFloor {
        read(&self.file, Note::LatestRun)
    }

    pub(super) fn note_run(&self, floor: IdFloor) -> io::Result<()> {
        self.write(Note::LatestRun, floor)
    }

    /// Makes the database count as restored until its next run, whichever tool opens it first.
    pub(super) fn note_backup(&self) -> io::Result<()> {
        self.note_run(IdFloor(u64::MAX))
    }

    pub(super) fn checkpoint(&self) -> IdFloor {
        read(&self.file, Note::Checkpoint)
    }

    pub(super) fn note_checkpoint(&self, floor: IdFloor) -> io::Result<()> {
        self.write(Note::Checkpoint, floor)
    }

    fn write(&self, note: Note, floor: IdFloor) -> io::Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(note as u64))?;
        file.write_all(&floor.0.to_be_bytes())?;
        file.sync_data()
    }
}

#[cfg(windows)]
const SHARE_READ_AND_WRITE: u32 = 0b011;

/// The same as [`LockFile::checkpoint`], for whoever does not hold the lock.
pub(super) fn checkpoint_of(database: &Path) -> IdFloor {
    File::open(path_for(database)).map(|file| read(&file, Note::Checkpoint)).unwrap_or_default()
}

pub(super) fn path_for(database: &Path) -> PathBuf {
    real_path(database).with_added_extension("lock")
}

fn read(mut file: &File, note: Note) -> IdFloor {
    let mut bytes = [0; 8];
    let read = file.seek(SeekFrom::Start(note as u64)).and_then(|_| file.read_exact(&mut bytes));
    read.map(|()| IdFloor(u64::from_be_bytes(bytes))).unwrap_or_default()
}

fn lock(file: &File, database: &Path) -> Result<(), OpenError> {
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse(database.into()),
        TryLockError::Error(error) => OpenError::Unwritable(path_for(database), error),
    })
}

/// On Windows a lock would keep SQLite out of its own log.
fn lock_log(database: &Path) -> Result<Option<File>, OpenError> {
    let log = cfg!(unix).then(|| File::open(side_file(database, "wal")).ok()).flatten();
    log.map(|log| lock(&log, database).map(|()| log)).transpose()
}
