//! The `bestmove` command.

use std::str::FromStr;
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
            ["seconds", count] => {
                count.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok())
            }
            _ => None,
        };
        let usage = "bestmove time hh:mm:ss, bestmove seconds X or bestmove depth N";
        time.map(Self::Time).ok_or(Refusal::Usage(usage))
    }
}

fn clock_time(text: &str) -> Option<Duration> {
    let fields = text.split(':').map(|field| field.parse::<u32>().ok().map(u64::from));
    let [hours, minutes, seconds] = fields.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(Duration::from_secs((hours * 60 + minutes) * 60 + seconds))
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
    pub fn best_move(&mut self, game: &Game, limit: Limit, options: &Options) -> Option<Move> {
        let (budget, depth) = match limit {
            Limit::Time(time) => (Budget::UNLIMITED.time(time), MAX_DEPTH),
            Limit::Plies(plies) => {
                // Search skips unlikely moves, so only the solver finds every win.
                let mut solver = Solver::new(game, game.turn(), Budget::UNLIMITED);
                if let Ok(Some((win, _))) = solver.quickest(plies.into()) {
                    return Some(win);
                }
                // The answer is to depend on the game alone.
                self.prepare(options);
                (Budget::UNLIMITED, plies)
            }
        };
        let search = Search { depth, threads: options.threads, ..Search::new(&self.table, budget) };
        match options.level {
            Level::MAX => search.play(game, search.candidates(game)),
            level => {
                level.handicap().choose(Search { threads: 1, ..search }, game, game.board().hash())
            }
        }
    }
}
