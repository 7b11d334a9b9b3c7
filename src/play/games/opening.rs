//! The position that a game starts from.

use crate::notation::{MAX_OPENING_MOVES, replay_under};
use crate::play::{Refusal, play_forced_passes};
use crate::rules::{Game, RuleSet};

/// A game's moves under the rules chosen, up to a turn on which someone can move.
pub(crate) fn opening_from(position: &Game, rules: RuleSet) -> Result<Game, Refusal> {
    if position.moves().len() > MAX_OPENING_MOVES {
        return Err(Refusal::PositionTooLong);
    }
    let mut game = replay_under(position, rules).map_err(|refused| {
        Refusal::PositionBreaksRules { number: refused.number, cause: refused.cause }
    })?;
    play_forced_passes(&mut game);
    if game.ending().is_some() { Err(Refusal::PositionOver) } else { Ok(game) }
}
