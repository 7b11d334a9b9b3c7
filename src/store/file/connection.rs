//! How every connection is set up, and how its file is checked.

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection, query_scalar};

use super::query_plans;

/// Together, these let a player hear "not saved" while the command is still fresh.
pub(super) const LOCK_WAIT: Duration = Duration::from_millis(1200);
const QUEUE_WAIT: Duration = Duration::from_secs(4);

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_WAIT)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(true)
        .pragma("secure_delete", "on")
        // In KiB. The system caches the file too, and each commit empties the readers' caches.
        .pragma("cache_size", "-512")
        .disable_statement_logging()
}

pub(super) fn pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(size)
        .acquire_timeout(QUEUE_WAIT)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(|connection, _| Box::pin(query_plans::keep(connection)))
}

/// What SQLite's own check of the file finds.
pub(super) async fn damaged_pages(connection: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    let select = query_scalar(
        "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    );
    select.fetch_all(connection).await
}
