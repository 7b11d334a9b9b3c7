//! The steps in which no piece has been chosen yet.

use super::{BoardKind, PickerBoard, PieceMove};
use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, MENU_ENTRIES, Menu, Message, PickerStep};
use crate::chat::text::{self, NameForm, game, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::chat::views::games::pieces::add_rows;
use crate::i18n::t;
use crate::notation::WrittenMove;
use crate::rules::{Move, StuckPiece, StuckReason};

pub(crate) async fn pieces(context: &Context<'_>, board: &PickerBoard) -> Message {
    let (language, game) = (context.language, &board.game);
    let prompt = match game.ending() {
        Some(ending) => game::ending(language, ending, text::Mover::Side),
        None if game.queen_due() => language.text("queen-due"),
        // The heading has said what to do.
        None if matches!(board.kind, BoardKind::Lesson(_)) => language.text("picker-choose-piece"),
        None if game.queen_neighbors(game.turn()).is_none() => language.text("picker-no-queen"),
        None => language.text("picker-choose-piece"),
    };
    let message =
        board.step(context, board.picture(context), [board.heading.clone(), prompt]).await;
    let (message, stuck) = add_rows(message, language, game, board.source, None);
    message.with_buttons_that_fit(&Vec::from_iter(board.buttons.iter().cloned().chain(stuck)))
}

/// Marks each piece that cannot move, and says why. The other pieces keep their buttons.
pub(crate) async fn stuck(context: &Context<'_>, board: &PickerBoard) -> Message {
    let (language, mut stuck) = (context.language, board.game.stuck_pieces());
    let key = |it: &StuckPiece| match it.reason {
        StuckReason::QueenNotPlaced => "stuck-no-queen",
        StuckReason::Covered => "stuck-covered",
        StuckReason::Resting => "stuck-resting",
        StuckReason::SplitsHive => "stuck-splits-hive",
        StuckReason::Gates(_) => "stuck-gates",
        StuckReason::NoDestination => "stuck-no-destination",
    };
    stuck.sort_by_key(key);
    let line = |alike: &[StuckPiece]| {
        let names: Vec<_> =
            alike.iter().map(|it| text::piece(language, it.piece, NameForm::Own)).collect();
        t!(language, key(&alike[0]), pieces = text::capitalized(&text::list(language, &names)))
    };
    let lead =
        t!(language, "stuck", count = stuck.len(), side = text::color(language, board.game.turn()));
    let lines: Vec<_> =
        [lead].into_iter().chain(stuck.chunk_by(|a, b| key(a) == key(b)).map(line)).collect();
    let message = board.step(context, Picture { stuck, ..board.picture(context) }, lines).await;
    let (message, _) = add_rows(message, language, &board.game, board.source, None);
    message.with_buttons_that_fit(&board.buttons)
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
    let mut message = board
        .step(context, board.picture(context), [asked].into_iter().chain(list).collect::<Vec<_>>())
        .await;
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
