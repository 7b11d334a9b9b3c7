//! Which application the database belongs to, and where its latest run's ids begin.

use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction};
use crate::play::{ApplicationId, IdFloor};

impl Db {
    pub async fn id_floor(&mut self) -> Result<IdFloor> {
        Ok(query_scalar("SELECT id_floor FROM bot").fetch_one(self.sql()).await?)
    }

    pub async fn highest_id(&mut self) -> Result<u64> {
        let select = query_scalar(
            "SELECT max(id_floor, coalesce((SELECT max(seq) FROM sqlite_sequence), 0)) FROM bot",
        );
        Ok(select.fetch_one(self.sql()).await?)
    }
}

impl Transaction {
    pub async fn raise_id_floor(&mut self, floor: IdFloor) -> Result<()> {
        query("DELETE FROM sqlite_sequence").execute(self.sql()).await?;
        for statement in [
            "UPDATE bot SET id_floor = ?",
            "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_schema WHERE sql LIKE '%AUTOINCREMENT%'",
        ] {
            query(statement).bind(floor).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Returns the application that the database belongs to, which is this one if it had none.
    pub async fn claim(&mut self, application: ApplicationId) -> Result<ApplicationId> {
        let update = query_scalar(
            "UPDATE bot SET application_id = coalesce(application_id, ?) RETURNING application_id",
        );
        Ok(update.bind(application).fetch_one(self.sql()).await?)
    }

    /// Forgets the application, with the conversations and messages that only it can use.
    pub async fn release_application(&mut self) -> Result<()> {
        for statement in [
            "UPDATE bot SET application_id = NULL",
            "UPDATE people SET direct_channel = NULL",
            "DELETE FROM live_messages",
        ] {
            query(statement).execute(self.sql()).await?;
        }
        Ok(())
    }
}
