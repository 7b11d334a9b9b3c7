//! Ids, each a type of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Timestamp;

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
    /// The bot's application in Discord.
    ApplicationId;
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
    /// An analysis, an import, a puzzle in progress or a shared copy.
    LineId;
    /// A saved line of conditional moves, within its game.
    PlanId;
    /// A piece of work that is to happen later.
    JobId;
    /// Counts a board's changes. Unlike the number of moves, it also grows on a takeback.
    Version;
}

impl Version {
    pub const FIRST: Self = Self(0);

    /// A version that was lost with a restore is never reached again, as the floor has risen since.
    pub fn advance(&mut self, floor: IdFloor) {
        self.0 = self.0.max(floor.0) + 1;
    }
}

/// Every id and version that one run of the bot gives out is above its floor. Buttons and nonces
/// hold them, and outlive a database that is restored or replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct IdFloor(pub u64);

impl IdFloor {
    /// More than a run gives out in the hour for which this many milliseconds last.
    const GAP: u64 = 1 << 22;
    const START_OF_2026: i64 = 1_767_225_600;
    /// Three ids of 12 digits still fit a button.
    const MOST_MILLISECONDS: u64 = 900_000_000_000;

    /// The time sets it above those of runs that the database has lost. Where the clock is wrong,
    /// the gap and chance keep them apart.
    pub fn above(highest_stored: u64, now: Timestamp, random: u64) -> Self {
        let seconds = u64::try_from(now.0.saturating_sub(Self::START_OF_2026)).unwrap_or(0);
        let by_time = Some(seconds.saturating_mul(1000)).filter(|&it| it < Self::MOST_MILLISECONDS);
        Self(by_time.unwrap_or(0).max(highest_stored + Self::GAP) + random % Self::GAP)
    }
}
