//! `/hive computer`, and Hint.

use crate::chat::Context;
use crate::chat::protocol::{Invocation, Reply};
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::engine::Level;
use crate::play::{ComputerWish, GameState, Original, Refusal};
use crate::rules::Game;
use crate::service::{Change, Proposal, Result};

/// Meant for someone who has just learnt the rules.
pub(super) const FIRST: ComputerWish = ComputerWish::Fixed(Level::MIN);

pub(super) async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let mut proposal = context.proposal(None, options.parsed("color")?.unwrap_or_default());
    proposal.terms = options.terms(proposal.terms)?;
    let wish = match (options.integer("level")?, options.boolean("adaptive")?) {
        (Some(_), Some(true)) => return Err(Refusal::LevelOrAdaptive.into()),
        (None, Some(true)) => ComputerWish::Adaptive,
        (Some(level), _) => at_level(level)?,
        (None, _) => FIRST,
    };
    start(context, wish, proposal).await
}

pub(super) fn at_level(level: u8) -> Result<ComputerWish, Refusal> {
    Level::new(level).map(ComputerWish::Fixed).ok_or(Refusal::BadOption("level"))
}

/// The asker takes the side to move.
pub(super) async fn from_position(
    context: &Context<'_>,
    original: &Original,
    position: &Game,
) -> Result<Reply> {
    if let Some(refusal) = super::challenge::too_long(context, position) {
        return Ok(refusal);
    }
    let mut proposal = context.proposal_from(position)?;
    proposal.color = proposal.opening.turn().into();
    Ok(begin(
        context,
        context.service.play_computer_from(&context.actor, original, proposal).await?,
    )
    .await)
}

pub(super) async fn start(
    context: &Context<'_>,
    wish: ComputerWish,
    proposal: Proposal,
) -> Result<Reply> {
    Ok(begin(context, context.service.play_computer(&context.actor, wish, proposal).await?).await)
}

pub(super) async fn begin(context: &Context<'_>, mut change: Change) -> Reply {
    context.start_thread(&mut change).await;
    context.tell(change).await
}

pub(super) async fn hint(context: &Context<'_>, state: GameState) -> Result<Reply> {
    let board = PickerBoard::own_turn(context, state.clone())?.after(context.text("hint"));
    let choice = PieceMove::of(context.service.hint(&context.actor, &state).await?)
        .ok_or(Refusal::SearchBusy)?;
    Ok(context.show(picker::preview(context, &board, choice).await?))
}
