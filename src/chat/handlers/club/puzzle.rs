//! `/hive-club puzzle`.

use crate::chat::Context;
use crate::chat::protocol::custom_id::{Arrow, Control, PuzzleStep, Share, Source, View};
use crate::chat::protocol::{Button, Invocation, Message, Reply, Style};
use crate::chat::text::{self, NameForm, markdown, moves};
use crate::chat::views::board::Picture;
use crate::chat::views::picker::{self, BoardKind, PickerBoard};
use crate::chat::views::puzzle::question;
use crate::engine::puzzle::PuzzleId;
use crate::i18n::t;
use crate::play::{
    Attempt, Credit, Draft, DraftId, GameRef, Purpose, PuzzleState, Refusal, Version, mover_of,
    piece_of,
};
use crate::render::Mode;
use crate::rules::{ByColor, Game, Move};
use crate::service::{Result, Tried};

pub async fn command(context: &Context<'_>, options: &Invocation) -> Result<Reply> {
    let Some(is_on) = options.boolean("daily")? else {
        return hand_out(context, options.parsed("difficulty")?).await;
    };
    context.service.set_daily_puzzle(&context.actor, is_on).await?;
    Ok(context.show(Message::new(t!(context.language, "puzzle-daily-set", on = text::flag(is_on)))))
}

pub async fn open_posted(context: &Context<'_>, id: PuzzleId) -> Result<Reply> {
    ask(context, context.service.open_puzzle(&context.actor, id).await?, String::new()).await
}

pub async fn hand_out(context: &Context<'_>, difficulty: Option<u8>) -> Result<Reply> {
    ask(context, context.service.new_puzzle(&context.actor, difficulty).await?, String::new()).await
}

/// A win that was missed in a game. It leaves the streak alone.
pub async fn practise(context: &Context<'_>, game: Game, moves: u8) -> Result<Reply> {
    let purpose = Purpose::Puzzle(Attempt { moves, credit: Credit::None, puzzle: None });
    ask(context, context.service.open_draft(&context.actor, purpose, game).await?, String::new())
        .await
}

pub fn board(context: &Context<'_>, draft: Draft) -> Result<PickerBoard, Refusal> {
    let puzzle = PuzzleState::of(&draft, draft.purpose.attempt().ok_or(Refusal::UnknownButton)?);

    let button = |id, step| context.button(id, &Control::Puzzle(draft.id, draft.version, step));
    Ok(PickerBoard {
        source: Source::Draft(draft.id, draft.version),
        names: names(context, &draft),
        kind: BoardKind::Puzzle(draft.clone().into()),
        lead: String::new(),
        heading: question(context.language, &draft.game, puzzle.moves_left),
        buttons: [
            button("button-hint", PuzzleStep::Hint),
            button("button-solution", PuzzleStep::Solution),
        ]
        .into_iter()
        .chain(share_button(context, &draft))
        .collect(),
        game: draft.game,
    })
}

pub async fn play(context: &Context<'_>, before: &Draft, mv: Move) -> Result<Reply> {
    let tried = context.service.try_puzzle_move(&context.actor, before, mv).await?;
    let known = before.game.moves().len();
    if tried.draft.game.ending().is_some() {
        return conclude(context, &tried, "puzzle-solved", known).await;
    }
    let lead = if tried.draft.game.moves().len() == known {
        context.text("puzzle-wrong")
    } else {
        markdown::lines([
            context.text("puzzle-right"),
            moves::reports_since(context.language, &tried.draft.game, known + 1),
        ])
    };
    ask(context, tried.draft, lead).await
}

pub async fn press(
    context: &Context<'_>,
    id: DraftId,
    seen: Version,
    step: PuzzleStep,
) -> Result<Reply> {
    let (service, actor) = (context.service, &context.actor);
    let draft = service.draft(actor, id, seen).await?;
    match step {
        PuzzleStep::Hint => {
            let (draft, winning) = service.puzzle_hint(actor, &draft).await?;
            let piece = piece_of(winning).ok_or(Refusal::UnknownButton)?;
            let lead = t!(
                context.language,
                "puzzle-hint",
                piece = text::piece(context.language, piece, NameForm::Definite)
            );
            Ok(context.show(
                picker::destinations(context, &board(context, draft)?.after(lead), piece, 0)
                    .await?,
            ))
        }
        PuzzleStep::Solution => {
            let tried = service.give_up_puzzle(actor, &draft).await?;
            conclude(context, &tried, "puzzle-solution", draft.game.moves().len()).await
        }
    }
}

async fn ask(context: &Context<'_>, draft: Draft, lead: String) -> Result<Reply> {
    Ok(context.show(picker::pieces(context, &board(context, draft)?.after(lead)).await))
}

async fn conclude(
    context: &Context<'_>,
    tried: &Tried,
    id: &str,
    first_ply: usize,
) -> Result<Reply> {
    let (language, Tried { draft, streak }) = (context.language, tried);
    let text = markdown::lines([
        context.text(id),
        moves::reports_since(context.language, &draft.game, first_ply),
        text::streak(language, *streak),
    ]);
    let message = Picture {
        mode: Some(Mode::Puzzle),
        ..Picture::new(language, &draft.game, names(context, draft))
    }
    .with_text(context.chat, text)
    .await;
    let moves = draft.purpose.attempt().map(|attempt| attempt.moves);
    let steps = Control::View(GameRef::Draft(draft.id), View::At(draft.base, Arrow::First));
    let buttons = [
        context.button("button-next-puzzle", &Control::NewPuzzle(None)).styled(Style::Primary),
        context.button("button-same-difficulty", &Control::NewPuzzle(moves)),
        context.button("button-step-through", &steps),
    ];
    Ok(context.show(message.with_buttons(buttons.into_iter().chain(share_button(context, draft)))))
}

/// It posts the question, however far its presser has got.
fn share_button(context: &Context<'_>, draft: &Draft) -> Option<Button> {
    context.share_button(Share::Puzzle(draft.purpose.attempt()?.puzzle?))
}

fn names(context: &Context<'_>, draft: &Draft) -> ByColor<String> {
    ByColor::from_fn(|color| match color == mover_of(draft.base) {
        true => text::game::drawn_person(&context.actor.person),
        false => context.text("puzzle-defender"),
    })
}
