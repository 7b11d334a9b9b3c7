//! `hivebot check`.

use std::io::{self, Write};

use anyhow::ensure;

use super::settings::Settings;
use crate::store::file::{Findings, Inspection};

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let database = Inspection::open(&settings.database_url).await?;
    let (path, findings) = (database.path().to_owned(), database.check().await);
    database.close().await;
    let Findings { games, faults } = findings?;
    let summary = match games {
        Some(games) => format!("games replayed: {games}"),
        None => "its games can be replayed once the bot has started and upgraded it".to_owned(),
    };
    let report = faults.iter().fold(format!("{}: {summary}", path.display()), |report, fault| {
        format!("{report}\nfault: {fault}")
    });
    // A closed output must not turn a fault into a success.
    let _ = writeln!(io::stdout(), "{report}");
    ensure!(faults.is_empty(), "faults found: {}; mend them, or restore a backup", faults.len());
    if !settings.has_token() {
        return Ok(writeln!(
            io::stdout(),
            "The database is in order. DISCORD_TOKEN is not set, which the bot needs."
        )?);
    }
    settings.access()?;
    Ok(writeln!(io::stdout(), "The settings and the database are in order.")?)
}
