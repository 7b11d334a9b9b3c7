//! Starting a game from a position that is studied.

use crate::chat::Context;
use crate::chat::handlers::games::{challenge, computer};
use crate::chat::protocol::Reply;
use crate::play::StudiedGame;
use crate::rules::Game;
use crate::service::Result;
use crate::service::study::{engine, sharing};

/// Invites anyone, which shows the channel the position.
pub async fn challenge(
    context: &Context<'_>,
    studied: &StudiedGame,
    position: &Game,
) -> Result<Reply> {
    sharing::may_publish(context.caller(), studied, position).await?;
    challenge::propose(context, context.proposal_from(position, studied.source())?).await
}

/// The asker takes the side to move.
pub async fn computer(
    context: &Context<'_>,
    studied: &StudiedGame,
    position: &Game,
) -> Result<Reply> {
    let mut proposal = context.proposal_from(position, studied.source())?;
    proposal.color = proposal.opening.turn().into();
    Ok(computer::begin(context, engine::play_on(context.caller(), studied, proposal).await?).await)
}
