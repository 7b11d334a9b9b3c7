//! `hivebot measure`: lets the benchmarks run parts of the engine that are not public.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Context;

use crate::engine::lab::{adaptive_series, handicap_series, middle_level_game};
use crate::engine::review::{Effort, Headline, Reviewer, costs};
use crate::engine::{ComputerResult, Level, Thinker};
use crate::notation::{GameResult, Record, game_string};
use crate::play::Handicap;
use crate::rules::{ByColor, Expansions, RuleSet, Variant};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Measurement {
    /// Print the adapting computer's points in a series of games against a level
    Adapt {
        level: u8,
        games: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print a level's points in a series of games in which it gives another a handicap
    Handicap {
        giver: u8,
        taker: u8,
        step: i8,
        games: usize,
        #[arg(long, default_value = "")]
        expansions: Expansions,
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
        &Measurement::Adapt { level, games, seed } => {
            points(adaptive_series(numbered(level)?, seed).take(games))
        }
        &Measurement::Handicap { giver, taker, step, games, expansions, seed } => {
            let levels = [numbered(giver)?, numbered(taker)?];
            let variant = Variant { expansions, rules: RuleSet::Classic };
            let missing = |color| Handicap::new(step, false).seen_by(color).missing();
            points(handicap_series(levels, variant, ByColor::from_fn(missing), seed).take(games))
        }
        Measurement::Game { seed } => game_string(&middle_level_game(*seed)),
        Measurement::Review { record, times } => {
            let effort = times.map_or(Effort::Timed, |times| Effort::Untimed { times });
            review(record, effort).with_context(|| format!("cannot read {}", record.display()))?
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn numbered(level: u8) -> anyhow::Result<Level> {
    Level::new(level).context("there is no such level")
}

fn points(results: impl Iterator<Item = ComputerResult>) -> String {
    let points = results.map(|result| match result {
        ComputerResult::Won => "1",
        ComputerResult::Drew => "0.5",
        ComputerResult::Lost => "0",
    });
    points.collect::<Vec<_>>().join(" ")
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
