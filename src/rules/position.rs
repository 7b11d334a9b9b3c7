//! One moment of a game, as plain data in the table's own coordinates.

use super::{Bug, Color, Ending, Hex, MissingPieces, Move, Piece, Variant};

/// Where a piece lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub cell: Hex,
    /// How many pieces lie under it.
    pub level: u8,
}

/// Everything that decides which moves are legal.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub variant: Variant,
    pub missing: MissingPieces,
    /// How many turns have been played.
    pub ply: usize,
    /// The piece of the last move. It rests, whether or not that makes a difference.
    pub last_moved: Option<Piece>,
    spots: [Option<Spot>; Piece::COUNT],
}

impl Position {
    pub fn new(variant: Variant, missing: MissingPieces) -> Self {
        Self { variant, missing, ply: 0, last_moved: None, spots: [None; Piece::COUNT] }
    }

    /// Whether a piece is in the game, on the table or in hand.
    pub fn has(&self, piece: Piece) -> bool {
        self.variant.expansions.includes(piece.bug()) && !self.missing.contains(piece)
    }

    /// The position that a legal move leads to.
    pub fn after(&self, legal: Move) -> Self {
        let mut next = Self { ply: self.ply + 1, last_moved: None, ..*self };
        if let Move::Piece { piece, to } = legal {
            next.spots[piece.index()] = Some(Spot { cell: to, level: self.height(to) });
            next.last_moved = Some(piece);
        }
        next
    }

    /// The same moment with one piece off the table.
    pub fn without(&self, piece: Piece) -> Self {
        let mut lifted = self.clone();
        lifted.spots[piece.index()] = None;
        lifted
    }

    pub fn turn(&self) -> Color {
        Color::ALL[self.ply % 2]
    }

    pub fn turn_number(&self) -> usize {
        self.ply / 2 + 1
    }

    pub fn spot(&self, piece: Piece) -> Option<Spot> {
        self.spots[piece.index()]
    }

    pub fn cell_of(&self, piece: Piece) -> Option<Hex> {
        self.spot(piece).map(|spot| spot.cell)
    }

    /// The pieces on the table.
    pub fn placed(&self) -> impl Iterator<Item = (Piece, Spot)> {
        Piece::all().zip(&self.spots).filter_map(|(piece, spot)| Some((piece, (*spot)?)))
    }

    pub fn height(&self, cell: Hex) -> u8 {
        self.spots.iter().flatten().map(|spot| u8::from(spot.cell == cell)).sum()
    }

    pub fn is_occupied(&self, cell: Hex) -> bool {
        self.spots.iter().flatten().any(|spot| spot.cell == cell)
    }

    pub fn top(&self, cell: Hex) -> Option<Piece> {
        let stack = self.placed().filter(|(_, spot)| spot.cell == cell);
        stack.max_by_key(|(_, spot)| spot.level).map(|(piece, _)| piece)
    }

    /// The top pieces of the cells around this one.
    pub fn tops_around(&self, cell: Hex) -> impl Iterator<Item = Piece> {
        cell.neighbors().into_iter().filter_map(|neighbor| self.top(neighbor))
    }

    /// The pieces on a cell, bottom first.
    pub fn stack(&self, cell: Hex) -> Vec<Piece> {
        let mut stack: Vec<_> =
            self.placed().filter(|(_, spot)| spot.cell == cell).map(|(piece, _)| piece).collect();
        stack.sort_by_key(|&piece| self.spot(piece).map(|spot| spot.level));
        stack
    }

    pub fn queen(&self, color: Color) -> Option<Hex> {
        self.cell_of(Piece::first(color, Bug::Queen))
    }

    pub fn queen_due(&self) -> bool {
        self.turn_number() >= 4 && self.queen(self.turn()).is_none()
    }

    pub fn queen_neighbors(&self, color: Color) -> Option<u8> {
        let around = self.queen(color)?.neighbors();
        Some(around.into_iter().map(|cell| u8::from(self.is_occupied(cell))).sum())
    }

    /// The ending, if a queen is surrounded.
    pub fn surrounded(&self) -> Option<Ending> {
        match Color::ALL.map(|color| self.queen_neighbors(color) == Some(6)) {
            [true, true] => Some(Ending::BothSurrounded),
            [true, false] => Some(Ending::Surrounded { winner: Color::Black }),
            [false, true] => Some(Ending::Surrounded { winner: Color::White }),
            [false, false] => None,
        }
    }
}
