//! `hivebot uhp`: the Universal Hive Protocol on standard input and output.

use std::io;

use crate::engine::uhp;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {}

pub(super) fn run(Args {}: &Args) -> anyhow::Result<()> {
    Ok(uhp::serve(io::stdin().lock(), io::stdout().lock())?)
}
