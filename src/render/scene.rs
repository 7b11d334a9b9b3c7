//! What a picture shows.

use super::extent::Extent;
use super::layout::Layout;
use super::{Captions, Mode};
use crate::rules::{Action, ByColor, Color, Game, Hex, Move, Piece, StuckPiece};

/// All that a picture of a position shows. It is cheap to make, and can be drawn on another thread.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) captions: Captions,
    /// Each with its bottom piece first, and never empty.
    pub(super) stacks: Vec<(Hex, Vec<Piece>)>,
    pub(super) hands: ByColor<Vec<Piece>>,
    /// How many pieces a handicap has taken out of each hand.
    pub(super) missing: ByColor<usize>,
    pub(super) queen_neighbors: ByColor<Option<u8>>,
    pub(super) queen_due: Option<Color>,
    pub(super) last_action: Option<Action>,
    pub(super) resting: Option<Piece>,
    pub(super) chosen: Option<Piece>,
    pub(super) destinations: Vec<Hex>,
    pub(super) stuck: Vec<StuckPiece>,
    /// With its label.
    pub(super) mode: Option<(Mode, String)>,
    /// The cells to keep in view, even where this picture has nothing on them.
    frame: Extent,
}

impl Scene {
    /// The game's current position, with its last move marked. A pass leaves the marks of the move
    /// before it.
    ///
    /// The picture has room for every legal move, so [`Self::with_choice`] does not move the hive.
    pub fn new(game: &Game, captions: Captions) -> Self {
        Self {
            captions,
            stacks: game.stacks(),
            hands: ByColor::from_fn(|color| game.hand(color)),
            missing: ByColor::from_fn(|color| game.missing().of(color).len()),
            queen_neighbors: ByColor::from_fn(|color| game.queen_neighbors(color)),
            queen_due: (game.ending().is_none() && game.queen_due()).then(|| game.turn()),
            last_action: game.last_change(),
            resting: game.resting(),
            chosen: None,
            destinations: Vec::new(),
            stuck: Vec::new(),
            mode: None,
            frame: frame(game),
        }
    }

    /// Marks a piece, on the table or in hand, and numbers its destinations from 1 in this order.
    ///
    /// A cell that is neither in the hive nor beside it is no piece's destination, and is not shown.
    #[must_use]
    pub fn with_choice(self, piece: Piece, destinations: &[Hex]) -> Self {
        Self { chosen: Some(piece), destinations: destinations.to_vec(), ..self }
    }

    /// Leaves out the marks of the last move.
    #[must_use]
    pub(crate) fn without_last_move(self) -> Self {
        Self { last_action: None, resting: None, ..self }
    }

    /// Takes the size, scale and origin of the picture of `before`, which is one move earlier.
    #[must_use]
    pub(crate) fn framed_as(self, before: &Game) -> Self {
        Self { frame: frame(before), ..self }
    }

    /// Sets the picture apart from a real board, by its table and by `label`.
    #[must_use]
    pub(crate) fn marked_as(self, mode: Mode, label: String) -> Self {
        Self { mode: Some((mode, label)), ..self }
    }

    /// Marks pieces by why they cannot move, and draws the gates that hold them. The last move's
    /// marks are left out, to make room.
    #[must_use]
    pub(crate) fn with_stuck(self, stuck: Vec<StuckPiece>) -> Self {
        Self { stuck, ..self.without_last_move() }
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::fit(self.frame.union(self.extent()))
    }

    /// The cells that have something on them.
    pub(super) fn extent(&self) -> Extent {
        let pieces = self.stacks.iter().map(|&(cell, _)| cell);
        let destinations = self.numbered_cells().map(|(_, cell)| cell);
        Extent::of(pieces.chain(destinations).chain(self.last_path().map(|(from, _)| from)))
    }

    pub(super) fn numbered_cells(&self) -> impl Iterator<Item = (usize, Hex)> {
        (1..).zip(self.destinations.iter().copied()).filter(|&(_, cell)| {
            let is_opening = self.stacks.is_empty() && cell == Hex::ORIGIN;
            is_opening
                || self.is_occupied(cell)
                || cell.neighbors().into_iter().any(|cell| self.is_occupied(cell))
        })
    }

    /// Where the last move began and ended, if it moved a piece on the table.
    pub(super) fn last_path(&self) -> Option<(Hex, Hex)> {
        path(self.last_action?)
    }

    pub(super) fn is_occupied(&self, cell: Hex) -> bool {
        self.stacks.iter().any(|&(taken, _)| taken == cell)
    }

    pub(super) fn cell_of(&self, piece: Piece) -> Option<Hex> {
        self.stacks.iter().find(|(_, pieces)| pieces.contains(&piece)).map(|&(cell, _)| cell)
    }
}

/// Every cell that a step of the next move may show: the hive, the last move's start, and every
/// legal destination.
fn frame(game: &Game) -> Extent {
    let pieces = Piece::all().filter_map(|piece| game.cell_of(piece));
    let destinations = game.legal_moves().into_iter().filter_map(|legal| match legal {
        Move::Piece { to, .. } => Some(to),
        Move::Pass => None,
    });
    let last_start = game.last_change().and_then(path).map(|(from, _)| from);
    Extent::of(pieces.chain(destinations).chain(last_start))
}

const fn path(action: Action) -> Option<(Hex, Hex)> {
    match action {
        Action::Walk { from, to, .. } | Action::Throw { from, to, .. } => Some((from, to)),
        Action::Pass | Action::Place { .. } => None,
    }
}
