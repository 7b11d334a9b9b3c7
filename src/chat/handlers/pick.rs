//! The picker's presses, for a game, an analysis, a puzzle or a lesson.

use super::study::{analysis, lesson, puzzle};
use crate::chat::Context;
use crate::chat::protocol::{Answer, Control, Message, Modal, PickerSource, PickerStep, Reply};
use crate::chat::text::game::GameText;
use crate::chat::views::games::board;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, PieceMove};
use crate::play::GameState;
use crate::rules::{Move, Piece};
use crate::service::Result;
use crate::service::games::{GameSnapshot, lookup, turns};
use crate::service::study::lines;

pub(super) async fn press(
    context: &Context<'_>,
    source: PickerSource,
    step: PickerStep,
) -> Result<Reply> {
    let board = async || load(context, source).await;
    let message = match step {
        PickerStep::Pieces => picker::pieces(context, &board().await?).await,
        PickerStep::Stuck => picker::stuck(context, &board().await?).await,
        PickerStep::Type | PickerStep::Typed => {
            let custom_id = Control::Pick(source, PickerStep::Typed).id();
            let (title, label) = (context.text("button-type"), context.text("picker-type-label"));
            return Ok(Answer::Modal(Modal { custom_id, title, label }).into());
        }

        PickerStep::Hint => return lesson::hint(context, board().await?).await,

        PickerStep::Destinations(piece) => {
            return choose_piece(context, &board().await?, piece).await;
        }
        PickerStep::Page(piece, page) => {
            picker::destinations(context, &board().await?, piece, page).await?
        }
        PickerStep::Cell(piece, to) => {
            return choose_cell(context, &board().await?, PieceMove { piece, to }).await;
        }
        PickerStep::Move(_) => picker::preview(context, &board().await?, context.chosen()?).await?,
        PickerStep::Confirm(piece, to) => {
            return play(context, &board().await?, Move::Piece { piece, to }).await;
        }
    };
    Ok(context.show(message))
}

/// Opens a game for its player to move in: at its pieces, or past them if there is only one.
pub(super) async fn open(context: &Context<'_>, state: GameState, lead: String) -> Result<Reply> {
    let (info, board) = (&state.info, PickerBoard::own_turn(context, state.clone())?);
    if let Some(piece) = board.only_piece().filter(|_| info.offers.open().is_empty()) {
        let heading = GameText::new(context.language, &state, context.service.now()).heading();
        return choose_piece(context, &board.after(lead).after(heading), piece).await;
    }
    let message = board::private(context, &state, lead).await;
    Ok(context.show(Message { step_of: Some((info.id, info.version)), ..message }))
}

/// A piece with one destination skips that step. Outside an analysis it always gets a preview, since
/// its owner has not seen where it goes.
pub(super) async fn choose_piece(
    context: &Context<'_>,
    board: &PickerBoard,
    piece: Piece,
) -> Result<Reply> {
    let message = match board.only_move_of(piece).filter(|_| board.check_mover(context).is_ok()) {
        Some(only) if board.is_analysis() => {
            return play(context, board, only.into_move()).await;
        }
        Some(only) => picker::preview(context, board, only).await?,
        None => picker::destinations(context, board, piece, 0).await?,
    };
    Ok(context.show(message))
}

async fn choose_cell(
    context: &Context<'_>,
    board: &PickerBoard,
    choice: PieceMove,
) -> Result<Reply> {
    let asks = context.profile.preferences.confirm_taps
        || picker::needs_confirm(board, choice.into_move());
    if asks && !board.is_analysis() {
        return Ok(context.show(picker::preview(context, board, choice).await?));
    }
    play(context, board, choice.into_move()).await
}

pub(super) async fn play(context: &Context<'_>, board: &PickerBoard, mv: Move) -> Result<Reply> {
    match &board.kind {
        BoardKind::Live(info) => {
            let known = GameSnapshot { info, game: &board.game };
            Ok(context.tell(turns::play(context.caller(), known, mv).await?).await)
        }
        BoardKind::Analysis(line) => analysis::play(context, (**line).clone(), mv).await,
        BoardKind::Lesson(exercise) => lesson::play(context, exercise, mv).await,
        BoardKind::Puzzle(line) => puzzle::play(context, line, mv).await,
    }
}

pub(super) async fn load(context: &Context<'_>, source: PickerSource) -> Result<PickerBoard> {
    match source {
        PickerSource::Game(game, seen) => {
            let state = lookup::open(context.caller(), game).await?;
            state.info.check_version(seen)?;
            Ok(PickerBoard::live(context, state)?)
        }
        PickerSource::Lesson(lesson, index) => Ok(lesson::board(context, lesson, index)?),
        PickerSource::Analysis(id, seen) => {
            analysis::board(context, lines::open(context.caller(), id, seen).await?).await
        }
        PickerSource::Puzzle(id, seen) => {
            Ok(puzzle::board(context, lines::open(context.caller(), id, seen).await?))
        }
    }
}
