//! Why a move was worse than another, in terms that the rules confirm.

use super::Restraint;
use crate::rules::board::Board;
use crate::rules::{Color, Game, Move};

/// After how many plies the two lines are compared: one reply, and failing that two.
const DISTANCES: [usize; 2] = [2, 4];

/// A difference between the game and the better line, to the mover's cost. It is a fact about two
/// positions, and does not claim that it was forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub change: RestraintChange,
    pub restraint: Restraint,
    /// So many plies into each line, counting the move itself.
    pub plies: usize,
}

/// How a restraint differs between the game and the better line. The likelier causes of a loss come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RestraintChange {
    /// It came upon the mover in the game, and not in the better line.
    Suffered,
    /// It held the opponent. The game ended that, and the better line does not.
    Released,
    /// It held the mover. The better line ends that, and the game did not.
    NotEscaped,
    /// It comes upon the opponent in the better line, and did not in the game.
    NotImposed,
}

impl Reason {
    /// Compares the game from the move at `ply` with the line `better` from there, as far as both
    /// go and `better` is legal. There is none if no restraint tells them apart.
    pub fn find(game: &Game, ply: usize, better: &[Move]) -> Option<Self> {
        let start = game.rewound(ply);
        let after = |line: &[Move], plies| {
            let mut game = start.clone();
            line.get(..plies)?.iter().try_for_each(|&mv| game.play_past_repetition(mv)).ok()?;
            Some(game.board())
        };
        let played = game.moves().get(ply..)?;
        let reasons = DISTANCES.into_iter().filter_map(|distance| {
            let plies = distance.min(played.len()).min(better.len());
            let boards = [start.board(), after(played, plies)?, after(better, plies)?];
            let (change, restraint) = difference(boards, start.turn())?;
            Some(Self { change, restraint, plies })
        });
        reasons.min_by_key(|reason| reason.restraint.is_minor())
    }
}

/// The boards are those before the move, in the game, and in the better line.
fn difference(mut boards: [Board; 3], mover: Color) -> Option<(RestraintChange, Restraint)> {
    let of_side = |side| Restraint::all(side).map(move |restraint| (side, restraint));
    let differences = Color::ALL.into_iter().flat_map(of_side).filter_map(|(side, restraint)| {
        let holds = boards.each_mut().map(|board| restraint.holds(board, side));
        let change = match (side == mover, holds) {
            (true, [Some(true), Some(true), Some(false)]) => RestraintChange::NotEscaped,
            (true, [_, Some(true), Some(false)]) => RestraintChange::Suffered,
            (false, [Some(true), Some(false), Some(true)]) => RestraintChange::Released,
            (false, [_, Some(false), Some(true)]) => RestraintChange::NotImposed,
            _ => return None,
        };
        Some((change, restraint))
    });
    differences.min_by_key(|&(change, restraint)| (restraint.is_minor(), change))
}

#[cfg(test)]
mod tests;
