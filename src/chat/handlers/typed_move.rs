//! `/hive move`.

use super::pick;
use crate::chat::Context;
use crate::chat::protocol::custom_id::{Control, PickerSource, PickerStep};
use crate::chat::protocol::{Message, Reply, Style};
use crate::chat::text::typed_move::{self, Author, Correction, Doubts, Reading};
use crate::chat::text::{markdown, moves};
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::i18n::{Language, t};
use crate::play::GameState;
use crate::rules::Move;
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
    let (reading, doubts) = typed_move::read(&board.game, text, &author);
    let board = board.after(corrected(language, &doubts));
    let echo = |id| t!(language, id, text = quoted(text));
    let refusal = match reading {
        Reading::Legal(mv) => return play(context, &board, mv, &doubts).await,
        Reading::Several(meanings) => {
            return Ok(context.show(picker::question(context, &board, &meanings).await));
        }
        Reading::NoDestination(piece) => {
            let board = board.after(echo("typed-no-destination"));
            return match piece {
                Some(piece) => pick::choose_piece(context, &board, piece).await,
                None => Ok(context.show(picker::pieces(context, &board).await)),
            };
        }
        Reading::Illegal(mut reasons) => {
            reasons.dedup_by_key(|&mut (_, reason)| reason);
            markdown::lines(reasons.into_iter().take(MOST_REASONS).map(|(written, reason)| {
                let (notation, reason) =
                    (markdown::code(written), moves::illegal(language, reason));
                t!(language, "typed-illegal", notation = notation, reason = reason)
            }))
        }
        Reading::LandmarkNotOnTable => echo("typed-no-landmark"),
        Reading::UnknownWord(word) => t!(language, "typed-unknown-word", word = quoted(&word)),
        Reading::Unreadable => echo("typed-unreadable"),
    };
    let text = markdown::lines([board.lead, refusal, context.text("typed-use-picker")]);
    let button = context.button("button-move", &Control::Pick(board.source, PickerStep::Pieces));
    Ok(context.show(Message::new(text).with_buttons([button.styled(Style::Primary)])))
}

fn quoted(text: &str) -> String {
    markdown::escape(&markdown::cut(text, LONGEST_ECHO))
}

fn corrected(language: Language, doubts: &Doubts) -> String {
    markdown::lines(doubts.corrections.iter().take(MOST_CORRECTIONS).map(
        |Correction { typed, meant }| {
            t!(language, "typed-corrected", typed = quoted(typed), meant = quoted(meant))
        },
    ))
}

async fn play(
    context: &Context<'_>,
    board: &PickerBoard,
    legal: Move,
    doubts: &Doubts,
) -> Result<Reply> {
    // A move that waited for its game to be chosen may meet a position that its author has not seen.
    let needs_a_look = context.profile.preferences.confirm_typed_moves
        || context.press.is_some()
        || picker::ends_badly(board, legal);
    match PieceMove::of(legal) {
        Some(choice) if doubts.any() || (needs_a_look && !board.is_analysis()) => {
            Ok(context.show(picker::preview(context, board, choice).await?))
        }
        _ => pick::play(context, board, legal).await,
    }
}
