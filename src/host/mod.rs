//! Keeping the games safe on the host's machine: backups, restores, and telling the owner of trouble.

pub(crate) mod alerts;
pub(crate) mod backups;
pub(crate) mod disk;
pub(crate) mod erasures;
pub(crate) mod monitor;
pub(crate) mod restore;
mod upkeep;

use std::path::PathBuf;

use crate::store::file::real_path;

/// Where one bot keeps its files. Both paths are absolute.
#[derive(Clone)]
pub(crate) struct Files {
    pub database: PathBuf,
    pub backups: PathBuf,
}

impl Files {
    /// With the backups in their usual place.
    pub fn beside(database: PathBuf) -> Self {
        Self { backups: database.with_file_name("backups"), database }
    }

    /// Where a restore is prepared.
    fn restore_folder(&self) -> PathBuf {
        real_path(&self.database).with_added_extension("restoring")
    }
}
