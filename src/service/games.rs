//! Starting and changing a game.

use super::{
    Actor, Held, Known, Result, Service, StoreError, Subject, computer, leagues, notices, ratings,
    reminders,
};
use crate::play::{
    Abort, Audience, Departure, Event, EventKind, GameId, GameInfo, GameNumber, GameState, Moment,
    Now, Refusal, Setup, UserId, Verdict, play_through_passes,
};
use crate::rules::{Color, Move};
use crate::store::{JobKind, Task, Transaction, unless_damaged};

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
        game: Known<'_>,
        decide: impl FnOnce(&mut GameState, Color, Moment) -> Result<Event, Refusal>,
    ) -> Result<Change> {
        let mut tx = self.store.write().await?;
        let (before, now) = (game.reload(&mut tx).await?.ok_or(Refusal::NoSuchGame)?, self.now());
        let color = before.info.color_of(actor.person.id).ok_or(Refusal::NotAPlayer)?;
        let mut state = before.clone();

        let event = decide(&mut state, color, now.moment)?;
        save(&mut tx, &before, &mut state, now).await?;
        self.commit_change(tx, actor, state, event).await
    }

    /// Plays the actor's move, if the game is still as they know it.
    pub async fn play(&self, actor: &Actor, known: Known<'_>, mv: Move) -> Result<Change> {
        // A set-up game could be steered into a live one, for the computer to answer.
        if known.info.opening_plies > 0 && known.info.computer().is_some() {
            let mut next = known.game.clone();
            if play_through_passes(&mut next, mv).is_ok() && next.ending().is_none() {
                self.check_fair_play(actor, &next).await?;
            }
        }
        self.act(actor, known, |state, mover, now| state.play(mover, known.info.version, mv, now))
            .await
    }

    /// Lets a player do something that nobody is told of.
    pub async fn act_silently<T>(
        &self,
        actor: &Actor,
        game: Known<'_>,
        decide: impl FnOnce(&mut GameState, Color) -> Result<T, Refusal>,
    ) -> Result<(GameState, T)> {
        let mut tx = self.store.write().await?;
        let before = game.reload(&mut tx).await?.ok_or(Refusal::NoSuchGame)?;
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
        let game = self
            .store
            .read()
            .await?
            .game_numbered(club, number)
            .await?
            .ok_or(Refusal::NoSuchGame)?;
        let Some((mut tx, Some(before))) = unless_damaged(self.write_game(game).await)? else {
            return Ok(self.abort_damaged(game).await.map(|()| None)?);
        };
        if !before.info.is_visible_to(actor.viewer()) {
            return Err(Refusal::NoSuchGame.into());
        }
        let mut state = before.clone();
        let event = state.abort(Abort::Manager)?;
        save(&mut tx, &before, &mut state, self.now()).await?;
        self.commit_change(tx, actor, state, event).await.map(Some)
    }

    pub(super) async fn check_deadline(&self, game: GameId) -> Result<(), StoreError> {
        let (mut tx, Some(before)) = self.write_game(game).await? else { return Ok(()) };
        let (mut state, now) = (before.clone(), self.now());
        let event = state.pass_time(now.moment);
        if state.info.clock != before.info.clock {
            save(&mut tx, &before, &mut state, now).await?;
        }
        if let Some(event) = event {
            reminders::share(&mut tx, &state.info, event, now.moment).await?;
            notices::queue(&mut tx, Subject::Game(&state, event)).await?;
        }
        tx.set_deadline_check(game, state.info.next_check(now.moment)).await?;
        tx.commit().await
    }

    /// Each game has a transaction of its own, so that others' moves come between.
    pub(super) async fn resign_all(
        &self,
        games: Vec<GameId>,
        user: UserId,
    ) -> Result<(), StoreError> {
        for (game, tell_at) in games.into_iter().zip(self.paced()) {
            self.end(game, tell_at, |state| {
                state.resign(state.info.color_of(user).ok_or(Refusal::NotAPlayer)?)
            })
            .await?;
        }
        Ok(())
    }

    pub(super) async fn depart(&self, game: GameId, how: Departure) -> Result<(), StoreError> {
        self.end(game, self.time.for_jobs(JobKind::Notice), |state| match how {
            Departure::Left(color) => state.resign(color),
            Departure::Removed => state.abort(Abort::Removal),
        })
        .await
    }

    /// Ends a game, unless it is over already.
    async fn end(
        &self,
        game: GameId,
        tell_at: Moment,
        end: impl Fn(&mut GameState) -> Result<Event, Refusal>,
    ) -> Result<(), StoreError> {
        let Some(loaded) = unless_damaged(self.write_game(game).await)? else {
            return self.abort_damaged(game).await;
        };
        let (mut tx, Some(before)) = loaded else { return Ok(()) };
        let mut state = before.clone();
        let Ok(event) = end(&mut state) else { return Ok(()) };
        save(&mut tx, &before, &mut state, self.now()).await?;
        notices::queue_event(&mut tx, &state.info, event, tell_at).await?;
        tx.commit().await
    }

    /// Aborts a game that cannot be loaded, so that nothing waits for it any more.
    async fn abort_damaged(&self, game: GameId) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        if let Some(league) = tx.abort_unread(game, self.now().wall).await? {
            leagues::game_ended(&mut tx, league, (game, Verdict::Aborted), self.now()).await?;
        }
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

pub(super) async fn begin(
    tx: &mut Transaction,
    setup: Setup,
    audience: Audience,
    now: Now,
) -> Result<(GameState, Event), StoreError> {
    let (id, number) = tx.next_game(&setup).await?;
    let state = GameState::begin(id, number, setup, now);
    tx.add_game(&state).await?;
    tx.set_deadline_check(id, state.info.next_check(now.moment)).await?;
    prompt_computer(tx, &state.info).await?;
    let event = state.info.event(EventKind::Started, audience);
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
    match (before.info.next_check(now.moment), state.info.next_check(now.moment)) {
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
        computer::adapt(tx, &state.info).await?;
        if let Some(league) = &state.info.league {
            leagues::game_ended(tx, league.id, (state.info.id, outcome.into()), now).await?;
        }
    }
    Ok(())
}

async fn prompt_computer(tx: &mut Transaction, game: &GameInfo) -> Result<(), StoreError> {
    if game.waits_for_computer() {
        tx.queue(Task::ComputerMove(game.id, game.version), None).await?;
    }
    Ok(())
}
