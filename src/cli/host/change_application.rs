//! `hivebot change-application`.

use std::io::{self, Write};

use super::settings::Settings;
use crate::store::Store;

pub(super) async fn run(settings: &Settings) -> anyhow::Result<()> {
    let store = Store::open_existing(&settings.files.database).await?;
    let released = async {
        let mut tx = store.write().await?;
        tx.release_application().await?;
        tx.commit().await
    };
    let released = released.await;
    store.close().await;
    released?;
    Ok(writeln!(
        io::stdout(),
        "The database will belong to the application that the bot next starts as."
    )?)
}
