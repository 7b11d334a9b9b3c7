//! The computer as an opponent and an adviser.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Budget;
use super::score::chance;
use super::search::{Search, TranspositionTable};
use super::solver::Solver;
use super::{Level, Strength};
use crate::rules::{Game, Move};

const MOVE_TIME: Duration = Duration::from_secs(4);
const HINT_TIME: Duration = Duration::from_millis(400);
/// Ample for every search but one at full strength, and quick to clear.
const SMALL_TABLE_BYTES: usize = 1 << 20;

/// The memory for one search at a time, on the caller's thread. Each search starts afresh.
pub(crate) struct Thinker {
    table: TranspositionTable,
    max_bytes: usize,
}

impl Thinker {
    /// Takes no memory until it thinks, and all of it only at the top level.
    pub fn new(table_mib: usize) -> Self {
        Self { table: TranspositionTable::default(), max_bytes: table_mib.saturating_mul(1 << 20) }
    }

    /// The computer's move, unless the game is over. Up to level 4 it depends only on the
    /// game and the seed. Once `stop` is set, it returns the best move so far.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: impl Into<Strength>,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let budget = Budget::UNLIMITED.time(MOVE_TIME).until(stop);
        let strength = strength.into();
        let is_top = strength.level_for(game, seed) == Some(Level::MAX);
        let bytes = if is_top { self.max_bytes } else { SMALL_TABLE_BYTES };
        strength.choose(self.search_with(bytes, budget), game, seed)
    }

    /// A good move, found within half a second, unless the game is over.
    pub fn hint(&mut self, game: &Game, stop: &AtomicBool) -> Option<Move> {
        let search = self.brief_search(Budget::UNLIMITED.time(HINT_TIME).until(stop));
        search.play(game, search.candidates(game))
    }

    /// A good move and the mover's expected score from 0 to 100, unless the game is over.
    pub fn assess(&mut self, game: &Game, stop: &AtomicBool) -> Option<(Move, u8)> {
        let search = self.brief_search(Budget::UNLIMITED.time(HINT_TIME).until(stop));
        let choice = Search { contempt: 0, ..search }.best_except(game, None)?;
        Some((choice.mv, chance(choice.mean_score)))
    }

    pub(super) fn brief_search<'a>(&'a mut self, budget: Budget<'a>) -> Search<'a> {
        self.search_with(SMALL_TABLE_BYTES, budget)
    }

    fn search_with<'a>(&'a mut self, bytes: usize, budget: Budget<'a>) -> Search<'a> {
        self.table.reset(bytes.min(self.max_bytes));
        Search::new(&self.table, budget)
    }
}

/// Whether a legal move leaves the opponent with a win in one, or surrounds the mover's own queen.
pub(crate) fn loses_at_once(game: &Game, mv: Move) -> bool {
    let mut after = game.clone();
    after.play(mv).is_ok()
        && Solver::new(&after, !game.turn(), Budget::UNLIMITED).wins(1) == Ok(true)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::puzzle;
    use crate::notation::parse_game_string;
    use crate::rules::{RuleSet, Variant};

    static GO_ON: AtomicBool = AtomicBool::new(false);

    fn levels() -> impl Iterator<Item = Level> {
        (0..=u8::MAX).filter_map(Level::new)
    }

    #[test]
    fn every_level_takes_a_win_in_one_and_then_has_no_move() {
        assert_eq!(levels().map(Level::number).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
        let mut thinker = Thinker::new(1);
        let puzzles = puzzle::all().iter().filter(|puzzle| puzzle.moves == 1);
        for (level, puzzle) in levels().zip(puzzles) {
            let mut game = puzzle.game();
            let (solver, hint) = (game.turn(), thinker.hint(&game, &GO_ON).unwrap());
            for mv in [hint, thinker.choose(&game, level, 7, &GO_ON).unwrap()] {
                game = puzzle.game();
                game.play(mv).unwrap();
                assert_eq!(game.ending().unwrap().winner(), Some(solver));
            }
            assert_eq!(thinker.choose(&game, level, 7, &GO_ON), None);
        }
    }

    #[test]
    fn the_lowest_strength_takes_a_win_in_one() {
        for puzzle in puzzle::all().iter().filter(|puzzle| puzzle.moves == 1).take(3) {
            let mut game = puzzle.game();
            let mv = Thinker::new(1).choose(&game, Strength::from_code(0).unwrap(), 7, &GO_ON);
            game.play(mv.unwrap()).unwrap();
            assert_eq!(game.ending().unwrap().winner(), Some(puzzle.game().turn()));
        }
    }

    #[test]
    fn the_seed_decides_the_opening() {
        let mut thinker = Thinker::new(1);
        let mut opening = |level, seed| {
            let mut game = Game::new(Variant::default());
            for _ in 0..3 {
                game.play(thinker.choose(&game, level, seed, &GO_ON).unwrap()).unwrap();
            }
            game.moves().to_vec()
        };
        for level in levels().take(3) {
            assert_eq!(opening(level, 1), opening(level, 1));
            assert!((0..6).map(|seed| opening(level, seed)).collect::<HashSet<_>>().len() > 3);
        }
    }

    #[test]
    fn a_stopped_search_still_gives_a_legal_move() {
        let game = parse_game_string("Base;InProgress;Black[1];wS1", RuleSet::Classic).unwrap();
        let mv = Thinker::new(0).choose(&game, Level::MAX, 0, &AtomicBool::new(true));
        assert_eq!(game.check(mv.unwrap()), Ok(()));
    }

    #[test]
    fn a_move_loses_at_once_exactly_when_a_reply_wins() {
        let mut seen = HashSet::new();
        for puzzle in puzzle::all().iter().filter(|puzzle| puzzle.moves == 1).take(4) {
            let mut game = puzzle.game();
            let winner = Some(game.turn());
            game.undo();
            let won = |game: &Game| game.ending().is_some_and(|ending| ending.winner() == winner);
            for mv in game.legal_moves().into_iter().step_by(3) {
                let warned = loses_at_once(&game, mv);
                game.play(mv).unwrap();
                let lost = won(&game)
                    || game.legal_moves().into_iter().any(|reply| {
                        game.play(reply).unwrap();
                        (won(&game), game.undo()).0
                    });
                game.undo();
                assert_eq!(warned, lost);
                seen.insert(lost);
            }
        }
        assert_eq!(seen.len(), 2);
    }
}
