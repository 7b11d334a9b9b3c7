//! Finding games, without replaying them.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::{Db, Result, columns, people};
use crate::engine::Level;
use crate::play::{ChannelId, Clock, GameId, GameInfo, GameNumber, Place, Seat, ServerId, UserId};
use crate::rules::ByColor;

/// Selects what [`info`] reads, and any further columns, of the games `g` that meet a condition.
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

pub(super) fn info(row: &SqliteRow) -> Result<GameInfo> {
    let seat = |column| people::player(row, column).map(|p| p.map_or(Seat::Former, Seat::Taken));
    let mut seats = ByColor { white: seat("white")?, black: seat("black")? };
    if let Some(side) = row.try_get("computer")? {
        let level = row.try_get("level")?;
        seats[columns::color(side)?] =
            Seat::Computer(Level::new(level).ok_or_else(|| columns::damaged("level", &level))?);
    }
    Ok(GameInfo {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        locale: row.try_get("locale")?,
        number: row.try_get("number")?,
        version: row.try_get("version")?,
        seats,
        league: row.try_get("league_id")?,
        terms: columns::terms(row)?,
        opening_plies: columns::count(row, "opening")?,
        started_at: row.try_get("started_at")?,
        place: Place {
            channel: row.try_get("channel_id")?,
            parent: row.try_get("parent_id")?,
            state: columns::json(row, "place_state")?,
        },
        turn: columns::color(row.try_get("turn")?)?,
        clock: Clock { due: row.try_get("due")?, stage: row.try_get("stage")? },
        offers: columns::json(row, "offers")?,
        outcome: columns::outcome(row)?,
    })
}

/// Leaves out a damaged game, so that it does not take the rest of a list with it.
fn infos(rows: &[SqliteRow]) -> Vec<GameInfo> {
    let report = |row: &SqliteRow, error: &_| {
        let game = row.try_get::<i64, _>("id").unwrap_or_default();
        tracing::error!(game, "{error}; run `hivebot check`");
    };
    rows.iter().filter_map(|row| info(row).inspect_err(|error| report(row, error)).ok()).collect()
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
        Ok(infos(&select.bind(user).bind(server).fetch_all(self.sql()).await?))
    }

    /// A person's running games in every server.
    pub async fn running_games_anywhere(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let select = query_scalar(
            "SELECT id FROM games WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL",
        );
        Ok(select.bind(user).fetch_all(self.sql()).await?)
    }

    pub async fn count_running_games(&mut self, server: ServerId, user: UserId) -> Result<usize> {
        let select = query(
            "SELECT (SELECT count(*) FROM games
                     WHERE white_id = ?1 AND server_id = ?2 AND ended_at IS NULL)
                  + (SELECT count(*) FROM games
                     WHERE black_id = ?1 AND server_id = ?2 AND ended_at IS NULL) AS games",
        );
        columns::count(&select.bind(user).bind(server).fetch_one(self.sql()).await?, "games")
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
        Ok(infos(&select.fetch_all(self.sql()).await?))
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
        Ok(infos(&rows))
    }
}
