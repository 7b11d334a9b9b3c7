//! `/hive-club puzzle`.

use crate::chat::Context;
use crate::chat::protocol::{
    Arrow, Button, Control, Invocation, Message, PickerSource, PuzzleStep, Reply, Share, Style,
    View,
};
use crate::chat::text::{self, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, solver_names};
use crate::chat::views::study::puzzle::question;
use crate::engine::puzzle::PuzzleId;
use crate::i18n::t;
use crate::play::{
    Attempt, Credit, GameId, GameRef, Line, LineId, NewLine, PuzzleState, Version, mover_of,
};
use crate::render::Mode;
use crate::rules::{Game, Move};
use crate::service::Result;
use crate::service::study::{PuzzleTurn, daily_puzzles, lines, puzzles};

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let Some(is_on) = options.boolean("daily")? else {
        return hand_out(context, options.parsed("difficulty")?).await;
    };
    daily_puzzles::set(context.caller(), is_on).await?;
    Ok(context.show(Message::new(t!(context.language, "puzzle-daily-set", on = text::flag(is_on)))))
}

pub async fn open_posted(context: &Context<'_>, id: PuzzleId) -> Result<Reply> {
    ask(context, puzzles::open(context.caller(), id).await?, String::new()).await
}

pub async fn hand_out(context: &Context<'_>, difficulty: Option<u8>) -> Result<Reply> {
    ask(context, puzzles::hand_out(context.caller(), difficulty).await?, String::new()).await
}

/// A win that was missed in a game. It leaves the streak alone.
pub async fn practise(
    context: &Context<'_>,
    game: Game,
    moves: u8,
    source: Option<GameId>,
) -> Result<Reply> {
    let new = NewLine::new(Attempt { moves, credit: Credit::None, puzzle: None }, game, source);
    ask(context, lines::add(context.caller(), new).await?, String::new()).await
}

pub fn board(context: &Context<'_>, line: Line<Attempt>) -> PickerBoard {
    let puzzle = PuzzleState::of(&line);
    let button = |id, step| context.button(id, &Control::Puzzle(line.id, line.version, step));
    let steps =
        [button("button-hint", PuzzleStep::Hint), button("button-solution", PuzzleStep::Solution)];
    PickerBoard {
        source: PickerSource::Puzzle(line.id, line.version),
        names: solver_names(context, mover_of(line.base)),
        kind: BoardKind::Puzzle(line.clone().into()),
        lead: String::new(),
        heading: question(context.language, &line.game, puzzle.moves_left),
        buttons: steps.into_iter().chain(share_button(context, &line)).collect(),
        game: line.game,
    }
}

pub async fn play(context: &Context<'_>, before: &Line<Attempt>, mv: Move) -> Result<Reply> {
    let turn = puzzles::try_move(context.caller(), before, mv).await?;
    let known = before.game.moves().len();
    if turn.line.game.ending().is_some() {
        return conclude(context, &turn, "puzzle-solved", known).await;
    }
    let lead = if turn.line.game.moves().len() == known {
        context.text("puzzle-wrong")
    } else {
        markdown::lines([
            context.text("puzzle-right"),
            moves::reports_since(context.language, &turn.line.game, known + 1),
        ])
    };
    ask(context, turn.line, lead).await
}

pub async fn press(
    context: &Context<'_>,
    id: LineId,
    seen: Version,
    step: PuzzleStep,
) -> Result<Reply> {
    let caller = context.caller();
    let line = lines::open(caller, id, seen).await?;
    match step {
        PuzzleStep::Hint => {
            let (line, winning) = puzzles::hint(caller, &line).await?;
            Ok(context.show(picker::hint(context, board(context, line), Some(winning)).await?))
        }
        PuzzleStep::Solution => {
            let turn = puzzles::give_up(caller, &line).await?;
            conclude(context, &turn, "puzzle-solution", line.game.moves().len()).await
        }
    }
}

async fn ask(context: &Context<'_>, line: Line<Attempt>, lead: String) -> Result<Reply> {
    Ok(context.show(picker::pieces(context, &board(context, line).after(lead)).await))
}

async fn conclude(
    context: &Context<'_>,
    turn: &PuzzleTurn,
    id: &str,
    first_ply: usize,
) -> Result<Reply> {
    let (language, PuzzleTurn { line, streak }) = (context.language, turn);
    let text = markdown::lines([
        context.text(id),
        moves::reports_since(context.language, &line.game, first_ply),
        text::streak(language, *streak),
    ]);
    let picture = Picture::new(language, &line.game, solver_names(context, mover_of(line.base)));
    let message =
        Picture { mode: Some(Mode::Puzzle), ..picture }.with_text(context.chat, text).await;

    let steps = Control::View(GameRef::Line(line.id), View::At(line.base, Arrow::First));
    let buttons = [
        context.button("button-next-puzzle", &Control::NewPuzzle(None)).styled(Style::Primary),
        context.button("button-same-difficulty", &Control::NewPuzzle(Some(line.kind.moves))),
        context.button("button-step-through", &steps),
    ];
    Ok(context.show(message.with_buttons(buttons.into_iter().chain(share_button(context, line)))))
}

/// It posts the question, however far its presser has got.
fn share_button(context: &Context<'_>, line: &Line<Attempt>) -> Option<Button> {
    context.share_button(Share::Puzzle(line.kind.puzzle?))
}
