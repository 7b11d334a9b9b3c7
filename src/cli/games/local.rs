//! `hivebot local`: a game in the terminal.

use std::io;
use std::path::PathBuf;

use tracing::Level;

use crate::cli::path;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Where the games are kept. Pictures go to a folder beside it
    #[arg(long, value_name = "FILE", default_value = "hive-local.db", value_parser = path::parser())]
    database: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(Level::ERROR).init();
    tokio::runtime::Runtime::new()?.block_on(crate::local::run(&args.database))
}
