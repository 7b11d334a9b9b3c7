//! What belongs to a person wherever they play: settings, vacation, and being forgotten.

use std::collections::HashSet;

use super::{Actor, Profile, Result, Service, StoreError, leagues, notices, report};
use crate::play::{
    Audience, EventKind, NotifyBy, Now, PlaceState, Preferences, Refusal, UserId, Vacation,
};
use crate::store::UntoldClock;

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
        let mut games = tx.running_games(actor.person.id).await?;
        games.retain(|game| game.waits_for(actor.person.id));
        // Their next reminder may now come sooner.
        tx.save_deadlines(&Vec::from_iter(&games), self.now().moment).await?;
        if chosen.notices == NotifyBy::None {
            for untold in games.iter().filter_map(UntoldClock::of) {
                tx.start_clock(untold, self.now().moment).await?;
            }
        }
        Ok(tx.commit().await?)
    }

    /// Begins or ends a vacation, and moves the actor's clocks with it.
    pub async fn change_vacation(
        &self,
        actor: &Actor,
        change: impl FnOnce(Vacation, Now) -> Result<Vacation, Refusal>,
    ) -> Result<Vacation> {
        self.throttle(actor)?;
        let mut tx = self.write_as(actor).await?;
        let (me, now) = (actor.person.id, self.now());
        let old = tx.vacation(me).await?;
        let new = change(old, now)?;
        tx.save_vacation(me, new).await?;
        let mut games = tx.running_games(me).await?;
        for game in &mut games {
            game.follow_vacation(me, old.until, new.until, now.moment);
        }
        tx.save_deadlines(
            &Vec::from_iter(games.iter().filter(|game| game.waits_for(me))),
            now.moment,
        )
        .await?;
        // Or someone who kept changing their mind would fill the queue of everyone's notices.
        tx.delete_vacation_notices(me).await?;
        // Each opponent is told once, in a place that is open if there is one.
        games.sort_by_key(|game| {
            game.venue.place.is_some_and(|it| it.state == PlaceState::AnswerOnly)
        });
        let mut told = HashSet::new();
        let away = games.iter().filter_map(|game| {
            let color = game.color_of(me)?;
            told.insert(game.seats[!color].user()?).then_some((game, color))
        });
        for ((game, color), due) in Vec::from_iter(away).into_iter().zip(self.paced()) {
            let kind = if new.is_on(now) { EventKind::Away(color) } else { EventKind::Back(color) };
            let event = game.event(kind, Audience::One(!color));
            notices::queue_event(&mut tx, game, event, due).await?;
        }
        tx.commit().await?;
        self.leases.wake();
        Ok(new)
    }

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
            self.resign_all(running, user).await?;
        };
        self.leases.wake();
        self.scrub().await;
        Ok(was_stored)
    }
}
