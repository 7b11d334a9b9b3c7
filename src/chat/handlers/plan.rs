//! Plan: a private board to try moves on, and the conditional moves saved from it.

use crate::chat::Context;
use crate::chat::protocol::custom_id::{Control, GameAction, PlanStep, Source};
use crate::chat::protocol::{Entry, Menu, Message, Reply, Style};
use crate::chat::text::{self, game, markdown, moves};
use crate::chat::views::board;
use crate::chat::views::picker::{self, BoardKind, PickerBoard};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Draft, DraftId, GameState, PlanId, Purpose, Refusal, Version};
use crate::rules::{Game, Move};
use crate::service::Result;

/// What is left of a message for notation.
const ROOM_FOR_LINES: usize = 1400;
/// Of the line being tried.
const MOVES_SHOWN: usize = 6;
/// With more lines than this, words would not fit.
const MOST_IN_WORDS: usize = 4;

pub(super) async fn open(context: &Context<'_>, state: GameState) -> Result<Reply> {
    state.info.check_running()?;
    let purpose = Purpose::Plan { game: state.info.id, version: state.info.version };
    let draft = context.service.open_draft(&context.actor, purpose, state.game.clone()).await?;
    Ok(context.show(picker::pieces(context, &lay_out(context, &state, draft)).await))
}

pub(super) async fn board(context: &Context<'_>, draft: Draft) -> Result<PickerBoard> {
    Ok(lay_out(context, &planned_game(context, &draft).await?, draft))
}

pub(super) async fn play(context: &Context<'_>, draft: &Draft, mv: Move) -> Result<Reply> {
    change(context, draft, |draft| draft.play(mv)).await
}

pub(super) async fn press(
    context: &Context<'_>,
    id: DraftId,
    seen: Version,
    step: PlanStep,
) -> Result<Reply> {
    let draft = context.service.draft(&context.actor, id, seen).await?;
    let rewind = match step {
        PlanStep::Undo => Draft::undo,
        PlanStep::Restart => Draft::restart,
        PlanStep::Save => return save(context, &draft).await,
    };
    let rewind = |draft: &mut Draft| {
        rewind(draft);
        Ok(())
    };
    change(context, &draft, rewind).await
}

async fn change(
    context: &Context<'_>,
    draft: &Draft,
    change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
) -> Result<Reply> {
    let state = planned_game(context, draft).await?;
    let draft =
        context.service.change_draft(&context.actor, draft.id, draft.version, change).await?;
    Ok(context.show(picker::pieces(context, &lay_out(context, &state, draft)).await))
}

/// The game, if it still stands where the plan began.
async fn planned_game(context: &Context<'_>, draft: &Draft) -> Result<GameState> {
    let (game, version) = draft.purpose.plan().ok_or(Refusal::UnknownButton)?;
    let state = context.service.game(&context.actor, game).await?;
    state.info.check_version(version)?;
    Ok(state)
}

fn lay_out(context: &Context<'_>, state: &GameState, draft: Draft) -> PickerBoard {
    let (info, language, line) = (&state.info, context.language, draft.line());
    let me = info.color_of(context.me());
    let can_save = me == Some(!info.turn);
    let button = |id, step| context.button(id, &Control::Plan(draft.id, draft.version, step));
    let mut buttons = vec![
        button("button-undo", PlanStep::Undo).enabled_if(!line.is_empty()),
        button("button-restart", PlanStep::Restart).enabled_if(!line.is_empty()),
    ];
    if can_save {
        buttons.push(
            button("button-save-line", PlanStep::Save)
                .styled(Style::Agree)
                .enabled_if(line.len() >= 2),
        );
    }
    if me.is_some_and(|me| state.plans.of(me).next().is_some()) {
        buttons.push(board::game_button(language, "button-plans", info, GameAction::Plans));
    }
    let side = text::color(language, draft.game.turn());
    let heading = markdown::lines([
        t!(language, "plan-heading", game = markdown::number(info.number)),
        if can_save { context.text("plan-can-save") } else { String::new() },
        moves::reports_since(
            language,
            &draft.game,
            draft.base.max(draft.game.moves().len().saturating_sub(MOVES_SHOWN)),
        ),
        if draft.game.ending().is_some() {
            String::new()
        } else {
            t!(language, "plan-turn", side = side)
        },
    ]);
    let (source, names) =
        (Source::Draft(draft.id, draft.version), game::drawn_names(language, info));
    PickerBoard {
        source,
        game: draft.game.clone(),
        names,
        kind: BoardKind::Plan(draft.into()),
        heading,
        lead: String::new(),
        buttons,
    }
}

async fn save(context: &Context<'_>, draft: &Draft) -> Result<Reply> {
    let (game, seen) = draft.purpose.plan().ok_or(Refusal::UnknownButton)?;
    let save = |state: &mut GameState, me| state.save_plan(me, seen, draft.line());
    let known = context.service.game(&context.actor, game).await?;
    let (state, replaced) =
        context.service.act_silently(&context.actor, (&known).into(), save).await?;
    list(context, &state, t!(context.language, "plan-saved", replaced = replaced))
}

pub(super) async fn remove(context: &Context<'_>, game: &GameState) -> Result<Reply> {
    let plan = PlanId(context.chosen()?);
    let remove = |state: &mut GameState, me| {
        state.remove_plan(me, plan);
        Ok(())
    };
    let (state, ()) = context.service.act_silently(&context.actor, game.into(), remove).await?;
    list(context, &state, context.text("plan-removed"))
}

pub(super) fn list(context: &Context<'_>, state: &GameState, lead: String) -> Result<Reply> {
    let (info, language) = (&state.info, context.language);
    let me = info.color_of(context.me()).ok_or(Refusal::NotAPlayer)?;
    let count = state.plans.of(me).count();
    let (lines, entries): (Vec<_>, Vec<_>) = (1..)
        .zip(state.plans.of(me))
        .map(|(number, plan): (usize, _)| {
            let in_words = count <= MOST_IN_WORDS;
            let room = ROOM_FOR_LINES / if in_words { 3 * count } else { count };
            let line = notation(&state.game, &plan.moves, room);
            let pair = first_pair(language, &state.game, &plan.moves).filter(|_| in_words);
            let entry =
                Entry::new(&t!(language, "plan-remove", number = number), plan.id).described(&line);
            (format!("{number}. {}{}", pair.unwrap_or_default(), markdown::code(line)), entry)
        })
        .unzip();
    let heading = t!(language, "plan-list", game = markdown::number(info.number), count = count);
    let control = Control::Game(info.id, info.version, GameAction::RemovePlan);
    let message = Message::new(markdown::lines([lead, heading].into_iter().chain(lines)))
        .with_menu(Menu::new(context.text("plan-remove-menu"), &control, entries));
    Ok(context.show(message.with_buttons([board::game_button(
        language,
        "button-new-line",
        info,
        GameAction::Plan,
    )])))
}

fn first_pair(language: Language, game: &Game, line: &[Move]) -> Option<String> {
    let mut game = game.clone();
    let mut order = |mv: &Move| {
        let order = moves::order(language, &game, WrittenMove::of(&game, *mv));
        game.play(*mv).ok().map(|()| order)
    };
    let (theirs, mine) = (order(line.first()?)?, order(line.get(1)?)?);
    Some(t!(language, "plan-first-pair", theirs = theirs, mine = mine) + " ")
}

/// Moves that are legal one after the other from `game`.
fn notation(game: &Game, line: &[Move], room: usize) -> String {
    let mut game = game.clone();
    let written = line.iter().map_while(|&mv| {
        let written = WrittenMove::of(&game, mv).to_string();
        game.play(mv).ok().map(|()| written)
    });
    markdown::cut(&written.collect::<Vec<_>>().join(" → "), room)
}
