//! Keeping the games safe on the host's machine: backups, restores, and telling the owner of trouble.

pub(crate) mod alerts;
pub(crate) mod backups;
pub(crate) mod disk;
pub(crate) mod erasures;
pub(crate) mod monitor;
pub(crate) mod restore;
mod upkeep;

use std::path::PathBuf;

/// Where one bot keeps its files. Both paths are absolute.
#[derive(Clone)]
pub(crate) struct Files {
    pub database: PathBuf,
    pub backups: PathBuf,
}
