//! Servers and their settings.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as};

use super::{Db, Result, Store, Transaction, columns};
use crate::play::{Moment, ServerId, ServerSettings, Terms};

pub(super) fn settings(row: &SqliteRow) -> Result<ServerSettings> {
    Ok(ServerSettings {
        channel: row.try_get("channel_id")?,
        threads: row.try_get("threads")?,
        defaults: Terms {
            variant: columns::variant(row)?,
            pace: row.try_get("pace")?,
            rated: false,
        },
        language: row.try_get("language")?,
    })
}

impl Db {
    /// A server's settings, and the locale of its public messages.
    pub async fn server(&mut self, server: ServerId) -> Result<(ServerSettings, String)> {
        let row = query("SELECT *, coalesce(language, locale) AS spoken FROM servers WHERE id = ?")
            .bind(server)
            .fetch_one(self.sql())
            .await?;
        Ok((settings(&row)?, row.try_get("spoken")?))
    }

    /// Every server, and whether the bot was removed from it.
    pub async fn servers(&mut self) -> Result<Vec<(ServerId, bool)>> {
        Ok(query_as("SELECT id, expires IS NOT NULL FROM servers").fetch_all(self.sql()).await?)
    }
}

impl Store {
    pub async fn has_server_other_than(&self, server: ServerId) -> Result<bool> {
        Ok(self.read().await?.servers().await?.iter().any(|&(stored, _)| stored != server))
    }
}

impl Transaction {
    /// Notes that the bot is in this server.
    pub async fn remember_server(&mut self, server: ServerId, locale: &str) -> Result<()> {
        query(
            "INSERT INTO servers (id, locale) VALUES (?, ?)
             ON CONFLICT DO UPDATE SET locale = excluded.locale, expires = NULL",
        )
        .bind(server)
        .bind(locale)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn save_server(&mut self, server: ServerId, settings: &ServerSettings) -> Result<()> {
        query(
            "UPDATE servers SET channel_id = ?, threads = ?, rules = ?, expansions = ?, pace = ?,
                                language = ?
             WHERE id = ?",
        )
        .bind(settings.channel)
        .bind(settings.threads)
        .bind(settings.defaults.variant.rules.to_string())
        .bind(settings.defaults.variant.expansions.to_string())
        .bind(settings.defaults.pace)
        .bind(&settings.language)
        .bind(server)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Sets when a server's data is erased, unless that is set already, or calls it off.
    pub async fn expire_server(&mut self, server: ServerId, when: Option<Moment>) -> Result<()> {
        query(
            "UPDATE servers SET expires = ?1 WHERE id = ?2 AND (expires IS NULL) != (?1 IS NULL)",
        )
        .bind(when)
        .bind(server)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Erases expired servers, and the people known only from them. Returns whether there were any.
    pub async fn erase_expired_servers(&mut self, now: Moment) -> Result<bool> {
        query(
            "DELETE FROM people WHERE id IN (
                 SELECT user_id FROM servers CROSS JOIN members ON server_id = servers.id
                 WHERE expires <= ?1)
             AND NOT EXISTS (
                 SELECT 1 FROM members JOIN servers ON servers.id = server_id
                 WHERE user_id = people.id AND (expires IS NULL OR expires > ?1))",
        )
        .bind(now)
        .execute(self.sql())
        .await?;
        let servers = query("DELETE FROM servers WHERE expires <= ?").bind(now);
        Ok(servers.execute(self.sql()).await?.rows_affected() > 0)
    }
}
