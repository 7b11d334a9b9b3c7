//! People: their settings everywhere, and their names in each server.

use serde::Deserialize;
use sqlx::types::Json;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::servers::ServerColumns;
use super::{Db, Presence, Result, Transaction};
use crate::play::{
    ChannelId, GameId, GameNumber, Moment, NotifyBy, Person, Player, Preferences, RemindMe, Seat,
    ServerId, ServerSettings, UserId, Vacation,
};

/// A subquery for one person, with their nickname in a server if one is given, as a [`PlayerJson`].
macro_rules! select_player {
    ($server:literal, $user:literal) => {
        concat!(
            "(SELECT json_object('id', p.id, 'name', p.name, 'nickname', m.name, 'username', username,
                                 'notices', notices, 'reminders', reminders,
                                 'locale', coalesce(p.language, p.locale),
                                 'direct_channel', direct_channel, 'away_until', away_until)
              FROM people p LEFT JOIN members m ON m.user_id = p.id AND m.server_id = ",
            $server,
            " WHERE p.id = ",
            $user,
            ")"
        )
    };
}
pub(super) use select_player;

#[derive(Deserialize)]
pub(super) struct PlayerJson {
    id: i64,
    name: String,
    nickname: Option<String>,
    username: String,
    notices: NotifyBy,
    reminders: RemindMe,
    locale: String,
    direct_channel: Option<i64>,
    away_until: Moment,
}

pub(super) fn player(Json(stored): Json<PlayerJson>) -> Player {
    Player {
        person: Person {
            id: UserId(stored.id.cast_unsigned()),
            name: stored.name,
            nickname: stored.nickname,
            username: stored.username,
        },
        notices: stored.notices,
        reminders: stored.reminders,
        locale: stored.locale,
        direct_channel: stored.direct_channel.map(|bits| ChannelId(bits.cast_unsigned())),
        away_until: stored.away_until,
    }
}

pub(super) fn seat(stored: Option<Json<PlayerJson>>) -> Seat {
    stored.map(player).map_or(Seat::Former, Seat::Taken)
}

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
}

impl Db {
    /// The profile, and whether the stored names and locales are behind those given.
    pub async fn profile(
        &mut self,
        server: Option<&Presence>,
        person: &Person,
        locale: &str,
    ) -> Result<(Profile, bool)> {
        let row = query(
            "SELECT s.*, p.language AS own_language, notices, reminders, confirm_moves, confirm_taps,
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
             LEFT JOIN members m ON m.server_id = ?1 AND m.user_id = ?2",
        )
        .bind(server.map(|server| server.id))
        .bind(person.id)
        .bind(&person.name)
        .bind(&person.username)
        .bind(locale)
        .bind(person.shown_name())
        .bind(server.map(|server| &server.locale))
        .bind(server.map(|server| server.has_bot))
        .fetch_one(self.sql())
        .await?;
        let ProfileRow { has_server, has_person, behind, waiting, missed } =
            ProfileRow::from_row(&row)?;
        let mut profile = Profile { missed, waiting, ..Profile::default() };
        if has_server {
            profile.server = ServerColumns::from_row(&row)?.into();
        }
        if has_person {
            let PersonColumns {
                notices,
                reminders,
                own_language: language,
                confirm_moves,
                confirm_taps,
                vacation,
            } = PersonColumns::from_row(&row)?;
            profile.vacation = vacation;
            profile.preferences = Preferences {
                notices,
                reminders,
                language,
                confirm_typed_moves: confirm_moves,
                confirm_taps,
            };
        }
        Ok((profile, behind))
    }

    pub async fn player(
        &mut self,
        server: Option<ServerId>,
        user: UserId,
    ) -> Result<Option<Player>> {
        let select = query_scalar::<_, Option<_>>(concat!("SELECT ", select_player!("?1", "?2")));
        Ok(select.bind(server).bind(user).fetch_one(self.sql()).await?.map(player))
    }

    pub async fn is_member(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let select = query_scalar(
            "SELECT EXISTS (SELECT 1 FROM members WHERE server_id = ? AND user_id = ?)",
        );
        Ok(select.bind(server).bind(user).fetch_one(self.sql()).await?)
    }

    pub async fn vacation(&mut self, user: UserId) -> Result<Vacation> {
        let select = query_as::<_, VacationColumns>("SELECT * FROM people WHERE id = ?");
        Ok(select.bind(user).fetch_one(self.sql()).await?.into())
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
        let upsert = query(
            "INSERT INTO people (id, name, username, locale) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username",
        );
        upsert
            .bind(person.id)
            .bind(&person.name)
            .bind(&person.username)
            .bind(locale)
            .execute(self.sql())
            .await?;
        if let Some(server) = server {
            let upsert = query(
                "INSERT INTO members (server_id, user_id, name) VALUES (?, ?, ?)
                 ON CONFLICT DO UPDATE SET name = excluded.name",
            );
            upsert
                .bind(server)
                .bind(person.id)
                .bind(person.shown_name())
                .execute(self.sql())
                .await?;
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
        let update = query(
            "UPDATE people SET locale = ?, outside_servers = outside_servers OR ? WHERE id = ?",
        );
        update.bind(locale).bind(is_outside_servers).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_preferences(&mut self, user: UserId, chosen: &Preferences) -> Result<()> {
        query(
            "UPDATE people SET notices = ?, reminders = ?, language = ?, confirm_moves = ?,
                               confirm_taps = ?
             WHERE id = ?",
        )
        .bind(chosen.notices)
        .bind(chosen.reminders)
        .bind(&chosen.language)
        .bind(chosen.confirm_typed_moves)
        .bind(chosen.confirm_taps)
        .bind(user)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn save_vacation(&mut self, user: UserId, vacation: Vacation) -> Result<()> {
        query(
            "UPDATE people SET away_until = ?, vacation_year = ?, vacation_days = ?,
                               vacation_days_next_year = ?
             WHERE id = ?",
        )
        .bind(vacation.until)
        .bind(vacation.year)
        .bind(vacation.days_used)
        .bind(vacation.days_used_next_year)
        .bind(user)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn save_direct_channel(
        &mut self,
        user: UserId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let update = query("UPDATE people SET direct_channel = ? WHERE id = ?");
        update.bind(channel).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    /// Does nothing if the person or the game has been erased in the meantime.
    pub async fn add_missed(&mut self, user: UserId, game: GameId) -> Result<()> {
        let insert = query(
            "INSERT OR IGNORE INTO missed_notices (user_id, game_id)
             SELECT ?1, id FROM games WHERE id = ?2 AND ?1 IN (white_id, black_id)",
        );
        insert.bind(user).bind(game).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn clear_missed(&mut self, server: Option<ServerId>, user: UserId) -> Result<()> {
        let delete = query(
            "DELETE FROM missed_notices
             WHERE user_id = ?1
             AND (?2 IS NULL OR (SELECT server_id FROM games WHERE id = game_id) = ?2)",
        );
        delete.bind(user).bind(server).execute(self.sql()).await?;
        Ok(())
    }

    /// The tables that name a person refer to this one, so all of it goes or is blanked.
    /// Returns whether the person was stored.
    pub async fn erase_person(&mut self, user: UserId) -> Result<bool> {
        query("DELETE FROM pings WHERE opponent_id = ?").bind(user).execute(self.sql()).await?;
        let delete = query("DELETE FROM people WHERE id = ?").bind(user);
        let was_stored = delete.execute(self.sql()).await?.rows_affected() > 0;
        if was_stored {
            self.record_erasure(user).await?;
        }
        Ok(was_stored)
    }
}
