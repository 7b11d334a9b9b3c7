//! Two people's games against each other.

use sqlx::FromRow;

use crate::play::{GameId, Handicap, Meeting, UserId, Venue, Verdict};
use crate::store::columns::{HandicapColumns, OutcomeColumns, Side, VenueColumns};
use crate::store::{Db, Result, StoreError, sql};

#[derive(FromRow)]
struct MeetingRow {
    #[sqlx(flatten, try_from = "VenueColumns")]
    venue: Venue,
    side: Side,
    #[sqlx(flatten)]
    outcome: OutcomeColumns,
    #[sqlx(flatten, try_from = "HandicapColumns")]
    handicap: Handicap,
    is_set_up: bool,
}

impl TryFrom<MeetingRow> for Meeting {
    type Error = StoreError;

    fn try_from(row: MeetingRow) -> Result<Self> {
        let MeetingRow { venue, side: Side(side), outcome, handicap, is_set_up } = row;
        let verdict = outcome.read()?.map_or(Verdict::Aborted, Verdict::from);
        Ok(Self { venue, side, verdict, handicap, is_set_up })
    }
}

impl Db {
    /// Those with a result, wherever they were played, the latest first.
    pub async fn meetings(&mut self, first: UserId, second: UserId) -> Result<Vec<Meeting>> {
        let select = sql!(
            "SELECT *, iif(white_id = ?1, 'white', 'black') AS side,
                    opening > 0 OR missing != '' AND handicap = 0 AS is_set_up
             FROM games WHERE (white_id = ?1 AND +black_id = ?2 AND ended_at > 0
                               OR black_id = ?1 AND +white_id = ?2 AND ended_at > 0)
             AND result != 'aborted' ORDER BY ended_at DESC, id DESC",
            [first, second]
        );
        select.undamaged::<MeetingRow, _>(self).await
    }

    /// The last game that this one's series has begun, or else this one.
    pub async fn latest_in_series(&mut self, game: GameId) -> Result<GameId> {
        let select = sql!(
            "WITH RECURSIVE series (id) AS (
                 VALUES (?)
                 UNION SELECT g.id FROM series s CROSS JOIN games g ON g.rematch_of = s.id
                 WHERE series_game > 1)
             SELECT max(id) FROM series",
            [game]
        );
        select.value(self).await
    }
}
