//! Where a game lives.

use serde::{Deserialize, Serialize};

use super::{ChannelId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub channel: ChannelId,
    /// Set when `channel` is a thread.
    pub parent: Option<ChannelId>,
    pub state: PlaceState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlaceState {
    Open,
    /// A thread that the bot started for this game.
    OwnThread,
    /// The next notice first starts the game's thread, from this message if there is one.
    WantsThread(Option<MessageId>),
    /// The bot cannot post here. The game moves to where a player next uses it.
    Lost,
}

impl Place {
    pub fn open(channel: ChannelId, parent: Option<ChannelId>) -> Self {
        Self { channel, parent, state: PlaceState::Open }
    }

    pub fn is_open(self) -> bool {
        matches!(self.state, PlaceState::Open | PlaceState::OwnThread)
    }

    /// Where the game goes when this place is closed to the bot.
    pub fn fallback(self) -> Self {
        match self.parent {
            Some(parent) => Self::open(parent, None),
            None => Self { state: PlaceState::Lost, ..self },
        }
    }
}
