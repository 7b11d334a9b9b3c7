//! Starting and changing a game.

use super::{Actor, Lease, Result, Service, StoreError, computer, leagues, notices, ratings};
use crate::play::{
    Audience, Duel, DuelInfo, Event, GameId, GameNumber, Moment, News, Now, PlaceState, Refusal,
    Setup, UserId, Verdict,
};
use crate::rules::Color;
use crate::store::{Db, DueJob, Task, Transaction, unless_damaged};

/// A committed change. Its notice is held back for as long as the lease is kept.
pub(crate) struct Change {
    pub duel: Duel,
    pub event: Event,
    pub lease: Lease,
}

impl Service {
    /// Lets one of a game's players do something that the other is told of.
    pub async fn act(
        &self,
        actor: &Actor,
        game: GameId,
        decide: impl FnOnce(&mut Duel, Color, Moment) -> Result<Event, Refusal>,
    ) -> Result<Change> {
        let mut tx = self.store.write().await?;
        let (before, now) = (load(&mut tx, actor, game).await?, self.now());
        let color = before.info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        let mut duel = before.clone();
        if duel.info.place.state == PlaceState::Lost {
            duel.info.place = actor.here;
        }
        let event = decide(&mut duel, color, now.moment)?;
        // A set-up game could be steered into a live one, for the computer to answer.
        if duel.info.opening_plies > 0 && duel.info.waits_for_computer() {
            computer::check_no_help(&mut tx, actor, &duel.game).await?;
        }
        save(&mut tx, &before, &mut duel, now).await?;
        self.commit_change(tx, duel, event).await
    }

    /// Lets a player do something that nobody is told of.
    pub async fn act_in_secret<T>(
        &self,
        actor: &Actor,
        game: GameId,
        decide: impl FnOnce(&mut Duel, Color) -> Result<T, Refusal>,
    ) -> Result<(Duel, T)> {
        let mut tx = self.store.write().await?;
        let before = load(&mut tx, actor, game).await?;
        let color = before.info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        let mut duel = before.clone();
        let decided = decide(&mut duel, color)?;
        save(&mut tx, &before, &mut duel, self.now()).await?;
        tx.commit().await?;
        Ok((duel, decided))
    }

    /// Calls off any game of the actor's server. The caller checks that they manage it.
    /// There is no news of a game that is too damaged to show.
    pub async fn abort(&self, actor: &Actor, number: GameNumber) -> Result<Option<Change>> {
        let mut tx = self.store.write().await?;
        let game = tx.game_numbered(actor.server, number).await?.ok_or(Refusal::NoSuchGame)?;
        let Some(before) = unless_damaged(tx.duel(game).await)?.flatten() else {
            write_off(&mut tx, game, self.now()).await?;
            return Ok(tx.commit().await.map(|()| None)?);
        };
        let mut duel = before.clone();
        let event = duel.abort()?;
        save(&mut tx, &before, &mut duel, self.now()).await?;
        self.commit_change(tx, duel, event).await.map(Some)
    }

    pub(super) async fn ring_alarm(&self, game: GameId) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        let Some(before) = tx.duel(game).await? else { return Ok(()) };
        let (mut duel, now) = (before.clone(), self.now());
        if let Some(event) = duel.pass_time(now.moment) {
            save(&mut tx, &before, &mut duel, now).await?;
            tell(&mut tx, &duel, event).await?;
        }
        tx.set_alarm(game, duel.info.next_alarm()).await?;
        tx.commit().await
    }

    pub(super) async fn commit_change(
        &self,
        mut tx: Transaction,
        duel: Duel,
        event: Event,
    ) -> Result<Change> {
        let lease = self.leases.take_new(tell(&mut tx, &duel, event).await?);
        tx.commit().await?;
        Ok(Change { duel, event, lease })
    }
}

/// Another server's game does not exist, as far as the actor can tell.
pub(super) async fn load(db: &mut Db, actor: &Actor, game: GameId) -> Result<Duel> {
    let duel = db.duel(game).await?.filter(|duel| duel.info.server == actor.server);
    Ok(duel.ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn begin(
    tx: &mut Transaction,
    setup: Setup,
    audience: Audience,
    now: Now,
) -> Result<(Duel, Event), StoreError> {
    let (id, number) = tx.next_game(setup.server).await?;
    let duel = Duel::begin(id, number, setup, now);
    tx.add_duel(&duel).await?;
    tx.set_alarm(id, duel.info.next_alarm()).await?;
    prompt_computer(tx, &duel.info).await?;
    let event = duel.event(News::Started, audience);
    Ok((duel, event))
}

/// Stores a changed game with all that follows from the change.
pub(super) async fn save(
    tx: &mut Transaction,
    before: &Duel,
    duel: &mut Duel,
    now: Now,
) -> Result<(), StoreError> {
    tx.save_duel(before, duel, now.wall).await?;
    match (before.info.next_alarm(), duel.info.next_alarm()) {
        // An alarm that rings early sets itself anew, so most moves need not touch it.
        (Some(old), Some(new)) if old <= new => {}
        (None, None) => {}
        (_, new) => tx.set_alarm(duel.info.id, new).await?,
    }
    if duel.info.version != before.info.version {
        prompt_computer(tx, &duel.info).await?;
    }
    if let (None, Some(outcome)) = (before.info.outcome, duel.info.outcome) {
        ratings::apply(tx, duel, now.wall).await?;
        if let Some(league) = duel.info.league {
            leagues::game_ended(tx, league, (duel.info.id, outcome.into()), now).await?;
        }
    }
    Ok(())
}

/// Resigns for someone who is leaving altogether, and tells their opponent.
pub(super) async fn leave(
    tx: &mut Transaction,
    game: GameId,
    user: UserId,
    now: Now,
) -> Result<()> {
    let Some(before) = unless_damaged(tx.duel(game).await)?.flatten() else {
        return Ok(write_off(tx, game, now).await?);
    };
    let mut duel = before.clone();
    let event = duel.resign(before.info.color_of(user).ok_or(Refusal::NotAPlayer)?)?;
    save(tx, &before, &mut duel, now).await?;
    tell(tx, &duel, event).await?;
    Ok(())
}

/// Aborts a game that cannot be loaded, so that nothing waits for it any more.
async fn write_off(tx: &mut Transaction, game: GameId, now: Now) -> Result<(), StoreError> {
    match tx.abort_unread(game, now.wall).await? {
        Some(league) => leagues::game_ended(tx, league, (game, Verdict::Aborted), now).await,
        None => Ok(()),
    }
}

async fn prompt_computer(tx: &mut Transaction, game: &DuelInfo) -> Result<(), StoreError> {
    if game.waits_for_computer() {
        tx.queue(Task::Think(game.id, game.version), None).await?;
    }
    Ok(())
}

pub(super) async fn tell(
    tx: &mut Transaction,
    duel: &Duel,
    event: Event,
) -> Result<DueJob, StoreError> {
    let told = event.audience.colors().filter_map(|color| duel.info.seats[color].player());
    notices::queue(tx, Task::Tell(duel.info.id, event), told.collect()).await
}
