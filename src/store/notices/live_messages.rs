//! Posted messages that are edited once they are out of date.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::play::{ChallengeId, ChannelId, GameId, LeagueId, MessageId, UserId};
use crate::store::{Db, Result, Role, Transaction, sql};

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

#[derive(Clone, Copy, Debug)]
pub(crate) enum MessageOwner {
    Game(GameId),
    Challenge(ChallengeId),
    League(LeagueId),
}

impl Db {
    /// What a message shows, unless it is out of date.
    pub async fn owner_of(&mut self, message: MessageId) -> Result<Option<MessageOwner>> {
        let select = sql!(
            "SELECT game_id, challenge_id, league_id FROM live_messages WHERE message_id = ?",
            [message]
        );
        let (game, challenge, league): (Option<_>, Option<_>, Option<_>) =
            select.optional_row(self).await?.unwrap_or_default();
        let game = game.map(MessageOwner::Game);
        Ok(game.or(challenge.map(MessageOwner::Challenge)).or(league.map(MessageOwner::League)))
    }
}

impl Transaction {
    /// Does nothing if the owner has closed, or it or the recipient has been erased, in the meantime.
    pub async fn add_live_message(
        &mut self,
        owner: MessageOwner,
        recipient: Option<UserId>,
        message: &LiveMessage,
    ) -> Result<()> {
        let (game, challenge, league) = match owner {
            MessageOwner::Game(game) => (Some(game), None, None),
            MessageOwner::Challenge(challenge) => (None, Some(challenge), None),
            MessageOwner::League(league) => (None, None, Some(league)),
        };
        let LiveMessage { id, channel, role, language, line } = message;
        let insert = sql!(
            "INSERT OR IGNORE INTO live_messages (game_id, challenge_id, league_id, user_id,
                                                  message_id, channel_id, role, language, line)
             SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
             WHERE (EXISTS (SELECT 1 FROM games WHERE id = ?1 AND ended_at IS NULL)
                    OR EXISTS (SELECT 1 FROM challenges WHERE id = ?2 AND status = 'open')
                    OR EXISTS (SELECT 1 FROM leagues WHERE id = ?3))
             AND (?4 IS NULL OR EXISTS (SELECT 1 FROM people WHERE id = ?4))",
            [game, challenge, league, recipient, id, channel, role, language, line]
        );
        insert.execute(self).await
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
        let roles = Json(Vec::from_iter(roles.iter().map(Role::to_string)));
        let delete = sql!(
            "DELETE FROM live_messages WHERE game_id = ? AND +message_id < ?
             AND (role IN (SELECT value FROM json_each(?)) OR role = 'board' AND channel_id = ?)
             RETURNING *",
            [game, newest, roles, boards_in]
        );

        delete.rows(self).await
    }

    /// Removes all of a league's tables but the newest.
    pub async fn take_old_tables(&mut self, league: LeagueId) -> Result<Vec<LiveMessage>> {
        let delete = sql!(
            "DELETE FROM live_messages WHERE league_id = ?1
             AND +message_id < (SELECT max(message_id) FROM live_messages WHERE league_id = ?1)
             RETURNING *",
            [league]
        );
        delete.rows(self).await
    }

    pub async fn take_challenge_messages(
        &mut self,
        challenge: ChallengeId,
    ) -> Result<Vec<LiveMessage>> {
        let delete =
            sql!("DELETE FROM live_messages WHERE challenge_id = ? RETURNING *", [challenge]);
        delete.rows(self).await
    }
}
