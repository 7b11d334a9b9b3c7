//! The computer in a seat.

use super::{GameInfo, UserId, Verdict};
use crate::engine::{ComputerResult, Level, Strength};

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

impl GameInfo {
    /// The computer's opponent and its result, once it has one. A set-up game says nothing of strength.
    pub fn computer_result(&self) -> Option<(UserId, Computer, ComputerResult)> {
        let (color, computer) = self.computer().filter(|_| self.opening_plies == 0)?;
        let result = match self.outcome?.into() {
            Verdict::Won(winner) if winner == color => ComputerResult::Won,
            Verdict::Won(_) => ComputerResult::Lost,
            Verdict::Drawn => ComputerResult::Drew,
            Verdict::Aborted => return None,
        };
        Some((self.seats[!color].user()?, computer, result))
    }
}
