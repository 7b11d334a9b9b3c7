//! Whether the bot is in a server, and what becomes of its games while it is not.

use time::Duration;

use super::Service;
use crate::play::{Clock, Moment, ServerId};
use crate::store::{self, Presence, Transaction};

/// Time enough to invite the bot back without losing a game.
const KEPT_AFTER_REMOVAL: Duration = Duration::days(30);

impl Service {
    /// Notes, for each of these servers, whether the bot is in it.
    pub async fn note_presence(&self, servers: &[(ServerId, bool)]) -> store::Result<()> {
        let mut tx = self.store.write().await?;
        let now = self.now().moment;
        for &(server, present) in servers {
            tx.save_has_bot(server, present).await?;
            if present {
                restore(&mut tx, server, now).await?;
            } else if tx.expire_server(server, now + KEPT_AFTER_REMOVAL).await? {
                // Its players may have no other way to move.
                change_clocks(&mut tx, server, now, |clock| clock.pause(KEPT_AFTER_REMOVAL))
                    .await?;
            }
        }
        tx.commit().await
    }

    /// Catches up with removals and returns while the bot was stopped. `is_present` says `None`
    /// for a server that it knows nothing of.
    pub async fn review_presence(
        &self,
        is_present: impl Fn(ServerId) -> Option<bool>,
    ) -> store::Result<()> {
        let stored = self.store.read().await?.servers().await?;
        let change =
            |(server, had_bot)| Some((server, is_present(server).filter(|&has| has != had_bot)?));
        let changed = Vec::from_iter(stored.into_iter().filter_map(change));
        if changed.is_empty() { Ok(()) } else { self.note_presence(&changed).await }
    }
}

/// A server that sends requests still has the app, and is not erased.
pub(super) async fn remember(
    tx: &mut Transaction,
    server: &Presence,
    now: Moment,
) -> store::Result<()> {
    tx.remember_server(server).await?;
    restore(tx, server.id, now).await
}

async fn restore(tx: &mut Transaction, server: ServerId, now: Moment) -> store::Result<()> {
    let Some(expires) = tx.restore_server(server).await? else { return Ok(()) };
    change_clocks(tx, server, now, |clock| clock.resume(expires - now, now)).await
}

async fn change_clocks(
    tx: &mut Transaction,
    server: ServerId,
    now: Moment,
    change: impl Fn(&mut Clock),
) -> store::Result<()> {
    let mut turns = tx.clocks_in(server).await?;
    turns.iter_mut().for_each(|turn| change(&mut turn.clock));
    tx.save_clocks(&turns, Some(now)).await
}
