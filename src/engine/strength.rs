//! A scale finer than the levels, on which the computer adapts to a person.

use fastrand::Rng;

use super::Level;
use super::level::Handicap;
use super::search::Search;
use crate::rules::{Game, Move};

const STEPS_PER_LEVEL: u8 = 20;
/// The change after a game is `CHANGE_SCALE / (games before it + CHANGE_DELAY)`. So two games can
/// cross two levels, and later ones settle.
const CHANGE_SCALE: u32 = 80;
const CHANGE_DELAY: u32 = 3;
/// The change never shrinks further, because people improve.
const MIN_CHANGE: u32 = 4;

/// From 0 to 100. Level n is 20 n, and 0 plays at random unless it can win on the spot.
/// Between two levels, each move is played at one or the other, more often at the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength(u8);

/// How a game ended for the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComputerResult {
    Won,
    Drew,
    Lost,
}

impl Strength {
    /// For a person's first game.
    pub const START: Self = Self(2 * STEPS_PER_LEVEL);
    pub const MAX: Self = Self(Level::MAX.number() * STEPS_PER_LEVEL);

    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::MAX.0).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The strength for the next game. `earlier_games` does not count the one that gave `result`.
    #[must_use]
    pub fn after(self, earlier_games: u32, result: ComputerResult) -> Self {
        let change =
            MIN_CHANGE.max(CHANGE_SCALE / earlier_games.saturating_add(CHANGE_DELAY)) as u8;
        match result {
            ComputerResult::Won => Self(self.0.saturating_sub(change)),
            ComputerResult::Drew => self,
            ComputerResult::Lost => Self(self.0 + change).min(Self::MAX),
        }
    }

    /// The level of the next move, or none for a random move.
    pub(super) fn level_for(self, game: &Game, seed: u64) -> Option<Level> {
        // Not the handicap's own seed, or the level would go together with the moves overlooked.
        let mut rng = Rng::with_seed(seed ^ game.board().hash());
        Level::new((self.0 + rng.u8(..STEPS_PER_LEVEL)) / STEPS_PER_LEVEL)
    }

    /// Plays at this strength, within the search's own limits.
    pub(super) fn choose(self, search: Search, game: &Game, seed: u64) -> Option<Move> {
        let handicap = self.level_for(game, seed).map_or(Handicap::RANDOM, Level::handicap);
        handicap.choose(search, game, seed)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(level.number() * STEPS_PER_LEVEL)
    }
}

#[cfg(test)]
mod tests {
    use super::ComputerResult::{Drew, Lost, Won};
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_level_is_always_itself_and_a_strength_between_two_mixes_them() {
        let game = Game::new(Variant::default());
        let count = |strength: Strength, level| {
            (0..400).filter(|&seed| strength.level_for(&game, seed) == level).count()
        };
        for level in (1..=5).filter_map(Level::new) {
            assert_eq!(count(level.into(), Some(level)), 400);
        }
        assert_eq!(count(Strength(0), None), 400);
        let [lower, upper] = [2, 3].map(|level| count(Strength(45), Level::new(level)));
        assert!(lower + upper == 400 && (70..130).contains(&upper), "{lower} and {upper}");
    }

    #[test]
    fn it_moves_against_the_result_by_less_and_less_but_never_stops() {
        let after = |games| [Won, Drew, Lost].map(|result| Strength(50).after(games, result).0);
        assert_eq!([0, 7, u32::MAX].map(after), [[24, 50, 76], [42, 50, 58], [46, 50, 54]]);
    }

    #[test]
    fn it_stays_on_the_scale() {
        assert_eq!(Strength(3).after(0, Won), Strength(0));
        assert_eq!(Strength(99).after(0, Lost), Strength::MAX);
        assert_eq!([100, 101].map(Strength::new), [Some(Strength::MAX), None]);
    }
}
