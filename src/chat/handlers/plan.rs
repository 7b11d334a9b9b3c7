//! Plan: a private board to try moves on, and the conditional moves saved from it.

use crate::chat::control::{Control, PlanStep, Source, Verb};
use crate::chat::picker::{self, Table};
use crate::chat::words::{self, game, moves};
use crate::chat::{Entry, Menu, Message, Reply, Result, Style, Visit, board, markup};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Draft, DraftId, Duel, GameId, PlanId, Purpose, Refusal, Version};
use crate::rules::{Game, Move};

/// What is left of a message for notation.
const ROOM_FOR_LINES: usize = 1400;
/// Of the line being tried.
const MOVES_SHOWN: usize = 6;
/// With more lines than this, words would not fit.
const MOST_IN_WORDS: usize = 4;

pub(super) async fn open(visit: &Visit<'_>, duel: Duel) -> Result<Reply> {
    duel.info.check_running()?;
    let purpose = Purpose::Plan { game: duel.info.id, version: duel.info.version };
    let draft = visit.service.open_draft(&visit.actor, purpose, duel.game.clone()).await?;
    Ok(visit.show(picker::pieces(visit, &lay_out(visit, &duel, draft)).await))
}

pub(super) async fn table(visit: &Visit<'_>, draft: Draft) -> Result<Table> {
    Ok(lay_out(visit, &planned_game(visit, &draft).await?, draft))
}

pub(super) async fn play(visit: &Visit<'_>, draft: &Draft, mv: Move) -> Result<Reply> {
    change(visit, draft, |draft| draft.play(mv)).await
}

pub(super) async fn press(
    visit: &Visit<'_>,
    id: DraftId,
    seen: Version,
    step: PlanStep,
) -> Result<Reply> {
    let draft = visit.service.draft(&visit.actor, id, seen).await?;
    let rewind = match step {
        PlanStep::Undo => Draft::undo,
        PlanStep::Restart => Draft::restart,
        PlanStep::Save => return save(visit, &draft).await,
    };
    let rewind = |draft: &mut Draft| {
        rewind(draft);
        Ok(())
    };
    change(visit, &draft, rewind).await
}

async fn change(
    visit: &Visit<'_>,
    draft: &Draft,
    change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
) -> Result<Reply> {
    let duel = planned_game(visit, draft).await?;
    let draft = visit.service.change_draft(&visit.actor, draft.id, draft.version, change).await?;
    Ok(visit.show(picker::pieces(visit, &lay_out(visit, &duel, draft)).await))
}

/// The game, if it still stands where the plan began.
async fn planned_game(visit: &Visit<'_>, draft: &Draft) -> Result<Duel> {
    let (game, version) = draft.purpose.plan().ok_or(Refusal::UnknownButton)?;
    let duel = visit.service.duel(&visit.actor, game).await?;
    duel.info.check_version(version)?;
    Ok(duel)
}

fn lay_out(visit: &Visit<'_>, duel: &Duel, draft: Draft) -> Table {
    let (info, language, line) = (&duel.info, visit.language, draft.line());
    let me = info.color_of(visit.me());
    let can_save = me == Some(!info.turn);
    let button = |id, step| visit.button(id, &Control::Plan(draft.id, draft.version, step));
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
    if me.is_some_and(|me| duel.plans.of(me).next().is_some()) {
        buttons.push(board::game_button(language, "button-plans", info, Verb::Plans));
    }
    let side = words::color(language, draft.game.turn());
    let heading = markup::lines([
        t!(language, "plan-heading", game = markup::number(info.number)),
        if can_save { visit.text("plan-can-save") } else { String::new() },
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
    Table { source, game: draft.game, names, live: None, heading, buttons }
}

async fn save(visit: &Visit<'_>, draft: &Draft) -> Result<Reply> {
    let (game, seen) = draft.purpose.plan().ok_or(Refusal::UnknownButton)?;
    let save = |duel: &mut Duel, me| duel.save_plan(me, seen, draft.line());
    let (duel, replaced) = visit.service.act_in_secret(&visit.actor, game, save).await?;
    list(visit, &duel, t!(visit.language, "plan-saved", replaced = replaced))
}

pub(super) async fn remove(visit: &Visit<'_>, game: GameId) -> Result<Reply> {
    let plan = PlanId(visit.chosen()?);
    let remove = |duel: &mut Duel, me| {
        duel.remove_plan(me, plan);
        Ok(())
    };
    let (duel, ()) = visit.service.act_in_secret(&visit.actor, game, remove).await?;
    list(visit, &duel, visit.text("plan-removed"))
}

pub(super) fn list(visit: &Visit<'_>, duel: &Duel, lead: String) -> Result<Reply> {
    let (info, language) = (&duel.info, visit.language);
    let me = info.color_of(visit.me()).ok_or(Refusal::NotAPlayer)?;
    let count = duel.plans.of(me).count();
    let (lines, entries): (Vec<_>, Vec<_>) = (1..)
        .zip(duel.plans.of(me))
        .map(|(number, plan): (usize, _)| {
            let in_words = count <= MOST_IN_WORDS;
            let room = ROOM_FOR_LINES / if in_words { 3 * count } else { count };
            let line = notation(&duel.game, &plan.moves, room);
            let pair = first_pair(language, &duel.game, &plan.moves).filter(|_| in_words);
            let entry =
                Entry::new(&t!(language, "plan-remove", number = number), plan.id).described(&line);
            (format!("{number}. {}{}", pair.unwrap_or_default(), markup::code(line)), entry)
        })
        .unzip();
    let heading = t!(language, "plan-list", game = markup::number(info.number), count = count);
    let control = Control::Game(info.id, info.version, Verb::RemovePlan);
    let message = Message::new(markup::lines([lead, heading].into_iter().chain(lines)))
        .with_menu(Menu::new(visit.text("plan-remove-menu"), &control, entries));
    Ok(visit.show(message.with_buttons([board::game_button(
        language,
        "button-new-line",
        info,
        Verb::Plan,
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
    markup::cut(&written.collect::<Vec<_>>().join(" → "), room)
}
