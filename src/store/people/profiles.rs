//! People: their settings everywhere, and their names in each server.

use sqlx::FromRow;
use sqlx::sqlite::SqliteRow;

use crate::play::{
    ChannelId, GameNumber, Moment, NotifyBy, Person, Player, Preferences, RemindMe, ServerId,
    ServerSettings, UserId, Vacation,
};
use crate::store::players::{self, select_player};
use crate::store::servers::ServerColumns;
use crate::store::{Db, Presence, Result, Transaction, sql};

#[derive(FromRow)]
struct VacationColumns {
    away_until: Moment,
    vacation_year: i32,
    vacation_days: u8,
    vacation_days_next_year: u8,
}

impl From<VacationColumns> for Vacation {
    fn from(row: VacationColumns) -> Self {
        Self {
            until: row.away_until,
            year: row.vacation_year,
            days_used: row.vacation_days,
            days_used_next_year: row.vacation_days_next_year,
        }
    }
}

/// Says which of a profile's other columns are there to read.
#[derive(FromRow)]
struct ProfileRow {
    has_server: bool,
    has_person: bool,
    behind: bool,
    #[sqlx(try_from = "i64")]
    waiting: usize,
    #[sqlx(json)]
    missed: Vec<GameNumber>,
}

#[derive(FromRow)]
struct PersonColumns {
    notices: NotifyBy,
    reminders: RemindMe,
    own_language: Option<String>,
    confirm_moves: bool,
    confirm_taps: bool,
    #[sqlx(flatten, try_from = "VacationColumns")]
    vacation: Vacation,
}

/// What is stored of one person and of the server that they ask from. Someone unknown has the defaults.
#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    pub preferences: Preferences,
    pub vacation: Vacation,
    pub server: ServerSettings,
    /// The games whose notices could not be delivered to them.
    pub missed: Vec<GameNumber>,
    /// How many games wait for their move, anywhere.
    pub waiting: usize,
    /// The stored names or locales differ from those of the request.
    pub is_behind: bool,
}

impl FromRow<'_, SqliteRow> for Profile {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let ProfileRow { has_server, has_person, behind, waiting, missed } =
            ProfileRow::from_row(row)?;
        let mut profile = Self { missed, waiting, is_behind: behind, ..Self::default() };
        if has_server {
            profile.server = ServerColumns::from_row(row)?.into();
        }
        if has_person {
            let stored = PersonColumns::from_row(row)?;
            profile.vacation = stored.vacation;
            profile.preferences = Preferences {
                notices: stored.notices,
                reminders: stored.reminders,
                language: stored.own_language,
                confirm_typed_moves: stored.confirm_moves,
                confirm_taps: stored.confirm_taps,
            };
        }
        Ok(profile)
    }
}

impl Db {
    pub async fn profile(
        &mut self,
        server: Option<&Presence>,
        person: &Person,
        locale: &str,
    ) -> Result<Profile> {
        let select = sql!("SELECT s.*, p.language AS own_language, notices, reminders, confirm_moves, confirm_taps,
                    (SELECT count(*) FROM games WHERE white_id = ?2 AND ended_at IS NULL AND turn = 'white')
                    + (SELECT count(*) FROM games WHERE black_id = ?2 AND ended_at IS NULL AND turn = 'black')
                        AS waiting,
                    s.id IS NOT NULL AS has_server, p.id IS NOT NULL AS has_person,
                    (SELECT json_group_array(number) FROM missed_notices CROSS JOIN games g
                     WHERE user_id = ?2 AND g.id = game_id AND (?1 IS NULL OR g.server_id = ?1)) AS missed,
                    away_until, vacation_year, vacation_days, vacation_days_next_year,
                    iif(?1 IS NULL, p.id, m.name) IS NOT NULL AND (
                        (p.name, username, locale) != (?3, ?4, ?5)
                        OR ?1 IS NOT NULL AND (m.name, community_locale, has_bot, expires)
                                              IS NOT (?6, ?7, ?8, NULL)) AS behind
             FROM (SELECT 1)
             LEFT JOIN servers s ON s.id = ?1
             LEFT JOIN people p ON p.id = ?2
             LEFT JOIN members m ON m.server_id = ?1 AND m.user_id = ?2", [server.map(|server| server.id), person.id, &person.name, &person.username, locale, person.shown_name(), server.map(|server| &server.locale), server.map(|server| server.has_bot)]);
        select.row(self).await
    }

    pub async fn player(
        &mut self,
        server: Option<ServerId>,
        user: UserId,
    ) -> Result<Option<Player>> {
        let select = sql!(concat!("SELECT ", select_player!("?1", "?2")), [server, user]);
        Ok(select.value::<Option<_>>(self).await?.map(players::player))
    }

    pub async fn is_member(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let select = sql!(
            "SELECT EXISTS (SELECT 1 FROM members WHERE server_id = ? AND user_id = ?)",
            [server, user]
        );
        select.value(self).await
    }

    pub async fn vacation(&mut self, user: UserId) -> Result<Vacation> {
        let select = sql!("SELECT * FROM people WHERE id = ?", [user]);
        Ok(select.row::<VacationColumns>(self).await?.into())
    }
}

impl Transaction {
    /// Keeps a person's current names, and their nickname in a server if one is given. `locale` is
    /// only a guess, and so is stored for a new person alone.
    pub async fn remember_person(
        &mut self,
        server: Option<ServerId>,
        person: &Person,
        locale: &str,
    ) -> Result<()> {
        let upsert = sql!(
            "INSERT INTO people (id, name, username, locale) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username",
            [person.id, &person.name, &person.username, locale]
        );
        upsert.execute(self).await?;
        if let Some(server) = server {
            let upsert = sql!(
                "INSERT INTO members (server_id, user_id, name) VALUES (?, ?, ?)
                 ON CONFLICT DO UPDATE SET name = excluded.name",
                [server, person.id, person.shown_name()]
            );
            upsert.execute(self).await?;
        }
        Ok(())
    }

    /// Keeps what only a person's own request shows.
    pub async fn note_use(
        &mut self,
        user: UserId,
        locale: &str,
        is_outside_servers: bool,
    ) -> Result<()> {
        let update = sql!(
            "UPDATE people SET locale = ?, outside_servers = outside_servers OR ? WHERE id = ?",
            [locale, is_outside_servers, user]
        );
        update.execute(self).await
    }

    pub async fn save_preferences(&mut self, user: UserId, chosen: &Preferences) -> Result<()> {
        let Preferences { notices, reminders, language, confirm_typed_moves, confirm_taps } =
            chosen;
        let update = sql!(
            "UPDATE people SET notices = ?, reminders = ?, language = ?, confirm_moves = ?,
                               confirm_taps = ?
             WHERE id = ?",
            [notices, reminders, language, confirm_typed_moves, confirm_taps, user]
        );
        update.execute(self).await
    }

    pub async fn save_vacation(&mut self, user: UserId, vacation: Vacation) -> Result<()> {
        let update = sql!(
            "UPDATE people SET away_until = ?, vacation_year = ?, vacation_days = ?,
                               vacation_days_next_year = ?
             WHERE id = ?",
            [vacation.until, vacation.year, vacation.days_used, vacation.days_used_next_year, user]
        );
        update.execute(self).await
    }

    pub async fn save_direct_channel(
        &mut self,
        user: UserId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let update = sql!("UPDATE people SET direct_channel = ? WHERE id = ?", [channel, user]);
        update.execute(self).await
    }

    /// The tables that name a person refer to this one, so all of it goes or is blanked.
    /// Returns whether the person was stored.
    pub async fn erase_person(&mut self, user: UserId) -> Result<bool> {
        sql!("DELETE FROM pings WHERE opponent_id = ?", [user]).execute(self).await?;
        let delete = sql!("DELETE FROM people WHERE id = ?", [user]);
        let was_stored = delete.count_changes(self).await? > 0;
        // Even if they are not here, a backup may hold them.
        self.record_erasure(user).await?;
        Ok(was_stored)
    }
}
