//! `hivebot render`: the picture of a game string.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;

use crate::notation::parse_game_string;
use crate::render::{Captions, Scene};
use crate::rules::RuleSet;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A game string, such as 'Base;InProgress;White[2];wS1;bG1 wS1-'
    game: String,
    /// Where to write the picture
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    // Every tournament game is also a legal classic game.
    let game = parse_game_string(&args.game, RuleSet::Classic).context("cannot read the game")?;
    let png = Scene::new(&game, Captions::english(&game)).png();
    fs::write(&args.output, png).with_context(|| format!("cannot write {}", args.output.display()))
}
