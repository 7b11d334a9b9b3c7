//! `hivebot restore`.

use std::io::{self, Write};
use std::path::Path;

use super::counted;
use super::settings::Settings;
use crate::host::restore::{DamagedGames, Restored, restore};
use crate::store::file::Totals;

pub(super) async fn run(
    settings: &Settings,
    file: &Path,
    damaged_games: DamagedGames,
) -> anyhow::Result<()> {
    let Restored { totals, erased, replaced } =
        restore(&settings.files, file, damaged_games).await?;
    let (Totals { games, running, moves }, mut out) = (totals, io::stdout());
    writeln!(
        out,
        "Restored. {} now holds {} ({running} running) and {}.",
        settings.files.database.display(),
        counted(games, "game"),
        counted(moves, "move")
    )?;
    if erased > 0 {
        writeln!(out, "People who have asked to be forgotten since, and stay erased: {erased}.")?;
    }
    if let Some(replaced) = replaced {
        writeln!(out, "The database that was there is kept as {}.", replaced.display())?;
    }
    Ok(writeln!(out, "At its next start, the bot tells the players where their games stand.")?)
}
