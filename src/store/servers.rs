//! Servers and their settings.

use sqlx::{FromRow, query, query_as, query_scalar};
use time::Duration;

use super::columns::{DisplayColumns, TermsColumns};
use super::{Db, JobKind, Result, Store, Transaction};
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
            defaults: row.defaults,
            language: row.language,
        }
    }
}

impl Db {
    pub async fn server(&mut self, server: ServerId) -> Result<ServerSettings> {
        let select = query_as::<_, ServerColumns>("SELECT * FROM servers WHERE id = ?");
        Ok(select.bind(server).fetch_one(self.sql()).await?.into())
    }

    pub async fn display_settings(&mut self, club: Option<ServerId>) -> Result<DisplaySettings> {
        let select = query_as::<_, DisplayColumns>("SELECT * FROM servers WHERE id = ?");
        Ok(select.bind(club).fetch_optional(self.sql()).await?.map(Into::into).unwrap_or_default())
    }

    /// Every server, and whether the bot is in it.
    pub async fn servers(&mut self) -> Result<Vec<(ServerId, bool)>> {
        Ok(query_as("SELECT id, has_bot FROM servers").fetch_all(self.sql()).await?)
    }
}

impl Store {
    pub async fn has_server_other_than(&self, server: ServerId) -> Result<bool> {
        Ok(self.read().await?.servers().await?.iter().any(|&(stored, _)| stored != server))
    }
}

impl Transaction {
    pub async fn remember_server(&mut self, server: &Presence) -> Result<()> {
        query(
            "INSERT INTO servers (id, community_locale, has_bot) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET community_locale = ?2, has_bot = ?3",
        )
        .bind(server.id)
        .bind(&server.locale)
        .bind(server.has_bot)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn save_has_bot(&mut self, server: ServerId, has_bot: bool) -> Result<()> {
        let update = query("UPDATE servers SET has_bot = ? WHERE id = ?");
        update.bind(has_bot).bind(server).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_server(&mut self, server: ServerId, settings: &ServerSettings) -> Result<()> {
        query(
            "UPDATE servers SET channel_id = ?, threads = ?, rules = ?, expansions = ?, pace = ?,
                                language = ?, keep_pictures = ?
             WHERE id = ?",
        )
        .bind(settings.channel)
        .bind(settings.threads)
        .bind(settings.defaults.variant.rules.to_string())
        .bind(settings.defaults.variant.expansions.to_string())
        .bind(settings.defaults.time_control)
        .bind(&settings.language)
        .bind(settings.keeps_pictures)
        .bind(server)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Sets when a server's data is erased, unless that is set already. Its games' clocks are put
    /// off by as long, since its players may have no other way to move.
    pub async fn expire_server(
        &mut self,
        server: ServerId,
        now: Moment,
        kept: Duration,
    ) -> Result<()> {
        let update = query("UPDATE servers SET expires = ? WHERE id = ? AND expires IS NULL");
        if update.bind(now + kept).bind(server).execute(self.sql()).await?.rows_affected() > 0 {
            let pause = query(
                "UPDATE games SET paused_at = version WHERE server_id = ? AND ended_at IS NULL",
            );
            pause.bind(server).execute(self.sql()).await?;
            self.shift_clocks(server, kept, now).await?;
        }
        Ok(())
    }

    /// Calls off a server's erasure, if one is set, and lets its clocks go on from where they were.
    pub async fn restore_server(&mut self, server: ServerId, now: Moment) -> Result<()> {
        let select =
            query_scalar("SELECT expires FROM servers WHERE id = ? AND expires IS NOT NULL");
        if let Some(expires) = select.bind(server).fetch_optional(self.sql()).await? {
            let update = query("UPDATE servers SET expires = NULL WHERE id = ?");
            update.bind(server).execute(self.sql()).await?;
            self.shift_clocks(server, now - expires, now).await?;
        }
        Ok(())
    }

    /// Moves the deadlines of a server's paused turns, but brings none that is still to come closer
    /// than a day from now.
    async fn shift_clocks(&mut self, server: ServerId, by: Duration, now: Moment) -> Result<()> {
        let shift = query(
            "UPDATE games SET due = iif(stage = 'overdue', due + ?1, max(due + ?1, min(due, ?2)))
             WHERE server_id = ?3 AND ended_at IS NULL AND paused_at = version",
        );
        shift
            .bind(by.whole_seconds())
            .bind(now + Duration::DAY)
            .bind(server)
            .execute(self.sql())
            .await?;
        // A deadline check that runs early schedules the next one.
        let check = query(
            "UPDATE jobs SET due = ? WHERE +lane = ?
             AND game_id IN (SELECT id FROM games WHERE server_id = ? AND ended_at IS NULL)",
        );
        check.bind(now).bind(JobKind::Deadline).bind(server).execute(self.sql()).await?;
        Ok(())
    }

    /// Erases expired servers, and the people known only from them. Returns whether there were any.
    /// A large one goes a batch of games at a time, so as not to hold up other servers' moves.
    pub async fn erase_expired_servers(&mut self, now: Moment) -> Result<bool> {
        const BATCH: u32 = 500;
        let games = query(
            "DELETE FROM games WHERE id IN (
                 SELECT g.id FROM servers s CROSS JOIN games g ON g.server_id = s.id
                 WHERE expires <= ? LIMIT ?)",
        );
        if games.bind(now).bind(BATCH).execute(self.sql()).await?.rows_affected()
            == u64::from(BATCH)
        {
            return Ok(true);
        }
        query(
            "DELETE FROM people WHERE id IN (
                 SELECT user_id FROM servers CROSS JOIN members ON server_id = servers.id
                 WHERE expires <= ?1)
             AND NOT outside_servers AND NOT EXISTS (
                 SELECT 1 FROM members JOIN servers ON servers.id = server_id
                 WHERE user_id = people.id AND (expires IS NULL OR expires > ?1))",
        )
        .bind(now)
        .execute(self.sql())
        .await?;
        let delete =
            query_scalar::<_, ServerId>("DELETE FROM servers WHERE expires <= ? RETURNING id");
        let servers = delete.bind(now).fetch_all(self.sql()).await?;
        for server in &servers {
            tracing::info!(
                "erasing the data of server {server}, which removed the bot and has not invited it back"
            );
        }
        Ok(!servers.is_empty())
    }
}
