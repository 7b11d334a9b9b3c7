//! `hivebot perft`: counts move sequences, to check and time the move generator.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Context;

use crate::notation::parse_game_string;
use crate::rules::{RuleSet, perft};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How many moves each sequence has
    depth: u8,
    /// Where to start: a game string, or a game type such as Base+MLP
    #[arg(default_value = "Base")]
    game: String,
    /// The rule set
    #[arg(long, value_name = "classic|tournament", default_value_t = RuleSet::Tournament)]
    rules: RuleSet,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let game = parse_game_string(&args.game, args.rules).context("cannot read the game")?;
    let start = Instant::now();
    let count = perft(&game, args.depth);
    Ok(writeln!(io::stdout(), "depth {} in {:.1?}\n{count}", args.depth, start.elapsed())?)
}
