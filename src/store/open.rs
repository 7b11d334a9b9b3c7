//! Opening the database: one bot at a time, and always at this version's schema.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::Store;

static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 3;
/// Together, these let a player hear "not saved" while the command is still fresh.
const LOCK_WAIT: Duration = Duration::from_millis(1200);
const QUEUE_WAIT: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("DATABASE_URL must name a SQLite file, such as sqlite:hive.db")]
    Url,
    #[error("another hivebot is already using {0}; stop it, or give this one its own database")]
    InUse(PathBuf),
    #[error("cannot create {0}; check that its folder exists and can be written to")]
    Lock(PathBuf, #[source] io::Error),
    #[error(
        "{0} was written by a newer hivebot and has been left untouched; \
         upgrade hivebot, or restore a backup"
    )]
    Newer(PathBuf),
    #[error("cannot back up to {0} before upgrading the database, so it has been left untouched")]
    Backup(PathBuf, #[source] Box<dyn std::error::Error + Send + Sync>),
    #[error("cannot open the database {0}")]
    Database(PathBuf, #[source] sqlx::Error),
    #[error("cannot upgrade the database {0}")]
    Migrate(PathBuf, #[source] MigrateError),
}

impl Store {
    pub async fn open(database_url: &str) -> Result<Self, OpenError> {
        Self::open_file(&path_of(database_url)?).await
    }

    pub async fn open_file(path: &Path) -> Result<Self, OpenError> {
        let only_bot = lock(path)?;
        let failed = |error| OpenError::Database(path.into(), error);
        let options = SqliteConnectOptions::new()
            .filename(path)
            .busy_timeout(LOCK_WAIT)
            .synchronous(SqliteSynchronous::Full)
            .foreign_keys(true)
            .pragma("secure_delete", "on")
            .disable_statement_logging();
        let mut first = options.clone().create_if_missing(true).connect().await.map_err(failed)?;
        upgrade(&mut first, path).await?;
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(QUEUE_WAIT)
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let writer = pool(1).connect_with(options.clone()).await.map_err(failed)?;
        first.close().await.map_err(failed)?;
        let readers = pool(READERS).connect_lazy_with(options.pragma("query_only", "on"));
        Ok(Self { writer, readers, _only_bot: Arc::new(only_bot) })
    }
}

fn path_of(database_url: &str) -> Result<PathBuf, OpenError> {
    let other_kind = database_url.contains("://") && !database_url.starts_with("sqlite:");
    let in_memory = database_url.contains(":memory:") || database_url.contains("mode=memory");
    match database_url.parse::<SqliteConnectOptions>() {
        Ok(options) if !other_kind && !in_memory && options.get_filename() != "" => {
            Ok(options.get_filename().into())
        }
        _ => Err(OpenError::Url),
    }
}

/// The system releases this lock however the process ends. It is on a file of its own, because
/// closing any handle to the database would drop SQLite's locks too.
fn lock(database: &Path) -> Result<File, OpenError> {
    let real = database.canonicalize().unwrap_or_else(|_| database.into());
    let path = real.with_added_extension("lock");
    let file = File::create(&path).map_err(|error| OpenError::Lock(path.clone(), error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(database.into())),
        Err(TryLockError::Error(error)) => Err(OpenError::Lock(path, error)),
    }
}

async fn upgrade(connection: &mut SqliteConnection, path: &Path) -> Result<(), OpenError> {
    let failed = |error| OpenError::Database(path.into(), error);
    let latest = MIGRATOR.iter().map(|migration| migration.version).max();
    match schema_version(connection).await.map_err(failed)? {
        found if found > latest => return Err(OpenError::Newer(path.into())),
        Some(old) if Some(old) < latest => {
            let copy = path.with_added_extension(format!("v{old}.bak"));
            copy_to(connection, &copy).await.map_err(|error| OpenError::Backup(copy, error))?;
        }
        _ => {}
    }
    sqlx::query("PRAGMA journal_mode = WAL").execute(&mut *connection).await.map_err(failed)?;
    (MIGRATOR.run_direct(None, connection, false).await)
        .map_err(|error| OpenError::Migrate(path.into(), error))
}

async fn schema_version(connection: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    let migrated = "SELECT count(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    if !sqlx::query_scalar::<_, bool>(migrated).fetch_one(&mut *connection).await? {
        return Ok(None);
    }
    sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(connection).await
}

/// Makes a consistent copy, which appears whole or not at all.
async fn copy_to(
    connection: &mut SqliteConnection,
    target: &Path,
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let partial = target.with_added_extension("partial");
    File::create(&partial)?;
    let name = partial.to_str().ok_or("its name is not UTF-8")?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(connection).await?;
    File::open(&partial)?.sync_all()?;
    Ok(std::fs::rename(partial, target)?)
}
