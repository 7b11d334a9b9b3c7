//! What holds a side back in a position, by the rules alone.

use crate::rules::board::{Board, MoveList};
use crate::rules::{Bug, Color, Piece, PieceSet};

/// Fewer pieces around a queen are not worth a mention.
const MIN_SIDES: u8 = 3;
/// The bugs whose freedom matters most come first. A pinned queen counts as trapped.
const BY_WORTH: [Bug; 7] = [
    Bug::Ant,
    Bug::Mosquito,
    Bug::Beetle,
    Bug::Ladybug,
    Bug::Pillbug,
    Bug::Grasshopper,
    Bug::Spider,
];

/// Something that holds one side back. Each also says what holds when it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restraint {
    /// An enemy piece tops the queen's stack. Otherwise she is uncovered.
    QueenCovered,
    /// The queen is uncovered, but pinned or shut in, and no pillbug or mosquito of her own is
    /// beside her. Otherwise she has a step to take.
    QueenTrapped,
    /// So many of the queen's sides are taken, or more. Otherwise fewer are.
    QueenSidesTaken(u8),
    /// The piece is uncovered, and lifting it would split the hive. Otherwise it has a move.
    Pinned(Piece),
    /// An enemy piece tops the piece's stack. Otherwise it is uncovered.
    Covered(Piece),
}

impl Restraint {
    /// The gravest first.
    pub(super) fn all(side: Color) -> impl Iterator<Item = Self> {
        let pieces = BY_WORTH.into_iter().flat_map(move |bug| {
            Piece::all().filter(move |piece| (piece.color(), piece.bug()) == (side, bug))
        });
        [Self::QueenCovered, Self::QueenTrapped]
            .into_iter()
            .chain((MIN_SIDES..=6).rev().map(Self::QueenSidesTaken))
            .chain(pieces.flat_map(|piece| [Self::Pinned(piece), Self::Covered(piece)]))
    }

    /// Whether it is worth naming only when nothing else tells two lines apart.
    pub(super) fn is_minor(self) -> bool {
        match self {
            Self::QueenCovered | Self::QueenTrapped => false,
            Self::QueenSidesTaken(sides) => sides == MIN_SIDES,
            Self::Pinned(piece) | Self::Covered(piece) => {
                matches!(piece.bug(), Bug::Spider | Bug::Grasshopper)
            }
        }
    }

    /// None if neither it nor its opposite can be said, as before the side's queen is placed.
    pub(super) fn holds(self, board: &mut Board, side: Color) -> Option<bool> {
        let (queen, queen_cell) = (Piece::first(side, Bug::Queen), board.queen_cell(side)?);
        match self {
            Self::QueenCovered => Self::Covered(queen).holds(board, side),
            Self::QueenTrapped if has_move(board, queen) => Some(false),
            Self::QueenTrapped => {
                let friends = board.tops(queen_cell, board.topped_by(queen_cell, side));
                let may_be_thrown = friends.has(Bug::Pillbug) || friends.has(Bug::Mosquito);
                (board.uncovered().contains(queen) && !may_be_thrown).then_some(true)
            }
            Self::QueenSidesTaken(sides) => Some(board.crowd(side) >= sides.into()),
            Self::Pinned(piece) if has_move(board, piece) => Some(false),
            Self::Pinned(piece) => {
                (board.uncovered().contains(piece) && !can_be_lifted(board, piece)).then_some(true)
            }
            Self::Covered(piece) if board.covered().contains(piece) => {
                (board.top(board.cell(piece)).color() != side).then_some(true)
            }
            Self::Covered(piece) => board.uncovered().contains(piece).then_some(false),
        }
    }
}

fn can_be_lifted(board: &Board, piece: Piece) -> bool {
    board.unpinned(board.uncovered() & PieceSet::only(piece)).contains(piece)
}

/// Whoever's turn it is. A rest after a throw is not counted, as it passes.
fn has_move(board: &mut Board, piece: Piece) -> bool {
    let mut walks = MoveList::new();
    if can_be_lifted(board, piece) {
        board.walks_of(piece, &mut walks);
    }
    !walks.is_empty()
}
