//! A puzzle's question, and the message that posts one.

use crate::chat::Chat;
use crate::chat::protocol::{Button, Control, Message, Style};
use crate::chat::text::{self, markdown};
use crate::chat::views::games::board::Picture;
use crate::engine::puzzle::Puzzle;
use crate::i18n::{Language, t};
use crate::play::{DisplaySettings, Person};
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

/// A day's puzzle, which so many have solved. It names the first of them, and mentions nobody.
pub(crate) async fn daily(
    chat: &Chat,
    display: &DisplaySettings,
    puzzle: &Puzzle,
    first_solvers: &[Person],
    count: usize,
) -> Message {
    let language = display.language.as_deref().map(Language::closest_to).unwrap_or_default();
    let message = posted(chat, language, puzzle, language.text("puzzle-daily")).await;
    let names = first_solvers.iter().map(|person| markdown::name(person.shown_name()));
    let others = count.saturating_sub(first_solvers.len());
    let others = (others > 0).then(|| t!(language, "puzzle-other-solvers", count = others));
    let players = text::list(language, &Vec::from_iter(names.chain(others)));
    let solvers = (count > 0).then(|| t!(language, "puzzle-solvers", players));
    Message { text: markdown::lines([message.text.clone()].into_iter().chain(solvers)), ..message }
}
