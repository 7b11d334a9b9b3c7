//! The step that shows a move before it is played.

use super::{PickerBoard, PieceMove};
use crate::chat::Context;
use crate::chat::protocol::{Message, PickerStep, Style};
use crate::chat::text::{markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::engine::loses_at_once;
use crate::i18n::t;
use crate::notation::WrittenMove;
use crate::play::{Refusal, play_through_passes};
use crate::render::Mode;
use crate::rules::{Ending, Move};

/// Up to this level, the computer points out a move that lets it win at once.
const LAST_GENTLE_LEVEL: u8 = 2;

pub(crate) async fn preview(
    context: &Context<'_>,
    board: &PickerBoard,
    choice: PieceMove,
) -> Result<Message, Refusal> {
    board.check_mover(context)?;
    let (language, mv) = (context.language, choice.into_move());
    let mut after = board.game.clone();
    after.play(mv).map_err(Refusal::Illegal)?;
    let written = WrittenMove::of(&board.game, mv);
    let order = moves::legal_order(language, &board.game, mv);
    let asked = t!(language, "picker-preview", order, notation = markdown::code(written));
    let lines = [asked].into_iter().chain(warning(board, mv).map(|id| language.text(id)));
    let picture = Picture {
        mode: Some(Mode::Preview),
        before: Some(&board.game),
        ..Picture::new(language, &after, board.names.clone())
    };
    let button = |id, step| board.button(context.text(id), step);
    let confirm = button("button-confirm", PickerStep::Confirm(choice.piece, choice.to));
    let other_cell = button("button-other-cell", PickerStep::Destinations(choice.piece));
    let other_cell = board.only_move_of(choice.piece).is_none().then_some(other_cell);
    let buttons =
        [Some(confirm.styled(Style::Agree)), other_cell, board.other_piece_button(context)];
    let message = board.step(context, picture, Vec::from_iter(lines)).await;
    Ok(message.with_buttons(buttons.into_iter().flatten()))
}

/// Whether a move draws the game or loses it. That always needs a Confirm.
pub(crate) fn ends_badly(board: &PickerBoard, mv: Move) -> bool {
    ending_warning(board, mv).is_some()
}

/// Whether a tapped move needs a preview even for someone who has turned those off.
pub(crate) fn needs_confirm(board: &PickerBoard, mv: Move) -> bool {
    warning(board, mv).is_some()
}

/// The id of a message on what the mover may not have seen coming.
fn warning(board: &PickerBoard, mv: Move) -> Option<&'static str> {
    ending_warning(board, mv).or_else(|| {
        let (_, computer) = board.info()?.computer()?;
        (computer.top_level().number() <= LAST_GENTLE_LEVEL && loses_at_once(&board.game, mv))
            .then_some("warning-loses-at-once")
    })
}

/// A pass that the move forces counts too.
fn ending_warning(board: &PickerBoard, mv: Move) -> Option<&'static str> {
    let mut after = board.game.clone();
    play_through_passes(&mut after, mv).ok()?;
    match after.ending()? {
        Ending::Repetition(_) => Some("warning-repetition"),
        Ending::BothSurrounded => Some("warning-both-surrounded"),
        Ending::Surrounded { winner } => {
            (winner != board.game.turn()).then_some("warning-own-queen")
        }
    }
}
