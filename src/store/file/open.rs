//! Opening the database: one bot at a time, and always at this version's schema.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};

use super::{LockFile, Store, query_plans};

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
    #[error("{0} is damaged, or is no SQLite database; restore a backup, or check DATABASE_URL")]
    Damaged(PathBuf, #[source] sqlx::Error),
    #[error("{0} is read-only; let the bot's user write to it and to its folder")]
    ReadOnly(PathBuf, #[source] sqlx::Error),
    #[error("{0} cannot have a write-ahead log; move it to a local disk")]
    NoWal(PathBuf),
    #[error("cannot open the database {0}")]
    Database(PathBuf, #[source] sqlx::Error),
    #[error("cannot upgrade the database {0}")]
    Migrate(PathBuf, #[source] MigrateError),
}

impl OpenError {
    pub(super) fn of(path: &Path, error: sqlx::Error) -> Self {
        // SQLite's primary result codes.
        const READ_ONLY: u32 = 8;
        const CORRUPT: u32 = 11;
        const NOT_A_DATABASE: u32 = 26;
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        match code.map(|extended| extended & 0xff) {
            Some(READ_ONLY) => Self::ReadOnly(path.into(), error),
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(path.into(), error),
            _ => Self::Database(path.into(), error),
        }
    }
}

impl Store {
    pub async fn open(database_url: &str) -> Result<Self, OpenError> {
        Self::open_file(&path_of(database_url)?).await
    }

    pub async fn open_file(path: &Path) -> Result<Self, OpenError> {
        let lock = LockFile::take(path)?;
        let failed = |error| OpenError::of(path, error);

        // A migration that rebuilds a table must not cascade its rows away.
        let first = options(path).create_if_missing(true).foreign_keys(false);
        let mut first = first.connect().await.map_err(failed)?;
        if let Err(error) = upgrade(&mut first, path, &MIGRATOR, &lock).await {
            // Closing removes the side files that reading has made.
            let _ = first.close().await;
            return Err(error);
        }
        let store = Self::connect(path, Some(lock)).await?;
        first.close().await.map_err(failed)?;
        Ok(store)
    }

    pub async fn open_existing(database_url: &str) -> Result<Self, OpenError> {
        Self::open_file(&existing_path(database_url)?).await
    }

    /// Opens a database that exists already, beside the bot if one is using it.
    pub async fn open_shared(database_url: &str) -> Result<Self, OpenError> {
        let path = existing_path(database_url)?;
        match Self::open_file(&path).await {
            Err(OpenError::InUse(_)) => {}
            other => return other,
        }
        let store = Self::connect(&path, None).await?;
        let mut connection =
            store.readers.acquire().await.map_err(|error| OpenError::of(&path, error))?;
        match schema(&mut connection, &path, &MIGRATOR).await? {
            Schema::Current => Ok(store),
            // That bot is of an older version, and its database cannot be upgraded under it.
            Schema::Empty | Schema::Older(_) => Err(OpenError::InUse(path)),
        }
    }

    async fn connect(path: &Path, lock: Option<LockFile>) -> Result<Self, OpenError> {
        let writer = pool(1).connect_with(options(path)).await;
        let writer = writer.map_err(|error| OpenError::of(path, error))?;
        let readers = pool(READERS).connect_lazy_with(options(path).pragma("query_only", "on"));
        Ok(Self { writer, readers, lock: lock.map(Arc::new) })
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
        .after_connect(|connection, _| Box::pin(query_plans::keep(connection)))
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
    let failed = |error| OpenError::of(path, error);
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
    lock: &LockFile,
) -> Result<(), OpenError> {
    let failed = |error| OpenError::of(path, error);
    let found = schema(connection, path, migrator).await?;
    // SQLite opens a file that it cannot write to without a word.
    query("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")
        .execute(&mut *connection)
        .await
        .map_err(failed)?;
    if let Schema::Older(version) = found {
        let target = path.with_added_extension(format!("v{version}.bak"));
        let copied = copy(connection, path, &target).await;
        copied.map_err(|error| OpenError::Backup(target.clone(), error))?;
        tracing::info!("upgrading the database; the old one is kept as {}", target.display());
    }
    // Every database is left in WAL mode, and a backup is made without it.
    if found != Schema::Empty && !is_wal(connection, "PRAGMA journal_mode").await.map_err(failed)? {
        lock.note_backup().map_err(|error| failed(error.into()))?;
    }
    if !is_wal(connection, "PRAGMA journal_mode = WAL").await.map_err(failed)? {
        return Err(OpenError::NoWal(path.into()));
    }
    (migrator.run_direct(None, connection, false).await)
        .map_err(|error| OpenError::Migrate(path.into(), error))
}

async fn is_wal(connection: &mut SqliteConnection, pragma: &'static str) -> sqlx::Result<bool> {
    Ok(query_scalar::<_, String>(pragma).fetch_one(connection).await? == "wal")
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
        fs::rename(&partial, target)?;
        // The new name is in the folder, which a power cut could otherwise lose.
        #[cfg(unix)]
        File::open(partial.parent().unwrap_or(&partial))?.sync_all()?;
        Ok(())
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
        upgrade(
            &mut options(path).connect().await.unwrap(),
            path,
            &migrator,
            &LockFile::take(path)?,
        )
        .await
    }

    async fn downtime(path: &Path) -> i64 {
        let mut connection = options(path).connect().await.unwrap();
        query_scalar("SELECT downtime FROM clock").fetch_one(&mut connection).await.unwrap()
    }

    /// A database that holds a downtime of 7, and the name that its backup gets.
    async fn used(folder: &Path) -> (PathBuf, PathBuf) {
        let path = folder.join("hive.db");
        let store = Store::open_file(&path).await.unwrap();
        query("INSERT INTO clock VALUES (1, 7, 0, 0)").execute(&store.writer).await.unwrap();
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
