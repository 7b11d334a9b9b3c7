//! What happens in a game, and who is notified.

use serde::{Deserialize, Serialize};

use super::{Interruption, Offer};
use crate::play::Version;
use crate::play::wire::ColorForm;
use crate::rules::Color;

/// Something that happened in a game. Queued notices hold it, so its stored form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub kind: EventKind,
    pub audience: Audience,
    /// The game's version just afterwards.
    pub version: Version,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EventKind {
    Started,
    /// A move, with the passes and conditional moves that followed it.
    Moved {
        first_ply: usize,
    },
    Offered(Offer),
    Declined(Offer),
    TookBack {
        #[serde(with = "ColorForm")]
        asker: Color,
    },
    /// The game ended other than by a move.
    Ended,
    Reminder,
    /// The game is about to end on time.
    LastCall,
    Overdue,
    MoreTime,
    /// A league's organiser gave more time.
    Extended {
        days: u8,
    },
    Away(#[serde(with = "ColorForm")] Color),
    /// A vacation ended early.
    Back(#[serde(with = "ColorForm")] Color),
    Resumed(Interruption),
    SeriesStopped(#[serde(with = "ColorForm")] Color),
    /// The result again, for the channel above the game's thread.
    ResultAbove,
}

/// Who is notified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Audience {
    One(#[serde(with = "ColorForm")] Color),
    Both,
    Nobody,
}

impl EventKind {
    /// Whether its message is the game's board, and so takes the place of the one before.
    pub fn shows_board(self) -> bool {
        !matches!(
            self,
            Self::Offered(_)
                | Self::Declined(_)
                | Self::Overdue
                | Self::Away(_)
                | Self::Back(_)
                | Self::SeriesStopped(_)
                | Self::ResultAbove
        )
    }

    pub fn is_reminder(self) -> bool {
        matches!(self, Self::Reminder | Self::LastCall)
    }

    pub fn begins_turn(self) -> bool {
        matches!(self, Self::Started | Self::Moved { .. })
    }
}

impl Audience {
    pub fn of(includes: impl Fn(Color) -> bool) -> Self {
        match Color::ALL.map(includes) {
            [true, true] => Self::Both,
            [true, false] => Self::One(Color::White),
            [false, true] => Self::One(Color::Black),
            [false, false] => Self::Nobody,
        }
    }

    pub fn colors(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| self == Self::Both || self == Self::One(color))
    }
}
