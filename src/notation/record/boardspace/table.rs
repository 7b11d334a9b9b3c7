//! Follows the gestures, and writes down those that become moves.

use std::collections::BTreeMap;

use super::gesture::Gesture;
use super::properties::{Property, unescape};
use crate::notation::record::transcript::RecordedAction;
use crate::notation::record::{GameResult, RecordError, Remark, Transcript};
use crate::rules::{Color, Hex, Move, Piece};

/// In some files the site's grid wraps around, after this many cells.
const GRID: i32 = 26;

/// `P0` or `P1`, by the colour that it usually has.
pub(super) type Seat = Color;

#[derive(Default)]
pub(super) struct Layout<'a> {
    pub game: Transcript,
    pub out_of_time: bool,
    /// `P0` has the pieces that the file calls black.
    seats_swapped: bool,
    opening: Option<Opening>,
    cells: BTreeMap<Piece, Hex>,
    /// The gesture that a `done` would confirm.
    waiting: Option<(Gesture, &'a Property<'a>)>,
}

/// The first move, which settles who is White and where the origin is.
#[derive(Clone, Copy)]
struct Opening {
    seat: Seat,
    color: Color,
    cell: Hex,
}

impl<'a> Layout<'a> {
    /// The colour that a seat has in the game as it is read.
    pub fn color_of(&self, seat: Seat) -> Color {
        let white = self.opening.map_or(Color::White, |opening| opening.seat);
        if seat == white { Color::White } else { Color::Black }
    }

    pub fn follow(&mut self, seat: Seat, property: &'a Property<'a>) -> Result<(), RecordError> {
        let color = if self.seats_swapped { !seat } else { seat };
        let (gesture, confirmed) =
            Gesture::parse(property.value, color).ok_or_else(|| property.unreadable())?;
        let was_waiting = self.waiting.take();
        match gesture {
            Gesture::Pick(hand) => self.seats_swapped = hand != seat,
            Gesture::Retract => {}
            Gesture::Done => {
                // With nothing waiting, it is a forced pass.
                let (gesture, source) = was_waiting.unwrap_or((Gesture::Pass, property));
                self.confirm(seat, gesture, source)?;
            }
            _ if confirmed => self.confirm(seat, gesture, property)?,
            // These are switches, which a second press turns off.
            Gesture::Resign | Gesture::OfferDraw | Gesture::AcceptDraw | Gesture::DeclineDraw
                if was_waiting.is_some_and(|(waiting, _)| waiting == gesture) => {}
            _ => self.waiting = Some((gesture, property)),
        }
        Ok(())
    }

    /// Ends the log, in which the last gesture may never have been confirmed.
    pub fn close(&mut self) {
        if let Some((_, property)) = self.waiting.take() {
            self.game.remark(Remark::TextSkipped { line: property.line });
        }
    }

    fn confirm(
        &mut self,
        seat: Seat,
        gesture: Gesture,
        at: &Property<'_>,
    ) -> Result<(), RecordError> {
        let is_over = self.game.result.is_some() || self.out_of_time;
        let mv = match gesture {
            Gesture::Drop(..) if is_over => return Err(at.unreadable()),
            _ if is_over => return Ok(()),
            Gesture::Drop(piece, cell) => self.put(seat, piece, cell),
            Gesture::Pass => Move::Pass,
            _ => {
                self.out_of_time = gesture == Gesture::OutOfTime;
                self.game.result = match gesture {
                    Gesture::Resign => {
                        Some(GameResult::Resignation { winner: !self.color_of(seat) })
                    }
                    Gesture::WinOnTime => Some(GameResult::Timeout { winner: self.color_of(seat) }),
                    Gesture::AcceptDraw => Some(GameResult::Agreement),
                    _ => None,
                };
                return Ok(());
            }
        };
        self.game.push(at.line, unescape(at.value).trim(), RecordedAction::Logged(mv))
    }

    fn put(&mut self, seat: Seat, mut piece: Piece, cell: Hex) -> Move {
        let opening = *self.opening.get_or_insert(Opening { seat, color: piece.color(), cell });
        if opening.color == Color::Black {
            self.game.remark(Remark::ColorsSwapped);
            piece = Piece::from_index((piece.index() + Piece::COUNT / 2) % Piece::COUNT);
        }
        let cell = Hex::new(cell.q - opening.cell.q, cell.r - opening.cell.r);
        let wraps_to_cell =
            |near: &Hex| (near.q - cell.q) % GRID == 0 && (near.r - cell.r) % GRID == 0;
        let beside_hive = self.cells.values().flat_map(|taken| taken.neighbors());
        let to = beside_hive.filter(wraps_to_cell).min_by_key(|&near| near != cell).unwrap_or(cell);
        let is_put_back = self.cells.insert(piece, to) == Some(to);
        if is_put_back { Move::Pass } else { Move::Piece { piece, to } }
    }
}
