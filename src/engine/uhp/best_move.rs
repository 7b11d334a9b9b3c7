//! The `bestmove` command.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Refusal;
use super::options::{Options, number_in};
use crate::engine::Level;
use crate::engine::budget::Budget;
use crate::engine::search::{MAX_DEPTH, Search, TranspositionTable};
use crate::engine::solver::Solver;
use crate::rules::{Game, Move};

/// How long to think.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Time(Duration),
    Plies(u8),
}

impl FromStr for Limit {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let time = match text.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["depth", plies] => {
                return Ok(Self::Plies(number_in(1..=MAX_DEPTH.into(), plies)? as u8));
            }
            ["time", clock] => clock_time(clock),
            ["seconds", count] => seconds(count),
            _ => None,
        };
        let usage = "bestmove time hh:mm:ss, bestmove seconds X or bestmove depth N";
        time.map(Self::Time).ok_or(Refusal::Usage(usage))
    }
}

/// Reads `hh:mm:ss`, whose seconds may have a fraction.
fn clock_time(text: &str) -> Option<Duration> {
    let [hours, minutes, rest] = text.split(':').collect::<Vec<_>>().try_into().ok()?;
    let whole = |field: &str| field.parse::<u32>().ok().map(u64::from);
    Duration::from_mins(whole(hours)? * 60 + whole(minutes)?).checked_add(seconds(rest)?)
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// What the engine remembers from one move to the next.
#[derive(Default)]
pub(super) struct Player {
    table: TranspositionTable,
}

impl Player {
    /// Starts afresh. Clearing the table is slow, so it is done while no clock runs.
    pub fn prepare(&mut self, options: &Options) {
        self.table.reset(options.table_mib << 20);
    }

    /// A move, unless the game is over.
    pub fn best_move(
        &mut self,
        game: &Game,
        limit: Limit,
        options: &Options,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let budget = Budget::UNLIMITED.until(stop);
        let (budget, depth) = match limit {
            Limit::Time(time) => (budget.time(time), MAX_DEPTH),
            Limit::Plies(plies) => {
                // Search skips unlikely moves, so only the solver finds every win.
                let mut solver = Solver::new(game, game.turn(), budget);
                if let Ok(Some((win, _))) = solver.quickest(plies.into()) {
                    return Some(win);
                }
                // The answer is to depend on the game alone.
                self.prepare(options);
                (budget, plies)
            }
        };
        let search = Search { depth, threads: options.threads, ..Search::new(&self.table, budget) };
        match options.level {
            Level::MAX => search.play(game, search.candidates(game)),
            level => {
                level.weakness().choose(Search { threads: 1, ..search }, game, game.board().hash())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzz;

    #[test]
    fn a_time_may_have_a_fraction_of_a_second() {
        for (text, millis) in
            [("00:00:00.25", 250), ("0:1:02.5000000", 62_500), ("01:00:00", 3_600_000)]
        {
            assert_eq!(clock_time(text), Some(Duration::from_millis(millis)));
        }
    }

    #[test]
    fn fuzz_limits() {
        fuzz::texts(&["time 00:00:01.5", "seconds 1e3", "depth 3"], |text| match text.parse() {
            Ok(Limit::Plies(plies)) => assert!((1..=MAX_DEPTH).contains(&plies)),
            Ok(Limit::Time(_)) => assert_eq!(text.split_whitespace().count(), 2),
            Err(refusal) => assert!(Refusal::to_string(&refusal).starts_with("err expected")),
        });
    }
}
