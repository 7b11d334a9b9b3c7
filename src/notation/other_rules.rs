//! A game's moves, tried under another rule set.

use super::WrittenMove;
use crate::rules::{Game, IllegalMove, RuleSet, Variant};

/// The first move of a game that a rule set does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, \"{written}\": {cause}")]
pub(crate) struct RefusedMove {
    /// Its place among both sides' moves, from 1.
    pub number: usize,
    pub written: WrittenMove,
    pub cause: IllegalMove,
}

/// The same moves as a game under `rules`. They may go on past a repetition.
pub(crate) fn replay_under(game: &Game, rules: RuleSet) -> Result<Game, RefusedMove> {
    let mut replayed = Game::without(Variant { rules, ..game.variant() }, game.missing());
    for (number, &mv) in (1..).zip(game.moves()) {
        if let Err(cause) = replayed.play_past_repetition(mv) {
            return Err(RefusedMove { number, written: WrittenMove::of(&replayed, mv), cause });
        }
    }
    Ok(replayed)
}
