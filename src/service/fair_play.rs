//! The engine gives no help in a running game between people. It is a courtesy, and easy to evade.

use super::{Actor, Result};
use crate::play::Refusal;
use crate::rules::Game;
use crate::store::Db;

/// Before this many moves, many games pass through the same position by chance.
const COMMON_OPENING_PLIES: usize = 6;

/// Refuses an imported or set-up game that ends at, or passes through, the current position of one
/// that the actor is playing against a person.
pub(super) async fn check(db: &mut Db, actor: &Actor, game: &Game) -> Result<()> {
    let live = db.running_states(actor.person.id).await?;
    let mut then = game.clone();
    loop {
        if live
            .iter()
            .any(|state| state.info.computer().is_none() && state.game.same_position(&then))
        {
            return Err(Refusal::NoHelp.into());
        }
        if then.moves().len() <= COMMON_OPENING_PLIES || then.undo().is_none() {
            return Ok(());
        }
    }
}
