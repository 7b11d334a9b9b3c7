//! The engine's help with a position that is studied.

use crate::engine::Thinker;
use crate::play::{Analysis, ComputerWish, Line, Sharing, StudiedGame, Venue};
use crate::rules::Move;
use crate::service::games::{GameChange, Proposal, Provenance, computer, fair_play};
use crate::service::{Caller, Result};

/// A good move in an analysis, and the mover's expected score from 0 to 100.
pub async fn assess(caller: Caller<'_>, analysis: &Line<Analysis>) -> Result<(Move, u8)> {
    caller.throttle()?;
    let from = Provenance::Line(analysis.source);
    let input = fair_play::may_use_engine(caller, from, &analysis.game).await?;
    input.search(caller, Thinker::assess).await
}

/// Starts a game against the adaptive computer. If the channel may not see the game that its
/// position is from, it goes to the caller's DM.
pub async fn play_on(
    caller: Caller<'_>,
    studied: &StudiedGame,
    mut proposal: Proposal,
) -> Result<GameChange> {
    if studied.sharing(caller.viewer()) == Sharing::Forbidden {
        proposal.venue = Venue::PRIVATE;
    }
    computer::start(caller, ComputerWish::Adaptive, proposal).await
}
