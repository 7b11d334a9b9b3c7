//! `hivebot render`: the picture of a game's last position, or an animation of all of them.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::input;
use crate::cli::path;
use crate::notation::{GameResult, Record, RecordError};
use crate::render::{Captions, Scene, replay_gif};
use crate::rules::{Color, Game};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A game string, such as 'Base;InProgress;White[2];wS1;bG1 wS1-', or a file that convert reads
    game: OsString,
    /// Where to write the picture: FILE.png for the last position, FILE.gif for the whole game
    #[arg(short, long, value_name = "FILE", value_parser = path::parser())]
    output: PathBuf,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let output = args.output.display();
    let animated = match args.output.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("gif") => true,
        Some(extension) if !extension.eq_ignore_ascii_case("png") => {
            bail!("cannot write {output}: a picture's name ends in .png or .gif")
        }
        _ => false,
    };
    let record = read(Path::new(&args.game))?;
    let picture = if animated {
        replay_gif(&record.game, 0, |position| captions(&record, position))
    } else {
        Scene::new(&record.game, captions(&record, &record.game)).png()
    };
    fs::write(&args.output, picture).with_context(|| format!("cannot write {output}"))
}

fn read(game: &Path) -> anyhow::Result<Record> {
    if game.exists() {
        return input::read_file(game);
    }
    match input::read(game.as_os_str().as_encoded_bytes()) {
        // Then it is `-`, or a file whose absence is the thing to report.
        Err(RecordError::NotARecord) => input::read_file(game),
        outcome => outcome.context("cannot read the game"),
    }
}

fn captions(record: &Record, position: &Game) -> Captions {
    let is_last = position.moves().len() == record.game.moves().len();
    let mut captions = match record.result.filter(|_| is_last) {
        Some(GameResult::Aborted) => Captions { status: "Aborted".into(), ..Captions::default() },
        result => Captions::english_for(position.turn(), result.and_then(GameResult::decision)),
    };
    for color in Color::ALL {
        if let Some(name) = &record.players[color] {
            captions.names[color].clone_from(name);
        }
    }
    captions
}
