//! Sets of pieces, a bit each.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Bug, Color, Piece};

/// A set of pieces. `a - b` is the pieces of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PieceSet(u32);

impl PieceSet {
    pub const NONE: Self = Self(0);
    const PER_SIDE: u32 = Piece::COUNT as u32 / 2;

    pub const fn only(piece: Piece) -> Self {
        Self(1 << piece.index())
    }

    /// The piece alone if the condition holds, or else nothing, without a branch.
    pub const fn only_if(condition: bool, piece: Piece) -> Self {
        Self((condition as u32) << piece.index())
    }

    pub const fn of_color(color: Color) -> Self {
        Self(((1 << Self::PER_SIDE) - 1) << (Self::PER_SIDE * color as u32))
    }

    /// Both sides' pieces of a bug.
    pub const fn of_bug(bug: Bug) -> Self {
        let white = ((1 << bug.count()) - 1) << Piece::first(Color::White, bug).index();
        Self(white | white << Self::PER_SIDE)
    }

    /// Of a hand, the piece of each kind that has the lowest number.
    pub const fn first_of_each_kind(self) -> Self {
        const HAVE_AN_ELDER: u32 = {
            let (mut pieces, mut index) = (0, 0);
            while index < Piece::COUNT {
                let piece = Piece::from_index(index);
                pieces |= PieceSet::only_if(matches!(piece.number(), Some(2..)), piece).0;
                index += 1;
            }
            pieces
        };
        Self(self.0 & !(self.0 << 1 & HAVE_AN_ELDER))
    }

    pub const fn contains(self, piece: Piece) -> bool {
        self.0 & Self::only(piece).0 != 0
    }

    pub const fn has(self, bug: Bug) -> bool {
        self.0 & Self::of_bug(bug).0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn toggle(&mut self, piece: Piece) {
        self.0 ^= Self::only(piece).0;
    }

    pub fn iter(mut self) -> impl Iterator<Item = Piece> {
        std::iter::from_fn(move || {
            let piece =
                (self.0 != 0).then(|| Piece::from_index(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(piece)
        })
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::NONE, |set, piece| set | Self::only(piece))
    }
}

impl BitOr for PieceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PieceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for PieceSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
