//! Games between two strengths.

use fastrand::Rng;

use crate::engine::budget::Budget;
use crate::engine::{ComputerResult, Level, Strength, Thinker};
use crate::rules::{ByColor, Color, Ending, Expansions, Game, MissingPieces, RuleSet, Variant};

/// A longer game counts as drawn.
const MAX_PLIES: usize = 300;
/// Stands in for the top level's seconds. No other level searches so much.
const MAX_NODES: u64 = 50_000;

/// With all expansions or none.
pub(super) fn any_variant(rng: &mut Rng) -> Variant {
    let expansions = if rng.bool() { Expansions::ALL } else { Expansions::NONE };
    Variant { expansions, rules: RuleSet::Classic }
}

/// The seed picks each side's level, from 2 to 4, and whether there are expansions.
pub(crate) fn middle_level_game(seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(any_variant(&mut rng));
    let strengths = [(); 2].map(|()| Level::new(rng.u8(2..=4)).unwrap_or(Level::MIN).into());
    play_out(&mut Thinker::new(1), &mut game, Color::White, strengths, rng.u64(..));
    game
}

/// Plays a game out, and returns how it ended for `color`.
pub(super) fn play_out(
    thinker: &mut Thinker,
    game: &mut Game,
    color: Color,
    [own, other]: [Strength; 2],
    seed: u64,
) -> ComputerResult {
    let strengths = ByColor::from_fn(|side| if side == color { own } else { other });
    while game.moves().len() < MAX_PLIES {
        let search = thinker.brief_search(Budget::UNLIMITED.nodes(MAX_NODES));
        let Some(mv) = strengths[game.turn()].choose(search, game, seed) else { break };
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
        let game = &mut Game::without(variant, missing[color]);
        play_out(&mut thinker, game, color, levels.map(Strength::from), rng.u64(..))
    })
}
