//! The channels that get a puzzle each day.

use time::Duration;

use crate::play::{ChannelId, DailyPuzzle, ServerId, Timestamp};
use crate::store::{Db, Result, Transaction, sql};

impl Db {
    pub async fn daily_puzzle(&mut self, channel: ChannelId) -> Result<Option<DailyPuzzle>> {
        let select =
            sql!("SELECT server_id, next_at FROM daily_puzzles WHERE channel_id = ?", [channel]);
        let Some((club, next_at)) = select.optional_row(self).await? else {
            return Ok(None);
        };
        let display = self.display_settings(Some(club)).await?;
        Ok(Some(DailyPuzzle { channel, display, next_at }))
    }

    /// The channels whose next puzzle does not lie within the day after `now`.
    pub async fn due_daily_puzzles(&mut self, now: Timestamp) -> Result<Vec<ChannelId>> {
        let select = sql!(
            "SELECT d.channel_id FROM daily_puzzles d CROSS JOIN servers s ON s.id = d.server_id
             WHERE (next_at <= ? OR next_at > ?) AND expires IS NULL",
            [now, now + Duration::DAY]
        );
        select.values(self).await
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
        let insert = sql!(
            "INSERT OR IGNORE INTO daily_puzzles (channel_id, server_id, next_at) VALUES (?, ?, ?)",
            [channel, club, next_at]
        );
        Ok(insert.count_changes(self).await? > 0)
    }

    pub async fn save_daily_puzzle(&mut self, daily: &DailyPuzzle) -> Result<()> {
        let update = sql!(
            "UPDATE daily_puzzles SET next_at = ? WHERE channel_id = ?",
            [daily.next_at, daily.channel]
        );
        update.execute(self).await
    }

    /// Its job goes too.
    pub async fn delete_daily_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        sql!("DELETE FROM daily_puzzles WHERE channel_id = ?", [channel]).execute(self).await
    }

    pub async fn delete_unsent_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        sql!("DELETE FROM jobs WHERE channel_id = ?", [channel]).execute(self).await
    }
}
