//! `hivebot backup`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use super::settings::Settings;
use crate::store::file::Inspection;

pub(super) async fn run(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let (source, target) = (&settings.files.database, file.display());
    // It could be an earlier backup, or the database itself.
    ensure!(file.symlink_metadata().is_err(), "{target} exists already; name a new file");
    let database = Inspection::open(source).await?;
    let copied = database.back_up(file).await;
    database.close().await;
    copied.with_context(|| format!("cannot back up {} to {target}", source.display()))?;
    Ok(writeln!(io::stdout(), "Copied {} to {target}.", source.display())?)
}
