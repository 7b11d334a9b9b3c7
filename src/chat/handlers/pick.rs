//! The picker's presses, for a game, a plan or a puzzle.

use super::club::puzzle;
use super::plan;
use crate::chat::Context;
use crate::chat::protocol::Reply;
use crate::chat::protocol::custom_id::{PickerStep, Source};
use crate::chat::views::picker::{self, PickerBoard};
use crate::play::{GameState, Purpose, Refusal};
use crate::rules::Move;
use crate::service::Result;

pub(super) async fn press(
    context: &Context<'_>,
    source: Source,
    step: PickerStep,
) -> Result<Reply> {
    let board = async || load(context, source).await;
    let message = match step {
        PickerStep::Pieces => picker::pieces(context, &board().await?).await,
        PickerStep::Piece => {
            picker::destinations(context, &board().await?, context.chosen()?).await?
        }
        PickerStep::Destinations(piece) => {
            picker::destinations(context, &board().await?, piece).await?
        }
        PickerStep::Move(_) => picker::preview(context, &board().await?, context.chosen()?).await?,
        PickerStep::Confirm(piece, to) => {
            return play(context, source, Move::Piece { piece, to }).await;
        }
    };
    Ok(context.show(message))
}

pub(super) async fn play(context: &Context<'_>, source: Source, mv: Move) -> Result<Reply> {
    match source {
        Source::Game(game, seen) => {
            let play = |state: &mut GameState, mover, now| state.play(mover, seen, mv, now);
            Ok(context.tell(context.service.act(&context.actor, game, play).await?).await)
        }
        Source::Draft(draft, seen) => {
            let draft = context.service.draft(&context.actor, draft, seen).await?;
            match draft.purpose {
                Purpose::Plan { .. } => plan::play(context, &draft, mv).await,
                Purpose::Puzzle(_) => puzzle::play(context, &draft, mv).await,
                Purpose::Import { .. } => Err(Refusal::UnknownButton.into()),
            }
        }
    }
}

async fn load(context: &Context<'_>, source: Source) -> Result<PickerBoard> {
    match source {
        Source::Game(game, seen) => {
            let state = context.service.game(&context.actor, game).await?;
            state.info.check_version(seen)?;
            Ok(PickerBoard::live(context, state)?)
        }
        Source::Draft(draft, seen) => {
            let draft = context.service.draft(&context.actor, draft, seen).await?;
            match draft.purpose {
                Purpose::Plan { .. } => plan::board(context, draft).await,
                Purpose::Puzzle(_) => Ok(puzzle::board(context, draft)?),
                Purpose::Import { .. } => Err(Refusal::UnknownButton.into()),
            }
        }
    }
}
