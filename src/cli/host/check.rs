//! `hivebot check`.

use std::io::{self, Write};

use anyhow::{Context, ensure};

use super::settings::Settings;
use crate::host::disk::Space;
use crate::store::file::{Findings, Inspection, Scope};

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let path = &settings.files.database;
    let database = Inspection::open(path).await?;
    let findings = database.check(Scope::Everything).await;
    database.close().await;
    let Findings { games, faults, .. } = findings?;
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
    Space::at(path, path)?.ensure_enough().context("the database's disk is nearly full")?;
    let token = if settings.has_token() {
        settings.token()?;
        "`hivebot doctor` also tries the token, and looks at the backups."
    } else {
        "DISCORD_TOKEN is not set, which the bot needs."
    };
    Ok(writeln!(io::stdout(), "The database is in order. {token}")?)
}
