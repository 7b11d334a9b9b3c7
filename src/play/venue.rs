//! Where a game, challenge or league is shown, and who may look at it.

use serde::{Deserialize, Serialize};

use super::{ChannelId, MessageId, ServerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Venue {
    /// The server that numbers and rates it.
    pub club: Option<ServerId>,
    /// Without one, it is shown in each player's DM with the bot.
    pub place: Option<Place>,
    /// Whether everyone in the club may look, and not only those in the place.
    pub is_public: bool,
}

/// A channel that shows a game.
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
    /// The bot posts here when it likes.
    Open,
    /// An open thread that the bot started for a game. It is as public as its parent.
    OwnThread,
    /// The next notice first starts the game's thread, from this message if there is one.
    WantsThread(Option<MessageId>),
    /// The bot can only answer a command or a press here, and follow that up for a while.
    AnswerOnly,
}

/// What a club has chosen for the messages in its places. Elsewhere the defaults hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct DisplaySettings {
    /// Set by a manager, or by a Community server in Discord.
    pub language: Option<String>,
    pub keeps_pictures: bool,
}

/// Who asks to look, and from where.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    pub user: UserId,
    pub club: Option<ServerId>,
    pub channel: ChannelId,
}

impl Venue {
    pub const PRIVATE: Self = Self { club: None, place: None, is_public: false };

    pub fn channel(self) -> Option<ChannelId> {
        self.place.map(|place| place.channel)
    }

    /// Whether someone who takes no part may look.
    pub fn admits(self, viewer: Viewer) -> bool {
        let is_in_place = self.channel() == Some(viewer.channel);
        match self.club {
            Some(_) => self.club == viewer.club && (self.is_public || is_in_place),
            None => is_in_place,
        }
    }

    /// Whether everyone in the other's place may look.
    pub fn is_seen_from(self, other: Self) -> bool {
        let shares_place = self.place.is_some() && self.channel() == other.channel();
        shares_place || self.is_public && self.club == other.club
    }

    /// Whether everyone who may look at the other may look at this too, if the players are the same.
    pub fn is_seen_with(self, other: Self) -> bool {
        other.place.is_none() || self.is_seen_from(other) && (self.is_public || !other.is_public)
    }

    /// The channel above the bot's own thread, as a venue.
    pub fn above_thread(self) -> Option<Self> {
        Some(Self { place: Some(self.place?.public_parent()?), ..self })
    }

    /// Whether it belongs in the viewer's lists: in a club its own games, and elsewhere all.
    pub fn is_listed_for(self, viewer: Viewer) -> bool {
        viewer.club.is_none() || self.club == viewer.club || self.admits(viewer)
    }
}

impl Place {
    pub fn open(channel: ChannelId, parent: Option<ChannelId>) -> Self {
        Self { channel, parent, state: PlaceState::Open }
    }

    pub fn wants_thread(self) -> bool {
        matches!(self.state, PlaceState::WantsThread(_))
    }

    /// The channel above the bot's own thread. Any other thread may be private.
    pub fn public_parent(self) -> Option<Self> {
        let parent = self.parent.filter(|_| self.state == PlaceState::OwnThread);
        parent.map(|parent| Self::open(parent, None))
    }
}
