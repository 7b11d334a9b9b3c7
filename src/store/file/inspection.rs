//! Copying and checking a database, whether or not a bot is using it.

use std::path::{Path, PathBuf};

use sqlx::{FromRow, SqlitePool, query_as, query_scalar};
use tokio_util::sync::CancellationToken;

use super::copy::{CopyError, copy};
use super::open::{self, MIGRATOR, Schema};
use super::{OpenError, Store, connection, leftover, may_pass};
use crate::play::{ApplicationId, GameId, GameNumber, JobId, Moment, ServerId};
use crate::store::{Db, Handle, Result, StoreError, StoredGame};

/// Games are listed this many at a time.
const PAGE: i64 = 1000;
/// SQLite looks for a stop after this many steps.
const STEPS_BETWEEN_LOOKS: i32 = 1000;

/// A database that exists already. It is neither locked nor upgraded.
pub(crate) struct Inspection {
    pub(super) path: PathBuf,
    pub(super) pool: SqlitePool,
    stop: CancellationToken,
}

/// How much of a database is checked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    RunningGames,
    Everything,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// How many games were replayed. `None` if the database is from an older version.
    pub games: Option<usize>,
    pub faults: Vec<String>,
    /// The file itself is damaged, not just something that it stores.
    pub is_broken: bool,
}

#[derive(FromRow)]
pub(crate) struct Totals {
    pub games: u64,
    pub running: u64,
    pub moves: u64,
}

impl Inspection {
    /// Not for a database that this process has open: see [`Store::inspection`].
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        leftover::clear_unlocked(open::existing(path)?).await?;
        Ok(Self::new(path, CancellationToken::new()))
    }

    fn new(path: &Path, stop: CancellationToken) -> Self {
        let pool = connection::pool(1).connect_lazy_with(connection::options(path));
        Self { path: path.into(), pool, stop }
    }

    /// Whatever it is doing fails as soon as `stop` is cancelled.
    pub fn until(self, stop: CancellationToken) -> Self {
        Self { stop, ..self }
    }

    pub async fn back_up(&self, target: &Path) -> Result<(), CopyError> {
        copy(self.connect().await?.sql(), target).await
    }

    pub async fn check(&self, scope: Scope) -> Result<Findings, OpenError> {
        let mut db = self.connect().await.map_err(|error| OpenError::of(&self.path, error))?;
        let schema = open::schema(db.sql(), &self.path, &MIGRATOR).await?;
        let mut findings = Findings::default();
        match findings.gather(&mut db, schema, scope).await {
            Ok(()) => {}
            Err(StoreError::Database(error)) if may_pass(&error) => {
                return Err(OpenError::of(&self.path, error));
            }
            // A file too damaged to read on keeps the findings up to there.
            Err(error) => {
                findings.faults.push(error.to_string());
                findings.is_broken = true;
            }
        }
        Ok(findings)
    }

    pub async fn totals(&self) -> Result<Totals> {
        let select = query_as(
            "SELECT count(*) AS games, count(*) - count(ended_at) AS running,
                    (SELECT count(*) FROM moves) AS moves
             FROM games",
        );
        Ok(select.fetch_one(&self.pool).await?)
    }

    pub async fn has_games(&self) -> Result<bool> {
        Ok(query_scalar("SELECT EXISTS (SELECT 1 FROM games)").fetch_one(&self.pool).await?)
    }

    /// `None` until the bot has connected with it.
    pub async fn application(&self) -> Option<ApplicationId> {
        query_scalar("SELECT application_id FROM bot").fetch_one(&self.pool).await.ok()?
    }

    pub async fn close(self) {
        self.pool.close().await;
    }

    async fn connect(&self) -> sqlx::Result<Db> {
        let (mut connection, stop) = (self.pool.acquire().await?, self.stop.clone());
        let goes_on = move || !stop.is_cancelled();
        connection.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
        Ok(Db(Handle::Reader(connection)))
    }
}

impl Store {
    /// It has a connection of its own, so that long work keeps no reader from the players.
    pub fn inspection(&self) -> Inspection {
        Inspection::new(&self.path, CancellationToken::new())
    }

    pub async fn count_running_games(&self) -> Result<u64> {
        let select = query_scalar("SELECT count(*) FROM games WHERE ended_at IS NULL");
        Ok(select.fetch_one(&self.readers).await?)
    }
}

impl Findings {
    async fn gather(&mut self, db: &mut Db, schema: Schema, scope: Scope) -> Result<()> {
        if scope == Scope::Everything {
            self.check_file(db).await?;
        }
        match schema {
            Schema::Empty => {
                self.faults.push("the file holds no tables".to_owned());
                self.is_broken = true;
            }
            Schema::Older(_) => {}
            Schema::Current => {
                self.games = Some(0);
                self.check_games(db, scope).await?;
                if scope == Scope::Everything {
                    self.check_jobs(db).await?;
                }
            }
        }
        Ok(())
    }

    async fn check_file(&mut self, db: &mut Db) -> Result<()> {
        self.faults = connection::damaged_pages(db.sql()).await?;
        self.is_broken = !self.faults.is_empty();
        let select = query_scalar::<_, String>(
            "SELECT format('%d rows of %s refer to missing rows of %s', count(*), \"table\", parent)
             FROM pragma_foreign_key_check GROUP BY \"table\", parent",
        );
        self.faults.extend(select.fetch_all(db.sql()).await?);
        Ok(())
    }

    /// Each game is read by itself, so that a running bot's log is not kept from being emptied.
    async fn check_games(&mut self, db: &mut Db, scope: Scope) -> Result<()> {
        let mut last = GameId(0);
        loop {
            let select = query_as::<_, (GameId, Option<ServerId>, GameNumber, bool)>(
                "SELECT id, server_id, number,
                        (SELECT count(*) != coalesce(max(ply) + 1, 0) FROM moves WHERE game_id = id)
                 FROM games WHERE id > ? AND (? OR ended_at IS NULL) ORDER BY id LIMIT ?",
            );
            let page = select
                .bind(last)
                .bind(scope == Scope::Everything)
                .bind(PAGE)
                .fetch_all(db.sql())
                .await?;
            if page.is_empty() {
                return Ok(());
            }
            for (id, server, number, has_gap) in page {
                let fault =
                    match db.game(id).await.and_then(|it| it.map(StoredGame::replay).transpose()) {
                        Err(error @ StoreError::Database(_)) => return Err(error),
                        Err(damage) => Some(damage.to_string()),
                        Ok(_) if has_gap => Some("a move is missing".to_owned()),
                        Ok(state) => state
                            .filter(|state| {
                                state.game.ending().is_some() && state.info.outcome.is_none()
                            })
                            .map(|_| "its moves end it, but it has no result".to_owned()),
                    };
                let game = match server {
                    Some(server) => format!("game {number} of server {server}"),
                    None => format!("game with id {id}"),
                };
                self.faults.extend(fault.map(|what| format!("{game}: {what}")));
                (last, self.games) = (id, self.games.map(|games| games + 1));
            }
        }
    }

    async fn check_jobs(&mut self, db: &mut Db) -> Result<()> {
        for id in query_scalar::<_, JobId>("SELECT id FROM jobs").fetch_all(db.sql()).await? {
            match db.due_job(id, Moment(i64::MAX)).await {
                Err(damage @ StoreError::Damaged(_)) => {
                    self.faults.push(format!("job {id}: {damage}"));
                }
                other => drop(other?),
            }
        }
        Ok(())
    }
}
