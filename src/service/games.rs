//! Starting and changing a game.

use super::{
    Actor, Held, Result, Service, StoreError, Subject, fair_play, leagues, notices, ratings,
};
use crate::play::{
    Audience, Event, EventKind, GameId, GameInfo, GameNumber, GameState, Moment, Now, Refusal,
    Setup, UserId, Verdict,
};
use crate::rules::Color;
use crate::store::{Db, Task, Transaction, unless_damaged};

/// A committed change to a game.
pub(crate) struct Change {
    pub state: GameState,
    pub event: Event,
    pub held: Held,
}

impl Service {
    /// Lets one of a game's players do something that the other is told of.
    pub async fn act(
        &self,
        actor: &Actor,
        game: GameId,
        decide: impl FnOnce(&mut GameState, Color, Moment) -> Result<Event, Refusal>,
    ) -> Result<Change> {
        let mut tx = self.store.write().await?;
        let (before, now) = (load(&mut tx, actor, game).await?, self.now());
        let color = before.info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        let mut state = before.clone();

        let event = decide(&mut state, color, now.moment)?;
        // A set-up game could be steered into a live one, for the computer to answer.
        if state.info.opening_plies > 0 && state.info.waits_for_computer() {
            fair_play::check(&mut tx, actor, &state.game).await?;
        }
        save(&mut tx, &before, &mut state, now).await?;
        self.commit_change(tx, actor, state, event).await
    }

    /// Lets a player do something that nobody is told of.
    pub async fn act_silently<T>(
        &self,
        actor: &Actor,
        game: GameId,
        decide: impl FnOnce(&mut GameState, Color) -> Result<T, Refusal>,
    ) -> Result<(GameState, T)> {
        let mut tx = self.store.write().await?;
        let before = load(&mut tx, actor, game).await?;
        let color = before.info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        let mut state = before.clone();
        let decided = decide(&mut state, color)?;
        save(&mut tx, &before, &mut state, self.now()).await?;
        tx.commit().await?;
        Ok((state, decided))
    }

    /// Lets a manager call off a game of their server that they may see.
    /// There is no notice of a game that is too damaged to show.
    pub async fn abort(&self, actor: &Actor, number: GameNumber) -> Result<Option<Change>> {
        let club = actor.managed_club()?;
        let mut tx = self.store.write().await?;
        let game = tx.game_numbered(club, number).await?.ok_or(Refusal::NoSuchGame)?;
        let Some(before) = unless_damaged(tx.game(game).await)?.flatten() else {
            abort_damaged(&mut tx, game, self.now()).await?;
            return Ok(tx.commit().await.map(|()| None)?);
        };
        if !before.info.is_visible_to(actor.viewer()) {
            return Err(Refusal::NoSuchGame.into());
        }
        let mut state = before.clone();
        let event = state.abort()?;
        save(&mut tx, &before, &mut state, self.now()).await?;
        self.commit_change(tx, actor, state, event).await.map(Some)
    }

    pub(super) async fn check_deadline(&self, game: GameId) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        let Some(before) = tx.game(game).await? else { return Ok(()) };
        let (mut state, now) = (before.clone(), self.now());
        if let Some(event) = state.pass_time(now.moment) {
            save(&mut tx, &before, &mut state, now).await?;
            notices::queue(&mut tx, Subject::Game(&state, event)).await?;
        }
        tx.set_deadline_check(game, state.info.next_check()).await?;
        tx.commit().await
    }

    pub(super) async fn commit_change(
        &self,
        tx: Transaction,
        actor: &Actor,
        state: GameState,
        event: Event,
    ) -> Result<Change> {
        let held = if event.kind.begins_turn() && state.info.waits_for_computer() {
            // The computer's reply tells of this too, once the actor has had their answer.
            let held = Held { here: None, elsewhere: vec![self.leases.hold_game(state.info.id)] };
            tx.commit().await.map(|()| held)?
        } else {
            self.commit_with_notice(tx, actor, Subject::Game(&state, event)).await?
        };
        Ok(Change { state, event, held })
    }
}

/// A game that the actor may not see does not exist, as far as they can tell.
pub(super) async fn load(db: &mut Db, actor: &Actor, game: GameId) -> Result<GameState> {
    let state = db.game(game).await?.filter(|state| state.info.is_visible_to(actor.viewer()));
    Ok(state.ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn begin(
    tx: &mut Transaction,
    setup: Setup,
    audience: Audience,
    now: Now,
) -> Result<(GameState, Event), StoreError> {
    let (id, number) = tx.next_game(&setup).await?;
    let state = GameState::begin(id, number, setup, now);
    tx.add_game(&state).await?;
    tx.set_deadline_check(id, state.info.next_check()).await?;
    prompt_computer(tx, &state.info).await?;
    let event = state.event(EventKind::Started, audience);
    Ok((state, event))
}

/// Stores a changed game with all that follows from the change.
pub(super) async fn save(
    tx: &mut Transaction,
    before: &GameState,
    state: &mut GameState,
    now: Now,
) -> Result<(), StoreError> {
    tx.save_game(before, state, now.wall).await?;
    match (before.info.next_check(), state.info.next_check()) {
        // A check that runs early schedules the next one, so most moves need not touch it.
        (Some(old), Some(new)) if old <= new => {}
        (None, None) => {}
        (_, new) => tx.set_deadline_check(state.info.id, new).await?,
    }
    if state.info.version != before.info.version {
        prompt_computer(tx, &state.info).await?;
    }
    if let (None, Some(outcome)) = (before.info.outcome, state.info.outcome) {
        ratings::apply(tx, state, now.wall).await?;
        if let Some(league) = state.info.league {
            leagues::game_ended(tx, league, (state.info.id, outcome.into()), now).await?;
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
    let Some(before) = unless_damaged(tx.game(game).await)?.flatten() else {
        return Ok(abort_damaged(tx, game, now).await?);
    };
    let mut state = before.clone();
    let event = state.resign(before.info.color_of(user).ok_or(Refusal::NotAPlayer)?)?;
    save(tx, &before, &mut state, now).await?;
    notices::queue(tx, Subject::Game(&state, event)).await?;
    Ok(())
}

/// Aborts a game that cannot be loaded, so that nothing waits for it any more.
async fn abort_damaged(tx: &mut Transaction, game: GameId, now: Now) -> Result<(), StoreError> {
    match tx.abort_unread(game, now.wall).await? {
        Some(league) => leagues::game_ended(tx, league, (game, Verdict::Aborted), now).await,
        None => Ok(()),
    }
}

async fn prompt_computer(tx: &mut Transaction, game: &GameInfo) -> Result<(), StoreError> {
    if game.waits_for_computer() {
        tx.queue(Task::ComputerMove(game.id, game.version), None).await?;
    }
    Ok(())
}
