//! `hivebot measure`: lets the benchmarks run parts of the engine that are not public.

use std::io::{self, Write};

use anyhow::Context;

use crate::engine::lab::adaptive_series;
use crate::engine::{ComputerResult, Level};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Measurement {
    /// Print the adapting computer's points in a series of games against a level
    Adapt {
        level: u8,
        games: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

pub(super) fn run(measurement: &Measurement) -> anyhow::Result<()> {
    let line = match measurement {
        Measurement::Adapt { level, games, seed } => adapt(*level, *games, *seed)?,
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
