//! Leagues and their entrants.

use serde::Deserialize;
use sqlx::FromRow;
use sqlx::types::Json;

use crate::play::{
    Attendance, Cycles, DisplaySettings, Entrant, GameId, GameNumber, Invitation, League,
    LeagueFormat, LeagueId, LeagueNumber, LeagueSettings, MessageId, Moment, Now, Pairing, Phase,
    Player, ServerId, Terms, Timestamp, UserId, Venue,
};
use crate::store::columns::{self, DisplayColumns, TermsColumns, VenueColumns};
use crate::store::insert::Insert;
use crate::store::players::{self, PlayerJson, select_player};
use crate::store::{Db, Result, StoreError, Transaction, sql, unless_damaged};

#[derive(FromRow)]
struct LeagueRow {
    id: LeagueId,
    #[sqlx(flatten, try_from = "VenueColumns")]
    venue: Venue,
    #[sqlx(flatten, try_from = "DisplayColumns")]
    display: DisplaySettings,
    number: LeagueNumber,
    table_id: Option<MessageId>,
    organiser: Option<Json<PlayerJson>>,
    organiser_left: bool,
    name: Option<String>,
    #[sqlx(flatten, try_from = "TermsColumns")]
    terms: Terms,
    cycles: Cycles,
    at_once: u8,
    swiss: bool,
    swiss_rounds: Option<u8>,
    phase: Phase,
    starts_at: Option<Timestamp>,
    due: Moment,
    waits_until: Option<Moment>,
    #[sqlx(json)]
    entrants: Vec<EntrantJson>,
    #[sqlx(json)]
    pairings: Vec<Pairing>,
    #[sqlx(json)]
    game_numbers: Vec<(GameId, GameNumber)>,
    #[sqlx(json)]
    unplayed: Vec<GameId>,
}

#[derive(Deserialize)]
struct EntrantJson {
    player: Option<Json<PlayerJson>>,
    attendance: Attendance,
    bye: Option<u8>,
    invited: Option<Json<PlayerJson>>,
    invited_by_manager: Option<u8>,
    invited_until: Option<Moment>,
    predecessor: Option<Json<PlayerJson>>,
}

impl From<EntrantJson> for Entrant {
    fn from(row: EntrantJson) -> Self {
        let invitation = row.invited.zip(row.invited_until).map(|(player, until)| Invitation {
            player: players::player(player),
            by_manager: row.invited_by_manager == Some(1),
            until,
        });
        Self {
            seat: players::seat(row.player),
            attendance: row.attendance,
            bye: row.bye,
            invitation,
            predecessor: row.predecessor.map(players::player),
        }
    }
}

impl TryFrom<LeagueRow> for League {
    type Error = StoreError;

    fn try_from(row: LeagueRow) -> Result<Self> {
        if let Some(stray) =
            row.pairings.iter().find(|it| it.white.max(it.black) >= row.entrants.len())
        {
            return Err(columns::damaged("a league's pairing has no entrant", stray));
        }
        let format = match row.swiss {
            true => LeagueFormat::Swiss { rounds: row.swiss_rounds },
            false => LeagueFormat::RoundRobin { cycles: row.cycles, at_once: row.at_once },
        };
        Ok(Self {
            id: row.id,
            venue: row.venue,
            display: row.display,
            number: row.number,
            table: row.table_id,
            organiser: row.organiser.map(players::player),
            organiser_left: row.organiser_left,
            settings: LeagueSettings { name: row.name, terms: row.terms, format },
            phase: row.phase,
            starts_at: row.starts_at,
            due: row.due,
            waits_until: row.waits_until,
            entrants: row.entrants.into_iter().map(Entrant::from).collect(),
            pairings: row.pairings,
            game_numbers: row.game_numbers.into_iter().collect(),
            unplayed: row.unplayed.into_iter().collect(),
        })
    }
}

impl Db {
    /// One statement reads it all, so even a reader sees the league whole.
    pub async fn league(&mut self, id: LeagueId) -> Result<Option<League>> {
        let select = sql!(concat!(
            "SELECT l.*, s.language, s.community_locale, s.keep_pictures,
                    (SELECT max(message_id) FROM live_messages WHERE league_id = l.id) AS table_id,
                    (SELECT json_group_array(json_array(id, number)) FROM games WHERE league_id = l.id)
                        AS game_numbers,
                    (SELECT json_group_array(id) FROM games WHERE league_id = l.id
                     AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = games.id AND ply = 1))
                        AS unplayed, ",
            select_player!("l.server_id", "l.organiser_id"),
            " AS organiser, (SELECT json_group_array(json_object(
                'attendance', attendance, 'bye', bye, 'invited_by_manager', invited_by_manager,
                'invited_until', invited_until, 'player', json(",
            select_player!("l.server_id", "e.user_id"),
            "), 'invited', json(",
            select_player!("l.server_id", "e.invited_id"),
            "), 'predecessor', json(",
            select_player!("l.server_id", "e.predecessor_id"),
            ")) ORDER BY position) FROM entrants e WHERE league_id = l.id) AS entrants
             FROM leagues l LEFT JOIN servers s ON s.id = l.server_id WHERE l.id = ?"
        ), [id]);
        select.optional_row::<LeagueRow>(self).await?.map(TryInto::try_into).transpose()
    }

    pub async fn league_numbered(
        &mut self,
        server: ServerId,
        number: LeagueNumber,
    ) -> Result<Option<LeagueId>> {
        let select =
            sql!("SELECT id FROM leagues WHERE server_id = ? AND number = ?", [server, number]);
        select.optional_value(self).await
    }

    /// Some of a server's leagues: those not over, then the latest.
    pub async fn leagues(&mut self, server: ServerId, most: usize) -> Result<Vec<League>> {
        let select = sql!(
            "SELECT id FROM leagues WHERE server_id = ?
             ORDER BY phase IN ('open', 'running') DESC, number DESC LIMIT ?",
            [server, columns::integer(most)]
        );
        let ids = select.values(self).await?;
        self.all_of(ids).await
    }

    /// The leagues, in any server, that are not over and show this person.
    pub async fn leagues_of(&mut self, user: UserId) -> Result<Vec<League>> {
        let select = sql!(
            "SELECT id FROM leagues WHERE +phase IN ('open', 'running')
             AND (organiser_id = ?1 OR id IN (SELECT league_id FROM entrants WHERE user_id = ?1))",
            [user]
        );
        let ids = select.values(self).await?;
        self.all_of(ids).await
    }

    /// The leagues that are to start, expire or stop waiting, but not in a server that has removed
    /// the bot.
    pub async fn due_leagues(&mut self, now: Now) -> Result<Vec<LeagueId>> {
        let select = sql!(
            "SELECT l.id FROM leagues l CROSS JOIN servers s ON s.id = server_id
             WHERE phase = 'open' AND (due <= ?1 OR starts_at <= ?2) AND expires IS NULL
             UNION ALL SELECT l.id FROM leagues l CROSS JOIN servers s ON s.id = server_id
             WHERE waits_until <= ?1 AND expires IS NULL",
            [now.moment, now.wall]
        );
        select.values(self).await
    }

    /// The season that follows a league, unless it was called off.
    pub async fn next_season(&mut self, league: LeagueId) -> Result<Option<LeagueId>> {
        let select = sql!(
            "SELECT id FROM leagues WHERE previous_id = ? AND phase NOT IN ('cancelled', 'expired')",
            [league]
        );
        select.optional_value(self).await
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
        previous: Option<LeagueId>,
        now: Now,
    ) -> Result<LeagueId> {
        let select = sql!(
            "SELECT coalesce(max(number), 0) + 1 FROM leagues WHERE server_id = ?",
            [venue.club]
        );
        let number: LeagueNumber = select.value(self).await?;
        let (cycles, swiss_rounds) = match settings.format {
            LeagueFormat::RoundRobin { cycles, .. } => (cycles, None),
            LeagueFormat::Swiss { rounds } => (Cycles::Single, rounds),
        };
        let insert = Insert::new("leagues")
            .venue(venue)
            .set("number", number)
            .set("organiser_id", organiser)
            .set("name", &settings.name)
            .terms(settings.terms)
            .set("cycles", cycles)
            .set("at_once", settings.format.games_at_once())
            .set("swiss", settings.format.is_swiss())
            .set("swiss_rounds", swiss_rounds)
            .set("previous_id", previous)
            .set("due", now.moment + League::OPEN_FOR)
            .set("phase", Phase::Open)
            .set("pairings", "[]")
            .set("created_at", now.wall)
            .set("changed_at", now.wall);
        insert.execute(self).await.map(LeagueId)
    }

    pub async fn save_league(&mut self, league: &League, now: Timestamp) -> Result<()> {
        let League { id, phase, pairings, organiser_left, starts_at, due, waits_until, .. } =
            league;
        let update = sql!(
            "UPDATE leagues SET phase = ?, pairings = ?, organiser_id = ?, organiser_left = ?,
                                starts_at = ?, due = ?, waits_until = ?, changed_at = ?
             WHERE id = ?",
            [
                phase,
                Json(pairings),
                league.organiser_id(),
                organiser_left,
                starts_at,
                due,
                waits_until,
                now,
                id
            ]
        );
        update.execute(self).await?;
        sql!("DELETE FROM entrants WHERE league_id = ?", [league.id]).execute(self).await?;
        let id_of = |player: Option<&Player>| player.map(|it| it.person.id.0.cast_signed());
        let row = |entrant: &Entrant| {
            let invitation = entrant.invitation.as_ref();
            (
                id_of(entrant.seat.player()),
                entrant.attendance,
                entrant.bye,
                id_of(invitation.map(|it| &it.player)),
                invitation.map(|it| it.by_manager),
                invitation.map(|it| it.until),
                id_of(entrant.predecessor.as_ref()),
            )
        };
        let rows = Json(Vec::from_iter(league.entrants.iter().map(row)));
        let insert = sql!(
            "INSERT INTO entrants (league_id, position, user_id, attendance, bye,
                                   invited_id, invited_by_manager, invited_until, predecessor_id)
             SELECT ?, key, value ->> 0, value ->> 1, value ->> 2,
                    value ->> 3, value ->> 4, value ->> 5, value ->> 6 FROM json_each(?)",
            [league.id, rows]
        );
        insert.execute(self).await
    }

    /// Deletes the job that would edit a league's table, for a later one to do its work.
    pub async fn delete_table_edit(&mut self, league: LeagueId) -> Result<()> {
        sql!("DELETE FROM jobs WHERE league_id = ? AND edits_table", [league]).execute(self).await
    }
}
