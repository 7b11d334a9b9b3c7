//! Finding games, without replaying them.

use sqlx::types::Json;
use sqlx::{FromRow, query_scalar};

use super::columns::{self, OutcomeColumns, Side, TermsColumns};
use super::people::{self, PlayerJson};
use super::{Db, Result, StoreError, undamaged};
use crate::engine::Level;
use crate::play::{
    ChannelId, Clock, GameId, GameInfo, GameNumber, LeagueId, Moment, Offers, Place, PlaceState,
    Seat, ServerId, Stage, Terms, Timestamp, UserId, Version,
};
use crate::rules::ByColor;

/// Selects an [`InfoRow`], and any further columns, of the games `g` that meet a condition.
macro_rules! select_games {
    ($condition:literal $(, $column:literal)*) => {
        sqlx::query(concat!(
            "SELECT g.*, coalesce(s.language, s.locale) AS locale, ",
            $($column, ", ",)*
            $crate::store::people::select_player!("g.server_id", "g.white_id"),
            " AS white, ",
            $crate::store::people::select_player!("g.server_id", "g.black_id"),
            " AS black FROM games g JOIN servers s ON s.id = g.server_id WHERE ",
            $condition
        ))
    };
}
pub(super) use select_games;

#[derive(FromRow)]
pub(super) struct InfoRow {
    id: GameId,
    server_id: ServerId,
    locale: String,
    number: GameNumber,
    version: Version,
    white: Option<Json<PlayerJson>>,
    black: Option<Json<PlayerJson>>,
    computer: Option<Side>,
    level: Option<u8>,
    league_id: Option<LeagueId>,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    #[sqlx(try_from = "i64")]
    opening: usize,
    started_at: Timestamp,
    channel_id: ChannelId,
    parent_id: Option<ChannelId>,
    #[sqlx(json)]
    place_state: PlaceState,
    turn: Side,
    due: Moment,
    stage: Stage,
    #[sqlx(json)]
    offers: Offers,
    #[sqlx(flatten)]
    outcome: OutcomeColumns,
}

impl TryFrom<InfoRow> for GameInfo {
    type Error = StoreError;

    fn try_from(row: InfoRow) -> Result<Self> {
        let mut seats = ByColor { white: people::seat(row.white), black: people::seat(row.black) };
        if let Some(Side(side)) = row.computer {
            let level = row.level.and_then(Level::new);
            seats[side] =
                Seat::Computer(level.ok_or_else(|| columns::damaged("level", &row.level))?);
        }
        Ok(Self {
            id: row.id,
            server: row.server_id,
            locale: row.locale,
            number: row.number,
            version: row.version,
            seats,
            league: row.league_id,
            terms: row.terms,
            opening_plies: row.opening,
            started_at: row.started_at,
            place: Place { channel: row.channel_id, parent: row.parent_id, state: row.place_state },
            turn: row.turn.0,
            clock: Clock { due: row.due, stage: row.stage },
            offers: row.offers,
            outcome: row.outcome.read()?,
        })
    }
}

impl Db {
    pub async fn game_numbered(
        &mut self,
        server: ServerId,
        number: GameNumber,
    ) -> Result<Option<GameId>> {
        let select = query_scalar("SELECT id FROM games WHERE server_id = ? AND number = ?");
        Ok(select.bind(server).bind(number).fetch_optional(self.sql()).await?)
    }

    /// A person's running games in a server, oldest first.
    pub async fn running_games(&mut self, server: ServerId, user: UserId) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "g.id IN (SELECT id FROM games WHERE white_id = ?1 AND server_id = ?2 AND ended_at IS NULL
                      UNION ALL
                      SELECT id FROM games WHERE black_id = ?1 AND server_id = ?2 AND ended_at IS NULL)
             ORDER BY g.id"
        );
        Ok(undamaged::<InfoRow, _>(&select.bind(user).bind(server).fetch_all(self.sql()).await?))
    }

    /// A person's running games in every server.
    pub async fn running_games_anywhere(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let select = query_scalar(
            "SELECT id FROM games WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL",
        );
        Ok(select.bind(user).fetch_all(self.sql()).await?)
    }

    pub async fn count_running_games(&mut self, server: ServerId, user: UserId) -> Result<usize> {
        let select = query_scalar::<_, u32>(
            "SELECT (SELECT count(*) FROM games
                     WHERE white_id = ?1 AND server_id = ?2 AND ended_at IS NULL)
                  + (SELECT count(*) FROM games
                     WHERE black_id = ?1 AND server_id = ?2 AND ended_at IS NULL)",
        );
        Ok(select.bind(user).bind(server).fetch_one(self.sql()).await? as usize)
    }

    /// Some of a person's finished games in a server, latest first.
    pub async fn finished_games(
        &mut self,
        server: ServerId,
        user: UserId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "g.id IN (SELECT id FROM (
                 SELECT id, ended_at FROM games WHERE white_id = ?1 AND server_id = ?2 AND ended_at > 0
                 UNION ALL
                 SELECT id, ended_at FROM games WHERE black_id = ?1 AND server_id = ?2 AND ended_at > 0
                 ORDER BY ended_at DESC, id DESC LIMIT +?3 OFFSET +?4))
             ORDER BY g.ended_at DESC, g.id DESC"
        );
        let select = select.bind(user).bind(server);
        let select = select.bind(columns::integer(most)).bind(columns::integer(skip));
        Ok(undamaged::<InfoRow, _>(&select.fetch_all(self.sql()).await?))
    }

    /// Some of the games that live in a channel: those running, or else the last to end.
    pub async fn games_in(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        let running = select_games!(
            "g.channel_id = ?1 AND g.ended_at IS NULL AND +g.server_id = ?2
             ORDER BY g.id DESC LIMIT +?3"
        );
        let running = running.bind(channel).bind(server).bind(columns::integer(most));
        let mut rows = running.fetch_all(self.sql()).await?;
        if rows.is_empty() {
            let last = select_games!(
                "g.channel_id = ?1 AND +g.server_id = ?2 ORDER BY g.ended_at DESC, g.id DESC LIMIT 1"
            );
            rows = last.bind(channel).bind(server).fetch_all(self.sql()).await?;
        }
        Ok(undamaged::<InfoRow, _>(&rows))
    }
}
