//! `/hive move`.

use super::pick;
use crate::chat::Context;
use crate::chat::protocol::{Control, Message, PickerSource, PickerStep, Reply, Style};
use crate::chat::text::typed_move::{self, Author, Correction, Meaning, Problem, Reading};
use crate::chat::text::{markdown, moves};
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::GameState;
use crate::rules::{IllegalMove, Move};
use crate::service::Result;

/// Enough of a text to recognise it.
const LONGEST_ECHO: usize = 60;
const MOST_REASONS: usize = 3;
const MOST_CORRECTIONS: usize = 5;

pub(super) async fn answer(context: &Context<'_>, state: GameState, text: &str) -> Result<Reply> {
    on_board(context, PickerBoard::own_turn(context, state)?, text).await
}

/// A move from the picker's modal.
pub(super) async fn submitted(context: &Context<'_>, source: PickerSource) -> Result<Reply> {
    on_board(context, pick::load(context, source).await?, &context.chosen::<String>()?).await
}

pub(super) async fn on_board(
    context: &Context<'_>,
    board: PickerBoard,
    text: &str,
) -> Result<Reply> {
    let language = context.language;
    let author = Author::new(language, board.info());
    let Reading { meaning, corrections } = typed_move::read(&board.game, text, &author);
    let board = board.after(corrected(language, &corrections));
    let message = match meaning {
        Meaning::Notation(mv) if !needs_preview(context, &board, mv) => {
            return pick::play(context, &board, mv).await;
        }
        Meaning::Notation(mv) | Meaning::Interpreted(mv) => match PieceMove::of(mv) {
            Some(choice) if !board.is_analysis() => {
                picker::preview(context, &board, choice).await?
            }
            // A pass is legal only when there is nothing else to mean.
            _ => return pick::play(context, &board, mv).await,
        },
        Meaning::Several(moves) => picker::question(context, &board, &moves).await,
        Meaning::Illegal(reasons) => refusal(context, board.after(broken_rules(language, reasons))),
        Meaning::Unclear { problem, pieces } => {
            let board = board.after(explained(language, &problem, text));
            match pieces[..] {
                [] => refusal(context, board),
                [piece] if problem == Problem::NoDestination => {
                    return pick::choose_piece(context, &board, piece).await;
                }
                // Even its only move gets no preview, which would pass for a reading of the text.
                [piece] => picker::destinations(context, &board, piece, 0).await?,
                _ => picker::pieces(context, &board).await,
            }
        }
    };
    Ok(context.show(message))
}

/// Whether a move needs a preview although it was typed in notation.
fn needs_preview(context: &Context<'_>, board: &PickerBoard, mv: Move) -> bool {
    // A move that waited for its game to be chosen may meet a position that its author has not seen.
    context.profile.preferences.confirm_typed_moves
        || context.press.is_some()
        || picker::ends_badly(board, mv)
}

/// The board's lead, and a button to the picker.
fn refusal(context: &Context<'_>, board: PickerBoard) -> Message {
    let text = markdown::lines([board.lead, context.text("typed-use-picker")]);
    let button = context.button("button-move", &Control::Pick(board.source, PickerStep::Pieces));
    Message::new(text).with_buttons([button.styled(Style::Primary)])
}

fn broken_rules(language: Language, mut reasons: Vec<(WrittenMove, IllegalMove)>) -> String {
    reasons.dedup_by_key(|&mut (_, reason)| reason);
    markdown::lines(reasons.into_iter().take(MOST_REASONS).map(|(written, reason)| {
        let (notation, reason) = (markdown::code(written), moves::illegal(language, reason));
        t!(language, "typed-illegal", notation, reason)
    }))
}

fn explained(language: Language, problem: &Problem, text: &str) -> String {
    let text = quoted(text);
    match problem {
        Problem::NoDestination => t!(language, "typed-no-destination", text),
        Problem::LandmarkNotOnTable => t!(language, "typed-no-landmark", text),
        Problem::NoMoveFits => t!(language, "typed-no-fit", text),
        Problem::UnknownWord(word) => t!(language, "typed-unknown-word", word = quoted(word)),
        Problem::Unreadable => t!(language, "typed-unreadable", text),
    }
}

fn corrected(language: Language, corrections: &[Correction]) -> String {
    markdown::lines(corrections.iter().take(MOST_CORRECTIONS).map(|Correction { typed, meant }| {
        t!(language, "typed-corrected", typed = quoted(typed), meant = quoted(meant))
    }))
}

fn quoted(text: &str) -> String {
    markdown::escape(&markdown::cut(text, LONGEST_ECHO))
}
