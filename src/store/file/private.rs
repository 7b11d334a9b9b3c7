//! Files and folders that only their owner can read. On Windows they take their folder's rights.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Opens a file for writing, and creates it if it is missing.
pub(crate) fn options() -> OpenOptions {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

/// An empty file, in place of any that has this name.
pub(crate) fn create(path: &Path) -> io::Result<File> {
    remove(path)?;
    options().create_new(true).open(path)
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Takes other accounts' rights from a file that exists already. One that cannot be changed, as
/// on a disk without permissions, is left as it is.
pub(crate) fn restrict(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = path.metadata() {
        let mode = metadata.permissions().mode() & 0o700;
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Gives a finished file its name, in a way that a power cut cannot undo or leave half done.
pub(crate) fn rename(finished: &Path, target: &Path) -> io::Result<()> {
    File::options().write(true).open(finished)?.sync_all()?;
    fs::rename(finished, target)?;
    #[cfg(unix)]
    if let Some(folder) = std::path::absolute(target)?.parent() {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// A file that is not there is no error.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
