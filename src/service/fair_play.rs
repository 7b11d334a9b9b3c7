//! The engine gives no help in a running game between people. It is a courtesy, and easy to evade.

use std::sync::Arc;

use super::{Actor, Effort, Result, Service};
use crate::play::Refusal;
use crate::rules::Game;
use crate::store::{StoreError, unless_damaged};

/// Before this many moves, many games pass through the same position by chance.
const COMMON_OPENING_PLIES: usize = 6;

impl Service {
    /// Refuses an imported or set-up game that ends at, or passes through, the current position of one
    /// that the actor is playing against a person. It holds one of those in memory at a time.
    pub(super) async fn check_fair_play(&self, actor: &Actor, game: &Game) -> Result<()> {
        let (me, game) = (actor.person.id, Arc::new(game.clone()));
        let running = self.store.read().await?.running_games(me).await?;
        for info in running.iter().filter(|info| info.computer().is_none()) {
            let Some(live) = self.store.read().await?.game(info.id).await? else { continue };
            let game = Arc::clone(&game);
            let is_same = move || {
                Ok::<_, StoreError>(game.passes_through(&live.replay()?.game, COMMON_OPENING_PLIES))
            };
            if unless_damaged(self.slow_work.run(Effort::Quick, Some(me), is_same).await)?
                == Some(true)
            {
                return Err(Refusal::NoHelp.into());
            }
        }
        Ok(())
    }
}
