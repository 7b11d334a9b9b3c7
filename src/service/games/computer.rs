//! Games against the computer, and its hints.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{
    ChangedBy, GameChange, GameSnapshot, Proposal, Provenance, challenges, change, fair_play,
    loading, places,
};
use crate::engine::review::Gain;
use crate::engine::{Level, Thinker};
use crate::play::{
    Audience, Computer, ComputerWish, Event, EventKind, GameId, GameState, HandicapWish, Refusal,
    Seat, Setup, Terms, TimeControl, Version,
};
use crate::rules::{ByColor, Game, Move};
use crate::service::retry::TryLater;
use crate::service::{Caller, Result, Service, Workload};
use crate::store::AT_ONCE;

/// Starts at once, with no clock.
pub async fn start(
    caller: Caller<'_>,
    wish: ComputerWish,
    proposal: Proposal,
) -> Result<GameChange> {
    if proposal.terms.rated {
        return Err(Refusal::NeverRated.into());
    }
    if proposal.is_series {
        return Err(Refusal::SeriesNeedsPeople.into());
    }
    let HandicapWish::Set(handicap) = proposal.handicap else {
        return Err(Refusal::AutoNeedsOpponent.into());
    };
    proposal.check()?;
    if !proposal.opening.moves().is_empty() {
        caller.throttle()?;
        fair_play::may_use_engine(caller, Provenance::Line(proposal.source), &proposal.opening)
            .await?;
    }
    let (mut tx, venue) = (caller.write().await?, proposal.venue);
    challenges::check_no_rematch(&mut tx, proposal.rematch_of).await?;
    caller.remember(&mut tx, venue.club).await?;
    challenges::check_room(&mut tx, venue.club, caller.id()).await?;
    let player = tx.player(venue.club, caller.id()).await?.ok_or(Refusal::NotAPlayer)?;
    let own = proposal.color.grant(fastrand::bool());
    let computer = match wish {
        ComputerWish::Fixed(level) => Computer::Fixed(level),
        ComputerWish::Adaptive => Computer::Adaptive(tx.strength(caller.id()).await?),
    };
    let seat = |color| {
        if color == own { Seat::Taken(player.clone()) } else { Seat::Computer(computer) }
    };

    let setup = Setup {
        venue: places::venue_for_game(&mut tx, venue, Some(caller.actor), None).await?,
        display: tx.display_settings(venue.club).await?,
        rematch_of: proposal.rematch_of,
        seats: ByColor::from_fn(seat),
        terms: Terms { time_control: TimeControl::Unlimited, ..proposal.terms },
        opening: proposal.opening,
        handicap: handicap.seen_by(own),
        series: None,
        league: None,
    };
    // If the computer begins, its move is the first thing worth a mention.
    let audience = Audience::One(setup.opening.turn());
    change::commit_new(caller, tx, setup, audience).await
}

/// A good move for the caller, against the computer only, and what it is certain to achieve.
pub async fn hint(caller: Caller<'_>, state: &GameState) -> Result<(Move, Option<Gain>)> {
    caller.throttle()?;
    let input =
        fair_play::may_use_engine(caller, Provenance::Game(&state.info), &state.game).await?;
    let hint = |thinker: &mut Thinker, game: &Game, stop: &AtomicBool| {
        thinker.hint(game, stop).map(|mv| (mv, Gain::of(game, mv)))
    };
    input.search(caller, hint).await
}

/// Makes the computer's move, unless the game has left this version.
pub(in crate::service) async fn make_move(
    service: &Service,
    id: GameId,
    version: Version,
) -> Result<(), TryLater> {
    let state = loading::load(service, id).await?.filter(|it| it.info.version == version);
    let Some(GameState { info, game, .. }) = state else { return Ok(()) };
    let Seat::Computer(computer) = info.seats[info.turn] else { return Ok(()) };
    let workload =
        if computer.top_level() == Level::MAX { Workload::LongSearch } else { Workload::Quick };
    let (seed, opponent) = (fastrand::u64(..), info.seats[!info.turn].user());
    let chosen = service.slow_work.search(workload, opponent, move |thinker, stop| {
        Some((thinker.choose(&game, computer.strength(), seed, stop)?, game))
    });
    let (mv, game) = chosen.await.flatten().ok_or(TryLater(Duration::ZERO))?;

    // The move that it answers has had no notice of its own.
    let first_ply = game.moves().len().saturating_sub(1).max(info.opening_plies);
    let play = |state: &mut GameState, now| {
        if state.info.version != version {
            return Ok(None);
        }
        let event = state.play(info.turn, version, mv, now)?;
        Ok(Some(Event { kind: EventKind::Moved { first_ply }, ..event }))
    };
    let known = GameSnapshot { info: &info, game: &game };
    Ok(change::commit(ChangedBy::Bot(service, AT_ONCE), known, play).await.map(drop)?)
}
