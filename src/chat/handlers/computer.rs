//! `/hive computer`, and Hint.

use crate::chat::Context;
use crate::chat::protocol::{Invocation, Reply};
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::engine::Level;
use crate::play::{GameState, Refusal};
use crate::service::{Change, Proposal, Result};

/// Meant for someone who has just learnt the rules.
const FIRST_LEVEL: u8 = 1;

pub(super) async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let mut proposal = context.proposal(None, options.parsed("color")?.unwrap_or_default());
    proposal.terms = options.terms(proposal.terms)?;
    start(context, options.integer("level")?, proposal).await
}

pub(super) async fn start(
    context: &Context<'_>,
    level: Option<u8>,
    proposal: Proposal,
) -> Result<Reply> {
    let level = Level::new(level.unwrap_or(FIRST_LEVEL)).ok_or(Refusal::BadOption("level"))?;
    Ok(begin(context, context.service.play_computer(&context.actor, level, proposal).await?).await)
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
