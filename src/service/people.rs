//! What belongs to a person wherever they play: settings, vacation, and being forgotten.

use std::collections::HashSet;

use super::{
    Actor, Profile, Result, Service, StoreError, Subject, games, leagues, notices, report,
};
use crate::play::{Audience, EventKind, Now, PlaceState, Preferences, Refusal, UserId, Vacation};

impl Service {
    /// The actor's profile. Their stored names follow the ones that they come with.
    pub async fn profile(&self, actor: &Actor) -> Result<Profile, StoreError> {
        let mut db = self.store.read().await?;
        let (profile, behind) =
            db.profile(actor.server.as_ref(), &actor.person, &actor.locale).await?;
        drop(db);
        // An old name is no reason to refuse a command.
        if behind && let Err(error) = async { self.write_as(actor).await?.commit().await }.await {
            report(&error);
        }
        Ok(profile)
    }

    /// The actor has now heard of the notices that they missed.
    pub async fn clear_missed(&self, actor: &Actor) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        tx.clear_missed(actor.club(), actor.person.id).await?;
        tx.commit().await
    }

    pub async fn save_preferences(&self, actor: &Actor, chosen: &Preferences) -> Result<()> {
        let mut tx = self.write_as(actor).await?;
        tx.save_preferences(actor.person.id, chosen).await?;
        Ok(tx.commit().await?)
    }

    /// Begins or ends a vacation, and moves the actor's clocks with it.
    pub async fn change_vacation(
        &self,
        actor: &Actor,
        change: impl FnOnce(Vacation, Now) -> Result<Vacation, Refusal>,
    ) -> Result<Vacation> {
        let mut tx = self.write_as(actor).await?;
        let (me, now) = (actor.person.id, self.now());
        let old = tx.vacation(me).await?;
        let new = change(old, now)?;
        tx.save_vacation(me, new).await?;
        let mut told = HashSet::new();
        let mut states = tx.running_states(me).await?;
        // Each opponent is told once, in a place that is open if there is one.
        states.sort_by_key(|state| {
            state.info.venue.place.is_some_and(|it| it.state == PlaceState::AnswerOnly)
        });
        for before in states {
            let color = before.info.color_of(me).ok_or(Refusal::NotAPlayer)?;
            let mut state = before.clone();
            state.follow_vacation(color, old.until.max(now.moment), new.until);
            games::save(&mut tx, &before, &mut state, now).await?;
            let opponent = state.info.seats[!color].user();
            if new.is_on(now) && opponent.is_some_and(|opponent| told.insert(opponent)) {
                let event = state.event(EventKind::Away(color), Audience::One(!color));
                notices::queue(&mut tx, Subject::Game(&state, event)).await?;
            }
        }
        tx.commit().await?;
        self.leases.wake();
        Ok(new)
    }

    /// Resigns a person's games and erases all that is stored of them. Returns whether anything was.
    pub async fn forget(&self, user: UserId) -> Result<bool> {
        let mut tx = self.store.write().await?;
        // Leagues come first, or each resignation would start the person's next game.
        for league in tx.leagues_of(user).await? {
            leagues::withdraw(&mut tx, league, user, self.now()).await?;
        }
        for game in tx.running_game_ids(user).await? {
            games::leave(&mut tx, game, user, self.now()).await?;
        }
        let was_stored = tx.erase_person(user).await?;
        tx.commit().await?;
        self.leases.wake();
        self.scrub().await;
        Ok(was_stored)
    }
}
