//! Evening out a game: the stronger player begins without some pieces.

use std::str::FromStr;

use super::Verdict;
use crate::rules::Bug::{Ant, Beetle, Spider};
use crate::rules::{Bug, Color, MissingPieces, Piece};

/// Each step takes one more of these out of the giver's hand. `docs/performance.md` has what they
/// are worth. A game stores its missing pieces, so this list may change.
const BUGS: [Bug; 6] = [Ant, Ant, Spider, Ant, Beetle, Beetle];

/// A handicap, from one side's view: White's in a game, and the challenger's in a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handicap {
    /// That side gives so many pieces. Below 0, the other does.
    step: i8,
    /// It moves a step after each game.
    pub is_auto: bool,
}

/// What a challenger asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandicapWish {
    Set(Handicap),
    /// Whatever suits the two players' results.
    Auto,
}

impl Handicap {
    pub const NONE: Self = Self { step: 0, is_auto: false };
    pub const LAST_STEP: i8 = BUGS.len() as i8;

    pub fn new(step: i8, is_auto: bool) -> Self {
        Self { step: step.clamp(-Self::LAST_STEP, Self::LAST_STEP), is_auto }
    }

    pub fn step(self) -> i8 {
        self.step
    }

    pub fn is_none(self) -> bool {
        self == Self::NONE
    }

    /// From the other side's view.
    pub fn reversed(self) -> Self {
        Self { step: -self.step, ..self }
    }

    /// Turns White's view into this colour's, and back.
    pub fn seen_by(self, color: Color) -> Self {
        if color == Color::White { self } else { self.reversed() }
    }

    /// The bugs that the giver lacks, in the order of [`Bug::ALL`].
    pub fn bugs(self) -> Vec<Bug> {
        self.missing().iter().map(Piece::bug).collect()
    }

    /// If the view is White's.
    pub fn missing(self) -> MissingPieces {
        let giver = if self.step > 0 { Color::White } else { Color::Black };
        let bugs = BUGS.iter().take(self.step.unsigned_abs().into());
        bugs.fold(MissingPieces::NONE, |missing, &bug| missing.and(giver, bug).unwrap_or(missing))
    }

    /// For the same two people's next game, in White's view of the last. An automatic one asks a
    /// step more of the winner.
    pub fn after(self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won(Color::White) if self.is_auto => Self::new(self.step + 1, true),
            Verdict::Won(Color::Black) if self.is_auto => Self::new(self.step - 1, true),
            _ => self,
        }
    }
}

impl HandicapWish {
    pub const NONE: Self = Self::Set(Handicap::NONE);
}

impl FromStr for HandicapWish {
    type Err = ();

    /// Reads `none`, `auto`, `give-2` and `take-2`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let step = |digits: &str| {
            let step = digits.parse().ok().filter(|it| (1..=Handicap::LAST_STEP).contains(it));
            step.map(|step| Handicap::new(step, false)).ok_or(())
        };
        match text.split_once('-') {
            None if text == "none" => Ok(Self::NONE),
            None if text == "auto" => Ok(Self::Auto),
            Some(("give", digits)) => step(digits).map(Self::Set),
            Some(("take", digits)) => step(digits).map(Handicap::reversed).map(Self::Set),
            _ => Err(()),
        }
    }
}
