//! Opening the database: one bot at a time, and always at this version's schema.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, query, query_scalar};

use super::connection::{options, pool};
use super::copy::copy;
use super::{LockFile, OpenError, Ownership, Store, exists, leftover, lock, private, side_file};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 3;
pub(super) const SCRUB_WAIT: Duration = Duration::from_millis(50);

/// What opening did that the host should know of.
pub(crate) enum Change {
    DeletedLog,
    Upgraded(PathBuf),
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DeletedLog => {
                write!(f, "deleted the write-ahead log of the database that this backup replaced")
            }
            Self::Upgraded(copy) => {
                write!(f, "upgraded the database; the old one is kept as {}", copy.display())
            }
        }
    }
}

impl Store {
    /// Creates the database if there is none.
    pub async fn open(path: &Path) -> Result<(Self, Vec<Change>), OpenError> {
        let mut lock = LockFile::take(path)?;
        let unwritable = |error| OpenError::Unwritable(path.into(), error);
        let mut changes =
            Vec::from_iter(leftover::clear(path, &lock).await?.then_some(Change::DeletedLog));
        // This may be an older copy, which from here on has a log of its own.
        lock.note_checkpoint(Default::default()).map_err(unwritable)?;
        if !path.exists() {
            // SQLite gives its side files the same permissions.
            private::options().open(path).map_err(unwritable)?;
        }

        // A migration that rebuilds a table must not cascade its rows away.
        let first = options(path).foreign_keys(false).connect().await;
        let mut first = first.map_err(|error| OpenError::of(path, error))?;
        match upgrade(&mut first, path, &MIGRATOR, &lock).await {
            Ok(copy) => changes.extend(copy.map(Change::Upgraded)),
            Err(error) => {
                // Closing removes the side files that reading has made.
                let _ = first.close().await;
                return Err(error);
            }
        }
        lock.hold_log(path)?;
        let sides = [side_file(path, "wal"), side_file(path, "shm"), lock::path_for(path)];
        sides.iter().map(PathBuf::as_path).chain([path]).for_each(private::restrict);
        let owner = Ownership { lock, spare: Some(first).into() };
        Ok((Self::connect(path, Some(owner)).await?, changes))
    }

    /// The same, with the changes logged.
    pub async fn open_file(path: &Path) -> Result<Self, OpenError> {
        let (store, changes) = Self::open(path).await?;
        changes.iter().for_each(|change| tracing::info!("{change}"));
        Ok(store)
    }

    pub async fn open_existing(path: &Path) -> Result<Self, OpenError> {
        Self::open_file(existing(path)?).await
    }

    /// Opens a database that exists already, beside the bot if one is using it.
    pub async fn open_shared(path: &Path) -> Result<Self, OpenError> {
        match Self::open_existing(path).await {
            Err(OpenError::InUse(_)) => {}
            other => return other,
        }
        let store = Self::connect(path, None).await?;
        let mut connection =
            store.readers.acquire().await.map_err(|error| OpenError::of(path, error))?;
        match schema(&mut connection, path, &MIGRATOR).await? {
            Schema::Current => Ok(store),
            // That bot is of an older version, and its database cannot be upgraded under it.
            Schema::Empty | Schema::Older(_) => Err(OpenError::InUse(path.into())),
        }
    }

    async fn connect(path: &Path, owner: Option<Ownership>) -> Result<Self, OpenError> {
        let writer = pool(1).connect_with(options(path)).await;
        let writer = writer.map_err(|error| OpenError::of(path, error))?;
        let readers = pool(READERS).connect_lazy_with(options(path).pragma("query_only", "on"));
        Ok(Self { path: path.into(), writer, readers, owner: owner.map(Arc::new) })
    }
}

pub(super) async fn set_lock_wait(
    connection: &mut SqliteConnection,
    wait: Duration,
) -> sqlx::Result<()> {
    let pragma = AssertSqlSafe(format!("PRAGMA busy_timeout = {}", wait.as_millis()));
    query(pragma).execute(connection).await.map(drop)
}

pub(super) fn existing(path: &Path) -> Result<&Path, OpenError> {
    if exists(path) { Ok(path) } else { Err(OpenError::Missing(path.into())) }
}

pub(crate) fn path_of(database_url: &str) -> Result<PathBuf, OpenError> {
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

/// Returns the copy that it made first, if the schema was older.
async fn upgrade(
    connection: &mut SqliteConnection,
    path: &Path,
    migrator: &Migrator,
    lock: &LockFile,
) -> Result<Option<PathBuf>, OpenError> {
    let failed = |error| OpenError::of(path, error);
    let found = schema(connection, path, migrator).await?;
    // SQLite opens a file that it cannot write to without a word.
    query("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")
        .execute(&mut *connection)
        .await
        .map_err(failed)?;
    let mut kept = None;
    if let Schema::Older(version) = found {
        let target = kept.insert(path.with_added_extension(format!("v{version}.bak")));
        copy(connection, target).await.map_err(|error| OpenError::Backup(target.clone(), error))?;
    }
    // Every database is left in WAL mode, and a backup is made without it.
    if found != Schema::Empty && !is_wal(connection, "PRAGMA journal_mode").await.map_err(failed)? {
        lock.note_backup().map_err(|error| failed(error.into()))?;
    }
    if !is_wal(connection, "PRAGMA journal_mode = WAL").await.map_err(failed)? {
        return Err(OpenError::NoWal(path.into()));
    }
    (migrator.run_direct(None, connection, false).await)
        .map_err(|error| OpenError::Migrate(path.into(), error))?;
    Ok(kept)
}

async fn is_wal(connection: &mut SqliteConnection, pragma: &'static str) -> sqlx::Result<bool> {
    Ok(query_scalar::<_, String>(pragma).fetch_one(connection).await? == "wal")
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
        .map(drop)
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
        std::fs::create_dir(backup).unwrap();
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
