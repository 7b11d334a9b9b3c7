//! What each step of the picker shows.

use super::{PickerBoard, PieceMove};
use crate::chat::Context;
use crate::chat::protocol::components::MENU_ENTRIES;
use crate::chat::protocol::custom_id::{Control, PickerStep};
use crate::chat::protocol::{Entry, Menu, Message, Style};
use crate::chat::text::{self, NameForm, game, markdown, moves};
use crate::chat::views::board::{self, Picture};
use crate::engine::loses_at_once;
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Refusal, piece_of, play_through_passes};
use crate::rules::{Action, Ending, Game, Move, Piece};

pub(crate) async fn pieces(context: &Context<'_>, board: &PickerBoard) -> Message {
    let (language, game) = (context.language, &board.game);
    let prompt = match game.ending() {
        Some(ending) => game::ending(language, ending, text::Mover::Side),
        None if game.queen_due() => language.text("queen-due"),
        None if game.queen_neighbors(game.turn()).is_none() => language.text("picker-no-queen"),
        None => language.text("picker-choose-piece"),
    };
    let text = markdown::lines([board.heading.clone(), prompt]);
    let message = board.picture(context).with_text(context.chat, text).await;
    message.with_menu(piece_menu(language, board, None)).with_buttons(board.buttons.clone())
}

/// Numbers the piece's destinations in reading order.
pub(crate) async fn destinations(
    context: &Context<'_>,
    board: &PickerBoard,
    piece: Piece,
) -> Result<Message, Refusal> {
    let (language, game) = (context.language, &board.game);
    let cells = board::destinations(game, piece);
    if cells.is_empty() {
        return Err(Refusal::UnknownButton);
    }
    let choices: Vec<_> = cells.iter().map(|&to| PieceMove { piece, to }).collect();
    let named = text::piece(language, piece, NameForm::Definite);
    let text =
        markdown::lines([board.heading.clone(), t!(language, "picker-choose-cell", piece = named)]);
    let picture = Picture { choice: Some((piece, &cells)), ..board.picture(context) };
    let mut message = picture.with_text(context.chat, text).await;
    message = message.with_menu(piece_menu(language, board, Some(piece)));

    for (page, choices) in choices.chunks(MENU_ENTRIES).enumerate() {
        let first = page * MENU_ENTRIES + 1;
        let entries = (first..).zip(choices).map(|(number, choice)| {
            let cell = moves::destination(language, game, choice.into_move());
            Entry::new(&format!("{number} · {cell}"), choice)
        });
        let last = first + choices.len() - 1;
        let placeholder = t!(language, "picker-cells", first = first, last = last);
        let control = Control::Pick(board.source, PickerStep::Move(page));
        message = message.with_menu(Menu::new(placeholder, &control, entries));
    }
    Ok(message.with_buttons(board.buttons.clone()))
}

pub(crate) async fn preview(
    context: &Context<'_>,
    board: &PickerBoard,
    choice: PieceMove,
) -> Result<Message, Refusal> {
    let (language, mv) = (context.language, choice.into_move());
    let mut after = board.game.clone();
    after.play(mv).map_err(Refusal::Illegal)?;
    let written = WrittenMove::of(&board.game, mv);
    let order = moves::order(language, &board.game, written);
    let asked = t!(language, "picker-preview", order = order, notation = markdown::code(written));
    let text = [board.heading.clone(), asked]
        .into_iter()
        .chain(warnings(language, board, mv).or_else(|| coaching(language, board, mv)));

    let picture = Picture::new(language, &after, board.names.clone());
    let message = picture.with_text(context.chat, markdown::lines(text)).await;
    let button = |id, step| context.button(id, &Control::Pick(board.source, step));
    Ok(message.with_buttons([
        button("button-confirm", PickerStep::Confirm(choice.piece, choice.to)).styled(Style::Agree),
        button("button-back", PickerStep::Destinations(choice.piece)),
    ]))
}

/// Asks which of some legal moves was meant.
pub(crate) async fn question(
    context: &Context<'_>,
    board: &PickerBoard,
    meanings: &[Move],
) -> Message {
    const MOST_SPELLED_OUT: usize = 6;
    let (language, game) = (context.language, &board.game);
    let describe = |mv| {
        let written = WrittenMove::of(game, mv);
        (text::capitalized(&moves::order(language, game, written)), written)
    };
    let list = meanings.iter().filter(|_| meanings.len() <= MOST_SPELLED_OUT).map(|&mv| {
        let (order, written) = describe(mv);
        format!("- {order} · {}", markdown::code(written))
    });
    let asked = t!(language, "typed-several", count = meanings.len());
    let text = markdown::lines([board.heading.clone(), asked].into_iter().chain(list));
    let mut message = board.picture(context).with_text(context.chat, text).await;
    // The last row leads to the picker, which reaches whatever does not fit here.
    for (page, meanings) in meanings.chunks(MENU_ENTRIES).take(4).enumerate() {
        let entries = meanings.iter().filter_map(|&mv| {
            let (order, written) = describe(mv);
            Some(Entry::new(&order, PieceMove::of(mv)?).described(&written.to_string()))
        });
        let control = Control::Pick(board.source, PickerStep::Move(page));
        message = message.with_menu(Menu::new(language.text("typed-which"), &control, entries));
    }
    message.with_buttons([
        context.button("button-other-move", &Control::Pick(board.source, PickerStep::Pieces))
    ])
}

/// What the mover may not have seen coming. A pass that the move forces counts too.
pub(crate) fn warnings(language: Language, board: &PickerBoard, legal: Move) -> Option<String> {
    let mut after = board.game.clone();
    play_through_passes(&mut after, legal).ok()?;
    Some(language.text(match after.ending()? {
        Ending::Repetition(_) => "warning-repetition",
        Ending::BothSurrounded => "warning-both-surrounded",
        Ending::Surrounded { winner } if winner == board.game.turn() => return None,
        Ending::Surrounded { .. } => "warning-own-queen",
    }))
}

/// The computer's gentle levels point out a move that loses at once.
fn coaching(language: Language, board: &PickerBoard, legal: Move) -> Option<String> {
    const LAST_GENTLE_LEVEL: u8 = 2;
    let (_, level) = board.live.as_ref()?.computer()?;
    let loses = level.number() <= LAST_GENTLE_LEVEL && loses_at_once(&board.game, legal);
    loses.then(|| language.text("warning-loses-at-once"))
}

/// Pieces in hand, then on the table, then those that can only be thrown.
fn piece_menu(language: Language, board: &PickerBoard, chosen: Option<Piece>) -> Menu {
    let game = &board.game;
    let legal = game.legal_moves();
    let by_piece = legal.chunk_by(|&a, &b| piece_of(a) == piece_of(b));
    let mut pieces: Vec<_> =
        by_piece.filter_map(|moves| Some((role(game, moves), piece_of(moves[0])?))).collect();
    pieces.sort_unstable();
    let entries = pieces.into_iter().map(|(role, piece)| {
        let bug = text::bug_key(piece.bug());
        let form = if piece.color() == game.turn() { NameForm::Own } else { NameForm::Bare };
        let (id, name, how) = match role {
            Role::InHand => ("picker-in-hand", text::bug(language, piece.bug()), bug),
            Role::OnTable => ("picker-on-table", text::piece(language, piece, form), bug),
            Role::Thrown => ("picker-thrown", text::piece(language, piece, form), "thrown"),
        };
        let entry = Entry::new(&text::capitalized(&t!(language, id, piece = name)), piece);
        entry.described(&language.text(&format!("gait-{how}"))).selected_if(chosen == Some(piece))
    });
    Menu::new(
        language.text("picker-pieces"),
        &Control::Pick(board.source, PickerStep::Piece),
        entries,
    )
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    InHand,
    OnTable,
    Thrown,
}

/// `moves` are all those of one piece.
fn role(game: &Game, moves: &[Move]) -> Role {
    let by_itself = moves.iter().find_map(|&mv| match game.action(mv) {
        Action::Place { .. } => Some(Role::InHand),
        Action::Walk { .. } => Some(Role::OnTable),
        Action::Throw { .. } | Action::Pass => None,
    });
    by_itself.unwrap_or(Role::Thrown)
}
