//! Open challenges.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::play::{
    Challenge, ChallengeId, ChallengeStatus, ColorWish, DisplaySettings, GameId, Handicap, Moment,
    ServerId, Terms, UserId, Venue,
};
use crate::rules::{Game, MissingPieces};
use crate::store::columns::{self, DisplayColumns, HandicapColumns, TermsColumns, VenueColumns};
use crate::store::insert::Insert;
use crate::store::players::{self, PlayerJson, select_player};
use crate::store::{Db, Result, StoreError, Transaction, moves, sql};

pub(crate) struct NewChallenge {
    pub venue: Venue,
    pub challenger: UserId,
    pub opponent: Option<UserId>,
    pub color: ColorWish,
    pub terms: Terms,
    pub opening: Game,
    pub handicap: Handicap,
    pub is_series: bool,
    pub rematch_of: Option<GameId>,
    pub is_silent: bool,
    pub expires: Moment,
}

/// Selects the challenges that have not expired by `?1` and that meet a condition.
macro_rules! select_challenges {
    ($condition:literal, [$($value:expr),+]) => {
        sql!(concat!(
            "SELECT c.*, s.language, s.community_locale, s.keep_pictures, ",
            select_player!("c.server_id", "c.challenger_id"),
            " AS challenger, ",
            select_player!("c.server_id", "c.opponent_id"),
            " AS opponent FROM challenges c LEFT JOIN servers s ON s.id = c.server_id
             WHERE +c.expires > ?1 AND ",
            $condition
        ), [$($value),+])
    };
}

#[derive(FromRow)]
struct ChallengeRow {
    id: ChallengeId,
    #[sqlx(flatten, try_from = "VenueColumns")]
    venue: Venue,
    #[sqlx(flatten, try_from = "DisplayColumns")]
    display: DisplaySettings,
    challenger: Option<Json<PlayerJson>>,
    opponent: Option<Json<PlayerJson>>,
    color: ColorWish,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    opening: String,
    missing: MissingPieces,
    #[sqlx(flatten, try_from = "HandicapColumns")]
    handicap: Handicap,
    series: bool,
    rematch_of: Option<GameId>,
    status: ChallengeStatus,
    silent: bool,
    expires: Moment,
}

impl TryFrom<ChallengeRow> for Challenge {
    type Error = StoreError;

    fn try_from(row: ChallengeRow) -> Result<Self> {
        let challenger =
            row.challenger.ok_or_else(|| columns::damaged("no challenger", &row.id))?;
        Ok(Self {
            id: row.id,
            venue: row.venue,
            display: row.display,
            challenger: players::player(challenger),
            opponent: row.opponent.map(players::player),
            color: row.color,
            terms: row.terms,
            opening: moves::replay(Game::without(row.terms.variant, row.missing), &row.opening)?,
            handicap: row.handicap,
            is_series: row.series,
            rematch_of: row.rematch_of,
            status: row.status,
            is_silent: row.silent,
            expires: row.expires,
        })
    }
}

impl Db {
    pub async fn challenge(&mut self, id: ChallengeId, now: Moment) -> Result<Option<Challenge>> {
        let select = select_challenges!("c.id = ?2", [now, id]);
        select.optional_row::<ChallengeRow>(self).await?.map(TryInto::try_into).transpose()
    }

    /// The open challenges from or to a person, oldest first.
    pub async fn challenges_of(&mut self, user: UserId, now: Moment) -> Result<Vec<Challenge>> {
        let select = select_challenges!(
            "(challenger_id = ?2 OR opponent_id = ?2) AND status = 'open' ORDER BY c.id",
            [now, user]
        );
        select.undamaged::<ChallengeRow, _>(self).await
    }

    pub async fn open_rematch(&mut self, game: GameId, now: Moment) -> Result<Option<Challenge>> {
        let select = select_challenges!("rematch_of = ?2 AND status = 'open'", [now, game]);
        select.optional_row::<ChallengeRow>(self).await?.map(TryInto::try_into).transpose()
    }

    pub async fn count_challenges_by(
        &mut self,
        club: Option<ServerId>,
        user: UserId,
        now: Moment,
    ) -> Result<usize> {
        let select = sql!(
            "SELECT count(*) FROM challenges
             WHERE challenger_id = ? AND +server_id IS ? AND +expires > ? AND status = 'open'",
            [user, club, now]
        );
        select.count(self).await
    }
}

impl Transaction {
    pub async fn add_challenge(&mut self, new: &NewChallenge) -> Result<ChallengeId> {
        let insert = Insert::new("challenges")
            .venue(new.venue)
            .set("status", ChallengeStatus::Open)
            .set("silent", new.is_silent)
            .set("challenger_id", new.challenger)
            .set("opponent_id", new.opponent)
            .set("color", new.color)
            .terms(new.terms)
            .set("opening", moves::write_from(&new.opening, 0)?.join(";"))
            .set("missing", new.opening.missing())
            .handicap(new.handicap)
            .set("series", new.is_series)
            .set("rematch_of", new.rematch_of)
            .set("expires", new.expires);
        insert.execute(self).await.map(ChallengeId)
    }

    pub async fn close_challenge(
        &mut self,
        id: ChallengeId,
        status: ChallengeStatus,
    ) -> Result<()> {
        sql!("UPDATE challenges SET status = ? WHERE id = ?", [status, id]).execute(self).await
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        sql!("DELETE FROM challenges WHERE id = ?", [id]).execute(self).await
    }
}
