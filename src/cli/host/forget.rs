//! `hivebot forget`.

use std::io::{self, Write};

use anyhow::ensure;

use super::settings::Settings;
use crate::play::UserId;
use crate::service::{Service, WallClock};
use crate::store::Store;

/// Nothing is searched here.
const SEARCH_MEMORY_MIB: usize = 1;

/// The opponents' notices are queued, and the bot sends them.
pub(super) async fn run(settings: &Settings, user: UserId) -> anyhow::Result<()> {
    let store = Store::open_shared(&settings.database_url).await?;
    let service = Service::start(store, WallClock::system(), SEARCH_MEMORY_MIB).await?;
    let was_stored = service.forget(user).await;
    service.close().await;
    ensure!(
        was_stored?,
        "nothing is stored about {user}; check the id, which Discord's Copy User ID gives"
    );
    Ok(writeln!(io::stdout(), "Erased {user}. Backups made before now still hold their data.")?)
}
