//! A server's settings.

use crate::play::{Refusal, ServerSettings};
use crate::service::{Caller, Result, servers};

/// Lets a manager change their server's settings, or only see them. Returns the new ones.
pub async fn change(
    caller: Caller<'_>,
    change: impl FnOnce(ServerSettings) -> Result<ServerSettings, Refusal>,
) -> Result<ServerSettings> {
    let (club, mut tx) = (caller.actor.managed_club()?, caller.write().await?);
    if let Some(server) = &caller.actor.server {
        servers::remember(&mut tx, server, caller.now().moment).await?;
    }
    let old = tx.server(club).await?;
    let new = change(old.clone())?;
    if new != old {
        tx.save_server(club, &new).await?;
        tx.commit().await?;
    }
    Ok(new)
}
