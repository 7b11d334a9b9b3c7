//! `hivebot train`: makes the files in `assets/engine` again.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::engine::Weights;
use crate::engine::lab::{Lessons, Mine, Played, self_play};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum TrainingTask {
    /// Print games of the engine against itself, one a line
    Play {
        /// How many games
        games: u64,
        /// The first game's seed; each later game takes the next
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// How many positions to search for each move
        #[arg(long, default_value_t = 2000)]
        nodes: u64,
        /// Weights to play with, instead of the built-in ones
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
    },
    /// Fit weights to games; with no games, write a first guess
    Fit {
        /// Where to write the weights
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
        /// How often to go over the positions
        #[arg(long, default_value_t = 8)]
        passes: u16,
        /// Files of games, oldest first
        games: Vec<PathBuf>,
    },
    /// Print new lines for the file of puzzles
    Mine {
        /// How many puzzles of each length, both for the base game and for expansions
        #[arg(long, default_value_t = 70)]
        each: usize,
        /// Files of games
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
}

pub(super) fn run(step: &TrainingTask) -> anyhow::Result<()> {
    match step {
        TrainingTask::Play { games, seed, nodes, weights } => {
            let given = weights.as_deref().map(read_weights).transpose()?;
            let weights = given.as_ref().unwrap_or_else(|| Weights::shipped());
            for game in 0..*games {
                writeln!(io::stdout(), "{}", self_play(weights, *nodes, seed.wrapping_add(game)))?;
            }
        }
        TrainingTask::Fit { output, passes, games } => {
            let mut lessons = Lessons::new();
            read_games(games, |played| lessons.add(played))?;
            let fitted = lessons.fit((*passes).into());
            fs::write(output, fitted.bytes)
                .with_context(|| format!("cannot write {}", output.display()))?;
            writeln!(io::stdout(), "fitted {} positions", fitted.positions)?;
            if let Some(error) = fitted.error {
                writeln!(io::stdout(), "error on other games: {error:.4}")?;
            }
        }
        TrainingTask::Mine { each, games } => {
            let mut mine = Mine::new(*each);
            read_games(games, |played| mine.dig(played))?;
            for puzzle in mine.puzzles() {
                writeln!(io::stdout(), "{puzzle}")?;
            }
        }
    }
    Ok(())
}

fn read_weights(path: &Path) -> anyhow::Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::from_bytes(&bytes)
        .with_context(|| format!("{} does not hold weights for this version", path.display()))
}

fn read_games(paths: &[PathBuf], mut take: impl FnMut(&Played)) -> anyhow::Result<()> {
    for path in paths {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (number, line) in (1_u64..).zip(BufReader::new(file).lines()) {
            let place = || format!("cannot read line {number} of {}", path.display());
            take(&line.with_context(place)?.parse().with_context(place)?);
        }
    }
    Ok(())
}
