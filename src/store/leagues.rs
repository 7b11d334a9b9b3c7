//! Leagues and their entrants.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::people::{self, select_player};
use super::{Db, Result, Transaction, columns, unless_damaged};
use crate::play::{
    Entrant, League, LeagueId, LeagueNumber, LeagueSettings, Pairing, Phase, Place, Seat, ServerId,
    Timestamp, UserId,
};

fn league(row: &SqliteRow, entrants: &[SqliteRow]) -> Result<League> {
    let entrant = |row: &SqliteRow| {
        let seat = people::player(row, "player")?.map_or(Seat::Former, Seat::Taken);
        Ok(Entrant { seat, withdrawn: row.try_get("withdrawn")? })
    };
    let pairings: Vec<Pairing> = columns::json(row, "pairings")?;
    if let Some(stray) = pairings.iter().find(|it| it.white.max(it.black) >= entrants.len()) {
        return Err(columns::damaged("a league's pairing has no entrant", stray));
    }
    Ok(League {
        id: row.try_get("id")?,
        server: row.try_get("server_id")?,
        locale: row.try_get("locale")?,
        number: row.try_get("number")?,
        organiser: row.try_get("organiser_id")?,
        home: Place::open(row.try_get("channel_id")?, row.try_get("parent_id")?),
        settings: LeagueSettings {
            name: row.try_get("name")?,
            terms: columns::terms(row)?,
            cycles: row.try_get("cycles")?,
            at_once: row.try_get("at_once")?,
        },
        phase: row.try_get("phase")?,
        entrants: entrants.iter().map(entrant).collect::<Result<_>>()?,
        pairings,
    })
}

impl Db {
    /// A league's row is repeated for each entrant, so that one statement reads it all.
    pub async fn league(&mut self, id: LeagueId) -> Result<Option<League>> {
        let select = query(concat!(
            "SELECT l.*, coalesce(s.language, s.locale) AS locale, e.withdrawn, ",
            select_player!("l.server_id", "e.user_id"),
            " AS player FROM leagues l JOIN servers s ON s.id = l.server_id
             LEFT JOIN entrants e ON e.league_id = l.id WHERE l.id = ? ORDER BY e.position"
        ));
        let rows = select.bind(id).fetch_all(self.sql()).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        let has_entrants = first.try_get::<Option<bool>, _>("withdrawn")?.is_some();
        league(first, if has_entrants { &rows } else { &[] }).map(Some)
    }

    pub async fn league_numbered(
        &mut self,
        server: ServerId,
        number: LeagueNumber,
    ) -> Result<Option<LeagueId>> {
        let select = query_scalar("SELECT id FROM leagues WHERE server_id = ? AND number = ?");
        Ok(select.bind(server).bind(number).fetch_optional(self.sql()).await?)
    }

    /// Some of a server's leagues: those not over, then the latest.
    pub async fn leagues(&mut self, server: ServerId, most: usize) -> Result<Vec<League>> {
        let select = query_scalar(
            "SELECT id FROM leagues WHERE server_id = ?
             ORDER BY phase IN ('open', 'running') DESC, number DESC LIMIT ?",
        );
        let ids = select.bind(server).bind(columns::integer(most)).fetch_all(self.sql()).await?;
        self.all_of(ids).await
    }

    /// The leagues, in any server, that a person has yet to finish.
    pub async fn leagues_of(&mut self, user: UserId) -> Result<Vec<League>> {
        let select = query_scalar(
            "SELECT id FROM entrants JOIN leagues ON id = league_id
             WHERE user_id = ? AND NOT withdrawn AND phase IN ('open', 'running')",
        );
        let ids = select.bind(user).fetch_all(self.sql()).await?;
        self.all_of(ids).await
    }

    async fn all_of(&mut self, ids: Vec<LeagueId>) -> Result<Vec<League>> {
        let mut leagues = Vec::new();
        for id in ids {
            leagues.extend(unless_damaged(self.league(id).await)?.flatten());
        }
        Ok(leagues)
    }
}

impl Transaction {
    /// Adds an open league with no entrants.
    pub async fn add_league(
        &mut self,
        server: ServerId,
        organiser: UserId,
        home: Place,
        settings: &LeagueSettings,
        now: Timestamp,
    ) -> Result<LeagueId> {
        Ok(query_scalar(
            "INSERT INTO leagues (server_id, number, organiser_id, channel_id, parent_id, name,
                                  rules, expansions, pace, rated, cycles, at_once, phase, pairings,
                                  created_at, changed_at)
             SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
                    '[]', ?13, ?13
             FROM leagues WHERE server_id = ?1 RETURNING id",
        )
        .bind(server)
        .bind(organiser)
        .bind(home.channel)
        .bind(home.parent)
        .bind(&settings.name)
        .bind(settings.terms.variant.rules.to_string())
        .bind(settings.terms.variant.expansions.to_string())
        .bind(settings.terms.time_control)
        .bind(settings.terms.rated)
        .bind(settings.cycles)
        .bind(settings.at_once)
        .bind(Phase::Open)
        .bind(now)
        .fetch_one(self.sql())
        .await?)
    }

    pub async fn save_league(&mut self, league: &League, now: Timestamp) -> Result<()> {
        let update =
            query("UPDATE leagues SET phase = ?, pairings = ?, changed_at = ? WHERE id = ?");
        let update = update.bind(league.phase).bind(columns::to_json(&league.pairings)?);
        update.bind(now).bind(league.id).execute(self.sql()).await?;
        query("DELETE FROM entrants WHERE league_id = ?")
            .bind(league.id)
            .execute(self.sql())
            .await?;
        for (position, entrant) in league.entrants.iter().enumerate() {
            query("INSERT INTO entrants (league_id, position, user_id, withdrawn) VALUES (?, ?, ?, ?)")
                .bind(league.id)
                .bind(columns::integer(position))
                .bind(entrant.seat.user())
                .bind(entrant.withdrawn)
                .execute(self.sql())
                .await?;
        }
        Ok(())
    }
}
