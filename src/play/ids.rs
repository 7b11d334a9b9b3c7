//! Ids, each a type of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

id! {
    /// A person's account.
    UserId;
    /// A Discord server.
    ServerId;
    /// A channel, thread or private conversation.
    ChannelId;
    /// A posted message.
    MessageId;
    /// A game, among all that are stored.
    GameId;
    /// The short number by which a club, or else its players, know a game.
    GameNumber;
    /// A challenge.
    ChallengeId;
    /// A league, among those of all servers.
    LeagueId;
    /// The short number by which a server knows one of its leagues.
    LeagueNumber;
    /// A private board.
    DraftId;
    /// A saved line of conditional moves, within its game.
    PlanId;
    /// A piece of work that is to happen later.
    JobId;
    /// Counts a board's changes. Unlike the number of moves, it also grows on a takeback.
    Version;
}

impl Version {
    pub const FIRST: Self = Self(0);

    pub fn advance(&mut self) {
        self.0 += 1;
    }
}
