//! Games of the adapting computer against a fixed level.

use std::iter;

use fastrand::Rng;

use super::level_games::{any_variant, play_out};
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{ByColor, Color, Ending};

/// The results of an endless series from [`Strength::START`]. Colours alternate, and the seed picks
/// the first colour and whether there are expansions. An unfinished game counts as drawn.
pub(crate) fn adaptive_series(opponent: Level, seed: u64) -> impl Iterator<Item = ComputerResult> {
    let mut rng = Rng::with_seed(seed);
    let variant = any_variant(&mut rng);
    let mut color = if rng.bool() { Color::White } else { Color::Black };
    let (mut strength, mut thinker) = (Strength::START, Thinker::new(1));
    iter::repeat_with(move || {
        let sides = ByColor::from_fn(|side| if side == color { strength } else { opponent.into() });
        let game = play_out(variant, &sides, rng.u64(..), &mut thinker);
        let result = match game.ending().and_then(Ending::winner) {
            Some(winner) if winner == color => ComputerResult::Won,
            Some(_) => ComputerResult::Lost,
            None => ComputerResult::Drew,
        };
        (strength, color) = (strength.after(result), !color);
        result
    })
}
