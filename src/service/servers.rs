//! A server's settings, and its data after the bot has been removed.

use time::Duration;

use super::{Actor, Result, Service, StoreError};
use crate::play::{Refusal, ServerId, ServerSettings};

/// Time enough to invite the bot back without losing a game.
const KEPT_AFTER_REMOVAL: Duration = Duration::days(30);

impl Service {
    /// Lets a manager change their server's settings, or only see them. Returns the new ones.
    pub async fn change_server(
        &self,
        actor: &Actor,
        change: impl FnOnce(ServerSettings) -> Result<ServerSettings, Refusal>,
    ) -> Result<ServerSettings> {
        let (club, mut tx) = (actor.managed_club()?, self.store.write().await?);
        if let Some(server) = &actor.server {
            self.remember_server(&mut tx, server).await?;
        }
        let old = tx.server(club).await?;
        let new = change(old.clone())?;
        if new != old {
            tx.save_server(club, &new).await?;
            tx.commit().await?;
        }
        Ok(new)
    }

    /// Notes, for each of these servers, whether the bot is in it.
    pub async fn note_presence(&self, servers: &[(ServerId, bool)]) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        let now = self.now().moment;
        for &(server, present) in servers {
            tx.save_has_bot(server, present).await?;
            if present {
                tx.restore_server(server, now).await?;
            } else {
                tx.expire_server(server, now, KEPT_AFTER_REMOVAL).await?;
            }
        }
        tx.commit().await
    }

    /// Catches up with removals and returns while the bot was stopped. `is_present` says `None`
    /// for a server that it knows nothing of.
    pub async fn review_presence(
        &self,
        is_present: impl Fn(ServerId) -> Option<bool>,
    ) -> Result<(), StoreError> {
        let stored = self.store.read().await?.servers().await?;
        let changed: Vec<_> = (stored.into_iter())
            .filter_map(|(server, had_bot)| {
                Some((server, is_present(server).filter(|&has| has != had_bot)?))
            })
            .collect();
        if changed.is_empty() { Ok(()) } else { self.note_presence(&changed).await }
    }
}
