//! Turns games into weights.

use fastrand::Rng;

use super::network::{Network, Sides};
use super::ordering::Ordering;
use super::self_play::Played;
use crate::engine::eval::{ONE, features};
use crate::engine::score::{expectation, is_decisive};
use crate::engine::solver::win_in_one;
use crate::rules::board::{Board, MoveList};
use crate::rules::{Color, Game};

/// How much of a position's target comes from the rest of the game, and so in the end from its
/// result, rather than from the search at that position.
const HINDSIGHT: f32 = 0.8;
const RATE: f32 = 0.006;
/// One game in so many is kept out of the fit, to measure it on.
const HELD_OUT: usize = 20;

/// A position, and the score that its side to move should expect.
struct Sample {
    /// The features of the side to move, and from `split` on those of the other.
    features: Box<[u16]>,
    split: usize,
    target: f32,
}

impl Sample {
    fn new(board: &mut Board, scratch: &mut MoveList, target: f32) -> Self {
        let (color, unpinned) = (board.turn(), board.unpinned(board.uncovered()));
        let mut all = Vec::with_capacity(128);
        features::of_side(board, color, unpinned, scratch, |feature| all.push(feature as u16));
        let split = all.len();
        features::of_side(board, !color, unpinned, scratch, |feature| all.push(feature as u16));
        Self { features: all[..].into(), split, target }
    }

    fn sides(&self) -> Sides<'_> {
        self.features.split_at(self.split).into()
    }
}

/// What has been gathered from games so far.
pub(crate) struct Lessons {
    games: usize,
    training: Vec<Sample>,
    held_out: Vec<Sample>,
    ordering: Ordering,
}

/// The result of a fit.
pub(crate) struct Fitted {
    /// A weights file.
    pub bytes: Vec<u8>,
    pub positions: usize,
    /// The root mean square error of the expected score, on positions that were not fitted.
    pub error: Option<f32>,
}

impl Lessons {
    pub fn new() -> Self {
        Self { games: 0, training: Vec::new(), held_out: Vec::new(), ordering: Ordering::new() }
    }

    /// Move ordering learns as games come, so the best games should come last.
    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        let samples = if self.games.is_multiple_of(HELD_OUT) {
            &mut self.held_out
        } else {
            &mut self.training
        };
        let (mut board, mut scratch) = (Game::new(played.game.variant()).board(), MoveList::new());
        let moves = played.game.moves().iter().zip(&played.thoughts);
        for ((&mv, thought), target) in moves.zip(targets(played)) {
            // Search never asks for an estimate of a position with a win in one.
            if win_in_one(&mut board, &mut scratch).is_none() {
                samples.push(Sample::new(&mut board, &mut scratch, target));
                let lost = is_decisive(thought.score) && thought.score < 0;
                if !thought.whim && !lost {
                    self.ordering.learn(&mut board, mv.into());
                }
            }
            board.make(mv.into());
        }
    }

    /// Fits the network in so many passes over the positions. With none, it gives a first guess.
    pub fn fit(mut self, passes: usize) -> Fitted {
        let mut rng = Rng::with_seed(0);
        let mut network = Network::new(&mut rng);
        let steps = (passes * self.training.len()) as f32;
        for pass in 0..passes {
            rng.shuffle(&mut self.training);
            for (step, sample) in (pass * self.training.len()..).zip(&self.training) {
                network.learn(sample.sides(), sample.target, RATE * (1.0 - step as f32 / steps));
            }
        }
        let miss = |sample: &Sample| (network.predict(sample.sides()) - sample.target).powi(2);
        let misses: f32 = self.held_out.iter().map(miss).sum();
        Fitted {
            bytes: file(&network, &self.ordering),
            positions: self.training.len(),
            error: (!self.held_out.is_empty())
                .then(|| (misses / self.held_out.len() as f32).sqrt()),
        }
    }
}

fn file(network: &Network, ordering: &Ordering) -> Vec<u8> {
    let weights = network.weights().chain(ordering.weights());
    weights.flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes()).collect()
}

/// For each move, the score that its player should have expected: the result, blended on the way
/// back with each search (temporal differences). What follows a random move says nothing.
fn targets(played: &Played) -> Vec<f32> {
    let last_mover: Color = !played.game.turn();
    let mut later = played.game.ending().map(|ending| match ending.winner() {
        Some(winner) => f32::from(winner == last_mover),
        None => 0.5,
    });
    let backwards = played.thoughts.iter().rev().map(|thought| {
        let searched = expectation(thought.score);
        let trusted = later.filter(|_| !thought.whim && !is_decisive(thought.score));
        let target = trusted.map_or(searched, |later| searched + HINDSIGHT * (later - searched));
        later = Some(1.0 - target);
        target
    });
    let mut targets: Vec<_> = backwards.collect();
    targets.reverse();
    targets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Weights, puzzle};

    #[test]
    fn the_network_learns_its_targets_and_plays_as_it_learnt() {
        let (mut network, mut scratch) = (Network::new(&mut Rng::with_seed(0)), MoveList::new());
        let boards = puzzle::all().iter().map(|puzzle| puzzle.game().board());
        let mut cases: Vec<_> = boards
            .zip([0.2, 0.9, 0.5, 0.7])
            .map(|(mut board, target)| (Sample::new(&mut board, &mut scratch, target), board))
            .collect();
        for (sample, _) in cases.iter().cycle().take(200) {
            network.learn(sample.sides(), sample.target, 0.03);
        }
        let weights = Weights::from_bytes(&file(&network, &Ordering::new())).unwrap();
        for (sample, board) in &mut cases {
            let played = expectation(weights.evaluate(board, &mut scratch));
            assert!((played - sample.target).abs() < 0.02, "{played} for {}", sample.target);
        }
    }
}
