//! Copies that are consistent and private, and appear whole or not at all.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::{ConnectOptions, Connection, SqliteConnection, query};

use super::{connection, private};

const BETWEEN_FLUSHES: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
pub(crate) enum CopyError {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("the copy is damaged: {0}")]
    Damaged(String),
}

/// The copy is read back before it gets its name.
pub(super) async fn copy(source: &mut SqliteConnection, target: &Path) -> Result<(), CopyError> {
    // To SQLite, a relative name that begins with `file:` would be a URI.
    let partial = std::path::absolute(target)?.with_added_extension("partial");
    let file = private::create(&partial)?;
    let copied = async {
        let name = partial.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        tokio::select! {
            written = query("VACUUM INTO ?").bind(name).execute(source) => written?,
            error = keep_flushing(file) => return Err(error.into()),
        };
        let mut written = connection::options(&partial).connect().await?;
        let faults = connection::damaged_pages(&mut written).await;
        written.close().await?;
        match faults?.into_iter().next() {
            Some(fault) => Err(CopyError::Damaged(fault)),
            None => Ok(private::rename(&partial, target)?),
        }
    };
    copied.await.inspect_err(|_| _ = private::remove(&partial))
}

/// Ends only with an error. Flushing a large file all at once would hold up every commit on its disk.
async fn keep_flushing(file: File) -> io::Error {
    loop {
        tokio::time::sleep(BETWEEN_FLUSHES).await;
        if let Err(error) = file.sync_data() {
            return error;
        }
    }
}
