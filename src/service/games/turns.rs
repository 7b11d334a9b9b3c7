//! What a player does in a game.

use super::{ChangedBy, GameChange, GameSnapshot, Provenance, change, fair_play};
use crate::play::{Event, GameState, Moment, Refusal, Version, play_through_passes};
use crate::rules::{Color, Move};
use crate::service::{Caller, Result};

/// Lets one of a game's players decide for their side. Without an event, nobody is told.
pub async fn act<E: Copy + Into<Option<Event>>>(
    caller: Caller<'_>,
    game: GameSnapshot<'_>,
    decide: impl FnOnce(&mut GameState, Color, Moment) -> Result<E, Refusal>,
) -> Result<GameChange<E>> {
    let me = game.info.color_of(caller.id()).ok_or(Refusal::NotAPlayer)?;
    change::commit(ChangedBy::Caller(caller), game, |state, now| decide(state, me, now)).await
}

/// Plays the caller's move, if the game is still as they know it.
pub async fn play(caller: Caller<'_>, known: GameSnapshot<'_>, mv: Move) -> Result<GameChange> {
    // A set-up game could be steered into a live one, for the computer to answer.
    if known.info.opening_plies > 0 && known.info.computer().is_some() {
        let mut next = known.game.clone();
        if play_through_passes(&mut next, mv).is_ok() && next.ending().is_none() {
            fair_play::may_use_engine(caller, Provenance::Game(known.info), &next).await?;
        }
    }
    act(caller, known, |state, mover, now| state.play(mover, known.info.version, mv, now)).await
}

/// Plays a line's first move, and keeps the rest as conditional moves. Against the computer they
/// would get around the check in [`play`].
pub async fn play_line(
    caller: Caller<'_>,
    known: GameSnapshot<'_>,
    seen: Version,
    line: &[Move],
) -> Result<GameChange> {
    known.info.check_version(seen)?;
    if known.info.computer().is_some() {
        return Err(Refusal::UnknownButton.into());
    }
    act(caller, known, |state, mover, now| state.play_line(mover, seen, line, now)).await
}
