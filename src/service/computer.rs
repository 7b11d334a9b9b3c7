//! Games against the computer, and its hints.

use std::time::Duration;

use super::challenges::check_room;
use super::places::{Thread, venue_for_game};
use super::{
    Actor, Change, Effort, Known, Proposal, Result, Service, StoreError, Subject, TryLater, games,
    notices, rematch,
};
use crate::engine::Level;
use crate::play::{
    Audience, Computer, ComputerWish, EventKind, GameId, GameInfo, GameState, Original, Refusal,
    Seat, Setup, Sharing, Terms, TimeControl, Venue, Version,
};
use crate::rules::{ByColor, Game, Move};
use crate::store::Transaction;

impl Service {
    /// Starts at once, with no clock.
    pub async fn play_computer(
        &self,
        actor: &Actor,
        wish: ComputerWish,
        proposal: Proposal,
    ) -> Result<Change> {
        if proposal.terms.rated {
            return Err(Refusal::NeverRated.into());
        }
        if !proposal.opening.moves().is_empty() {
            self.throttle(actor)?;
            self.check_fair_play(actor, &proposal.opening).await?;
        }
        let (mut tx, venue) = (self.store.write().await?, proposal.venue);
        rematch::check_none_running(&mut tx, proposal.rematch_of).await?;
        self.remember(&mut tx, actor, venue.club).await?;
        check_room(&mut tx, venue.club, actor.person.id).await?;
        let player = tx.player(venue.club, actor.person.id).await?.ok_or(Refusal::NotAPlayer)?;
        let own = proposal.color.grant(fastrand::bool());
        let computer = match wish {
            ComputerWish::Fixed(level) => Computer::Fixed(level),
            ComputerWish::Adaptive => Computer::Adaptive(tx.strength(actor.person.id).await?),
        };
        let seat = |color| {
            if color == own { Seat::Taken(player.clone()) } else { Seat::Computer(computer) }
        };

        let setup = Setup {
            venue: venue_for_game(&mut tx, venue, Thread::at(venue, Some(actor), None)).await?,
            display: tx.display_settings(venue.club).await?,
            rematch_of: proposal.rematch_of,
            seats: ByColor::from_fn(seat),
            terms: Terms { time_control: TimeControl::Unlimited, ..proposal.terms },
            opening: proposal.opening,
            league: None,
        };
        // If the computer begins, its move is the first thing worth a mention.
        let audience = Audience::One(setup.opening.turn());
        let (state, event) = games::begin(&mut tx, setup, audience, self.now()).await?;
        self.commit_change(tx, actor, state, event).await
    }

    /// The same, from a position of another game. If the channel may not see that game, this one
    /// goes to the actor's DM.
    pub async fn play_computer_from(
        &self,
        actor: &Actor,
        original: &Original,
        mut proposal: Proposal,
    ) -> Result<Change> {
        if !original.allows_engine() {
            return Err(Refusal::NoHelp.into());
        }
        if original.sharing(actor.viewer()) == Sharing::Forbidden {
            proposal.venue = Venue::PRIVATE;
        }
        self.play_computer(actor, ComputerWish::Adaptive, proposal).await
    }

    /// A good move for the actor, against the computer only.
    pub async fn hint(&self, actor: &Actor, state: &GameState) -> Result<Move> {
        self.throttle(actor)?;
        state.info.computer().ok_or(Refusal::NoHelp)?;
        if state.info.opening_plies > 0 {
            self.check_fair_play(actor, &state.game).await?;
        }
        let game = state.game.clone();
        let hint = self
            .slow_work
            .search(Effort::Quick, Some(actor.person.id), move |thinker, stop| {
                thinker.hint(&game, stop)
            })
            .await;
        Ok(hint.flatten().ok_or(Refusal::SearchBusy)?)
    }

    /// A good move in a line of an analysis, and the mover's expected score from 0 to 100.
    pub async fn assess(
        &self,
        actor: &Actor,
        original: &Original,
        line: &Game,
    ) -> Result<(Move, u8)> {
        self.throttle(actor)?;
        if !original.allows_engine() {
            return Err(Refusal::NoHelp.into());
        }
        self.check_fair_play(actor, line).await?;
        let line = line.clone();
        let found =
            self.slow_work.search(Effort::Quick, Some(actor.person.id), move |thinker, stop| {
                thinker.assess(&line, stop)
            });
        Ok(found.await.flatten().ok_or(Refusal::SearchBusy)?)
    }

    /// Makes the computer's move, unless the game has left this version.
    pub(super) async fn make_computer_move(
        &self,
        id: GameId,
        version: Version,
    ) -> Result<(), TryLater> {
        let Some(GameState { info, game, .. }) =
            self.load(id).await?.filter(|it| it.info.version == version)
        else {
            return Ok(());
        };
        let Seat::Computer(computer) = info.seats[info.turn] else { return Ok(()) };
        let effort =
            if computer.top_level() == Level::MAX { Effort::LongSearch } else { Effort::Quick };
        let (seed, opponent) = (fastrand::u64(..), info.seats[!info.turn].user());
        let chosen = self.slow_work.search(effort, opponent, move |thinker, stop| {
            Some((thinker.choose(&game, computer.strength(), seed, stop)?, game))
        });
        let (mv, game) = chosen.await.flatten().ok_or(TryLater(Duration::ZERO))?;

        let mut tx = self.store.write().await?;
        let before = Known { info: &info, game: &game }.reload(&mut tx).await?;
        let Some(before) = before.filter(|it| it.info.version == version) else {
            return Ok(());
        };
        let (mut state, now) = (before.clone(), self.now());
        let mut event = state.play(info.turn, version, mv, now.moment).map_err(|refusal| {
            tracing::error!(
                game = id.0,
                "the computer's move was refused ({refusal:?}); please report this"
            );
            TryLater(Duration::ZERO)
        })?;
        // The move that it answers has had no notice of its own.
        let first_ply = before.game.moves().len().saturating_sub(1).max(info.opening_plies);
        event.kind = EventKind::Moved { first_ply };
        games::save(&mut tx, &before, &mut state, now).await?;
        notices::queue(&mut tx, Subject::Game(&state, event)).await?;
        Ok(tx.commit().await?)
    }
}

/// Sets the strength of a person's next game, in the transaction that ends this one.
pub(super) async fn adapt(tx: &mut Transaction, game: &GameInfo) -> Result<(), StoreError> {
    let Some((user, Computer::Adaptive(_), result)) = game.computer_result() else { return Ok(()) };
    let strength = tx.strength(user).await?.after(result);
    tx.save_strength(user, strength).await
}
