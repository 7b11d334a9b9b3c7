//! Games between two strengths, which depend only on a seed.

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::{Level, Strength, Thinker};
use crate::rules::{ByColor, Expansions, Game, RuleSet, Variant};

/// A longer game is left unfinished.
const MAX_PLIES: usize = 300;
/// Stands in for the top level's seconds. No other level searches so much.
const MAX_NODES: u64 = 50_000;

/// The seed picks each side's level, from 2 to 4, and whether there are expansions.
pub(crate) fn middle_level_game(seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let variant = any_variant(&mut rng);
    let sides = ByColor::from_fn(|_| Level::new(rng.u8(2..=4)).unwrap_or(Level::MIN).into());
    play_out(variant, &sides, rng.u64(..), &mut Thinker::new(1))
}

/// With all expansions or none.
pub(super) fn any_variant(rng: &mut Rng) -> Variant {
    let expansions = if rng.bool() { Expansions::ALL } else { Expansions::NONE };
    Variant { expansions, rules: RuleSet::Classic }
}

pub(super) fn play_out(
    variant: Variant,
    sides: &ByColor<Strength>,
    seed: u64,
    thinker: &mut Thinker,
) -> Game {
    let mut game = Game::new(variant);
    while game.moves().len() < MAX_PLIES {
        let search = thinker.brief_search(Budget::UNLIMITED.nodes(MAX_NODES));
        let Some(mv) = sides[game.turn()].choose(search, &game, seed) else { break };
        game.play_unchecked(mv);
    }
    game
}
