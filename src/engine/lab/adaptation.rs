//! Games of the adapting computer against a fixed level.

use std::iter;

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{Color, Ending, Expansions, Game, RuleSet, Variant};

/// A longer game counts as drawn.
const MAX_PLIES: usize = 300;
/// Stands in for the top level's seconds. No other level searches so much.
const MAX_NODES: u64 = 50_000;

/// The results of an endless series from [`Strength::START`]. Colours alternate, and the seed picks
/// the first colour and whether there are expansions.
pub(crate) fn adaptive_series(opponent: Level, seed: u64) -> impl Iterator<Item = ComputerResult> {
    let mut rng = Rng::with_seed(seed);
    let expansions = if rng.bool() { Expansions::ALL } else { Expansions::NONE };
    let variant = Variant { expansions, rules: RuleSet::Classic };
    let mut color = if rng.bool() { Color::White } else { Color::Black };
    let (mut strength, mut thinker) = (Strength::START, Thinker::new(1));
    iter::repeat_with(move || {
        let (mut game, seed) = (Game::new(variant), rng.u64(..));
        while game.moves().len() < MAX_PLIES {
            let mover = if game.turn() == color { strength } else { opponent.into() };
            let search = thinker.brief_search(Budget::UNLIMITED.nodes(MAX_NODES));
            let Some(mv) = mover.choose(search, &game, seed) else { break };
            game.play_unchecked(mv);
        }
        let result = match game.ending().and_then(Ending::winner) {
            Some(winner) if winner == color => ComputerResult::Won,
            Some(_) => ComputerResult::Lost,
            None => ComputerResult::Drew,
        };
        (strength, color) = (strength.after(result), !color);
        result
    })
}
