//! Starting a game from a position that is studied.

use crate::chat::Context;
use crate::chat::handlers::games::{challenge, computer};
use crate::chat::protocol::Reply;
use crate::play::{Refusal, StudiedGame, Venue};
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

/// Invites the asker's opponent in the studied game to a private one.
pub async fn challenge_opponent(
    context: &Context<'_>,
    studied: &StudiedGame,
    position: &Game,
) -> Result<Reply> {
    let opponent = studied.opponent_of(context.me()).ok_or(Refusal::OpponentGone)?;
    sharing::may_send_privately(context.caller(), studied, position).await?;
    let mut proposal = context.proposal_from(position, studied.source())?;
    (proposal.venue, proposal.opponent) = (Venue::PRIVATE, Some(opponent.person.clone()));
    challenge::propose(context, proposal).await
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
