//! Conditional moves, which are saved from an analysis.

use crate::chat::Context;
use crate::chat::protocol::{Control, Entry, GameAction, Menu, Message, Reply, Style};
use crate::chat::text::{markdown, moves};
use crate::chat::views::games::buttons;
use crate::chat::views::picker::{self, PickerBoard, PieceMove};
use crate::i18n::{Language, t};
use crate::play::{GameState, PlanId, Refusal, Version, plan_after_first};
use crate::rules::{Game, Move};
use crate::service::Result;
use crate::service::games::turns;

/// What is left of a message for notation.
const ROOM_FOR_LINES: usize = 1400;

/// With more lines than this, words would not fit.
const MOST_IN_WORDS: usize = 4;

pub async fn save(context: &Context<'_>, known: &GameState, tried: &Game) -> Result<Reply> {
    let line = known.continuation(tried).ok_or(Refusal::Stale(known.info.id))?;
    let mut replaced = 0;
    let save = |state: &mut GameState, me, _| {
        replaced = state.save_plan(me, known.info.version, line)?;
        Ok(None)
    };
    let state = turns::act(context.caller(), known.into(), save).await?.state;
    list(context, &state, t!(context.language, "plan-saved", replaced))
}

/// Previews a line's first move. Its Confirm plays only that, and `keep` saves the rest too.
pub async fn offer(
    context: &Context<'_>,
    state: &GameState,
    tried: &Game,
    keep: &Control,
) -> Result<Reply> {
    let stale = Refusal::Stale(state.info.id);
    let line = state.continuation(tried).ok_or(stale)?;
    let plan = plan_after_first(line).ok_or(stale)?;
    let first = PieceMove::of(line[0]).ok_or(stale)?;
    let board = PickerBoard::own_turn(context, state.clone())?;
    let mut preview = picker::preview(context, &board, first).await?;
    let (language, after) = (context.language, tried.rewound(state.game.moves().len() + 1));
    let pair = first_pair(language, &after, plan).unwrap_or_default();
    let rest = pair + &markdown::code(moves::notation(&after, plan));
    preview.text = markdown::lines([preview.text, context.text("plan-offer"), rest]);
    let keep = context.button("button-play-line", keep).styled(Style::Agree);
    Ok(context.show(preview.with_buttons([keep])))
}

pub async fn play_line(
    context: &Context<'_>,
    known: &GameState,
    seen: Version,
    tried: &Game,
) -> Result<Reply> {
    let line = known.continuation(tried).ok_or(Refusal::Stale(known.info.id))?;
    Ok(context.tell(turns::play_line(context.caller(), known.into(), seen, line).await?).await)
}

pub async fn remove(context: &Context<'_>, game: &GameState) -> Result<Reply> {
    let plan = PlanId(context.chosen()?);
    let remove = |state: &mut GameState, me, _| {
        state.remove_plan(me, plan);
        Ok(None)
    };
    let state = turns::act(context.caller(), game.into(), remove).await?.state;
    list(context, &state, context.text("plan-removed"))
}

pub fn list(context: &Context<'_>, state: &GameState, lead: String) -> Result<Reply> {
    let (info, language) = (&state.info, context.language);
    let me = info.color_of(context.me()).ok_or(Refusal::NotAPlayer)?;
    let count = state.plans.of(me).count();
    let (lines, entries): (Vec<_>, Vec<_>) = (1..)
        .zip(state.plans.of(me))
        .map(|(number, plan): (usize, _)| {
            let in_words = count <= MOST_IN_WORDS;
            let room = ROOM_FOR_LINES / if in_words { 3 * count } else { count };
            let line = markdown::cut(&moves::notation(&state.game, &plan.moves), room);
            let pair = first_pair(language, &state.game, &plan.moves).filter(|_| in_words);
            let entry = Entry::new(&t!(language, "plan-remove", number), plan.id).described(&line);
            (format!("{number}. {}{}", pair.unwrap_or_default(), markdown::code(line)), entry)
        })
        .unzip();
    let heading = t!(language, "plan-list", game = markdown::number(info.number), count);
    let control = Control::Game(info.id, info.version, GameAction::RemovePlan);
    let message = Message::new(markdown::lines([lead, heading].into_iter().chain(lines)))
        .with_menu(Menu::new(context.text("plan-remove-menu"), &control, entries));
    let new_line = buttons::game_button(language, "button-new-line", info, GameAction::Analyse);
    Ok(context.show(message.with_buttons([new_line])))
}

fn first_pair(language: Language, game: &Game, line: &[Move]) -> Option<String> {
    let mut game = game.clone();
    let mut order = |mv: &Move| {
        let order = moves::legal_order(language, &game, *mv);
        game.play(*mv).ok().map(|()| order)
    };
    let (theirs, mine) = (order(line.first()?)?, order(line.get(1)?)?);
    Some(t!(language, "plan-first-pair", theirs, mine) + " ")
}
