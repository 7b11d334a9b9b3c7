//! Bugs, and the 28 pieces that show them.

use std::fmt;
use std::str::FromStr;

use super::Color;

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Bug {
    /// Takes one step. Surrounding her wins the game.
    Queen,
    /// Takes one step, also on top of the hive.
    Beetle,
    /// Takes exactly three steps.
    Spider,
    /// Jumps in a straight line.
    Grasshopper,
    /// Takes any number of steps.
    Ant,
    /// Moves as a bug that it touches.
    Mosquito,
    /// Takes two steps on top of the hive and one down.
    Ladybug,
    /// Takes one step, or throws a neighbour.
    Pillbug,
}

impl Bug {
    /// The five bugs of the base game, then the three expansions.
    pub const ALL: [Self; 8] = [
        Self::Queen,
        Self::Beetle,
        Self::Spider,
        Self::Grasshopper,
        Self::Ant,
        Self::Mosquito,
        Self::Ladybug,
        Self::Pillbug,
    ];

    /// Its capital letter in notation.
    pub const fn letter(self) -> char {
        b"QBSGAMLP"[self as usize] as char
    }

    /// The bug with this capital letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|bug| bug.letter() == letter)
    }

    /// How many of it each side has.
    pub const fn count(self) -> u8 {
        [1, 2, 2, 3, 3, 1, 1, 1][self as usize]
    }

    /// How many of a side's pieces come before this bug's first.
    const fn first_slot(self) -> u8 {
        [0, 1, 3, 5, 8, 11, 12, 13][self as usize]
    }
}

/// One particular piece. It is written and parsed as in notation: `wQ`, `bA2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(u8);

impl Piece {
    const PER_SIDE: u8 = 14;
    pub(crate) const COUNT: usize = 2 * Self::PER_SIDE as usize;

    /// Its place in [`Piece::all`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The piece at this place in [`Piece::all`].
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The piece with this number, counted from 1, if a side has that many of the bug.
    pub const fn new(color: Color, bug: Bug, number: u8) -> Option<Self> {
        if number >= 1 && number <= bug.count() {
            Some(Self(color as u8 * Self::PER_SIDE + bug.first_slot() + number - 1))
        } else {
            None
        }
    }

    /// A side's first, or only, piece of this bug.
    pub const fn first(color: Color, bug: Bug) -> Self {
        Self(color as u8 * Self::PER_SIDE + bug.first_slot())
    }

    /// All 28 pieces: White's then Black's, in the order of [`Bug::ALL`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..2 * Self::PER_SIDE).map(Self)
    }

    /// Whose it is.
    pub const fn color(self) -> Color {
        if self.0 < Self::PER_SIDE { Color::White } else { Color::Black }
    }

    /// The bug that it shows.
    pub const fn bug(self) -> Bug {
        const BUGS: [Bug; Piece::COUNT] = {
            let mut bugs = [Bug::Queen; Piece::COUNT];
            let mut index = 0;
            while index < Piece::COUNT {
                bugs[index] = Bug::ALL[[0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 7][index % 14]];
                index += 1;
            }
            bugs
        };
        BUGS[self.index()]
    }

    /// Its number in order of placing, from 1. A bug that a side has only one of has none.
    pub const fn number(self) -> Option<u8> {
        let bug = self.bug();
        if bug.count() > 1 { Some(self.0 % Self::PER_SIDE - bug.first_slot() + 1) } else { None }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let color = if self.color() == Color::White { 'w' } else { 'b' };
        write!(f, "{color}{}", self.bug().letter())?;
        self.number().map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a piece, such as wQ or bA2")]
#[non_exhaustive]
pub struct ParsePieceError;

impl FromStr for Piece {
    type Err = ParsePieceError;

    /// Also reads `wL1` for `wL`, as some sites write it.
    fn from_str(text: &str) -> Result<Self, ParsePieceError> {
        let (color, letter, digits) = match text.as_bytes() {
            [b'w', letter, digits @ ..] => (Color::White, letter, digits),
            [b'b', letter, digits @ ..] => (Color::Black, letter, digits),
            _ => return Err(ParsePieceError),
        };
        let bug = Bug::from_letter(char::from(*letter)).ok_or(ParsePieceError)?;
        let number = match digits {
            [] if bug.count() == 1 => 1,
            [digit @ b'1'..=b'3'] => digit - b'0',
            _ => return Err(ParsePieceError),
        };
        Self::new(color, bug, number).ok_or(ParsePieceError)
    }
}
