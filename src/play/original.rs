//! A game that is studied, and what may be done with it.

use super::{Draft, GameInfo, GameRef, GameState, Purpose, Verdict, Viewer};
use crate::rules::{Color, Game};

/// What a [`GameRef`] refers to.
pub(crate) enum Original {
    Game(Box<GameState>),
    Draft(Box<Draft>),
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

impl Original {
    pub fn reference(&self) -> GameRef {
        match self {
            Self::Game(state) => GameRef::Game(state.info.id),
            Self::Draft(draft) => GameRef::Draft(draft.id),
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Game(state) => &state.game,
            Self::Draft(draft) => &draft.game,
        }
    }

    pub fn state(&self) -> Option<&GameState> {
        if let Self::Game(state) = self { Some(state) } else { None }
    }

    /// The moves before this one only set up the position.
    pub fn first_ply(&self) -> usize {
        match self {
            Self::Draft(draft) if !matches!(draft.purpose, Purpose::Import { .. }) => draft.base,
            _ => 0,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Game(state) => state.info.outcome.map(Verdict::from),
            Self::Draft(draft) => match draft.purpose {
                Purpose::Import { verdict, .. } | Purpose::Shared { verdict, .. } => verdict,
                Purpose::Analysis(_) | Purpose::Puzzle(_) => None,
            },
        }
    }

    pub fn loser(&self) -> Option<Color> {
        if let Some(Verdict::Won(winner)) = self.verdict() { Some(!winner) } else { None }
    }

    /// The engine keeps out of a running game between people, whoever asks.
    pub fn allows_engine(&self) -> bool {
        self.state().is_none_or(|it| it.info.outcome.is_some() || it.info.computer().is_some())
    }

    pub fn sharing(&self, viewer: Viewer) -> Sharing {
        match self {
            Self::Game(state) => state.info.sharing(viewer),
            Self::Draft(draft) if draft.is_shared_with(viewer) => Sharing::Open,
            Self::Draft(draft) if draft.purpose.attempt().is_some() => Sharing::Forbidden,
            Self::Draft(_) => Sharing::ByCopy,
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

impl From<GameState> for Original {
    fn from(state: GameState) -> Self {
        Self::Game(Box::new(state))
    }
}

impl From<Draft> for Original {
    fn from(draft: Draft) -> Self {
        Self::Draft(Box::new(draft))
    }
}
