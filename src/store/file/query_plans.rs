//! Lets a connection keep its compiled statements.
//!
//! By default SQLite may fit a query's plan to the values bound to it. sqlx clears those after each
//! use, so most statements would be compiled again every time, which costs more than running them.

use std::ffi::c_int;

use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
use sqlx::SqliteConnection;

/// Turns on SQLite's "query planner stability guarantee", for which there is no `PRAGMA`.
#[allow(unsafe_code)]
pub(super) async fn keep(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut handle = connection.lock_handle().await?;
    let (database, mut is_on): (_, c_int) = (handle.as_raw_handle().as_ptr(), 0);
    // SAFETY: the handle is open, and locked against sqlx's thread. This option takes an int, and
    // a pointer to an int that it writes before it returns.
    unsafe {
        sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_QPSG, c_int::from(true), &raw mut is_on)
    };
    debug_assert_eq!(is_on, 1);
    Ok(())
}
