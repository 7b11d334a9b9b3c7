//! The marks that say why pieces cannot move.

use super::{Board, Spot};
use crate::render::art::Icon;
use crate::render::canvas::Point;
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::rules::{Direction, Gate, StuckPiece, StuckReason};

impl Board<'_> {
    pub(super) fn stuck_marks(&mut self) {
        for StuckPiece { piece, reason } in &self.scene.stuck {
            let Some(cell) = self.scene.cell_of(*piece) else { continue };
            let mut spot = Spot::RIGHT_BADGE;
            if let StuckReason::Gates(gates) = reason {
                gates.iter().for_each(|&gate| self.gate(gate));
                let sides = [Direction::UpperRight, Direction::Right].map(|it| cell.neighbor(it));
                // A gate on one of those sides would lie under the badge.
                if gates.iter().any(|gate| sides.contains(&gate.to)) {
                    spot = spot.mirrored();
                }
            }
            if let Some(icon) = icon(reason) {
                self.stuck_badge(self.at(cell, spot), icon);
            }
        }
    }

    fn stuck_badge(&mut self, at: Point, icon: Icon) {
        let size = self.size(42);
        Shape::disc(size + 4).paint(self.canvas, at, Ink::LIGHT);
        Shape::disc(size).paint(self.canvas, at, Ink::ALERT);
        Shape::Icon { icon, size: self.size(31) }.paint(self.canvas, at, Ink::LIGHT);
    }

    /// A bar along the side that the step would cross.
    fn gate(&mut self, Gate { from, to }: Gate) {
        let (start, end) = (self.layout.center_of(from), self.layout.center_of(to));
        let middle = Point::new((start.x + end.x) / 2, (start.y + end.y) / 2);
        let (heading, size) = (self.heading(from, to), self.size(86));
        for (icon, ink) in
            [(Icon::GateEdge(heading), Ink::LIGHT), (Icon::Gate(heading), Ink::ALERT)]
        {
            Shape::Icon { icon, size }.paint(self.canvas, middle, ink);
        }
    }
}

/// A covered piece has no badge, which would seem to be the top piece's. Its own tile is ringed.
const fn icon(reason: &StuckReason) -> Option<Icon> {
    match reason {
        StuckReason::QueenNotPlaced => Some(Icon::Crown),
        StuckReason::Covered => None,
        StuckReason::Resting => Some(Icon::Resting),
        StuckReason::SplitsHive => Some(Icon::Pin),
        StuckReason::Gates(_) => Some(Icon::Gate(90)),
        StuckReason::NoDestination => Some(Icon::Cross),
    }
}
