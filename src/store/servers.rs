//! Servers and their settings.

use sqlx::FromRow;
use sqlx::types::Text;

use super::columns::{DisplayColumns, TermsColumns};
use super::{Db, Result, Store, Transaction, sql};
use crate::play::{ChannelId, DisplaySettings, Moment, ServerId, ServerSettings, Terms};

/// A server that has added the app, as a request from it shows it.
#[derive(Clone, Debug)]
pub(crate) struct Presence {
    pub id: ServerId,
    /// Only a Community server has a language of its own.
    pub locale: Option<String>,
    /// False if it added only the commands.
    pub has_bot: bool,
}

#[derive(FromRow)]
pub(super) struct ServerColumns {
    channel_id: Option<ChannelId>,
    threads: bool,
    keep_pictures: bool,
    post_results: bool,
    #[sqlx(flatten, try_from = "TermsColumns")]
    defaults: Terms,
    language: Option<String>,
}

impl From<ServerColumns> for ServerSettings {
    fn from(row: ServerColumns) -> Self {
        Self {
            channel: row.channel_id,
            threads: row.threads,
            keeps_pictures: row.keep_pictures,
            posts_results: row.post_results,
            defaults: row.defaults,
            language: row.language,
        }
    }
}

impl Db {
    pub async fn server(&mut self, server: ServerId) -> Result<ServerSettings> {
        let select = sql!("SELECT * FROM servers WHERE id = ?", [server]);
        Ok(select.row::<ServerColumns>(self).await?.into())
    }

    pub async fn display_settings(&mut self, club: Option<ServerId>) -> Result<DisplaySettings> {
        let select = sql!("SELECT * FROM servers WHERE id = ?", [club]);
        Ok(select.optional_row::<DisplayColumns>(self).await?.map(Into::into).unwrap_or_default())
    }

    /// Every server, and whether the bot is in it.
    pub async fn servers(&mut self) -> Result<Vec<(ServerId, bool)>> {
        sql!("SELECT id, has_bot FROM servers").rows(self).await
    }
}

impl Store {
    pub async fn has_server_other_than(&self, server: ServerId) -> Result<bool> {
        Ok(self.read().await?.servers().await?.iter().any(|&(stored, _)| stored != server))
    }
}

impl Transaction {
    pub async fn remember_server(&mut self, server: &Presence) -> Result<()> {
        let insert = sql!(
            "INSERT INTO servers (id, community_locale, has_bot) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET community_locale = ?2, has_bot = ?3",
            [server.id, &server.locale, server.has_bot]
        );
        insert.execute(self).await
    }

    pub async fn save_has_bot(&mut self, server: ServerId, has_bot: bool) -> Result<()> {
        sql!("UPDATE servers SET has_bot = ? WHERE id = ?", [has_bot, server]).execute(self).await
    }

    pub async fn save_server(&mut self, server: ServerId, settings: &ServerSettings) -> Result<()> {
        let ServerSettings { channel, threads, keeps_pictures, posts_results, defaults, language } =
            settings;
        let Terms { variant, time_control: pace, .. } = defaults;
        let (rules, expansions) = (Text(variant.rules), Text(variant.expansions));
        let update = sql!(
            "UPDATE servers SET channel_id = ?, threads = ?, rules = ?, expansions = ?, pace = ?,
                                language = ?, keep_pictures = ?, post_results = ?
             WHERE id = ?",
            [
                channel,
                threads,
                rules,
                expansions,
                pace,
                language,
                keeps_pictures,
                posts_results,
                server
            ]
        );
        update.execute(self).await
    }

    /// Sets when a server's data is erased. Returns false if that is set already.
    pub async fn expire_server(&mut self, server: ServerId, expires: Moment) -> Result<bool> {
        let update = sql!(
            "UPDATE servers SET expires = ? WHERE id = ? AND expires IS NULL",
            [expires, server]
        );
        Ok(update.count_changes(self).await? > 0)
    }

    /// Calls off a server's erasure. Returns when that was to be, if it was set.
    pub async fn restore_server(&mut self, server: ServerId) -> Result<Option<Moment>> {
        let select = sql!("SELECT expires FROM servers WHERE id = ?", [server]);
        let expires = select.optional_value::<Option<Moment>>(self).await?.flatten();
        if expires.is_some() {
            sql!("UPDATE servers SET expires = NULL WHERE id = ?", [server]).execute(self).await?;
        }
        Ok(expires)
    }

    /// Erases expired servers, and the people known only from them. Returns whether there were any.
    /// A large one goes a batch of games at a time, so as not to hold up other servers' moves.
    pub async fn erase_expired_servers(&mut self, now: Moment) -> Result<bool> {
        const BATCH: u32 = 500;
        let games = sql!(
            "DELETE FROM games WHERE id IN (
                 SELECT g.id FROM servers s CROSS JOIN games g ON g.server_id = s.id
                 WHERE expires <= ? LIMIT ?)",
            [now, BATCH]
        );
        if games.count_changes(self).await? == u64::from(BATCH) {
            return Ok(true);
        }
        let delete = sql!(
            "DELETE FROM people WHERE id IN (
                 SELECT user_id FROM servers CROSS JOIN members ON server_id = servers.id
                 WHERE expires <= ?1)
             AND NOT outside_servers AND NOT EXISTS (
                 SELECT 1 FROM members JOIN servers ON servers.id = server_id
                 WHERE user_id = people.id AND (expires IS NULL OR expires > ?1))",
            [now]
        );
        delete.execute(self).await?;
        let delete = sql!("DELETE FROM servers WHERE expires <= ? RETURNING id", [now]);
        let servers = delete.values::<ServerId>(self).await?;
        for server in &servers {
            tracing::info!(
                "erasing the data of server {server}, which removed the bot and has not invited it back"
            );
        }
        Ok(!servers.is_empty())
    }
}
