//! One thing that a sentence says of where its piece starts or ends.

use super::heading::Side;
use super::travel::{self, Travel};
use crate::notation::Reference;
use crate::rules::{Game, Hex, Piece};

/// Each list of pieces holds those on the table that fit one name.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    At {
        landmarks: Vec<Piece>,
        sides: Vec<Side>,
    },
    /// "Two cells left of": either the way from the landmark or the move is that long.
    StepsFrom {
        landmarks: Vec<Piece>,
        side: Side,
        steps: u8,
    },
    /// Touching two of them.
    Between(Vec<Piece>),
    /// Beyond one of them, or for a piece that climbs perhaps on it.
    Over {
        landmarks: Vec<Piece>,
        may_stop: bool,
    },
    /// A direction from the piece itself.
    Towards(Vec<Side>),
    Steps(u8),
}

impl Place {
    /// Whether a piece is there if it stands on this cell, where it is or where it legally goes.
    pub fn holds(&self, game: &Game, piece: Piece, cell: Hex) -> bool {
        let travel = Travel::of(game, piece, cell);
        let takes = |steps| travel.is_some_and(|it| it.takes(steps));
        let lies = |landmarks: &[Piece], side: Side, steps: u8| {
            others(landmarks, piece).any(|it| beyond(game, it, side, steps) == Some(cell))
        };
        match self {
            Self::At { landmarks, sides } => sides.iter().any(|&side| lies(landmarks, side, 1)),
            Self::StepsFrom { landmarks, side, steps } => {
                lies(landmarks, *side, *steps) || (lies(landmarks, *side, 1) && takes(*steps))
            }
            Self::Between(landmarks) => {
                let cells = others(landmarks, piece).filter_map(|it| game.cell_of(it));
                cells.filter(|it| cell.neighbors().contains(it)).count() >= 2
            }
            Self::Over { landmarks, may_stop } => {
                others(landmarks, piece).any(|other| travel.is_some_and(|it| it.crosses(other)))
                    || (*may_stop && lies(landmarks, None, 1))
            }
            Self::Towards(sides) => {
                travel.is_some_and(|it| sides.iter().any(|&side| it.heads_for(side)))
            }
            Self::Steps(steps) => takes(*steps),
        }
    }

    /// The cells that it names outright for a piece, as notation would.
    pub fn references(&self, mover: Piece) -> Vec<Reference> {
        let Self::At { landmarks, sides } = self else { return Vec::new() };
        let around = |piece| sides.iter().map(move |&side| Reference { piece, side });
        others(landmarks, mover).flat_map(around).collect()
    }

    pub fn lacks_its_landmark(&self) -> bool {
        match self {
            Self::At { landmarks, .. }
            | Self::StepsFrom { landmarks, .. }
            | Self::Between(landmarks)
            | Self::Over { landmarks, .. } => landmarks.is_empty(),
            Self::Towards(_) | Self::Steps(_) => false,
        }
    }
}

/// A piece is its own landmark only if no other fits the name.
fn others(landmarks: &[Piece], mover: Piece) -> impl Iterator<Item = Piece> {
    landmarks.iter().copied().filter(move |&it| it != mover || landmarks.len() == 1)
}

fn beyond(game: &Game, landmark: Piece, side: Side, steps: u8) -> Option<Hex> {
    let cell = game.cell_of(landmark)?;
    side.map_or(Some(cell), |side| travel::ray(cell, side).nth(steps.into()))
}
