//! What a picture shows.

use super::canvas::Canvas;
use super::extent::Extent;
use super::layout::Layout;
use super::palette::Ink;
use super::{Captions, board, panel, stacks};
use crate::rules::{Action, ByColor, Color, Game, Hex, Piece};

/// All that a picture of a position shows. It is cheap to make, and can be drawn on another thread.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) captions: Captions,
    /// Each with its bottom piece first, and never empty.
    pub(super) stacks: Vec<(Hex, Vec<Piece>)>,
    pub(super) hands: ByColor<Vec<Piece>>,
    pub(super) queen_neighbors: ByColor<Option<u8>>,
    pub(super) queen_due: Option<Color>,
    pub(super) last_action: Option<Action>,
    pub(super) resting: Option<Piece>,
    pub(super) chosen: Option<Piece>,
    pub(super) destinations: Vec<Hex>,
}

impl Scene {
    /// The game's current position, with its last move marked.
    pub fn new(game: &Game, captions: Captions) -> Self {
        Self {
            captions,
            stacks: game.stacks(),
            hands: ByColor::from_fn(|color| game.hand(color)),
            queen_neighbors: ByColor::from_fn(|color| game.queen_neighbors(color)),
            queen_due: (game.ending().is_none() && game.queen_due()).then(|| game.turn()),
            last_action: game.last_action(),
            resting: game.resting(),
            chosen: None,
            destinations: Vec::new(),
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

    /// The picture as a PNG file: 720 pixels wide, or up to 1440 for a sprawling hive.
    pub fn png(&self) -> Vec<u8> {
        self.draw(&Layout::fit(self.extent(), self.has_key())).png()
    }

    pub(super) fn draw(&self, layout: &Layout) -> Canvas {
        let mut canvas = Canvas::new(layout.width(), layout.height(), Ink::TABLE);
        board::draw(&mut canvas, layout, self);
        stacks::draw_key(&mut canvas, layout, self);
        for color in Color::ALL {
            panel::draw(&mut canvas, layout, self, color);
        }
        canvas
    }

    /// The cells that must be in view.
    pub(super) fn extent(&self) -> Extent {
        let pieces = self.stacks.iter().map(|&(cell, _)| cell);
        let destinations = self.numbered_cells().map(|(_, cell)| cell);
        Extent::of(pieces.chain(destinations).chain(self.last_path().map(|(from, _)| from)))
    }

    pub(super) fn has_key(&self) -> bool {
        self.tall_stacks().next().is_some()
    }

    pub(super) fn numbered_cells(&self) -> impl Iterator<Item = (usize, Hex)> {
        (1..).zip(self.destinations.iter().copied()).filter(|&(_, cell)| {
            let is_opening = self.stacks.is_empty() && cell == Hex::ORIGIN;
            is_opening
                || self.is_occupied(cell)
                || cell.neighbors().into_iter().any(|cell| self.is_occupied(cell))
        })
    }

    /// The stacks that cover a piece.
    pub(super) fn tall_stacks(&self) -> impl Iterator<Item = &(Hex, Vec<Piece>)> {
        self.stacks.iter().filter(|(_, pieces)| pieces.len() > 1)
    }

    /// Where the last move began and ended, if it moved a piece on the table.
    pub(super) fn last_path(&self) -> Option<(Hex, Hex)> {
        match self.last_action? {
            Action::Walk { from, to, .. } | Action::Throw { from, to, .. } => Some((from, to)),
            Action::Pass | Action::Place { .. } => None,
        }
    }

    pub(super) fn is_occupied(&self, cell: Hex) -> bool {
        self.stacks.iter().any(|&(taken, _)| taken == cell)
    }

    pub(super) fn cell_of(&self, piece: Piece) -> Option<Hex> {
        self.stacks.iter().find(|(_, pieces)| pieces.contains(&piece)).map(|&(cell, _)| cell)
    }
}
