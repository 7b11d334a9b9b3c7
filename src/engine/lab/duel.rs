//! Games between two strengths.

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{ByColor, Color, Ending, Game, MissingPieces, Variant};

/// A longer game counts as drawn.
const MAX_PLIES: usize = 300;
/// Stands in for the top level's seconds. No other level searches so much.
const MAX_NODES: u64 = 50_000;

/// Plays a game out, and returns how it ended for `color`.
pub(super) fn play_out(
    thinker: &mut Thinker,
    mut game: Game,
    color: Color,
    [own, other]: [Strength; 2],
    seed: u64,
) -> ComputerResult {
    let strengths = ByColor::from_fn(|side| if side == color { own } else { other });
    while game.moves().len() < MAX_PLIES {
        let search = thinker.brief_search(Budget::UNLIMITED.nodes(MAX_NODES));
        let Some(mv) = strengths[game.turn()].choose(search, &game, seed) else { break };
        game.play_unchecked(mv);
    }
    match game.ending().and_then(Ending::winner) {
        Some(winner) if winner == color => ComputerResult::Won,
        Some(_) => ComputerResult::Lost,
        None => ComputerResult::Drew,
    }
}

/// The first level's results in an endless series. Colours alternate, and `missing` is by
/// that level's colour.
pub(crate) fn handicap_series(
    levels: [Level; 2],
    variant: Variant,
    missing: ByColor<MissingPieces>,
    seed: u64,
) -> impl Iterator<Item = ComputerResult> {
    let (mut rng, mut thinker) = (Rng::with_seed(seed), Thinker::new(1));
    Color::ALL.into_iter().cycle().map(move |color| {
        let game = Game::without(variant, missing[color]);
        play_out(&mut thinker, game, color, levels.map(Strength::from), rng.u64(..))
    })
}
