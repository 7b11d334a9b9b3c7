//! `/hive learn`.

use crate::chat::Context;
use crate::chat::protocol::{
    Button, Control, Entry, Menu, Message, PickerSource, PickerStep, Reply, Style,
};
use crate::chat::text::{lesson, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::chat::views::picker::{self, BoardKind, PickerBoard, solver_names};
use crate::i18n::t;
use crate::play::{Exercise, Lesson, Refusal};
use crate::render::Mode;
use crate::rules::{Color, Move};
use crate::service::Result;

/// Opens the lesson that was chosen, or else lists them.
pub async fn choose(context: &Context<'_>) -> Result<Reply> {
    if let Ok(lesson) = context.chosen() {
        return Ok(context.show(picker::pieces(context, &board(context, lesson, 0)?).await));
    }
    let courses = [opener(context, "button-start-lessons", Lesson::Placing, 0), tactics(context)];
    let text = markdown::lines([context.text("lessons"), context.text("lessons-tactics")]);
    Ok(context.show(Message::new(text).with_buttons(courses).with_menu(menu(context))))
}

pub fn board(context: &Context<'_>, lesson: Lesson, index: usize) -> Result<PickerBoard, Refusal> {
    let (exercise, source) = (
        lesson.exercise(index).ok_or(Refusal::UnknownButton)?,
        PickerSource::Lesson(lesson, index),
    );
    let rule = (index == 0).then(|| context.text(&format!("lesson-{}-rule", lesson.name())));
    let lines = [heading(context, &exercise)].into_iter().chain(rule);
    Ok(PickerBoard {
        source,
        game: exercise.game.clone(),
        names: solver_names(context, Color::White),
        heading: markdown::lines(lines.chain([lesson::task(context.language, &exercise)])),
        kind: BoardKind::Lesson(exercise.into()),
        lead: String::new(),
        buttons: vec![
            context.button("button-hint", &Control::Pick(source, PickerStep::Hint)),
            context.button("button-lessons", &Control::Lessons),
        ],
    })
}

pub async fn hint(context: &Context<'_>, board: PickerBoard) -> Result<Reply> {
    let BoardKind::Lesson(exercise) = &board.kind else {
        return Err(Refusal::UnknownButton.into());
    };
    let answer = exercise.answers().next();
    Ok(context.show(picker::hint(context, board, answer).await?))
}

/// A wrong move is answered with why, and leaves the position as it was.
pub async fn play(context: &Context<'_>, exercise: &Exercise, mv: Move) -> Result<Reply> {
    let (language, mut after) = (context.language, exercise.game.clone());
    after.play(mv).map_err(Refusal::Illegal)?;
    if let Err(miss) = exercise.judge(mv) {
        let again = board(context, exercise.lesson, exercise.index)?
            .after(lesson::miss(language, miss, &after));
        return Ok(context.show(picker::pieces(context, &again).await));
    }
    let (lesson, next) = (exercise.lesson, exercise.index + 1);
    let is_done = next == lesson.count_exercises();
    let summary = is_done.then(|| context.text(&format!("lesson-{}-done", lesson.name())));
    let text = markdown::lines([
        heading(context, exercise),
        context.text(if after.ending().is_some() { "lesson-won" } else { "puzzle-right" }),
        moves::reports_since(language, &after, exercise.game.moves().len()),
        summary.unwrap_or_default(),
    ]);
    let onward = match lesson.next() {
        _ if !is_done => Some(opener(context, "button-continue", lesson, next)),
        next => next.map(|next| opener(context, "button-next-lesson", next, 0)),
    };
    let play = (is_done && lesson.ends_part()).then(|| {
        context.button("button-play-computer", &Control::PlayComputer).styled(Style::Agree)
    });
    let picture = Picture {
        mode: Some(Mode::Lesson),
        ..Picture::new(language, &after, solver_names(context, Color::White))
    };
    let skip = (is_done && lesson == Lesson::LAST_BASIC).then(|| tactics(context));
    let buttons = [play, onward, skip, Some(context.button("button-lessons", &Control::Lessons))];
    let message = picture.with_text(context.chat, text).await;
    Ok(context.show(message.with_buttons(buttons.into_iter().flatten())))
}

fn heading(context: &Context<'_>, &Exercise { lesson, index, .. }: &Exercise) -> String {
    let (title, steps) = (lesson::title(context.language, lesson), lesson.count_exercises());
    t!(context.language, "lesson-heading", title, step = index + 1, steps)
}

fn opener(context: &Context<'_>, id: &str, lesson: Lesson, index: usize) -> Button {
    context
        .button(id, &Control::Pick(PickerSource::Lesson(lesson, index), PickerStep::Pieces))
        .styled(Style::Primary)
}

fn tactics(context: &Context<'_>) -> Button {
    opener(context, "button-tactics", Lesson::FIRST_TACTIC, 0)
}

fn menu(context: &Context<'_>) -> Menu {
    let entries = Lesson::ALL
        .iter()
        .map(|&each| Entry::new(&lesson::title(context.language, each), each.name()));
    Menu::new(context.text("button-lessons"), &Control::Lessons, entries)
}
