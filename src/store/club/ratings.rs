//! Ratings, their history, and counts of results.

use std::collections::HashMap;

use sqlx::FromRow;

use crate::play::{
    GameId, GameInfo, Leader, LeagueId, RatedResult, Rating, RatingChange, Rerated, ServerId,
    Tally, Timestamp, UserId, Verdict,
};
use crate::rules::{ByColor, Color};
use crate::store::columns::{OutcomeColumns, Side};
use crate::store::{Db, Result, StoreError, Transaction, sql};

#[derive(FromRow)]
struct RatingColumns {
    rating: f64,
    deviation: f64,
    volatility: f64,
    rated_at: Timestamp,
}

impl RatingColumns {
    fn as_of(&self, now: Timestamp) -> Rating {
        let rating =
            Rating { value: self.rating, deviation: self.deviation, volatility: self.volatility };
        rating.after_idle(now - self.rated_at)
    }
}

#[derive(FromRow)]
struct RatingRow {
    user_id: UserId,
    #[sqlx(flatten)]
    rating: RatingColumns,
}

#[derive(FromRow)]
struct ResultRow {
    game_id: GameId,
    user_id: UserId,
    side: Side,
    #[sqlx(flatten)]
    outcome: OutcomeColumns,
    changed_at: Timestamp,
    before: f64,
    after: f64,
    deviation: f64,
    volatility: f64,
}

impl TryFrom<ResultRow> for RatedResult {
    type Error = StoreError;

    fn try_from(row: ResultRow) -> Result<Self> {
        let ResultRow { before, after, deviation, volatility, .. } = row;
        Ok(Self {
            game: row.game_id,
            user: row.user_id,
            side: row.side.0,
            verdict: row.outcome.read()?.map_or(Verdict::Aborted, Verdict::from),
            rated_at: row.changed_at,
            change: RatingChange { before, after },
            rating: Rating { value: after, deviation, volatility },
        })
    }
}

impl Db {
    /// `None` until a person's first rated game in the server.
    pub async fn rating(
        &mut self,
        server: ServerId,
        user: UserId,
        now: Timestamp,
    ) -> Result<Option<Rating>> {
        let select =
            sql!("SELECT * FROM ratings WHERE server_id = ? AND user_id = ?", [server, user]);
        Ok(select.optional_row::<RatingColumns>(self).await?.map(|row| row.as_of(now)))
    }

    /// The values of the ratings that a league's entrants have.
    pub async fn entrants_ratings(&mut self, league: LeagueId) -> Result<HashMap<UserId, f64>> {
        let select = sql!(
            "SELECT user_id, rating FROM entrants CROSS JOIN ratings USING (user_id)
             WHERE league_id = ?1 AND server_id = (SELECT server_id FROM leagues WHERE id = ?1)",
            [league]
        );
        Ok(select.rows(self).await?.into_iter().collect())
    }

    /// All of a server's, in the order in which they were rated.
    pub async fn rated_results(&mut self, server: ServerId) -> Result<Vec<RatedResult>> {
        let select = sql!(
            "SELECT c.*, iif(user_id = white_id, 'white', 'black') AS side, result, reason
             FROM rating_changes c CROSS JOIN games g ON g.id = game_id
             WHERE c.server_id = ? ORDER BY c.id",
            [server]
        );
        select.rows::<ResultRow>(self).await?.into_iter().map(TryInto::try_into).collect()
    }

    /// Each member who has a result against another person in a game that is public or rated.
    pub async fn leaders(&mut self, server: ServerId, now: Timestamp) -> Result<Vec<Leader>> {
        let select = sql!("SELECT * FROM ratings WHERE server_id = ?", [server]);
        let rows = select.rows::<RatingRow>(self).await?.into_iter();
        let ratings: HashMap<_, _> = rows.map(|row| (row.user_id, row.rating.as_of(now))).collect();
        let select = sql!(
            "SELECT user_id, name, sum(result = side), sum(result = 'draw'),
                    sum(result NOT IN (side, 'draw'))
             FROM games g CROSS JOIN (SELECT 'white' AS side UNION ALL SELECT 'black')
             CROSS JOIN members m
                 ON m.server_id = ?1 AND user_id = iif(side = 'white', white_id, black_id)
             WHERE g.server_id = ?1 AND result != 'aborted' AND level IS NULL AND (public OR rated)
             GROUP BY user_id",
            [server]
        );
        let leader = |(user, name, won, drawn, lost)| Leader {
            name,
            tally: Tally { won, drawn, lost },
            rating: ratings.get(&user).copied(),
        };
        Ok(select.rows::<(UserId, _, _, _, _)>(self).await?.into_iter().map(leader).collect())
    }

    /// Oldest first.
    pub async fn rating_history(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Vec<(Timestamp, RatingChange)>> {
        let select = sql!(
            "SELECT changed_at, before, after FROM rating_changes
             WHERE server_id = ? AND user_id = ? ORDER BY id",
            [server, user]
        );
        let change = |(time, before, after)| (time, RatingChange { before, after });
        Ok(select.rows(self).await?.into_iter().map(change).collect())
    }

    /// A person's results by colour against other people, or against just one. Of the games that
    /// are neither public nor rated, only the asker's own count.
    pub async fn tallies(
        &mut self,
        server: ServerId,
        asker: Option<UserId>,
        user: UserId,
        against: Option<UserId>,
    ) -> Result<ByColor<Tally>> {
        let select = sql!(
            "SELECT side, sum(result = side), sum(result = 'draw'), sum(result = other)
             FROM (SELECT 'white' AS side, 'black' AS other, black_id AS opponent, result, level,
                          public OR rated AS is_known
                   FROM games WHERE white_id = ?1 AND +server_id = ?2 AND ended_at > 0
                   UNION ALL
                   SELECT 'black', 'white', white_id, result, level, public OR rated
                   FROM games WHERE black_id = ?1 AND +server_id = ?2 AND ended_at > 0)
             WHERE level IS NULL AND (?3 IS NULL OR opponent = ?3)
             AND (is_known OR ?4 IN (?1, opponent)) GROUP BY side",
            [user, server, against, asker]
        );
        let rows: Vec<(Side, _, _, _)> = select.rows(self).await?;
        let mut tallies = ByColor::default();
        for (Side(side), won, drawn, lost) in rows {
            tallies[side] = Tally { won, drawn, lost };
        }
        Ok(tallies)
    }
}

impl Transaction {
    /// Fails if this game has already changed this side's rating.
    pub async fn change_rating(
        &mut self,
        game: &GameInfo,
        color: Color,
        [old, new]: [Rating; 2],
        now: Timestamp,
    ) -> Result<()> {
        let user = game.seats[color].user();
        self.save_rating(game.venue.club, user, new, now).await?;
        let (club, Rating { value, deviation, volatility }) = (game.venue.club, new);
        let log = sql!(
            "INSERT INTO rating_changes
                 (server_id, user_id, game_id, before, after, deviation, volatility, changed_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [club, user, game.id, old.value, value, deviation, volatility, now]
        );
        log.execute(self).await
    }

    /// Stores what the correction of this game has changed.
    pub async fn save_rerated(
        &mut self,
        server: ServerId,
        corrected: GameId,
        rerated: &Rerated,
    ) -> Result<()> {
        if !rerated.results.iter().any(|result| result.game == corrected) {
            sql!("DELETE FROM rating_changes WHERE game_id = ?", [corrected]).execute(self).await?;
        }
        for RatedResult { game, user, change, rating, .. } in &rerated.results {
            let update = sql!(
                "UPDATE rating_changes SET before = ?, after = ?, deviation = ?, volatility = ?
                 WHERE game_id = ? AND user_id = ?",
                [change.before, change.after, rating.deviation, rating.volatility, game, user]
            );
            update.execute(self).await?;
        }
        for &(user, latest) in &rerated.ratings {
            if let Some((rating, rated_at)) = latest {
                self.save_rating(Some(server), Some(user), rating, rated_at).await?;
            } else {
                let delete =
                    sql!("DELETE FROM ratings WHERE server_id = ? AND user_id = ?", [server, user]);
                delete.execute(self).await?;
            }
        }
        Ok(())
    }

    async fn save_rating(
        &mut self,
        server: Option<ServerId>,
        user: Option<UserId>,
        rating: Rating,
        rated_at: Timestamp,
    ) -> Result<()> {
        let save = sql!(
            "INSERT OR REPLACE INTO ratings
                 (server_id, user_id, rating, deviation, volatility, rated_at)
             VALUES (?, ?, ?, ?, ?, ?)",
            [server, user, rating.value, rating.deviation, rating.volatility, rated_at]
        );
        save.execute(self).await
    }
}
