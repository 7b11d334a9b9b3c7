//! The step that numbers a piece's destinations.

use std::ops::Range;

use super::PickerBoard;
use crate::chat::Context;
use crate::chat::protocol::{BUTTONS_IN_ROW, Message, PickerStep, ROWS};
use crate::chat::text::{self, NameForm, game, moves, position};
use crate::chat::views::games::board::{self, Picture};
use crate::i18n::t;
use crate::play::{Refusal, piece_of};
use crate::rules::{Action, Move, Piece};

/// All the buttons that a message holds, but the one that leads back.
const MOST_UNPAGED: usize = ROWS * BUTTONS_IN_ROW - 1;
/// The last row leads to the other pages.
const PAGE: usize = (ROWS - 1) * BUTTONS_IN_ROW;

/// The picture numbers them all in reading order. The buttons give one page, and so does the
/// picture's description, in words.
pub(crate) async fn destinations(
    context: &Context<'_>,
    board: &PickerBoard,
    piece: Piece,
    page: usize,
) -> Result<Message, Refusal> {
    let (language, game) = (context.language, &board.game);
    let cells = board::destinations(game, piece);
    let pages = pages(cells.len());
    let shown = pages.get(page).ok_or(Refusal::UnknownButton)?;
    let numbered = || (shown.start + 1..).zip(cells[shown.clone()].iter().copied());

    let named = text::piece(language, piece, NameForm::Definite);
    let mover = board
        .info()
        .filter(|_| board.check_mover(context).is_err())
        .map(|info| game::name(language, &info.seats[info.turn]));
    let prompt = match &mover {
        None => t!(language, "picker-choose-cell", piece = named),
        Some(player) => t!(language, "picker-looking", piece = named, player),
    };
    let in_words = numbered().map(|(number, to)| {
        format!("{number}: {}.", moves::destination(language, game, Move::Piece { piece, to }))
    });
    let (described, left_over) = split_description(in_words);
    let gait = game.cell_of(piece).map(|_| gait(context, board, piece)).unwrap_or_default();

    let mut buttons = Vec::new();
    if mover.is_none() {
        for (number, to) in numbered() {
            buttons.push(board.button(number.to_string(), PickerStep::Cell(piece, to)));
        }
    }
    let other_pages = pages.iter().enumerate().filter(|&(other, _)| other != page);
    buttons.extend(other_pages.map(|(page, range)| {
        board.button(format!("{}–{}", range.start + 1, range.end), PickerStep::Page(piece, page))
    }));
    buttons.extend(board.other_piece_button(context));
    let (choice, description) = (Some((piece, &cells[..])), Some(described.join(" ")));
    let picture = Picture { choice, description, ..board.picture(context) };
    let key = (!left_over.is_empty()).then(|| format!("-# {}", left_over.join(" ")));
    let lines = [key.unwrap_or_default(), format!("{prompt} {gait}").trim_end().to_owned()];
    Ok(board.step(context, picture, lines).await.with_button_rows(&buttons))
}

/// The sentences that a picture's description has room for, and the rest.
fn split_description(sentences: impl Iterator<Item = String>) -> (Vec<String>, Vec<String>) {
    let mut length = 0;
    sentences.partition(|sentence| {
        length += sentence.encode_utf16().count() + 1;
        length < position::LONGEST_ALT_TEXT
    })
}

/// The destinations of the piece that solves a puzzle or an exercise.
pub(crate) async fn hint(
    context: &Context<'_>,
    board: PickerBoard,
    answer: Option<Move>,
) -> Result<Message, Refusal> {
    let piece = answer.and_then(piece_of).ok_or(Refusal::UnknownButton)?;
    let named = text::piece(context.language, piece, NameForm::Definite);
    let board = board.after(t!(context.language, "puzzle-hint", piece = named));
    destinations(context, &board, piece, 0).await
}

/// How the piece gets there, for a newcomer.
fn gait(context: &Context<'_>, board: &PickerBoard, piece: Piece) -> String {
    let walks =
        |mv| matches!(board.game.action(mv), Action::Walk { piece: walker, .. } if walker == piece);
    let can_walk = board.game.legal_moves().into_iter().any(walks);
    let how = if can_walk { text::bug_key(piece.bug()) } else { "thrown" };
    context.text(&format!("gait-{how}"))
}

fn pages(count: usize) -> Vec<Range<usize>> {
    let size = if count <= MOST_UNPAGED { MOST_UNPAGED } else { PAGE };
    (0..count).step_by(size).map(|start| start..count.min(start + size)).collect()
}
