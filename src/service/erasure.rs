//! Forgetting a person, which touches every feature.

use super::club::leagues;
use super::games::endings;
use super::{Result, Service};
use crate::play::UserId;

impl Service {
    /// Resigns a person's games and erases all that is stored of them. Returns whether anything was.
    pub async fn forget(&self, user: UserId) -> Result<bool> {
        let was_stored = loop {
            let mut tx = self.store.write().await?;
            // Leagues come first, or each resignation would start the person's next game.
            for mut league in tx.leagues_of(user).await? {
                leagues::withdraw(&mut tx, &mut league, user, self.now()).await?;
            }
            let running = tx.running_game_ids(user).await?;
            if running.is_empty() {
                let was_stored = tx.erase_person(user).await?;
                break tx.commit().await.map(|()| was_stored)?;
            }
            tx.commit().await?;
            endings::resign_all(self, running, user).await?;
        };
        self.leases.wake();
        self.scrub().await;
        Ok(was_stored)
    }
}
