//! `hivebot forget`.

use std::io::{self, Write};

use anyhow::ensure;

use super::settings::Settings;
use crate::host::erasures;
use crate::play::UserId;
use crate::service::{Service, WallClock};
use crate::store::Store;

/// Nothing is searched here.
const SEARCH_MEMORY_MIB: usize = 1;

/// The opponents' notices are queued, and the bot sends them.
pub(super) async fn run(settings: &Settings, user: UserId) -> anyhow::Result<()> {
    let store = Store::open_shared(&settings.files.database).await?;
    let service = Service::start(store.clone(), WallClock::system(), SEARCH_MEMORY_MIB).await?;
    let was_stored = service.forget(user).await;
    let marked = erasures::mark_backups(&store, &settings.files).await;
    service.close().await;
    ensure!(
        was_stored?,
        "nothing is stored about {user}; check the id, which Discord's Copy User ID gives"
    );
    marked?;
    Ok(writeln!(
        io::stdout(),
        "Erased {user}. Backups hold their data until they are deleted, but no restore brings it back."
    )?)
}
