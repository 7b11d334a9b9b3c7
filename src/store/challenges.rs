//! Open challenges.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::people::{self, select_player};
use super::{Db, Result, Transaction, columns, lines, unless_damaged};
use crate::play::{Challenge, ChallengeId, ColorWish, Moment, Place, ServerId, Terms, UserId};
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

fn challenge(row: &SqliteRow) -> Result<Challenge> {
    let (id, terms) = (row.try_get("id")?, columns::terms(row)?);
    Ok(Challenge {
        id,
        server: row.try_get("server_id")?,
        locale: row.try_get("locale")?,
        place: Place::open(row.try_get("channel_id")?, row.try_get("parent_id")?),
        declined: row.try_get("declined")?,
        challenger: people::player(row, "challenger")?
            .ok_or_else(|| columns::damaged("no challenger", &id))?,
        opponent: people::player(row, "opponent")?,
        color: row.try_get("color")?,
        terms,
        opening: lines::replay(Game::new(terms.variant), row.try_get("opening")?)?,
        expires: row.try_get("expires")?,
    })
}

impl Db {
    pub async fn challenge(&mut self, id: ChallengeId, now: Moment) -> Result<Option<Challenge>> {
        let select = select_challenges!("c.id = ?2").bind(now).bind(id);
        select.fetch_optional(self.sql()).await?.as_ref().map(challenge).transpose()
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
        rows.iter().filter_map(|row| unless_damaged(challenge(row)).transpose()).collect()
    }

    pub async fn count_challenges_by(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Moment,
    ) -> Result<usize> {
        let select = query(
            "SELECT count(*) AS open FROM challenges
             WHERE challenger_id = ? AND server_id = ? AND +expires > ? AND NOT declined",
        );
        columns::count(
            &select.bind(user).bind(server).bind(now).fetch_one(self.sql()).await?,
            "open",
        )
    }
}

impl Transaction {
    pub async fn add_challenge(&mut self, new: &NewChallenge) -> Result<ChallengeId> {
        Ok(query_scalar(
            "INSERT INTO challenges (server_id, channel_id, parent_id, challenger_id, opponent_id,
                                     color, rules, expansions, pace, rated, opening, expires)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(new.server)
        .bind(new.place.channel)
        .bind(new.place.parent)
        .bind(new.challenger)
        .bind(new.opponent)
        .bind(new.color)
        .bind(new.terms.variant.rules.to_string())
        .bind(new.terms.variant.expansions.to_string())
        .bind(new.terms.time_control)
        .bind(new.terms.rated)
        .bind(lines::write_from(&new.opening, 0)?.join(";"))
        .bind(new.expires)
        .fetch_one(self.sql())
        .await?)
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
