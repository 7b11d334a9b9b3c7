//! A game that is studied, and what may be done with it.

use super::{GameRef, Import, Line, SharedCopy};
use crate::play::{GameId, GameInfo, GameState, Player, UserId, Verdict, Viewer};
use crate::rules::{Color, Game};

/// What a [`GameRef`] refers to.
pub(crate) enum StudiedGame {
    Game(Box<GameState>),
    Line(Box<Line<StudiedKind>>),
}

/// The kinds of line that can be stepped through like a game.
pub(crate) enum StudiedKind {
    Import(Import),
    Copy(SharedCopy),
    SolvedPuzzle,
}

/// Whether someone may show a game, or a line from it, to everyone in their channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// They can all open it themselves.
    Open,
    ByCopy,
    /// It is a puzzle's answer, or its players chose who sees it.
    Forbidden,
}

impl StudiedGame {
    pub fn reference(&self) -> GameRef {
        match self {
            Self::Game(state) => GameRef::Game(state.info.id),
            Self::Line(line) => GameRef::Line(line.id),
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Game(state) => &state.game,
            Self::Line(line) => &line.game,
        }
    }

    pub fn state(&self) -> Option<&GameState> {
        if let Self::Game(state) = self { Some(state) } else { None }
    }

    /// The moves before this one only set up the position.
    pub fn first_ply(&self) -> usize {
        match self {
            Self::Line(line) if !matches!(line.kind, StudiedKind::Import(_)) => line.base,
            _ => 0,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Game(state) => state.info.outcome.map(Verdict::from),
            Self::Line(line) => match &line.kind {
                StudiedKind::Import(import) => import.verdict,
                StudiedKind::Copy(copy) => copy.verdict,
                StudiedKind::SolvedPuzzle => None,
            },
        }
    }

    pub fn loser(&self) -> Option<Color> {
        if let Some(Verdict::Won(winner)) = self.verdict() { Some(!winner) } else { None }
    }

    /// The person whom someone plays in it.
    pub fn opponent_of(&self, user: UserId) -> Option<&Player> {
        let info = &self.state()?.info;
        info.seats[!info.color_of(user)?].player()
    }

    /// The stored game that it is, or was taken from.
    pub fn source(&self) -> Option<GameId> {
        match self {
            Self::Game(state) => Some(state.info.id),
            Self::Line(line) => line.source,
        }
    }

    pub fn sharing(&self, viewer: Viewer) -> Sharing {
        match self {
            Self::Game(state) => state.info.sharing(viewer),
            Self::Line(line) => match line.kind {
                StudiedKind::Copy(copy) if copy.channel == viewer.channel => Sharing::Open,
                StudiedKind::Import(_) => Sharing::ByCopy,
                StudiedKind::Copy(_) | StudiedKind::SolvedPuzzle => Sharing::Forbidden,
            },
        }
    }
}

impl GameInfo {
    pub fn sharing(&self, viewer: Viewer) -> Sharing {
        let is_theirs_to_show = self.venue.is_public || self.computer().is_some();
        match self.color_of(viewer.user) {
            _ if self.venue.admits(viewer) => Sharing::Open,
            Some(_) if is_theirs_to_show => Sharing::ByCopy,
            _ => Sharing::Forbidden,
        }
    }
}

impl From<GameState> for StudiedGame {
    fn from(state: GameState) -> Self {
        Self::Game(Box::new(state))
    }
}

impl From<Line<StudiedKind>> for StudiedGame {
    fn from(line: Line<StudiedKind>) -> Self {
        Self::Line(Box::new(line))
    }
}
