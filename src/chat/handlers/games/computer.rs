//! `/hive computer`, and Hint.

use crate::chat::Context;
use crate::chat::protocol::{Invocation, Reply};
use crate::chat::text::review;
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::engine::Level;
use crate::play::{ColorWish, ComputerWish, GameState, Refusal};
use crate::service::Result;
use crate::service::games::{GameChange, Proposal, computer};

/// Meant for someone who has just learnt the rules.
pub const FIRST: ComputerWish = ComputerWish::Fixed(Level::MIN);

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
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

/// A newcomer's first game, which they begin, or else one at this level.
pub async fn press(context: &Context<'_>, level: Option<u8>) -> Result<Reply> {
    let color = if level.is_some() { ColorWish::Random } else { ColorWish::White };
    start(context, level.map_or(Ok(FIRST), at_level)?, context.proposal(None, color)).await
}

fn at_level(level: u8) -> Result<ComputerWish, Refusal> {
    Level::new(level).map(ComputerWish::Fixed).ok_or(Refusal::BadOption("level"))
}

pub async fn start(context: &Context<'_>, wish: ComputerWish, proposal: Proposal) -> Result<Reply> {
    Ok(begin(context, computer::start(context.caller(), wish, proposal).await?).await)
}

pub async fn begin(context: &Context<'_>, mut change: GameChange) -> Reply {
    context.start_thread(&mut change).await;
    context.tell(change).await
}

pub async fn hint(context: &Context<'_>, state: GameState) -> Result<Reply> {
    let board = PickerBoard::own_turn(context, state.clone())?.after(context.text("hint"));
    let (mv, gain) = computer::hint(context.caller(), &state).await?;
    let why = gain.map(|gain| review::gain(context.language, gain, state.game.turn()));
    let board = board.after(why.unwrap_or_default());
    let choice = PieceMove::of(mv).ok_or(Refusal::SearchBusy)?;
    Ok(context.show(picker::preview(context, &board, choice).await?))
}
