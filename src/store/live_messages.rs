//! Posted messages that are edited once they are out of date.

use sqlx::types::Json;
use sqlx::{FromRow, query, query_as};
use strum::{Display, EnumString};

use super::{Result, Transaction};
use crate::play::{ChallengeId, ChannelId, GameId, LeagueId, MessageId, UserId};

#[derive(Clone, Debug, FromRow)]
pub(crate) struct LiveMessage {
    #[sqlx(rename = "message_id")]
    pub id: MessageId,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    pub role: Role,
    pub language: String,
    /// What a board folds to. Without it, the board only loses its buttons.
    pub line: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Role {
    /// It lasts until the game's next board in its channel.
    Board,
    Draw,
    Takeback,
    Challenge,
    /// It is edited until its league's next table is posted.
    Table,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner {
    Game(GameId),
    Challenge(ChallengeId),
    League(LeagueId),
}

impl Transaction {
    /// Does nothing if the owner has closed, or it or the recipient has been erased, in the meantime.
    pub async fn add_live_message(
        &mut self,
        owner: Owner,
        recipient: Option<UserId>,
        message: &LiveMessage,
    ) -> Result<()> {
        let (game, challenge, league) = match owner {
            Owner::Game(game) => (Some(game), None, None),
            Owner::Challenge(challenge) => (None, Some(challenge), None),
            Owner::League(league) => (None, None, Some(league)),
        };
        let insert = query(
            "INSERT OR IGNORE INTO live_messages
                 (game_id, challenge_id, user_id, message_id, channel_id, role, language, line, league_id)
             SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
             WHERE (EXISTS (SELECT 1 FROM games WHERE id = ?1 AND ended_at IS NULL)
                    OR EXISTS (SELECT 1 FROM challenges WHERE id = ?2 AND status = 'open')
                    OR EXISTS (SELECT 1 FROM leagues WHERE id = ?9))
             AND (?3 IS NULL OR EXISTS (SELECT 1 FROM people WHERE id = ?3))",
        );
        let insert = insert
            .bind(game)
            .bind(challenge)
            .bind(recipient)
            .bind(message.id)
            .bind(message.channel);
        insert
            .bind(message.role)
            .bind(&message.language)
            .bind(&message.line)
            .bind(league)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Removes those of a game's messages before `newest` that have one of these roles, or are
    /// boards in this channel. Discord's ids grow with time, and answers can arrive out of order.
    pub async fn take_game_messages(
        &mut self,
        game: GameId,
        newest: MessageId,
        roles: &[Role],
        boards_in: Option<ChannelId>,
    ) -> Result<Vec<LiveMessage>> {
        let delete = query_as(
            "DELETE FROM live_messages WHERE game_id = ? AND +message_id < ?
             AND (role IN (SELECT value FROM json_each(?)) OR role = 'board' AND channel_id = ?)
             RETURNING *",
        );
        let roles = Json(Vec::from_iter(roles.iter().map(Role::to_string)));
        Ok(delete.bind(game).bind(newest).bind(roles).bind(boards_in).fetch_all(self.sql()).await?)
    }

    /// Removes all of a league's tables but the newest.
    pub async fn take_old_tables(&mut self, league: LeagueId) -> Result<Vec<LiveMessage>> {
        let delete = query_as(
            "DELETE FROM live_messages WHERE league_id = ?1
             AND +message_id < (SELECT max(message_id) FROM live_messages WHERE league_id = ?1)
             RETURNING *",
        );
        Ok(delete.bind(league).fetch_all(self.sql()).await?)
    }

    pub async fn take_challenge_messages(
        &mut self,
        challenge: ChallengeId,
    ) -> Result<Vec<LiveMessage>> {
        let delete = query_as("DELETE FROM live_messages WHERE challenge_id = ? RETURNING *");
        Ok(delete.bind(challenge).fetch_all(self.sql()).await?)
    }
}
