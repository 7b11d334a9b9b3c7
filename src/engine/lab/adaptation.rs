//! Games of the adapting computer against a fixed level.

use std::iter;

use fastrand::Rng;

use super::duel::play_out;
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{Color, Expansions, Game, RuleSet, Variant};

/// The results of an endless series from [`Strength::START`]. Colours alternate, and the seed picks
/// the first colour and whether there are expansions.
pub(crate) fn adaptive_series(opponent: Level, seed: u64) -> impl Iterator<Item = ComputerResult> {
    let mut rng = Rng::with_seed(seed);
    let expansions = if rng.bool() { Expansions::ALL } else { Expansions::NONE };
    let variant = Variant { expansions, rules: RuleSet::Classic };
    let mut color = if rng.bool() { Color::White } else { Color::Black };
    let (mut strength, mut thinker) = (Strength::START, Thinker::new(1));
    iter::repeat_with(move || {
        let strengths = [strength, opponent.into()];
        let result = play_out(&mut thinker, Game::new(variant), color, strengths, rng.u64(..));
        (strength, color) = (strength.after(result), !color);
        result
    })
}
