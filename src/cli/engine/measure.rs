//! `hivebot measure`: lets the benchmarks run parts of the engine that are not public.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Context;

use crate::engine::lab::{adaptive_series, middle_level_game};
use crate::engine::review::{Effort, Headline, Reviewer, costs};
use crate::engine::{ComputerResult, Level, Thinker};
use crate::notation::{GameResult, Record, game_string};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Measurement {
    /// Print the adapting computer's points in a series of games against a level
    Adapt {
        level: u8,
        games: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print a game between two of the levels 2 to 4
    Game { seed: u64 },
    /// Print the move that a review names, or `-`, and the loser's costliest; `none` without a loser
    Review {
        record: PathBuf,
        /// Search so many times as many positions, with no limit on time
        #[arg(long)]
        times: Option<u16>,
    },
}

pub(super) fn run(measurement: &Measurement) -> anyhow::Result<()> {
    let line = match measurement {
        Measurement::Adapt { level, games, seed } => adapt(*level, *games, *seed)?,
        Measurement::Game { seed } => game_string(&middle_level_game(*seed)),
        Measurement::Review { record, times } => {
            let effort = times.map_or(Effort::Timed, |times| Effort::Untimed { times });
            review(record, effort).with_context(|| format!("cannot read {}", record.display()))?
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn adapt(level: u8, games: usize, seed: u64) -> anyhow::Result<String> {
    let level = Level::new(level).context("there is no such level")?;
    let points = adaptive_series(level, seed).take(games).map(|result| match result {
        ComputerResult::Won => "1",
        ComputerResult::Drew => "0.5",
        ComputerResult::Lost => "0",
    });
    Ok(points.collect::<Vec<_>>().join(" "))
}

fn review(path: &Path, effort: Effort) -> anyhow::Result<String> {
    let Record { game, result, .. } = Record::read(&fs::read(path)?)?;
    let Some(winner) = result.and_then(GameResult::decision).flatten() else {
        return Ok("none".to_owned());
    };
    let mut reviewer = Reviewer::new(&game).lost_by(Some(!winner)).with_effort(effort);
    let (mut thinker, stop) = (Thinker::new(1), AtomicBool::new(false));
    while reviewer.step(&mut thinker, &stop) {}
    let chances = reviewer.finish().chances;
    let named = match Headline::of(&chances, !winner) {
        Headline::Move { ply } => Some(ply),
        _ => None,
    };
    let costliest = costs(&chances, !winner).first().map(|cost| cost.ply);
    let number = |ply: Option<usize>| ply.map_or("-".to_owned(), |ply| (ply + 1).to_string());
    Ok(format!("{} {}", number(named), number(costliest)))
}
