//! The record of who asked to be forgotten. It is copied into backups, so that none brings them back.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar, raw_sql};

use super::Inspection;
use crate::play::UserId;
use crate::store::{Db, Result, Transaction};

/// Creates the table unless it exists, in a database of any schema.
const CREATE_TABLE: &str = include_str!("../../../migrations/0005_erasures.sql");

/// One request to be forgotten. It can be matched with an id, but holds none.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, FromRow)]
pub(crate) struct Erasure {
    /// Also tells apart two requests by one person, who may have come back between them.
    salt: i64,
    hash: Vec<u8>,
}

impl Erasure {
    fn of(user: UserId, salt: i64) -> Self {
        let hash = Sha256::digest([salt.to_be_bytes(), user.0.to_be_bytes()].concat());
        Self { salt, hash: hash.to_vec() }
    }

    fn names(&self, user: UserId) -> bool {
        *self == Self::of(user, self.salt)
    }
}

impl Inspection {
    pub async fn erasures(&self) -> Result<BTreeSet<Erasure>> {
        let mut connection = self.pool.acquire().await?;
        let select = query_scalar("SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'erasures'");
        let has_table: bool = select.fetch_one(&mut *connection).await?;
        if has_table { all(&mut connection).await } else { Ok(BTreeSet::new()) }
    }

    /// Marks a backup, so that these people are erased from it before it is ever used.
    pub async fn add_erasures(&self, erasures: &BTreeSet<Erasure>) -> Result<()> {
        if !erasures.is_subset(&self.erasures().await?) {
            let mut tx = self.pool.begin().await?;
            raw_sql(CREATE_TABLE).execute(&mut *tx).await?;
            add(&mut tx, erasures).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

impl Db {
    pub async fn erasures(&mut self) -> Result<BTreeSet<Erasure>> {
        all(self.sql()).await
    }

    pub async fn count_erasures(&mut self) -> Result<u64> {
        Ok(query_scalar("SELECT count(*) FROM erasures").fetch_one(self.sql()).await?)
    }

    /// Those who asked to be forgotten after this database was backed up, and are still in it.
    pub async fn people_to_erase(&mut self) -> Result<Vec<UserId>> {
        let pending = self.pending_erasures().await?;
        if pending.is_empty() {
            return Ok(Vec::new());
        }
        let mut people = query_scalar("SELECT id FROM people").fetch_all(self.sql()).await?;
        people.retain(|&user| pending.iter().any(|erasure| erasure.names(user)));
        Ok(people)
    }

    async fn pending_erasures(&mut self) -> Result<Vec<Erasure>> {
        let select = query_as("SELECT salt, hash FROM erasures WHERE NOT is_done");
        Ok(select.fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    /// An erasure that is only being repeated after a restore is no new request.
    pub(in crate::store) async fn record_erasure(&mut self, user: UserId) -> Result<()> {
        if !self.pending_erasures().await?.iter().any(|erasure| erasure.names(user)) {
            let Erasure { salt, hash } = Erasure::of(user, fastrand::i64(..));
            let insert = query("INSERT INTO erasures VALUES (?, ?, TRUE)");
            insert.bind(salt).bind(hash).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Those that the database lacks are left to be done.
    pub async fn add_erasures(&mut self, erasures: &BTreeSet<Erasure>) -> Result<()> {
        add(self.sql(), erasures).await
    }

    /// Call it once [`Db::people_to_erase`] have been erased. From then on they may come back.
    pub async fn complete_erasures(&mut self) -> Result<()> {
        query("UPDATE erasures SET is_done = TRUE WHERE NOT is_done").execute(self.sql()).await?;
        Ok(())
    }
}

async fn all(connection: &mut SqliteConnection) -> Result<BTreeSet<Erasure>> {
    let rows = query_as("SELECT salt, hash FROM erasures").fetch_all(connection).await?;
    Ok(rows.into_iter().collect())
}

async fn add(connection: &mut SqliteConnection, erasures: &BTreeSet<Erasure>) -> Result<()> {
    for Erasure { salt, hash } in erasures {
        let insert = query("INSERT OR IGNORE INTO erasures VALUES (?, ?, FALSE)");
        insert.bind(salt).bind(hash).execute(&mut *connection).await?;
    }
    Ok(())
}
