//! Looks back on a game: who stood better when, and which moves decided it.

mod finding;
mod turning_points;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use finding::Finding;
pub(crate) use turning_points::{Slip, TurningPoint};

use super::Thinker;
use super::budget::Budget;
use crate::rules::{Game, Move};

/// The most time for one position, and for a whole game.
const SLICE: Duration = Duration::from_millis(280);
const TOTAL: Duration = Duration::from_secs(45);
/// The positions searched for each piece on the table, squared: an opening holds little to find.
const NODES_PER_PAIR: u64 = 400;

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// White's expected score from 0 to 100, before the first move and after each.
    pub chances: Vec<u8>,
    /// At most three, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

/// A review in the making. It works in short slices, so that others can take turns with it.
pub(crate) struct Reviewer {
    moves: Vec<Move>,
    /// The game up to the next position to look at.
    game: Game,
    findings: Vec<Finding>,
}

impl Reviewer {
    pub fn new(game: &Game) -> Self {
        Self { moves: game.moves().to_vec(), game: Game::new(game.variant()), findings: Vec::new() }
    }

    fn positions(&self) -> usize {
        self.moves.len() + 1
    }

    /// Looks at one more position, and says whether any is left. A slice that `stop` cuts short
    /// is thrown away, and done again by the next call.
    pub fn step(&mut self, thinker: &mut Thinker, stop: &AtomicBool) -> bool {
        let ply = self.findings.len();
        if ply < self.positions() {
            let time = SLICE.min(TOTAL.div_f64(self.positions() as f64));
            let pieces = self.game.stacks().len() as u64;
            let budget = Budget::UNLIMITED.nodes(NODES_PER_PAIR * pieces * pieces).until(stop);
            let played = self.moves.get(ply).copied();
            let finding = match (played, self.game.ending(), self.findings.last()) {
                // An imported game may go on past what counts as a repetition here.
                (Some(_), Some(_), Some(last)) => Finding::bare(last.white_chance),
                _ => Finding::new(&self.game, played, thinker, budget, time),
            };
            if !stop.load(Ordering::Relaxed) {
                self.findings.push(finding);
                played.into_iter().for_each(|mv| self.game.play_unchecked(mv));
            }
        }
        self.findings.len() < self.positions()
    }

    pub fn percent_done(&self) -> u8 {
        (100 * self.findings.len() / self.positions()) as u8
    }

    /// The review of the positions looked at, which are all once [`step`](Self::step) says so.
    pub fn finish(self) -> Review {
        Review {
            chances: self.findings.iter().map(|finding| finding.white_chance).collect(),
            turning_points: turning_points::pick(&self.moves, &self.findings),
        }
    }
}

#[cfg(test)]
mod tests;
