//! Reading a player as part of a game, challenge or league.

use serde::Deserialize;
use sqlx::types::Json;

use crate::play::{ChannelId, Moment, NotifyBy, Person, Player, RemindMe, Seat, UserId};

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
