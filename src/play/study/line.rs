//! Lines of moves that are stored apart from any game, and their kinds.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use time::Duration;

use crate::play::{ChannelId, GameId, LineId, UserId, Verdict, Version, limits};
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub(crate) struct Line<K> {
    pub id: LineId,
    pub owner: UserId,
    pub version: Version,
    /// Every move, from the empty table on.
    pub game: Game,
    /// How many of them were given, and not tried by its owner.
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

    /// Counted from the line's last change. Without one, it lasts as long as its source.
    fn lifetime(&self) -> Option<Duration> {
        Some(Duration::WEEK)
    }

    /// For one person. Lines with a parent and lines without are counted apart.
    fn most_kept(&self) -> usize {
        limits::LINES
    }

    /// Another line, which is kept for as long as this one is.
    fn parent(&self) -> Option<LineId> {
        None
    }
}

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

impl LineKind for Import {
    const NAME: &str = "import";
}

impl LineKind for SharedCopy {
    const NAME: &str = "shared";

    fn lifetime(&self) -> Option<Duration> {
        Some(Duration::days(90))
    }

    fn most_kept(&self) -> usize {
        limits::SHARED_COPIES
    }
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
