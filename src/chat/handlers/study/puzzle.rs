//! `/hive-club puzzle`.

use crate::chat::Context;
use crate::chat::protocol::{
    Arrow, Button, Control, Invocation, Message, PickerSource, PickerStep, PuzzleStep, Reply,
    Share, Style, View,
};
use crate::chat::text::{self, Mover, game, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, solver_names};
use crate::chat::views::study::puzzle::question;
use crate::engine::puzzle::PuzzleId;
use crate::i18n::t;
use crate::play::{
    Attempt, Credit, GameId, GameRef, Line, LineId, NewLine, PuzzleBugs, PuzzleState, Version,
    mover_of,
};
use crate::render::Mode;
use crate::rules::{Game, Move};
use crate::service::Result;
use crate::service::study::{PuzzleTurn, daily_puzzles, lines, missed_wins, puzzles};

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let Some(is_on) = options.boolean("daily")? else {
        let bugs = options.expansions()?.map_or(PuzzleBugs::Known, PuzzleBugs::Asked);
        return hand_out(context, options.parsed("difficulty")?, bugs).await;
    };
    daily_puzzles::set(context.caller(), is_on).await?;
    Ok(context.show(Message::new(t!(context.language, "puzzle-daily-set", on = text::flag(is_on)))))
}

pub async fn open_posted(context: &Context<'_>, id: PuzzleId) -> Result<Reply> {
    let line = puzzles::open(context.caller(), id, context.pressed_in_public()).await?;
    ask(context, line, String::new()).await
}

/// Someone who asks for nothing in particular first gets the wins that they missed.
pub async fn hand_out(
    context: &Context<'_>,
    difficulty: Option<u8>,
    bugs: PuzzleBugs,
) -> Result<Reply> {
    if (difficulty, bugs) == (None, PuzzleBugs::Known)
        && let Some((line, info)) = missed_wins::hand_out(context.caller()).await?
    {
        let game = markdown::escape(&game::title(context.language, &info));
        let lead = t!(context.language, "puzzle-own-game", game, number = line.base + 1);
        return ask(context, line, lead).await;
    }
    ask(context, puzzles::hand_out(context.caller(), difficulty, bugs).await?, String::new()).await
}

/// A win that was missed in a game. It leaves the streak alone.
pub async fn practise(
    context: &Context<'_>,
    game: Game,
    moves: u8,
    source: Option<GameId>,
) -> Result<Reply> {
    let new = NewLine::new(Attempt::new(moves, Credit::None), game, source);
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
    if let Some(refuted) = &turn.refuted {
        return Ok(refute(context, &turn.line, refuted).await);
    }
    if turn.line.game.ending().is_some() {
        return conclude(context, &turn, "puzzle-solved", known).await;
    }
    let defence = moves::reports_since(context.language, &turn.line.game, known + 1);
    ask(context, turn.line, markdown::lines([context.text("puzzle-right"), defence])).await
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

/// Shows what a wrong move leads to. The puzzle itself is as it was.
async fn refute(context: &Context<'_>, line: &Line<Attempt>, refuted: &Game) -> Reply {
    let (language, known) = (context.language, line.game.moves().len());
    let has_defence = refuted.moves().len() > known + 1;
    let text = markdown::lines([
        context.text(if has_defence { "puzzle-refuted" } else { "puzzle-wrong" }),
        moves::reports_since(language, refuted, known),
        refuted.ending().map(|it| game::ending(language, it, Mover::Side)).unwrap_or_default(),
    ]);
    let again = Control::Pick(PickerSource::Puzzle(line.id, line.version), PickerStep::Pieces);
    let again = context.button("button-try-again", &again).styled(Style::Primary);
    context.show(picture(context, line, refuted, text).await.with_buttons([again]))
}

async fn picture(
    context: &Context<'_>,
    line: &Line<Attempt>,
    game: &Game,
    text: String,
) -> Message {
    let picture = Picture::new(context.language, game, solver_names(context, mover_of(line.base)));
    Picture { mode: Some(Mode::Puzzle), ..picture }.with_text(context.chat, text).await
}

async fn conclude(
    context: &Context<'_>,
    PuzzleTurn { line, streak, .. }: &PuzzleTurn,
    id: &str,
    first_ply: usize,
) -> Result<Reply> {
    // A puzzle that does not count can be someone's first.
    let record = (streak.solved > 0).then(|| text::streak(context.language, *streak));
    let moves = moves::reports_since(context.language, &line.game, first_ply);
    let text = markdown::lines([context.text(id), moves].into_iter().chain(record));
    let message = picture(context, line, &line.game, text).await;

    let next = |moves| match line.kind.bugs {
        PuzzleBugs::Known => Control::NewPuzzle(moves),
        PuzzleBugs::Asked(bugs) => Control::PuzzleWith(moves, bugs),
    };
    let steps = Control::View(GameRef::Line(line.id), View::At(line.base, Arrow::First));
    let buttons = [
        context.button("button-next-puzzle", &next(None)).styled(Style::Primary),
        context.button("button-same-difficulty", &next(Some(line.kind.moves))),
        context.button("button-step-through", &steps),
    ];
    Ok(context.show(message.with_buttons(buttons.into_iter().chain(share_button(context, line)))))
}

/// It posts the question, however far its presser has got.
fn share_button(context: &Context<'_>, line: &Line<Attempt>) -> Option<Button> {
    context.share_button(Share::Puzzle(line.kind.puzzle?))
}
