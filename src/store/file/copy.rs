//! Copies that are consistent and private, and appear whole or not at all.

use std::io;
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection, query};

use super::{connection, private};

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
    private::create(&partial)?;
    let copied = async {
        let name = partial.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        query("VACUUM INTO ?").bind(name).execute(source).await?;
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
