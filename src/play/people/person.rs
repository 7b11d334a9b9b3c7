//! Who plays.

use serde::Deserialize;
use strum::{Display, EnumString};

use crate::play::{ChannelId, Moment, UserId};

/// Someone, by the names that they have in one place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub id: UserId,
    /// The account's display name.
    pub name: String,
    /// In a server.
    pub nickname: Option<String>,
    /// The account's name, which has only plain letters.
    pub username: String,
}

impl Person {
    pub fn shown_name(&self) -> &str {
        self.nickname.as_ref().unwrap_or(&self.name)
    }
}

/// A person with what a game needs to know of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub person: Person,
    pub notices: NotifyBy,
    pub reminders: RemindMe,
    /// The language that they chose, or else their client's.
    pub locale: String,
    pub direct_channel: Option<ChannelId>,
    /// In the past, unless they are on vacation.
    pub away_until: Moment,
}

impl Player {
    /// Their id, if they want mentions.
    pub fn to_mention(&self) -> Option<UserId> {
        (self.notices == NotifyBy::Mention).then_some(self.person.id)
    }
}

/// A person's settings, which hold everywhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub notices: NotifyBy,
    pub reminders: RemindMe,
    /// `None` follows the person's client.
    pub language: Option<String>,
    pub confirm_typed_moves: bool,
    pub confirm_taps: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            notices: NotifyBy::default(),
            reminders: RemindMe::default(),
            language: None,
            confirm_typed_moves: false,
            confirm_taps: true,
        }
    }
}

/// How a person hears of their games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum NotifyBy {
    #[default]
    Mention,
    Dm,
    None,
}

/// How often a person is reminded of a game that waits for them. Everyone gets a last call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum RemindMe {
    /// When a quarter of the time is left.
    #[default]
    Once,
    Daily,
    None,
}
