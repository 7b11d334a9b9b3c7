//! A puzzle's question, and the message that posts one.

use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, Message, Style};
use crate::chat::text::{self, markdown};
use crate::chat::views::games::board::Picture;
use crate::engine::puzzle::Puzzle;
use crate::i18n::{Language, t};
use crate::render::Mode;
use crate::rules::Game;

/// Asks the side to move for a win in so many moves.
pub(crate) fn question(language: Language, game: &Game, moves: u8) -> String {
    let (side, rules) = (text::color(language, game.turn()), game.variant().rules.to_string());
    t!(language, "puzzle-heading", side, moves, rules)
}

/// For everyone in a channel. Each of them solves it in private.
pub(crate) async fn posted(
    chat: &Chat,
    language: Language,
    puzzle: &Puzzle,
    lead: String,
) -> Message {
    let game = puzzle.game();
    let text = markdown::lines([
        lead,
        question(language, &game, puzzle.moves),
        language.text("puzzle-posted"),
    ]);
    let picture = Picture { mode: Some(Mode::Puzzle), ..Picture::unnamed(language, &game) };
    let solve = Button::new(language.text("button-solve"), &Control::Solve(puzzle.id));
    picture.with_text(chat, text).await.with_buttons([solve.styled(Style::Primary)])
}
