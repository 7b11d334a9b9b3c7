//! A private board, on which one person tries moves.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use time::Duration;

use super::{Attempt, DraftId, GameId, Refusal, Verdict, Version, limits, play_through_passes};
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub id: DraftId,
    pub version: Version,
    pub purpose: Purpose,
    /// Every move, from the empty table on.
    pub game: Game,
    /// How many of them were there at the start.
    pub base: usize,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Purpose {
    /// Thinking ahead from one position of a game.
    Plan {
        game: GameId,
        version: Version,
    },
    /// A record from elsewhere, which is only looked at.
    Import {
        white: Option<String>,
        black: Option<String>,
        verdict: Option<Verdict>,
    },
    Puzzle(Attempt),
}

/// A game to look back on. Posted buttons hold it, so its form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameRef {
    Game(GameId),
    Import(DraftId),
}

impl Purpose {
    pub fn attempt(&self) -> Option<Attempt> {
        if let Self::Puzzle(attempt) = *self { Some(attempt) } else { None }
    }

    /// The game that a plan cannot outlive, and its version when the plan began.
    pub fn plan(&self) -> Option<(GameId, Version)> {
        match *self {
            Self::Plan { game, version } => Some((game, version)),
            _ => None,
        }
    }
}

impl Draft {
    /// Counted from its last change.
    pub const LIFETIME: Duration = Duration::days(7);

    /// The moves that its owner has tried.
    pub fn line(&self) -> &[Move] {
        self.game.moves().get(self.base..).unwrap_or_default()
    }

    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.line().len() >= limits::DRAFT_PLIES {
            return Err(Refusal::DraftTooLong);
        }
        play_through_passes(&mut self.game, mv).map_err(Refusal::Illegal)
    }

    /// Takes back the last move that was a choice.
    pub fn undo(&mut self) {
        while !self.line().is_empty() && self.game.undo() == Some(Move::Pass) {}
    }

    pub fn restart(&mut self) {
        self.game = super::rewound(&self.game, self.base);
    }
}
