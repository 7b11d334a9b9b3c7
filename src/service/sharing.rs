//! Showing a channel what one person was looking at.

use super::{Actor, Result, Service};
use crate::play::{Draft, GameRef, Original, Purpose, Refusal, Sharing};
use crate::store::unless_damaged;

impl Service {
    /// What everyone in the actor's channel can open: the game itself, or a copy with its review.
    pub async fn share(&self, actor: &Actor, original: &Original) -> Result<GameRef> {
        if self.check_sharing(actor, original)? == Sharing::Open {
            return Ok(original.reference());
        }
        let game = original.game();
        let review = self.store.read().await?.review(original.reference(), game).await?;
        let purpose = Purpose::Shared { channel: actor.channel, verdict: original.verdict() };
        let copy = self.open_line(actor, purpose, game.clone(), original.first_ply()).await?;
        let copy = GameRef::Draft(copy.id);
        if let Some(review) = review {
            let mut tx = self.store.write().await?;
            tx.add_review(copy, game, &review).await?;
            tx.commit().await?;
        }
        Ok(copy)
    }

    /// A copy of an analysis, which everyone in the actor's channel can open.
    pub async fn share_line(
        &self,
        actor: &Actor,
        original: &Original,
        draft: Draft,
    ) -> Result<Draft> {
        self.check_line(actor, original, &draft).await?;
        let purpose = Purpose::Shared { channel: actor.channel, verdict: None };
        self.open_line(actor, purpose, draft.game, draft.base).await
    }

    /// Refuses to let a channel see a line that shows the actor's conditional moves, or a game that
    /// it may not see.
    pub async fn check_line(
        &self,
        actor: &Actor,
        original: &Original,
        draft: &Draft,
    ) -> Result<()> {
        self.check_sharing(actor, original)?;
        // The line may have begun from a shared copy, which does not know its game.
        let planned = self.store.read().await?.games_with_plans(actor.person.id).await?;
        for game in planned {
            if let Some(state) = unless_damaged(self.load(game).await)?.flatten()
                && let Some(me) = state.info.color_of(actor.person.id)
                && let Some(line) = state.continuation(&draft.game)
                && state.plans.are_given_away(me, line)
            {
                return Err(Refusal::SharesSavedLine.into());
            }
        }
        Ok(())
    }

    /// A club's leaderboard is public, so only the pace of sharing it is limited.
    pub fn share_leaders(&self, actor: &Actor) -> Result<(), Refusal> {
        self.throttle(actor)
    }

    pub fn check_sharing(&self, actor: &Actor, original: &Original) -> Result<Sharing, Refusal> {
        self.throttle(actor)?;
        match original.sharing(actor.viewer()) {
            Sharing::Forbidden => Err(Refusal::NotShareable),
            allowed => Ok(allowed),
        }
    }
}
