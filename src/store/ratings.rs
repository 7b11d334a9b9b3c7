//! Ratings, their history, and counts of results.

use sqlx::{FromRow, query, query_as};

use super::columns::{self, Side};
use super::{Db, Result, Transaction};
use crate::play::{GameInfo, Rating, RatingChange, ServerId, Tally, Timestamp, UserId};
use crate::rules::{ByColor, Color};

#[derive(FromRow)]
struct RatingColumns {
    rating: f64,
    deviation: f64,
    volatility: f64,
}

impl From<RatingColumns> for Rating {
    fn from(row: RatingColumns) -> Self {
        Self { value: row.rating, deviation: row.deviation, volatility: row.volatility }
    }
}

#[derive(FromRow)]
struct LeaderRow {
    name: String,
    #[sqlx(flatten, try_from = "RatingColumns")]
    rating: Rating,
}

impl Db {
    /// `None` until a person's first rated game in the server.
    pub async fn rating(&mut self, server: ServerId, user: UserId) -> Result<Option<Rating>> {
        let select = query_as::<_, RatingColumns>(
            "SELECT * FROM ratings WHERE server_id = ? AND user_id = ?",
        );
        Ok(select.bind(server).bind(user).fetch_optional(self.sql()).await?.map(Rating::from))
    }

    /// A stretch of the server's names and ratings, best first.
    pub async fn leaders(
        &mut self,
        server: ServerId,
        skip: usize,
        most: usize,
    ) -> Result<Vec<(String, Rating)>> {
        let select = query_as::<_, LeaderRow>(
            "SELECT name, r.* FROM ratings r JOIN members USING (server_id, user_id)
             WHERE server_id = ? ORDER BY rating DESC, user_id DESC LIMIT ? OFFSET ?",
        );
        let select = select.bind(server).bind(columns::integer(most)).bind(columns::integer(skip));
        let rows = select.fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|row| (row.name, row.rating)).collect())
    }

    /// Oldest first.
    pub async fn rating_history(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Vec<(Timestamp, RatingChange)>> {
        let select = query_as(
            "SELECT changed_at, before, after FROM rating_changes
             WHERE server_id = ? AND user_id = ? ORDER BY id",
        );
        let rows = select.bind(server).bind(user).fetch_all(self.sql()).await?;
        Ok(rows
            .into_iter()
            .map(|(time, before, after)| (time, RatingChange { before, after }))
            .collect())
    }

    pub(super) async fn rating_changes(
        &mut self,
        game: &GameInfo,
    ) -> Result<ByColor<Option<RatingChange>>> {
        let select =
            query_as("SELECT user_id, before, after FROM rating_changes WHERE game_id = ?");
        let mut changes = ByColor::default();
        for (user, before, after) in select.bind(game.id).fetch_all(self.sql()).await? {
            if let Some(color) = game.color_of(user) {
                changes[color] = Some(RatingChange { before, after });
            }
        }
        Ok(changes)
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
        let select = query_as(
            "SELECT side, sum(result = side), sum(result = 'draw'), sum(result = other)
             FROM (SELECT 'white' AS side, 'black' AS other, black_id AS opponent, result, level,
                          public OR rated AS is_known
                   FROM games WHERE white_id = ?1 AND +server_id = ?2 AND ended_at > 0
                   UNION ALL
                   SELECT 'black', 'white', white_id, result, level, public OR rated
                   FROM games WHERE black_id = ?1 AND +server_id = ?2 AND ended_at > 0)
             WHERE level IS NULL AND (?3 IS NULL OR opponent = ?3)
             AND (is_known OR ?4 IN (?1, opponent)) GROUP BY side",
        );
        let rows: Vec<(Side, _, _, _)> =
            select.bind(user).bind(server).bind(against).bind(asker).fetch_all(self.sql()).await?;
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
        let save = query(
            "INSERT OR REPLACE INTO ratings (server_id, user_id, rating, deviation, volatility)
             VALUES (?, ?, ?, ?, ?)",
        );
        let save = save.bind(game.venue.club).bind(user).bind(new.value).bind(new.deviation);
        save.bind(new.volatility).execute(self.sql()).await?;
        let log = query(
            "INSERT INTO rating_changes (server_id, user_id, game_id, before, after, changed_at)
             VALUES (?, ?, ?, ?, ?, ?)",
        );
        let log =
            log.bind(game.venue.club).bind(user).bind(game.id).bind(old.value).bind(new.value);
        log.bind(now).execute(self.sql()).await?;
        Ok(())
    }
}
