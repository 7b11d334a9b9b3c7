//! The file that admits one bot to a database, and remembers that database's latest run.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::open::OpenError;
use crate::play::IdFloor;

/// The system releases it however the process ends. It is a file of its own, because closing any
/// handle to the database would drop SQLite's locks too.
pub(super) struct LockFile(File);

impl LockFile {
    pub fn take(database: &Path) -> Result<Self, OpenError> {
        let real = database.canonicalize().unwrap_or_else(|_| database.into());
        let path = real.with_added_extension("lock");
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(|error| OpenError::Lock(path.clone(), error))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(database.into())),
            Err(TryLockError::Error(error)) => Err(OpenError::Lock(path, error)),
        }
    }

    /// The default if there has been none.
    pub fn latest_run(&self) -> IdFloor {
        let (mut file, mut bytes) = (&self.0, [0; 8]);
        let read = file.rewind().and_then(|()| file.read_exact(&mut bytes));
        read.map(|()| IdFloor(u64::from_be_bytes(bytes))).unwrap_or_default()
    }

    pub fn note_run(&self, floor: IdFloor) -> io::Result<()> {
        let mut file = &self.0;
        file.rewind()?;
        file.write_all(&floor.0.to_be_bytes())?;
        file.sync_data()
    }

    /// Makes the database count as restored until its next run, whichever tool opens it first.
    pub fn note_backup(&self) -> io::Result<()> {
        self.note_run(IdFloor(u64::MAX))
    }
}
