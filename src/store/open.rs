//! Opening the database: one bot at a time, and always at this version's schema.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};

use super::Store;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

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
    #[error("{0} holds another program's tables and has been left untouched; check DATABASE_URL")]
    Foreign(PathBuf),
    #[error("there is no database at {0}; run this in the bot's folder, or set DATABASE_URL")]
    Missing(PathBuf),
    #[error("cannot back up to {0} before upgrading the database, so it has been left untouched")]
    Backup(PathBuf, #[source] CopyError),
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

        // A migration that rebuilds a table must not cascade its rows away.
        let first = options(path).create_if_missing(true).foreign_keys(false);
        let mut first = first.connect().await.map_err(failed)?;
        if let Err(error) = upgrade(&mut first, path, &MIGRATOR).await {
            // Closing removes the side files that reading has made.
            let _ = first.close().await;
            return Err(error);
        }
        let store = Self::connect(path, Some(only_bot)).await?;
        first.close().await.map_err(failed)?;
        Ok(store)
    }

    /// Opens a database that exists already, beside the bot if one is using it.
    pub async fn open_shared(database_url: &str) -> Result<Self, OpenError> {
        let path = existing_path(database_url)?;
        match Self::open_file(&path).await {
            Err(OpenError::InUse(_)) => {}
            other => return other,
        }
        let store = Self::connect(&path, None).await?;
        let mut connection = store
            .readers
            .acquire()
            .await
            .map_err(|error| OpenError::Database(path.clone(), error))?;
        match schema(&mut connection, &path, &MIGRATOR).await? {
            Schema::Current => Ok(store),
            // That bot is of an older version, and its database cannot be upgraded under it.
            Schema::Empty | Schema::Older(_) => Err(OpenError::InUse(path)),
        }
    }

    async fn connect(path: &Path, only_bot: Option<File>) -> Result<Self, OpenError> {
        let writer = pool(1).connect_with(options(path)).await;
        let writer = writer.map_err(|error| OpenError::Database(path.into(), error))?;
        let readers = pool(READERS).connect_lazy_with(options(path).pragma("query_only", "on"));
        Ok(Self { writer, readers, _only_bot: only_bot.map(Arc::new) })
    }
}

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
}

pub(super) fn existing_path(database_url: &str) -> Result<PathBuf, OpenError> {
    let path = path_of(database_url)?;
    if path.exists() { Ok(path) } else { Err(OpenError::Missing(path)) }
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

/// How a database stands to this version. One that it must not touch is an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Schema {
    Empty,
    Older(i64),
    Current,
}

pub(super) async fn schema(
    connection: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> Result<Schema, OpenError> {
    let failed = |error| OpenError::Database(path.into(), error);
    let select = query_scalar::<_, String>("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables = select.fetch_all(&mut *connection).await.map_err(failed)?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return if tables.is_empty() {
            Ok(Schema::Empty)
        } else {
            Err(OpenError::Foreign(path.into()))
        };
    }
    let select = query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let found: Option<i64> = select.fetch_one(connection).await.map_err(failed)?;
    let latest = migrator.iter().map(|migration| migration.version).max();
    match found {
        None => Ok(Schema::Empty),
        Some(_) if found > latest => Err(OpenError::Newer(path.into())),
        Some(version) if found < latest => Ok(Schema::Older(version)),
        Some(_) => Ok(Schema::Current),
    }
}

async fn upgrade(
    connection: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
) -> Result<(), OpenError> {
    if let Schema::Older(version) = schema(connection, path, migrator).await? {
        let target = path.with_added_extension(format!("v{version}.bak"));
        let copied = copy(connection, path, &target).await;
        copied.map_err(|error| OpenError::Backup(target.clone(), error))?;
        tracing::info!("upgrading the database; the old one is kept as {}", target.display());
    }
    let in_wal_mode = query("PRAGMA journal_mode = WAL").execute(&mut *connection).await;
    in_wal_mode.map_err(|error| OpenError::Database(path.into(), error))?;
    (migrator.run_direct(None, connection, false).await)
        .map_err(|error| OpenError::Migrate(path.into(), error))
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CopyError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

/// Makes a consistent copy, which appears whole or not at all, and is as private as its source.
pub(super) async fn copy(
    connection: &mut SqliteConnection,
    source: &Path,
    target: &Path,
) -> Result<(), CopyError> {
    // To SQLite, a relative name that begins with `file:` would be a URI.
    let partial = std::path::absolute(target)?.with_added_extension("partial");
    let file = File::create(&partial)?;
    let copied = async {
        file.set_permissions(source.metadata()?.permissions())?;
        let name = partial.to_str().ok_or_else(|| io::Error::other("its name is not UTF-8"))?;
        query("VACUUM INTO ?").bind(name).execute(connection).await?;
        file.sync_all()?;
        Ok(fs::rename(&partial, target)?)
    };
    copied.await.inspect_err(|_| _ = fs::remove_file(&partial))
}

#[cfg(test)]
mod tests {
    use sqlx::SqlSafeStr;
    use sqlx::migrate::{Migration, MigrationType};

    use super::*;

    /// Opens a database of today's version as a version with one more migration would.
    async fn upgrade_by(path: &Path, sql: &'static str) -> Result<(), OpenError> {
        let next =
            Migration::new(9999, "next".into(), MigrationType::Simple, sql.into_sql_str(), false);
        let migrator = Migrator::with_migrations(MIGRATOR.iter().cloned().chain([next]).collect());
        upgrade(&mut options(path).connect().await.unwrap(), path, &migrator).await
    }

    async fn downtime(path: &Path) -> i64 {
        let mut connection = options(path).connect().await.unwrap();
        query_scalar("SELECT downtime FROM clock").fetch_one(&mut connection).await.unwrap()
    }

    /// A database that holds a downtime of 7, and the name that its backup gets.
    async fn used(folder: &Path) -> (PathBuf, PathBuf) {
        let path = folder.join("hive.db");
        let store = Store::open_file(&path).await.unwrap();
        query("INSERT INTO clock VALUES (1, 7, 0)").execute(&store.writer).await.unwrap();
        store.close().await;
        let version = MIGRATOR.iter().last().unwrap().version;
        (path, folder.join(format!("hive.db.v{version}.bak")))
    }

    #[tokio::test]
    async fn the_old_file_is_kept_before_a_migration() {
        let folder = tempfile::tempdir().unwrap();
        let (path, backup) = used(folder.path()).await;
        assert!(!backup.exists());
        upgrade_by(&path, "UPDATE clock SET downtime = 8").await.unwrap();
        assert_eq!((downtime(&backup).await, downtime(&path).await), (7, 8));
        assert!(matches!(Store::open_file(&path).await, Err(OpenError::Newer(_))));
        Store::open_file(&backup).await.unwrap();
    }

    #[tokio::test]
    async fn without_a_backup_there_is_no_migration() {
        let folder = tempfile::tempdir().unwrap();
        let (path, backup) = used(folder.path()).await;
        fs::create_dir(backup).unwrap();
        let outcome = upgrade_by(&path, "UPDATE clock SET downtime = 8").await;
        assert!(matches!(outcome, Err(OpenError::Backup(..))));
        assert_eq!(downtime(&path).await, 7);
    }

    #[tokio::test]
    async fn a_failed_migration_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (path, _) = used(folder.path()).await;
        let outcome = upgrade_by(&path, "UPDATE clock SET downtime = 8; SELECT nothing").await;
        assert!(matches!(outcome, Err(OpenError::Migrate(..))));
        assert_eq!(downtime(&path).await, 7);
    }
}
