//! Free space.

use std::io;
use std::path::Path;

use anyhow::{Context, ensure};

const MB: u64 = 1_000_000;
/// No backup takes this last part of a disk, which is for moves.
const RESERVE: u64 = 100 * MB;

/// The free space on a disk, against what the bot needs there.
#[derive(Clone, Copy)]
pub(crate) struct Space {
    free: u64,
    /// One more copy of the database, and the reserve.
    needed: u64,
}

impl Space {
    /// On the disk that holds `place`, which need not exist yet.
    pub fn at(place: &Path, database: &Path) -> anyhow::Result<Self> {
        let existing = place.ancestors().find(|folder| folder.is_dir());
        let free = existing.ok_or(io::ErrorKind::NotFound.into()).and_then(fs4::available_space);
        let free = free.with_context(|| format!("cannot find the disk of {}", place.display()))?;
        let size = database.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self { free, needed: size + RESERVE })
    }

    pub fn free_mb(self) -> u64 {
        self.free / MB
    }

    pub fn ensure_enough(self) -> anyhow::Result<()> {
        ensure!(
            self.free >= self.needed,
            "only {} MB are free, and the bot needs {} MB",
            self.free_mb(),
            self.needed.div_ceil(MB)
        );
        Ok(())
    }

    /// Well above the limit, so that a disk that hovers there is not reported again and again.
    pub fn is_ample(self) -> bool {
        self.free >= self.needed + RESERVE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_needs_the_size_of_the_database_and_the_reserve() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("hive.db");
        std::fs::write(&database, vec![0; 1_500_000]).unwrap();
        let space = Space::at(&folder.path().join("not/made/yet"), &database).unwrap();
        let with = |free| Space { free, ..space };
        let refusal = with(101 * MB).ensure_enough().unwrap_err().to_string();
        assert_eq!(refusal, "only 101 MB are free, and the bot needs 102 MB");
        assert!(with(102 * MB).ensure_enough().is_ok() && !with(102 * MB).is_ample());
        assert!(with(202 * MB).is_ample());
    }
}
