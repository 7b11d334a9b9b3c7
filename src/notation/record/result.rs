//! How a recorded game ended.

use crate::rules::{Color, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    Board(Ending),
    Resignation {
        winner: Color,
    },
    Timeout {
        winner: Color,
    },
    /// A draw that both players wanted.
    Agreement,
    /// Called off, with no result.
    Aborted,
    /// A win or a draw for which the record gives no reason.
    Declared {
        winner: Option<Color>,
    },
}

impl GameResult {
    /// Who won, or `Some(None)` for a draw. An aborted game has neither.
    pub fn decision(self) -> Option<Option<Color>> {
        match self {
            Self::Board(ending) => Some(ending.winner()),
            Self::Resignation { winner } | Self::Timeout { winner } => Some(Some(winner)),
            Self::Agreement => Some(None),
            Self::Aborted => None,
            Self::Declared { winner } => Some(winner),
        }
    }

    /// The value of PGN's `Termination` tag.
    pub(super) fn termination(self) -> Option<&'static str> {
        Some(match self {
            Self::Board(Ending::Surrounded { .. }) => "Queen surrounded",
            Self::Board(Ending::BothSurrounded) => "Both queens surrounded",
            Self::Board(Ending::Repetition(_)) => "Repetition",
            Self::Resignation { .. } => "Resignation",
            Self::Timeout { .. } => "Time forfeit",
            Self::Agreement => "Agreement",
            Self::Aborted => "Aborted",
            Self::Declared { .. } => return None,
        })
    }

    /// The result that a decision and a `Termination` tag describe together.
    pub(super) fn stated(decision: Option<Option<Color>>, termination: &str) -> Option<Self> {
        let termination = termination.to_ascii_lowercase();
        let says = |stem| termination.split_whitespace().any(|word| word.starts_with(stem));
        Some(match decision {
            Some(Some(winner)) if says("resign") => Self::Resignation { winner },
            Some(Some(winner)) if says("time") => Self::Timeout { winner },
            Some(None) if says("agree") => Self::Agreement,
            Some(winner) => Self::Declared { winner },
            None if says("abort") => Self::Aborted,
            None => return None,
        })
    }
}
