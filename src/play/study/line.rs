//! Lines of moves that are stored apart from any game, and their kinds.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use time::Duration;

use crate::play::{
    ChannelId, GameId, LineId, Refusal, UserId, Verdict, Version, limits, play_forced_passes,
    play_through_passes,
};
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub(crate) struct Line<K> {
    pub id: LineId,
    pub owner: UserId,
    pub version: Version,
    /// Every move, from the empty table on.
    pub game: Game,
    /// How many of them were there at the start.
    pub base: usize,
    /// The game that it was first taken from, through however many copies.
    pub source: Option<GameId>,
    pub kind: K,
}

/// What a new [`Line`] is made of.
pub(crate) struct NewLine<K> {
    pub kind: K,
    pub game: Game,
    pub base: usize,
    pub source: Option<GameId>,
}

/// What a line is for. It is stored as JSON beside its name, so a change to either needs a migration.
pub(crate) trait LineKind:
    Clone + Serialize + DeserializeOwned + Send + Sync + Unpin + 'static
{
    const NAME: &str;
    /// Counted from the line's last change.
    const LIFETIME: Duration = Duration::WEEK;
    /// For one person.
    const MOST_KEPT: usize = limits::LINES;

    /// Another line, which is kept for as long as this one is.
    fn parent(&self) -> Option<LineId> {
        None
    }
}

/// Trying moves from any position of this game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Analysis(pub GameRef);

/// A record from elsewhere, which is only looked at.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Import {
    pub white: Option<String>,
    pub black: Option<String>,
    pub verdict: Option<Verdict>,
}

/// A copy for everyone in a channel, of what they could not open otherwise. It names nobody.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SharedCopy {
    pub channel: ChannelId,
    pub verdict: Option<Verdict>,
}

/// A game to look back on. Posted buttons are the only way to a shared copy, so its form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameRef {
    Game(GameId),
    /// An import, a shared copy or a finished puzzle.
    #[serde(rename = "import")]
    Line(LineId),
}

impl LineKind for Analysis {
    const NAME: &str = "analysis";

    fn parent(&self) -> Option<LineId> {
        if let GameRef::Line(line) = self.0 { Some(line) } else { None }
    }
}

impl LineKind for Import {
    const NAME: &str = "import";
}

impl LineKind for SharedCopy {
    const NAME: &str = "shared";
    const LIFETIME: Duration = Duration::days(90);
    const MOST_KEPT: usize = limits::SHARED_COPIES;
}

impl<K> NewLine<K> {
    /// With no move tried yet.
    pub fn new(kind: K, game: Game, source: Option<GameId>) -> Self {
        Self { kind, base: game.moves().len(), game, source }
    }
}

impl<K> Line<K> {
    /// The moves that its owner has tried.
    pub fn tried(&self) -> &[Move] {
        self.game.moves().get(self.base..).unwrap_or_default()
    }

    pub fn map<T>(self, change: impl FnOnce(K) -> T) -> Line<T> {
        let Self { id, owner, version, game, base, source, kind } = self;
        Line { id, owner, version, game, base, source, kind: change(kind) }
    }
}

impl Line<Analysis> {
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.tried().len() >= limits::ANALYSIS_PLIES {
            return Err(Refusal::AnalysisTooLong);
        }
        play_through_passes(&mut self.game, mv).map_err(Refusal::Illegal)
    }

    /// Takes back the last move that was a choice, even one that was there at the start.
    pub fn undo(&mut self) {
        while self.game.undo() == Some(Move::Pass) {}
        self.base = self.base.min(self.game.moves().len());
    }

    /// The move with which the studied game went on, if nothing else has been tried.
    pub fn next_in(&self, studied: &Game) -> Option<Move> {
        studied.moves().strip_prefix(self.game.moves())?.first().copied()
    }

    /// Plays that move, and starts the line after it.
    pub fn follow(&mut self, studied: &Game) -> Result<(), Refusal> {
        let next = self.next_in(studied).ok_or(Refusal::LineChanged)?;
        self.game.play_past_repetition(next).map_err(Refusal::Illegal)?;
        play_forced_passes(&mut self.game);
        self.base = self.game.moves().len();
        Ok(())
    }

    pub fn restart(&mut self) {
        self.game = self.game.rewound(self.base);
    }
}
