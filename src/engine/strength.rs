//! A scale finer than the levels, on which the computer adapts to a person.

use fastrand::Rng;

use super::Level;
use super::level::Weakness;
use super::search::Search;
use crate::rules::{Game, Move};

const STEPS_PER_LEVEL: u8 = 20;
const MAX_STEP: u8 = Level::MAX.number() * STEPS_PER_LEVEL;
/// By how many steps each of a person's games moves the strength. Two games can cross two levels,
/// and later ones settle. The last change applies from then on, because people improve.
const CHANGES: [u8; 12] = [26, 20, 16, 13, 11, 10, 8, 7, 6, 5, 5, 4];
const SETTLED: u8 = CHANGES.len() as u8 - 1;

/// How well the computer plays against one person, and how far it has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    /// Level n is 20 n, and 0 plays at random unless it can win on the spot. Between two levels,
    /// each move is played at one or the other, more often at the nearer.
    step: u8,
    /// The games that it has adapted to, counted up to [`SETTLED`].
    games: u8,
}

/// How a game ended for the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComputerResult {
    Won,
    Drew,
    Lost,
}

impl Strength {
    /// For a person's first game.
    pub const START: Self = Self { step: 2 * STEPS_PER_LEVEL, games: 0 };

    /// Reads what [`code`](Self::code) gave.
    pub fn from_code(code: u16) -> Option<Self> {
        let [games, step] = code.to_be_bytes();
        (step <= MAX_STEP && games <= SETTLED).then_some(Self { step, games })
    }

    /// The form in which it is stored. A larger code is not a greater strength.
    pub fn code(self) -> u16 {
        u16::from_be_bytes([self.games, self.step])
    }

    /// For showing to people: 25 is halfway between levels 2 and 3.
    pub fn tenths_of_level(self) -> u8 {
        self.step / (STEPS_PER_LEVEL / 10)
    }

    /// The highest level at which it plays any move.
    pub fn top_level(self) -> Level {
        Level::new(self.step.div_ceil(STEPS_PER_LEVEL)).unwrap_or(Level::MIN)
    }

    /// The strength for the next game.
    #[must_use]
    pub fn after(self, result: ComputerResult) -> Self {
        let change = CHANGES[usize::from(self.games)];
        let step = match result {
            ComputerResult::Won => self.step.saturating_sub(change),
            ComputerResult::Drew => self.step,
            ComputerResult::Lost => MAX_STEP.min(self.step + change),
        };
        Self { step, games: SETTLED.min(self.games + 1) }
    }

    /// The level of the next move, or none for a random move.
    pub(super) fn level_for(self, game: &Game, seed: u64) -> Option<Level> {
        // Not the weakness's own seed, or the level would go together with the moves overlooked.
        let mut rng = Rng::with_seed(seed ^ game.board().hash());
        Level::new((self.step + rng.u8(..STEPS_PER_LEVEL)) / STEPS_PER_LEVEL)
    }

    /// Plays at this strength, within the search's own limits.
    pub(super) fn choose(self, search: Search, game: &Game, seed: u64) -> Option<Move> {
        let weakness = self.level_for(game, seed).map_or(Weakness::RANDOM, Level::weakness);
        weakness.choose(search, game, seed)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self { step: level.number() * STEPS_PER_LEVEL, games: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::ComputerResult::{Drew, Lost, Won};
    use super::*;
    use crate::rules::Variant;

    fn at(step: u8) -> Strength {
        Strength { step, games: 0 }
    }

    #[test]
    fn a_level_is_always_itself_and_a_strength_between_two_mixes_them() {
        let game = Game::new(Variant::default());
        let count = |strength: Strength, level| {
            (0..400).filter(|&seed| strength.level_for(&game, seed) == level).count()
        };
        for level in (1..=5).filter_map(Level::new) {
            assert_eq!(count(level.into(), Some(level)), 400);
            assert_eq!(Strength::from(level).tenths_of_level(), 10 * level.number());
        }
        assert_eq!(count(at(0), None), 400);
        let [lower, upper] = [2, 3].map(|level| count(at(45), Level::new(level)));
        assert!(lower + upper == 400 && (70..130).contains(&upper), "{lower} and {upper}");
    }

    #[test]
    fn it_moves_against_the_result_by_less_and_less_but_never_stops() {
        let after = |draws| {
            let strength = (0..draws).fold(at(50), |strength, _| strength.after(Drew));
            [Won, Drew, Lost].map(|result| strength.after(result).step)
        };
        assert_eq!([0, 6, 300].map(after), [[24, 50, 76], [42, 50, 58], [46, 50, 54]]);
    }

    #[test]
    fn it_stays_on_the_scale() {
        assert_eq!([at(3).after(Won).step, at(99).after(Lost).step], [0, 100]);
    }

    #[test]
    fn a_code_keeps_its_meaning_and_a_damaged_one_is_refused() {
        assert_eq!(Strength::from_code(256 + 76), Some(at(50).after(Lost)));
        assert_eq!([101, 12 * 256].map(Strength::from_code), [None, None]);
        for strength in (0..=u16::MAX).filter_map(Strength::from_code) {
            for next in [Won, Drew, Lost].map(|result| strength.after(result)) {
                assert_eq!(Strength::from_code(next.code()), Some(next));
            }
        }
    }
}
