//! A private board, on which one person tries moves.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumDiscriminants, EnumString};
use time::Duration;

use super::{
    Attempt, ChannelId, DraftId, GameId, Refusal, UserId, Verdict, Version, Viewer, limits,
    play_forced_passes, play_through_passes,
};
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub id: DraftId,
    pub owner: UserId,
    pub version: Version,
    pub purpose: Purpose,
    /// Every move, from the empty table on.
    pub game: Game,
    /// How many of them were there at the start.
    pub base: usize,
}

#[derive(Clone, Debug, PartialEq, EnumDiscriminants, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(
    name(DraftKind),
    derive(Display, EnumString),
    strum(serialize_all = "snake_case")
)]
pub(crate) enum Purpose {
    /// Trying moves from any position of a game.
    Analysis(GameRef),
    /// A record from elsewhere, which is only looked at.
    Import {
        white: Option<String>,
        black: Option<String>,
        verdict: Option<Verdict>,
    },
    Puzzle(Attempt),
    /// A copy for everyone in a channel, of what they could not open otherwise. It names nobody.
    Shared {
        channel: ChannelId,
        verdict: Option<Verdict>,
    },
}

/// A game to look back on. Posted buttons hold it, so its form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameRef {
    Game(GameId),
    /// An import, a shared copy or a finished puzzle.
    #[serde(rename = "import")]
    Draft(DraftId),
}

impl Purpose {
    pub fn attempt(&self) -> Option<Attempt> {
        if let Self::Puzzle(attempt) = *self { Some(attempt) } else { None }
    }

    pub fn analysed(&self) -> Option<GameRef> {
        if let Self::Analysis(subject) = *self { Some(subject) } else { None }
    }

    /// Counted from the draft's last change.
    pub fn lifetime(&self) -> Duration {
        Duration::days(if matches!(self, Self::Shared { .. }) { 90 } else { 7 })
    }

    /// How many drafts of this kind one person has at most.
    pub fn most_kept(&self) -> usize {
        if matches!(self, Self::Shared { .. }) { limits::SHARED_COPIES } else { limits::DRAFTS }
    }
}

impl GameRef {
    pub fn game(self) -> Option<GameId> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

impl Draft {
    pub fn is_shared_with(&self, viewer: Viewer) -> bool {
        matches!(self.purpose, Purpose::Shared { channel, .. } if channel == viewer.channel)
    }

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

    /// Takes back the last move that was a choice, even one that was there at the start.
    pub fn undo(&mut self) {
        while self.game.undo() == Some(Move::Pass) {}
        self.base = self.base.min(self.game.moves().len());
    }

    /// The move with which the original went on, if nothing else has been tried.
    pub fn next_in(&self, original: &Game) -> Option<Move> {
        original.moves().strip_prefix(self.game.moves())?.first().copied()
    }

    /// Plays that move, and starts the line after it.
    pub fn follow(&mut self, original: &Game) -> Result<(), Refusal> {
        let next = self.next_in(original).ok_or(Refusal::DraftChanged)?;
        self.game.play_past_repetition(next).map_err(Refusal::Illegal)?;
        play_forced_passes(&mut self.game);
        self.base = self.game.moves().len();
        Ok(())
    }

    pub fn restart(&mut self) {
        self.game = self.game.rewound(self.base);
    }
}
