//! The program's arguments, and what each subcommand is wired to.

mod engine;
mod games;
mod host;
mod languages;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Hive by correspondence. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(
    version,
    after_help = "The bot reads DISCORD_TOKEN and its other settings from the environment or .env."
)]
struct Cli {
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    #[command(flatten)]
    Games(games::Tool),
    #[command(flatten)]
    Host(host::Tool),
    #[command(flatten)]
    Engine(engine::Tool),
    /// List the languages, with the messages that each lacks and shows in English
    Languages,
}

/// Runs what the program's arguments ask for.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().tool {
        None => host::run_bot(),
        Some(Tool::Games(tool)) => games::run(&tool),
        Some(Tool::Host(tool)) => host::run(&tool),
        Some(Tool::Engine(tool)) => engine::run(&tool),
        Some(Tool::Languages) => languages::run(),
    };
    match outcome {
        Err(error) if !reader_left(&error) => {
            // Unlike `eprintln!`, this does not panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {}", with_causes(&error));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whoever read the output has seen enough, as in `hivebot uhp | head`. A broken pipe anywhere
/// else is the cause of some other error, and is reported.
fn reader_left(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Names each cause once, though some errors repeat their source in their own text.
fn with_causes(error: &anyhow::Error) -> String {
    let causes = error.chain().skip(1).map(ToString::to_string);
    causes.fold(error.to_string(), |line, cause| {
        if line.contains(&cause) { line } else { format!("{line}: {cause}") }
    })
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn each_cause_is_named_once() {
        let error = anyhow!("disk full").context("cannot write: disk full").context("cannot save");
        assert_eq!(with_causes(&error), "cannot save: cannot write: disk full");
    }

    #[test]
    fn only_a_closed_output_passes_in_silence() {
        let broken = || anyhow::Error::from(io::Error::from(io::ErrorKind::BrokenPipe));
        assert!(reader_left(&broken()));
        assert!(!reader_left(&broken().context("cannot reach Discord")));
        assert!(!reader_left(&io::Error::from(io::ErrorKind::StorageFull).into()));
    }
}
