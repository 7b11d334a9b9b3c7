//! `hivebot convert`: a record in another format.

use std::io::{self, Write};
use std::path::PathBuf;

use super::input;
use crate::cli::path;
use crate::notation::{GameResult, game_string, replay_under};
use crate::rules::RuleSet;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A file with a game string, a list of moves, Hive PGN, a BoardSpace game, a Board Game Arena
    /// log or a hivegame.com link; - for standard input
    #[arg(value_parser = path::parser())]
    file: PathBuf,
    /// The format to print
    #[arg(long, value_enum, default_value_t = Format::Uhp, ignore_case = true)]
    to: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A game string, for engines
    Uhp,
    /// Hive PGN, for Mzinga and hivegame.com
    Pgn,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let record = input::read_file(&args.file)?;
    if let Err(refused) = replay_under(&record.game, RuleSet::Tournament) {
        input::note(format_args!("tournament engines will refuse {refused}"));
    }
    let text = match args.to {
        Format::Pgn => record.pgn(),
        Format::Uhp => {
            if !matches!(record.result, None | Some(GameResult::Board(_))) {
                input::note(
                    "the game did not end on the board, and only --to pgn keeps its result",
                );
            }
            game_string(&record.game) + "\n"
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
