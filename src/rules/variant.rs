//! What players agree on before a game.

use std::fmt;
use std::str::FromStr;

use super::Bug;

/// The pieces and rules of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    /// The bugs added to the base game.
    pub expansions: Expansions,
    /// The rule set.
    pub rules: RuleSet,
}

/// The text names no rule set, or no set of expansions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseVariantError(&'static str);

/// A rule set. Every tournament game is also a legal classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// The queen may open, and gates do not stop a beetle.
    #[default]
    Classic,
    /// The queen may not open, and gates stop a beetle.
    Tournament,
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Tournament => "tournament",
        })
    }
}

impl FromStr for RuleSet {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, ParseVariantError> {
        match text.to_ascii_lowercase().as_str() {
            "classic" => Ok(Self::Classic),
            "tournament" => Ok(Self::Tournament),
            _ => Err(ParseVariantError("classic or tournament")),
        }
    }
}

/// Any subset of mosquito, ladybug and pillbug, written as letters: `MLP`, or nothing for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expansions(u8);

impl Expansions {
    /// The base game.
    pub const NONE: Self = Self(0);
    /// Mosquito, ladybug and pillbug.
    pub const ALL: Self = Self::NONE.with(Bug::Mosquito).with(Bug::Ladybug).with(Bug::Pillbug);

    /// This set, with `bug` in the game too.
    #[must_use]
    pub const fn with(self, bug: Bug) -> Self {
        Self(self.0 | Self::bit(bug))
    }

    /// Whether a game with these expansions has the bug. The base game's bugs are in every game.
    pub const fn includes(self, bug: Bug) -> bool {
        self.0 & Self::bit(bug) == Self::bit(bug)
    }

    /// The bugs that this set adds to the base game.
    pub fn bugs(self) -> impl Iterator<Item = Bug> {
        Bug::ALL.into_iter().filter(move |&bug| self.0 & Self::bit(bug) != 0)
    }

    const fn bit(bug: Bug) -> u8 {
        match bug {
            Bug::Mosquito => 1,
            Bug::Ladybug => 2,
            Bug::Pillbug => 4,
            _ => 0,
        }
    }
}

impl fmt::Display for Expansions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bugs().try_for_each(|bug| write!(f, "{}", bug.letter()))
    }
}

impl FromStr for Expansions {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, ParseVariantError> {
        text.chars().try_fold(Self::NONE, |set, letter| {
            Bug::from_letter(letter.to_ascii_uppercase())
                .filter(|&bug| !set.includes(bug))
                .map(|bug| set.with(bug))
                .ok_or(ParseVariantError("any of the letters M, L and P, each once"))
        })
    }
}
