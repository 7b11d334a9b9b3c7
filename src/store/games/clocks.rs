//! Reading and writing running games' clocks without their moves. `play::Clock` says how they change.

use sqlx::FromRow;
use sqlx::types::Json;
use time::Duration;

use crate::play::{Clock, GameId, GameInfo, Moment, ServerId, TimeControl, TurnClock, Version};
use crate::store::columns::ClockColumns;
use crate::store::{Db, Lane, Result, StoreError, Transaction, sql};

#[derive(FromRow)]
struct ClockRow {
    id: GameId,
    version: Version,
    #[sqlx(flatten, try_from = "ClockColumns")]
    clock: Clock,
    pace: TimeControl,
    waits_for_computer: bool,
}

impl TryFrom<ClockRow> for TurnClock {
    type Error = StoreError;

    fn try_from(
        ClockRow { id, version, clock, pace, waits_for_computer }: ClockRow,
    ) -> Result<Self> {
        Ok(Self { game: id, version, clock, time_control: pace, waits_for_computer })
    }
}

macro_rules! select_clocks {
    ($condition:literal $(, $value:expr)?) => {
        sql!(concat!(
            "SELECT id, version, due, stage, untold_since, reminded_with, paused, pace,
                    turn IS computer AS waits_for_computer
             FROM games WHERE ended_at IS NULL ",
            $condition
        ) $(, [$value])?)
    };
}

impl Db {
    pub async fn turn_clock(&mut self, game: GameId) -> Result<Option<TurnClock>> {
        Ok(select_clocks!("AND id = ?", game).undamaged::<ClockRow, _>(self).await?.pop())
    }

    /// The most urgent first.
    pub async fn all_clocks(&mut self) -> Result<Vec<TurnClock>> {
        select_clocks!("ORDER BY due").undamaged::<ClockRow, _>(self).await
    }

    pub async fn clocks_in(&mut self, club: ServerId) -> Result<Vec<TurnClock>> {
        select_clocks!("AND server_id = ?", club).undamaged::<ClockRow, _>(self).await
    }
}

impl Transaction {
    /// Also brings each game's alarm forward to `check_by`, for clocks that may now be due sooner.
    pub async fn save_clocks(
        &mut self,
        turns: &[TurnClock],
        check_by: Option<Moment>,
    ) -> Result<()> {
        self.write_clocks(turns.iter().map(|turn| (turn.game, turn.clock, check_by)).collect())
            .await
    }

    /// Stores these games' clocks, and has each checked by the time that it needs.
    pub async fn save_clocks_of(&mut self, games: &[GameInfo], now: Moment) -> Result<()> {
        self.write_clocks(games.iter().map(|it| (it.id, it.clock, it.next_check(now))).collect())
            .await
    }

    async fn write_clocks(&mut self, clocks: Vec<(GameId, Clock, Option<Moment>)>) -> Result<()> {
        let rows = Json(Vec::from_iter(clocks.iter().map(|&(game, clock, check_by)| {
            let Clock { due, stage, untold_since, reminded_with, is_paused } = clock;
            let reminded_with = reminded_with.map(Duration::whole_seconds);
            (game, check_by, due, stage.to_string(), untold_since, reminded_with, is_paused)
        })));
        let update = sql!(
            "UPDATE games SET due = value ->> 2, stage = value ->> 3, untold_since = value ->> 4,
                              reminded_with = value ->> 5, paused = value ->> 6
             FROM json_each(?) WHERE games.id = value ->> 0",
            [&rows]
        );
        update.execute(self).await?;
        if clocks.iter().any(|(.., check_by)| check_by.is_some()) {
            let update = sql!(
                "UPDATE jobs SET due = value ->> 1 FROM json_each(?)
                 WHERE game_id = value ->> 0 AND +lane = ? AND +due > value ->> 1",
                [&rows, Lane::Alarm]
            );
            update.execute(self).await?;
        }
        Ok(())
    }
}
