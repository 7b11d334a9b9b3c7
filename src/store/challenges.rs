//! Open challenges.

use sqlx::types::Json;
use sqlx::{FromRow, query, query_scalar};

use super::columns::{self, TermsColumns};
use super::insert::Insert;
use super::people::{self, PlayerJson, select_player};
use super::{Db, Result, StoreError, Transaction, lines, read, undamaged};
use crate::play::{
    Challenge, ChallengeId, ChannelId, ColorWish, Moment, Place, ServerId, Terms, UserId,
};
use crate::rules::Game;

pub(crate) struct NewChallenge {
    pub server: ServerId,
    pub place: Place,
    pub challenger: UserId,
    pub opponent: Option<UserId>,
    pub color: ColorWish,
    pub terms: Terms,
    pub opening: Game,
    pub expires: Moment,
}

/// Selects the challenges that have not expired by `?1` and that meet a condition.
macro_rules! select_challenges {
    ($condition:literal) => {
        query(concat!(
            "SELECT c.*, coalesce(s.language, s.locale) AS locale, ",
            select_player!("c.server_id", "c.challenger_id"),
            " AS challenger, ",
            select_player!("c.server_id", "c.opponent_id"),
            " AS opponent FROM challenges c JOIN servers s ON s.id = c.server_id
             WHERE +c.expires > ?1 AND ",
            $condition
        ))
    };
}

#[derive(FromRow)]
struct ChallengeRow {
    id: ChallengeId,
    server_id: ServerId,
    locale: String,
    channel_id: ChannelId,
    parent_id: Option<ChannelId>,
    challenger: Option<Json<PlayerJson>>,
    opponent: Option<Json<PlayerJson>>,
    color: ColorWish,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    opening: String,
    declined: bool,
    expires: Moment,
}

impl TryFrom<ChallengeRow> for Challenge {
    type Error = StoreError;

    fn try_from(row: ChallengeRow) -> Result<Self> {
        let challenger =
            row.challenger.ok_or_else(|| columns::damaged("no challenger", &row.id))?;
        Ok(Self {
            id: row.id,
            server: row.server_id,
            locale: row.locale,
            place: Place::open(row.channel_id, row.parent_id),
            challenger: people::player(challenger),
            opponent: row.opponent.map(people::player),
            color: row.color,
            terms: row.terms,
            opening: lines::replay(Game::new(row.terms.variant), &row.opening)?,
            declined: row.declined,
            expires: row.expires,
        })
    }
}

impl Db {
    pub async fn challenge(&mut self, id: ChallengeId, now: Moment) -> Result<Option<Challenge>> {
        let select = select_challenges!("c.id = ?2").bind(now).bind(id);
        select.fetch_optional(self.sql()).await?.as_ref().map(read::<ChallengeRow, _>).transpose()
    }

    /// The open challenges from or to a person, oldest first.
    pub async fn challenges_of(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Moment,
    ) -> Result<Vec<Challenge>> {
        let select = select_challenges!(
            "c.id IN (SELECT id FROM challenges WHERE challenger_id = ?2 AND server_id = ?3
                      UNION ALL
                      SELECT id FROM challenges WHERE opponent_id = ?2 AND server_id = ?3)
             AND NOT c.declined ORDER BY c.id"
        );
        let rows = select.bind(now).bind(user).bind(server).fetch_all(self.sql()).await?;
        Ok(undamaged::<ChallengeRow, _>(&rows))
    }

    pub async fn count_challenges_by(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Moment,
    ) -> Result<usize> {
        let select = query_scalar::<_, u32>(
            "SELECT count(*) FROM challenges
             WHERE challenger_id = ? AND server_id = ? AND +expires > ? AND NOT declined",
        );
        Ok(select.bind(user).bind(server).bind(now).fetch_one(self.sql()).await? as usize)
    }
}

impl Transaction {
    pub async fn add_challenge(&mut self, new: &NewChallenge) -> Result<ChallengeId> {
        let insert = Insert::new("challenges")
            .set("server_id", new.server)
            .set("channel_id", new.place.channel)
            .set("parent_id", new.place.parent)
            .set("challenger_id", new.challenger)
            .set("opponent_id", new.opponent)
            .set("color", new.color)
            .terms(new.terms)
            .set("opening", lines::write_from(&new.opening, 0)?.join(";"))
            .set("expires", new.expires);
        insert.execute(self).await.map(ChallengeId)
    }

    pub async fn decline_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("UPDATE challenges SET declined = 1 WHERE id = ?")
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("DELETE FROM challenges WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
