//! The tools for engine authors.

mod perft;
mod uhp;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Speak the Universal Hive Protocol on standard input and output
    Uhp(uhp::Args),
    /// Count the sequences of legal moves from a position
    Perft(perft::Args),
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Uhp(args) => uhp::run(args),
        Tool::Perft(args) => perft::run(args),
    }
}
