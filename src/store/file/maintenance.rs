//! Copying and checking a database, whether or not a bot is using it.

use std::path::{Path, PathBuf};

use sqlx::{SqlitePool, query_as, query_scalar};

use super::open::{self, CopyError, MIGRATOR, OpenError, Schema};
use crate::play::{GameId, GameNumber, JobId, Moment, ServerId};
use crate::store::{Db, Handle, Result, StoreError, StoredGame};

/// Games are listed this many at a time.
const PAGE: i64 = 1000;

/// A database that exists already. It is neither locked nor upgraded.
pub(crate) struct Inspection {
    path: PathBuf,
    pool: SqlitePool,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// How many games were replayed. `None` if the database is from an older version.
    pub games: Option<usize>,
    pub faults: Vec<String>,
}

impl Inspection {
    pub async fn open(database_url: &str) -> Result<Self, OpenError> {
        let path = open::existing_path(database_url)?;
        match open::pool(1).connect_with(open::options(&path)).await {
            Ok(pool) => Ok(Self { path, pool }),
            Err(error) => Err(OpenError::of(&path, error)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub async fn back_up(&self, target: &Path) -> Result<(), CopyError> {
        open::copy(&mut *self.pool.acquire().await?, &self.path, target).await
    }

    pub async fn check(&self) -> Result<Findings, OpenError> {
        let failed = |error| OpenError::of(&self.path, error);
        let mut db = Db(Handle::Reader(self.pool.acquire().await.map_err(failed)?));
        let schema = open::schema(db.sql(), &self.path, &MIGRATOR).await?;
        let mut findings = Findings::default();
        // A file too damaged to read on keeps the findings up to there.
        if let Err(error) = findings.gather(&mut db, schema).await {
            findings.faults.push(error.to_string());
        }
        Ok(findings)
    }

    pub async fn close(self) {
        self.pool.close().await;
    }
}

impl Findings {
    async fn gather(&mut self, db: &mut Db, schema: Schema) -> Result<()> {
        self.check_file(db).await?;
        match schema {
            Schema::Empty => self.faults.push("the file holds no tables".to_owned()),
            Schema::Older(_) => {}
            Schema::Current => {
                self.games = Some(0);
                self.check_games(db).await?;
                self.check_jobs(db).await?;
            }
        }
        Ok(())
    }

    async fn check_file(&mut self, db: &mut Db) -> Result<()> {
        let select = query_scalar::<_, String>(
            "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
             UNION ALL
             SELECT format('%d rows of %s refer to missing rows of %s', count(*), \"table\", parent)
             FROM pragma_foreign_key_check GROUP BY \"table\", parent",
        );
        self.faults.extend(select.fetch_all(db.sql()).await?);
        Ok(())
    }

    /// Each game is read by itself, so that a running bot's log is not kept from being emptied.
    async fn check_games(&mut self, db: &mut Db) -> Result<()> {
        let mut last = GameId(0);
        loop {
            let select = query_as::<_, (GameId, Option<ServerId>, GameNumber, bool)>(
                "SELECT id, server_id, number,
                        (SELECT count(*) != coalesce(max(ply) + 1, 0) FROM moves WHERE game_id = id)
                 FROM games WHERE id > ? ORDER BY id LIMIT ?",
            );
            let page = select.bind(last).bind(PAGE).fetch_all(db.sql()).await?;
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
