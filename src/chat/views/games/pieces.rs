//! A button for each piece that can be played.

use crate::chat::protocol::{
    BUTTONS_IN_ROW, Button, Control, Message, PickerSource, PickerStep, ROWS, Style,
};
use crate::chat::text::{self, NameForm};
use crate::i18n::Language;
use crate::play::{UserId, piece_of};
use crate::rules::{Game, Piece};

/// The last row is left for other buttons.
const PIECE_ROWS: usize = ROWS - 1;

/// In an order that does not depend on the position: the hand, the mover's pieces on the table, and
/// then the opponent's that can be thrown, each by bug and number.
pub(crate) fn playable(game: &Game) -> Vec<Piece> {
    let mut pieces: Vec<_> = game.legal_moves().into_iter().filter_map(piece_of).collect();
    pieces.sort_unstable_by_key(|&piece| {
        (game.cell_of(piece).is_some(), piece.color() != game.turn(), piece)
    });
    pieces.dedup();
    pieces
}

/// Adds the pieces' rows. Also returns the button that says why others are stuck, if any are.
pub(crate) fn add_rows(
    message: Message,
    language: Language,
    game: &Game,
    source: PickerSource,
    mover: Option<UserId>,
) -> (Message, Option<Button>) {
    let pieces = playable(game);
    let button = |&piece: &Piece| {
        let form = if piece.color() == game.turn() { NameForm::Own } else { NameForm::Bare };
        let name = text::capitalized(&text::piece(language, piece, form));
        let (label, style) = match game.cell_of(piece) {
            None => (format!("+ {name}"), Style::Primary),
            Some(_) => (name, Style::Plain),
        };
        let button = Button::new(label, &Control::Pick(source, PickerStep::Destinations(piece)));
        Button {
            emoji: Some((piece.color(), piece.bug())),
            ..button.styled(style).meant_for(mover)
        }
    };
    let buttons: Vec<_> = pieces.iter().map(button).take(PIECE_ROWS * BUTTONS_IN_ROW).collect();
    let (hand, table) =
        buttons.split_at(pieces.partition_point(|&piece| game.cell_of(piece).is_none()));
    // Up to 16 pieces always leave the hand rows of its own.
    let rows = hand.len().div_ceil(BUTTONS_IN_ROW) + table.len().div_ceil(BUTTONS_IN_ROW);
    let (first, rest) = if rows <= PIECE_ROWS { (hand, table) } else { (&buttons[..], &[][..]) };
    let message = message.with_button_rows(first).with_button_rows(rest);
    let mut on_table = game.stacks().into_iter().flat_map(|(_, stack)| stack);
    let has_stuck = game.ending().is_none()
        && on_table.any(|piece| piece.color() == game.turn() && !pieces.contains(&piece));
    let stuck =
        Button::new(language.text("button-stuck"), &Control::Pick(source, PickerStep::Stuck));
    (message, has_stuck.then(|| stuck.meant_for(mover)))
}
