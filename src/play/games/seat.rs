//! Who plays one side of a game: a person, or the computer.

use crate::engine::{Level, Strength};
use crate::play::{Moment, Player, UserId};

/// One side of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    Taken(Player),
    Computer(Computer),
    /// The player asked to be forgotten.
    Former,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Taken(player) => Some(player),
            Self::Computer(_) | Self::Former => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player().map(|player| player.person.id)
    }

    /// When this side's time starts to run, for a turn that begins `now`. A vacation stops it no
    /// longer than the game's Swiss round lasts.
    pub(super) fn back_at(&self, round_ends: Option<Moment>, now: Moment) -> Moment {
        let away_until = self.player().map_or(now, |player| player.away_until);
        away_until.min(round_ends.unwrap_or(Moment::NEVER)).max(now)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Computer {
    Fixed(Level),
    /// It keeps this strength through one game, whose result sets the next game's.
    Adaptive(Strength),
}

/// The computer that someone asks to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComputerWish {
    Fixed(Level),
    Adaptive,
}

impl Computer {
    pub fn strength(self) -> Strength {
        match self {
            Self::Fixed(level) => level.into(),
            Self::Adaptive(strength) => strength,
        }
    }

    pub fn top_level(self) -> Level {
        self.strength().top_level()
    }

    pub fn adaptive_strength(self) -> Option<Strength> {
        if let Self::Adaptive(strength) = self { Some(strength) } else { None }
    }
}

impl From<Computer> for ComputerWish {
    fn from(computer: Computer) -> Self {
        match computer {
            Computer::Fixed(level) => Self::Fixed(level),
            Computer::Adaptive(_) => Self::Adaptive,
        }
    }
}
