//! The channels that get a puzzle each day.

use sqlx::types::Json;
use sqlx::{query, query_as, query_scalar};
use time::Duration;

use super::{Db, JobKind, Result, Task, Transaction};
use crate::play::{ChannelId, DailyPuzzle, ServerId, Timestamp};

impl Db {
    pub async fn daily_puzzle(&mut self, channel: ChannelId) -> Result<Option<DailyPuzzle>> {
        let select = query_as("SELECT server_id, next_at FROM daily_puzzles WHERE channel_id = ?");
        let Some((club, next_at)) = select.bind(channel).fetch_optional(self.sql()).await? else {
            return Ok(None);
        };
        Ok(Some(DailyPuzzle {
            channel,
            next_at,
            display: self.display_settings(Some(club)).await?,
        }))
    }

    /// The channels whose next puzzle does not lie within the day after `now`.
    pub async fn due_daily_puzzles(&mut self, now: Timestamp) -> Result<Vec<ChannelId>> {
        let select = query_scalar(
            "SELECT d.channel_id FROM daily_puzzles d CROSS JOIN servers s ON s.id = d.server_id
             WHERE (next_at <= ? OR next_at > ?) AND expires IS NULL",
        );
        Ok(select.bind(now).bind(now + Duration::DAY).fetch_all(self.sql()).await?)
    }
}

impl Transaction {
    /// Returns false if the channel has one already.
    pub async fn add_daily_puzzle(
        &mut self,
        club: ServerId,
        channel: ChannelId,
        next_at: Timestamp,
    ) -> Result<bool> {
        let insert = query(
            "INSERT OR IGNORE INTO daily_puzzles (channel_id, server_id, next_at) VALUES (?, ?, ?)",
        );
        Ok(insert.bind(channel).bind(club).bind(next_at).execute(self.sql()).await?.rows_affected()
            > 0)
    }

    pub async fn save_daily_puzzle(&mut self, daily: &DailyPuzzle) -> Result<()> {
        let update = query("UPDATE daily_puzzles SET next_at = ? WHERE channel_id = ?");
        update.bind(daily.next_at).bind(daily.channel).execute(self.sql()).await?;
        Ok(())
    }

    /// Its job goes too.
    pub async fn delete_daily_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        query("DELETE FROM daily_puzzles WHERE channel_id = ?")
            .bind(channel)
            .execute(self.sql())
            .await?;
        self.delete_unsent_puzzle(channel).await
    }

    pub async fn delete_unsent_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        let delete = query("DELETE FROM jobs WHERE lane = ? AND task = ?");
        delete
            .bind(JobKind::Notice)
            .bind(Json(Task::DailyPuzzle(channel)))
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
