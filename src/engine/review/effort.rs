//! How much work each step of a review may do.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::budget::Budget;
use crate::rules::Game;

/// The most time for one step, for a long look, and for all first looks together.
const STEP_TIME: Duration = Duration::from_millis(280);
const LONG_LOOK_TIME: Duration = Duration::from_secs(1);
const FIRST_LOOKS_TIME: Duration = Duration::from_secs(36);
/// Positions for each piece on the table, squared: an opening holds little to find.
const SEARCH_NODES_PER_PAIR: u64 = 60;
const PROOF_NODES_PER_PAIR: u64 = 400;
/// A long game shares these out. Proofs ignore the clock, so that a busy host finds the same wins.
const PROOF_NODES_IN_ALL: u64 = 40_000_000;
/// A check searches so many times as much as the first look at its position.
const CHECK_FACTOR: u64 = 4;
const MAX_LONG_LOOK_NODES: u64 = 400_000;

/// What limits a review.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// Counts of positions, and on a slow machine the clock.
    Timed,
    /// Counts alone, with every search so many times as long. The result depends only on the game.
    Untimed { times: u16 },
}

/// The work that one step may do.
#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    effort: Effort,
    search_nodes: u64,
    proof_nodes: u64,
    time: Duration,
    stop: &'a AtomicBool,
}

impl<'a> Limits<'a> {
    /// For one of the positions of a game that has so many.
    pub fn first_look(game: &Game, positions: usize, effort: Effort, stop: &'a AtomicBool) -> Self {
        let pairs = (game.stacks().len() as u64).pow(2);
        Self {
            effort,
            search_nodes: SEARCH_NODES_PER_PAIR * pairs,
            proof_nodes: (PROOF_NODES_PER_PAIR * pairs).min(PROOF_NODES_IN_ALL / positions as u64),
            time: STEP_TIME.min(FIRST_LOOKS_TIME.div_f64(positions as f64)),
            stop,
        }
    }

    pub fn check(self) -> Self {
        Self { search_nodes: CHECK_FACTOR * self.search_nodes, time: STEP_TIME, ..self }
    }

    /// In proportion to what the first looks searched together, so that a short game stays quick.
    pub fn long_look(self, first_look_nodes: u64) -> Self {
        let share = MAX_LONG_LOOK_NODES.min(first_look_nodes * 3 / 4);
        Self { search_nodes: share.max(self.check().search_nodes), time: LONG_LOOK_TIME, ..self }
    }

    /// For each of several searches in one step.
    pub fn shared_by(self, searches: u32) -> Self {
        Self { time: STEP_TIME / searches, ..self }
    }

    pub fn search_nodes(self) -> u64 {
        self.search_nodes
    }

    pub fn search(self) -> Budget<'a> {
        let budget = Budget::UNLIMITED.until(self.stop);
        match self.effort {
            Effort::Timed => budget.nodes(self.search_nodes).time(self.time * 2 / 3),
            Effort::Untimed { times } => budget.nodes(self.search_nodes * u64::from(times)),
        }
    }

    /// A step has up to two proofs.
    pub fn proof(self) -> Budget<'a> {
        Budget::UNLIMITED.nodes(self.proof_nodes).until(self.stop)
    }
}
