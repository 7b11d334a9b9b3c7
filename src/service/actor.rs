//! Who makes a request, and from where.

use crate::play::{ChannelId, League, Person, Place, PlaceState, Refusal, ServerId, Venue, Viewer};
use crate::store::Presence;

#[derive(Clone, Debug)]
pub(crate) struct Actor {
    pub person: Person,
    /// The language of their client, such as `pt-BR`.
    pub locale: String,
    pub channel: ChannelId,
    /// Set when `channel` is a thread.
    pub parent: Option<ChannelId>,
    pub access: Access,
    /// The server, if it has added the app.
    pub server: Option<Presence>,
    pub manages_server: bool,
}

/// What the bot may do in the actor's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Open,
    /// It may also start threads, and post in them.
    OpenWithThreads,
    /// The actor's own DM with the bot.
    OwnDm,
    AnswerOnly(Obstacle),
}

/// Why the bot cannot post in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Obstacle {
    /// It can see the channel, but may not send messages with files.
    ReadOnly,
    HiddenChannel,
    /// It lacks Connect, without which it cannot use a voice channel's chat.
    VoiceChannel,
    /// Discord does not say whether the bot is a member.
    PrivateThread,
    /// The server added only the commands.
    NoBotUser,
    /// Only someone in the chat has added the app.
    UserInstall,
}

impl Actor {
    pub fn club(&self) -> Option<ServerId> {
        self.server.as_ref().map(|server| server.id)
    }

    pub fn viewer(&self) -> Viewer {
        Viewer { user: self.person.id, club: self.club(), channel: self.channel }
    }

    /// Where something that they arrange here belongs. A channel that the bot cannot see may be
    /// hidden from members too, so nothing in it is public.
    pub fn venue(&self) -> Venue {
        let (state, is_public) = match self.access {
            Access::OwnDm => return Venue::PRIVATE,
            Access::Open | Access::OpenWithThreads => (PlaceState::Open, true),
            Access::AnswerOnly(obstacle) => {
                (PlaceState::AnswerOnly, obstacle == Obstacle::ReadOnly)
            }
        };
        let place = Place { channel: self.channel, parent: self.parent, state };
        Venue { club: self.club(), place: Some(place), is_public }
    }

    /// Checks that they organise the league, or manage its server.
    pub fn check_in_charge(&self, league: &League) -> Result<(), Refusal> {
        (self.manages(league) || league.organiser_id() == Some(self.person.id))
            .then_some(())
            .ok_or(Refusal::NotOrganiser)
    }

    pub(super) fn manages(&self, league: &League) -> bool {
        self.manages_server && self.club() == league.venue.club
    }

    pub(super) fn in_club(&self) -> Result<ServerId, Refusal> {
        self.club().ok_or(Refusal::NotInServer)
    }

    pub(super) fn managed_club(&self) -> Result<ServerId, Refusal> {
        let club = self.in_club()?;
        self.manages_server.then_some(club).ok_or(Refusal::ManagersOnly)
    }
}
