//! The tools for engine authors.

mod contest;
mod measure;
mod perft;
mod train;
mod uhp;

#[derive(clap::Subcommand)]
pub(super) enum Tool {
    /// Speak the Universal Hive Protocol on standard input and output
    Uhp(uhp::Args),
    /// Count the sequences of legal moves from a position
    Perft(perft::Args),
    /// Play two UHP engines against each other
    Match(contest::Args),
    /// Make the engine's weights and puzzles again
    #[command(subcommand, hide = true)]
    Train(train::TrainingTask),
    /// Print the raw results that the benchmarks sum up
    #[command(subcommand, hide = true)]
    Measure(measure::Measurement),
}

pub(super) fn run(tool: &Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Uhp(args) => uhp::run(args),
        Tool::Perft(args) => perft::run(args),
        Tool::Match(args) => contest::run(args),
        Tool::Train(step) => train::run(step),
        Tool::Measure(measurement) => measure::run(measurement),
    }
}
