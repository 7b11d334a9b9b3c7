//! `hivebot start-anew`.

use std::io::{self, Write};

use anyhow::ensure;

use super::settings::Settings;
use crate::store::{Store, file};

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let path = &settings.files.database;
    let name = path.display();
    ensure!(
        !file::exists(path),
        "{name} exists and has been left untouched, so the bot can start as it is"
    );
    Store::open_file(path).await?.close().await;
    Ok(writeln!(io::stdout(), "Created {name}, with no games. The bot can now start.")?)
}
