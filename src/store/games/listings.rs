//! Finding games, without replaying them.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::engine::{Level, Strength};
use crate::play::{
    ChannelId, Clock, Computer, DisplaySettings, GameId, GameInfo, GameNumber, Handicap, IdFloor,
    LeagueLabel, Offers, Seat, Series, ServerId, Terms, Timestamp, UserId, Venue, Version, Viewer,
};
use crate::rules::{ByColor, MissingPieces};
use crate::store::columns::{
    self, ClockColumns, DisplayColumns, HandicapColumns, OutcomeColumns, Seconds, Side,
    TermsColumns, VenueColumns,
};
use crate::store::players::{self, PlayerJson};
use crate::store::{Db, Result, StoreError, sql};

/// Selects an [`InfoRow`], and any further columns, of the games `g` that meet a condition.
macro_rules! select_games {
    ($condition:literal $(, $column:literal)*, [$($value:expr),+]) => {
        $crate::store::sql!(concat!(
            "SELECT g.*, s.language, s.community_locale, s.keep_pictures, (SELECT id_floor FROM bot) AS id_floor, ",
            "(SELECT json_object('id', l.id, 'number', l.number, 'name', l.name, 'round_ends', g.round_ends)
              FROM leagues l WHERE l.id = g.league_id) AS league, ",
            $($column, ", ",)*
            $crate::store::players::select_player!("g.server_id", "g.white_id"),
            " AS white, ",
            $crate::store::players::select_player!("g.server_id", "g.black_id"),
            " AS black FROM games g LEFT JOIN servers s ON s.id = g.server_id WHERE ",
            $condition
        ), [$($value),+])
    };
}
pub(super) use select_games;

#[derive(FromRow)]
pub(super) struct InfoRow {
    id: GameId,
    #[sqlx(flatten, try_from = "VenueColumns")]
    venue: Venue,
    #[sqlx(flatten, try_from = "DisplayColumns")]
    display: DisplaySettings,
    number: GameNumber,
    version: Version,
    id_floor: IdFloor,
    white: Option<Json<PlayerJson>>,
    black: Option<Json<PlayerJson>>,
    computer: Option<Side>,
    level: Option<u8>,
    strength: Option<Strength>,
    league: Option<Json<LeagueLabel>>,
    rematch_of: Option<GameId>,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    #[sqlx(try_from = "i64")]
    opening: usize,
    missing: MissingPieces,
    #[sqlx(flatten, try_from = "HandicapColumns")]
    handicap: Handicap,
    series_game: Option<u32>,
    series_goes_on: bool,
    started_at: Timestamp,
    turn: Side,
    #[sqlx(flatten, try_from = "ClockColumns")]
    clock: Clock,
    extra_days: u8,
    white_bank: Option<Seconds>,
    black_bank: Option<Seconds>,
    #[sqlx(json)]
    offers: Offers,
    #[sqlx(flatten)]
    outcome: OutcomeColumns,
}

impl TryFrom<InfoRow> for GameInfo {
    type Error = StoreError;

    fn try_from(row: InfoRow) -> Result<Self> {
        let mut seats =
            ByColor { white: players::seat(row.white), black: players::seat(row.black) };
        if let Some(Side(side)) = row.computer {
            let fixed = row.level.and_then(Level::new).map(Computer::Fixed);
            let computer = row.strength.map(Computer::Adaptive).or(fixed);
            seats[side] =
                Seat::Computer(computer.ok_or_else(|| columns::damaged("level", &row.level))?);
        }
        Ok(Self {
            id: row.id,
            venue: row.venue,
            display: row.display,
            number: row.number,
            version: row.version,
            id_floor: row.id_floor,
            seats,
            league: row.league.map(|Json(label)| label),
            rematch_of: row.rematch_of,
            terms: row.terms,
            opening_plies: row.opening,
            missing: row.missing,
            handicap: row.handicap,
            series: row.series_game.map(|game| Series { game, goes_on: row.series_goes_on }),
            started_at: row.started_at,
            turn: row.turn.0,
            clock: row.clock,
            extra_days: row.extra_days,
            banks: row
                .white_bank
                .zip(row.black_bank)
                .map(|(Seconds(white), Seconds(black))| ByColor { white, black }),
            offers: row.offers,
            outcome: row.outcome.read()?,
        })
    }
}

impl Db {
    pub async fn game_numbered(
        &mut self,
        club: ServerId,
        number: GameNumber,
    ) -> Result<Option<GameId>> {
        let select =
            sql!("SELECT id FROM games WHERE server_id = ? AND number = ?", [club, number]);
        select.optional_value(self).await
    }

    /// The games with a number that are the viewer's own or in their channel.
    pub async fn games_numbered(
        &mut self,
        viewer: Viewer,
        number: GameNumber,
    ) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "(white_id = ?1 OR black_id = ?1 OR g.channel_id = ?2) AND number = ?3 ORDER BY g.id",
            [viewer.user, viewer.channel, number]
        );
        select.undamaged::<InfoRow, _>(self).await
    }

    /// A person's running games, oldest first.
    pub async fn running_games(&mut self, user: UserId) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "g.id IN (SELECT id FROM games WHERE white_id = ?1 AND ended_at IS NULL
                      UNION ALL
                      SELECT id FROM games WHERE black_id = ?1 AND ended_at IS NULL)
             ORDER BY g.id",
            [user]
        );
        select.undamaged::<InfoRow, _>(self).await
    }

    /// The same games, damaged ones included.
    pub async fn running_game_ids(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let select = sql!(
            "SELECT id FROM games WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL",
            [user]
        );
        select.values(self).await
    }

    /// Those of them in which either side has saved a line.
    pub async fn games_with_plans(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let select = sql!(
            "SELECT id FROM games WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL
             AND EXISTS (SELECT 1 FROM plans WHERE game_id = games.id)",
            [user]
        );
        select.values(self).await
    }

    pub async fn count_running_games(
        &mut self,
        club: Option<ServerId>,
        user: UserId,
    ) -> Result<usize> {
        let select = sql!(
            "SELECT (SELECT count(*) FROM games
                     WHERE white_id = ?1 AND ended_at IS NULL AND server_id IS ?2)
                  + (SELECT count(*) FROM games
                     WHERE black_id = ?1 AND ended_at IS NULL AND server_id IS ?2)",
            [user, club]
        );
        select.count(self).await
    }

    /// Some of a person's finished games, latest first. To fill a page, the statement repeats what
    /// `GameInfo::is_visible_to` and `Venue::is_listed_for` say.
    pub async fn finished_games(
        &mut self,
        viewer: Viewer,
        user: UserId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        let (most, skip) = (columns::integer(most), columns::integer(skip));
        let select = select_games!(
            "g.id IN (SELECT id FROM games
                      WHERE (white_id = ?1 AND ended_at > 0 OR black_id = ?1 AND ended_at > 0)
                      AND (?2 IN (white_id, black_id) AND (?3 IS NULL OR +server_id = ?3)
                           OR public AND +server_id = ?3
                           OR +channel_id = ?4 AND (+server_id IS NULL OR +server_id = ?3))
                      ORDER BY ended_at DESC, id DESC LIMIT ?5 OFFSET ?6)
             ORDER BY g.ended_at DESC, g.id DESC",
            [user, viewer.user, viewer.club, viewer.channel, most, skip]
        );
        select.undamaged::<InfoRow, _>(self).await
    }

    /// Some of the games whose place is a channel: those running, or else the last to end.
    pub async fn games_in(&mut self, channel: ChannelId, most: usize) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "g.channel_id = ?1 AND g.ended_at IS NULL ORDER BY g.id DESC LIMIT ?2",
            [channel, columns::integer(most)]
        );
        let running = select.undamaged::<InfoRow, _>(self).await?;
        if !running.is_empty() {
            return Ok(running);
        }
        let select = select_games!(
            "g.channel_id = ?1 ORDER BY g.ended_at DESC, g.id DESC LIMIT 1",
            [channel]
        );
        select.undamaged::<InfoRow, _>(self).await
    }

    /// Some of the running games that the viewer may see in their club, or else in their channel, the
    /// latest between people first. To fill a page, the statement repeats what `Venue::admits` says.
    pub async fn games_to_watch(
        &mut self,
        viewer: Viewer,
        skip: usize,
        most: usize,
    ) -> Result<Vec<GameInfo>> {
        let select = select_games!(
            "g.id IN (SELECT id FROM games WHERE server_id = ?1 AND ended_at IS NULL AND public
                  UNION ALL
                  SELECT id FROM games WHERE channel_id = ?2 AND ended_at IS NULL
                  AND (+server_id IS NULL OR +server_id = ?1))
         ORDER BY computer IS NOT NULL, g.id DESC LIMIT ?3 OFFSET ?4",
            [viewer.club, viewer.channel, columns::integer(most), columns::integer(skip)]
        );
        select.undamaged::<InfoRow, _>(self).await
    }

    pub async fn count_moves(&mut self, game: GameId) -> Result<usize> {
        sql!("SELECT count(*) FROM moves WHERE game_id = ?", [game]).count(self).await
    }

    pub async fn running_rematch(&mut self, game: GameId) -> Result<Option<GameId>> {
        let select = sql!("SELECT id FROM games WHERE rematch_of = ? AND ended_at IS NULL", [game]);
        select.optional_value(self).await
    }

    pub async fn has_other_game_in(&mut self, channel: ChannelId, game: GameId) -> Result<bool> {
        let select = sql!(
            "SELECT EXISTS (SELECT 1 FROM games WHERE channel_id = ? AND id != ?)",
            [channel, game]
        );
        select.value(self).await
    }
}
