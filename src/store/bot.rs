//! Which application the database belongs to, and where its latest run's ids begin.

use super::{Db, Result, Transaction, sql};
use crate::play::{ApplicationId, IdFloor};

impl Db {
    pub async fn id_floor(&mut self) -> Result<IdFloor> {
        sql!("SELECT id_floor FROM bot").value(self).await
    }

    pub async fn highest_id(&mut self) -> Result<u64> {
        let select = sql!(
            "SELECT max(id_floor, coalesce((SELECT max(seq) FROM sqlite_sequence), 0)) FROM bot"
        );
        select.value(self).await
    }
}

impl Transaction {
    pub async fn raise_id_floor(&mut self, floor: IdFloor) -> Result<()> {
        sql!("DELETE FROM sqlite_sequence").execute(self).await?;
        sql!("UPDATE bot SET id_floor = ?", [floor]).execute(self).await?;
        let insert = sql!(
            "INSERT INTO sqlite_sequence SELECT name, ? FROM sqlite_schema
             WHERE sql LIKE '%AUTOINCREMENT%'",
            [floor]
        );
        insert.execute(self).await
    }

    /// Returns the application that the database belongs to, which is this one if it had none.
    pub async fn claim(&mut self, application: ApplicationId) -> Result<ApplicationId> {
        let update = sql!(
            "UPDATE bot SET application_id = coalesce(application_id, ?) RETURNING application_id",
            [application]
        );
        update.value(self).await
    }

    /// Forgets the application, with the conversations and messages that only it can use.
    pub async fn release_application(&mut self) -> Result<()> {
        sql!("UPDATE bot SET application_id = NULL").execute(self).await?;
        sql!("UPDATE people SET direct_channel = NULL").execute(self).await?;
        sql!("DELETE FROM live_messages").execute(self).await
    }
}
