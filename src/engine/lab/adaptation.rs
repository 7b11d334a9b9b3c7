//! Games of the adapting computer against a fixed level.

use std::iter;

use fastrand::Rng;

use super::duel::{any_variant, play_out};
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{Color, Game};

/// The results of an endless series from [`Strength::START`]. Colours alternate, and the seed picks
/// the first colour and whether there are expansions.
pub(crate) fn adaptive_series(opponent: Level, seed: u64) -> impl Iterator<Item = ComputerResult> {
    let mut rng = Rng::with_seed(seed);
    let variant = any_variant(&mut rng);
    let mut color = if rng.bool() { Color::White } else { Color::Black };
    let (mut strength, mut thinker) = (Strength::START, Thinker::new(1));
    iter::repeat_with(move || {
        let strengths = [strength, opponent.into()];
        let result = play_out(&mut thinker, &mut Game::new(variant), color, strengths, rng.u64(..));
        (strength, color) = (strength.after(result), !color);
        result
    })
}
