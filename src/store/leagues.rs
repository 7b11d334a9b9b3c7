//! Leagues and their entrants.

use sqlx::types::Json;
use sqlx::{FromRow, query, query_scalar};

use super::columns::{self, DisplayColumns, TermsColumns, VenueColumns};
use super::insert::Insert;
use super::people::{self, PlayerJson, select_player};
use super::{Db, Result, StoreError, Transaction, read, unless_damaged};
use crate::play::{
    Cycles, DisplaySettings, Entrant, League, LeagueId, LeagueNumber, LeagueSettings, Pairing,
    Phase, ServerId, Terms, Timestamp, UserId, Venue,
};

#[derive(FromRow)]
struct LeagueRow {
    id: LeagueId,
    #[sqlx(flatten, try_from = "VenueColumns")]
    venue: Venue,
    #[sqlx(flatten, try_from = "DisplayColumns")]
    display: DisplaySettings,
    number: LeagueNumber,
    organiser_id: Option<UserId>,

    name: Option<String>,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    cycles: Cycles,
    at_once: u8,
    phase: Phase,
    /// Each one's player, and 1 if they have withdrawn.
    #[sqlx(json)]
    entrants: Vec<(Option<Json<PlayerJson>>, u8)>,
    #[sqlx(json)]
    pairings: Vec<Pairing>,
}

impl TryFrom<LeagueRow> for League {
    type Error = StoreError;

    fn try_from(row: LeagueRow) -> Result<Self> {
        if let Some(stray) =
            row.pairings.iter().find(|it| it.white.max(it.black) >= row.entrants.len())
        {
            return Err(columns::damaged("a league's pairing has no entrant", stray));
        }
        let entrant =
            |(player, withdrawn)| Entrant { seat: people::seat(player), withdrawn: withdrawn != 0 };
        Ok(Self {
            id: row.id,
            venue: row.venue,
            display: row.display,
            number: row.number,
            organiser: row.organiser_id,

            settings: LeagueSettings {
                name: row.name,
                terms: row.terms,
                cycles: row.cycles,
                at_once: row.at_once,
            },
            phase: row.phase,
            entrants: row.entrants.into_iter().map(entrant).collect(),
            pairings: row.pairings,
        })
    }
}

impl Db {
    /// One statement reads it all, so even a reader sees the league whole.
    pub async fn league(&mut self, id: LeagueId) -> Result<Option<League>> {
        let select = query(concat!(
            "SELECT l.*, s.language, s.community_locale, s.keep_pictures,
                    (SELECT json_group_array(json_array(json(",
            select_player!("l.server_id", "e.user_id"),
            "), withdrawn) ORDER BY position) FROM entrants e WHERE league_id = l.id) AS entrants
             FROM leagues l LEFT JOIN servers s ON s.id = l.server_id WHERE l.id = ?"
        ));
        select
            .bind(id)
            .fetch_optional(self.sql())
            .await?
            .as_ref()
            .map(read::<LeagueRow, _>)
            .transpose()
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
        venue: Venue,
        organiser: UserId,
        settings: &LeagueSettings,
        now: Timestamp,
    ) -> Result<LeagueId> {
        let select =
            query_scalar("SELECT coalesce(max(number), 0) + 1 FROM leagues WHERE server_id = ?");
        let number: LeagueNumber = select.bind(venue.club).fetch_one(self.sql()).await?;
        let insert = Insert::new("leagues")
            .venue(venue)
            .set("number", number)
            .set("organiser_id", organiser)
            .set("name", &settings.name)
            .terms(settings.terms)
            .set("cycles", settings.cycles)
            .set("at_once", settings.at_once)
            .set("phase", Phase::Open)
            .set("pairings", "[]")
            .set("created_at", now)
            .set("changed_at", now);
        insert.execute(self).await.map(LeagueId)
    }

    pub async fn save_league(&mut self, league: &League, now: Timestamp) -> Result<()> {
        let update =
            query("UPDATE leagues SET phase = ?, pairings = ?, changed_at = ? WHERE id = ?");
        let update = update.bind(league.phase).bind(Json(&league.pairings));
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
