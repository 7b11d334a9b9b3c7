//! The channels that get a puzzle each day.

use time::Duration;

use crate::engine::puzzle::{self, PuzzleId};
use crate::play::{ChannelId, DailyPuzzle, MessageId, PuzzlePost, ServerId, Timestamp, UserId};
use crate::store::{Db, Result, Transaction, sql};

impl Db {
    pub async fn daily_puzzle(&mut self, channel: ChannelId) -> Result<Option<DailyPuzzle>> {
        let select =
            sql!("SELECT server_id, next_at FROM daily_puzzles WHERE channel_id = ?", [channel]);
        let Some((club, next_at)) = select.optional_row(self).await? else {
            return Ok(None);
        };
        let display = self.display_settings(Some(club)).await?;
        let expansions = self.server(club).await?.defaults.variant.expansions;
        Ok(Some(DailyPuzzle { channel, display, expansions, next_at }))
    }

    pub async fn puzzle_post(&mut self, message: MessageId) -> Result<Option<PuzzlePost>> {
        let select = sql!(
            "SELECT channel_id, server_id, puzzle,
                    (SELECT count(*) FROM post_solvers WHERE message_id = ?1)
             FROM puzzle_posts JOIN daily_puzzles USING (channel_id) WHERE message_id = ?1",
            [message]
        );
        let row = select.optional_row::<(_, _, _, u32)>(self).await?;
        let Some((channel, club, id, count)) = row else { return Ok(None) };
        let Some(puzzle) = puzzle::find(id) else { return Ok(None) };
        let select = sql!(
            "SELECT user_id FROM post_solvers WHERE message_id = ? ORDER BY id LIMIT ?",
            [message, PuzzlePost::MOST_NAMED]
        );
        let mut first_solvers = Vec::new();
        for user in select.values(self).await? {
            first_solvers.extend(self.player(Some(club), user).await?.map(|player| player.person));
        }
        let (display, solver_count) = (self.display_settings(Some(club)).await?, count as usize);
        Ok(Some(PuzzlePost { channel, message, display, puzzle, first_solvers, solver_count }))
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

    /// In place of the channel's oldest, if it has too many. Does nothing if it gets no more puzzles.
    pub async fn add_puzzle_post(
        &mut self,
        channel: ChannelId,
        message: MessageId,
        puzzle: PuzzleId,
    ) -> Result<()> {
        let insert = sql!(
            "INSERT OR IGNORE INTO puzzle_posts (message_id, channel_id, puzzle)
             SELECT ?, channel_id, ? FROM daily_puzzles WHERE channel_id = ?",
            [message, puzzle, channel]
        );
        insert.execute(self).await?;
        let delete = sql!(
            "DELETE FROM puzzle_posts WHERE message_id IN (
                 SELECT message_id FROM puzzle_posts WHERE channel_id = ?
                 ORDER BY message_id DESC LIMIT -1 OFFSET ?)",
            [channel, PuzzlePost::MOST_KEPT]
        );
        delete.execute(self).await
    }

    /// Returns false if they have solved it before, or the message is no post of this puzzle.
    pub async fn add_post_solver(
        &mut self,
        message: MessageId,
        puzzle: PuzzleId,
        user: UserId,
    ) -> Result<bool> {
        let insert = sql!(
            "INSERT OR IGNORE INTO post_solvers (message_id, user_id)
             SELECT message_id, ? FROM puzzle_posts WHERE message_id = ? AND puzzle = ?",
            [user, message, puzzle]
        );
        Ok(insert.count_changes(self).await? > 0)
    }

    /// Its job and its posts go too.
    pub async fn delete_daily_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        sql!("DELETE FROM daily_puzzles WHERE channel_id = ?", [channel]).execute(self).await
    }

    pub async fn delete_unsent_puzzle(&mut self, channel: ChannelId) -> Result<()> {
        sql!("DELETE FROM jobs WHERE channel_id = ?", [channel]).execute(self).await
    }
}
