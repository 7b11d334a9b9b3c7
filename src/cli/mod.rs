//! The program's arguments, and what each subcommand is wired to.

mod engine;
mod games;
mod host;
mod languages;
mod path;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, CommandFactory, FromArgMatches, Parser, Subcommand};

/// Hive by correspondence. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    tool: Option<Tool>,
    /// After an error, wait to be stopped, so that a container is not restarted in vain
    #[arg(long)]
    pause_on_error: bool,
}

#[derive(Subcommand)]
enum Tool {
    #[command(flatten)]
    Host(host::Tool),
    #[command(flatten)]
    Games(games::Tool),
    #[command(flatten)]
    Engine(engine::Tool),
    #[command(flatten)]
    Languages(languages::Tool),
}

/// Runs what the program's arguments ask for.
pub fn main() -> ExitCode {
    let matches = command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_bot = cli.tool.is_none();
    let outcome = match cli.tool {
        None => host::run_bot(),
        Some(Tool::Host(tool)) => host::run(&tool),
        Some(Tool::Games(tool)) => games::run(&tool),
        Some(Tool::Engine(tool)) => engine::run(&tool),
        Some(Tool::Languages(_)) => languages::run(),
    };
    match outcome {
        Err(error) if !reader_left(&error) => {
            // Unlike `eprintln!`, this does not panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {}", with_causes(&error));
            if is_bot {
                host::pause_after_error(cli.pause_on_error);
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// clap can list subcommands under one heading only.
fn command() -> Command {
    type AddTools = fn(Command) -> Command;
    let groups: [(_, AddTools); 4] = [
        ("Hosting the bot", host::Tool::augment_subcommands),
        ("Games, without Discord", games::Tool::augment_subcommands),
        ("The engine", engine::Tool::augment_subcommands),
        ("Translating", languages::Tool::augment_subcommands),
    ];
    let lists = groups.map(|(heading, add_tools)| {
        let group = add_tools(Command::new(heading));
        let tools = group.get_subcommands().filter(|tool| !tool.is_hide_set());
        let line = |tool: &Command| {
            format!("  {:20}{}\n", tool.get_name(), tool.get_about().cloned().unwrap_or_default())
        };
        format!("{heading}:\n{}\n", String::from_iter(tools.map(line)))
    });
    Cli::command().help_template(format!(
        "{{about}}\n\nUsage: {{usage}}\n\n{}Options:\n{{options}}\n\n\
         New here? Run `hivebot setup`. Settings come from the environment or from .env.",
        lists.concat()
    ))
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

    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        command().debug_assert();
    }

    #[test]
    fn the_help_lists_every_command_and_the_hosts_first() {
        let help = command().render_help().to_string();
        let place = |name: &str| help.find(&format!("\n  {name} "));
        for tool in command().get_subcommands().filter(|tool| !tool.is_hide_set()) {
            assert!(place(tool.get_name()) >= place("setup"), "{help}");
        }
        assert!(place("setup").is_some() && place("restore") < help.find("The engine:"));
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
