//! `/hive learn`.

use crate::chat::Context;
use crate::chat::protocol::custom_id::{Control, PickerSource, PickerStep};
use crate::chat::protocol::{Button, Entry, Menu, Message, Reply, Style};
use crate::chat::text::{self, NameForm, lesson, markdown, moves};
use crate::chat::views::games::board::Picture;
use crate::chat::views::picker::{self, BoardKind, PickerBoard};
use crate::i18n::t;
use crate::play::{Exercise, Lesson, Refusal, piece_of};
use crate::render::Mode;
use crate::rules::{ByColor, Color, Move};
use crate::service::Result;

/// Opens the lesson that was chosen, or else lists them.
pub async fn choose(context: &Context<'_>) -> Result<Reply> {
    if let Ok(lesson) = context.chosen() {
        return Ok(context.show(picker::pieces(context, &board(context, lesson, 0)?).await));
    }
    let start = opener(context, "button-start-lessons", Lesson::Placing, 0);
    Ok(context
        .show(Message::new(context.text("lessons")).with_buttons([start]).with_menu(menu(context))))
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
        names: names(context),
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
    let piece = exercise.answers().find_map(piece_of).ok_or(Refusal::UnknownButton)?;
    let lead = t!(
        context.language,
        "puzzle-hint",
        piece = text::piece(context.language, piece, NameForm::Definite)
    );
    Ok(context.show(picker::destinations(context, &board.after(lead), piece, 0).await?))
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
    let has_learnt = is_done && (lesson == Lesson::LAST_BASIC || lesson.next().is_none());
    let text = markdown::lines([
        heading(context, exercise),
        context.text(if after.ending().is_some() { "lesson-won" } else { "puzzle-right" }),
        moves::reports_since(language, &after, exercise.game.moves().len()),
        if is_done {
            context.text(&format!("lesson-{}-done", lesson.name()))
        } else {
            String::new()
        },
    ]);
    let onward = match lesson.next() {
        _ if !is_done => Some(opener(context, "button-continue", lesson, next)),
        next => next.map(|next| opener(context, "button-next-lesson", next, 0)),
    };
    let play = has_learnt.then(|| {
        context.button("button-play-computer", &Control::PlayComputer).styled(Style::Agree)
    });
    let picture =
        Picture { mode: Some(Mode::Lesson), ..Picture::new(language, &after, names(context)) };
    let buttons =
        play.into_iter().chain(onward).chain([context.button("button-lessons", &Control::Lessons)]);
    Ok(context.show(picture.with_text(context.chat, text).await.with_buttons(buttons)))
}

fn heading(context: &Context<'_>, &Exercise { lesson, index, .. }: &Exercise) -> String {
    let title = lesson::title(context.language, lesson);
    t!(
        context.language,
        "lesson-heading",
        title = title,
        step = index + 1,
        steps = lesson.count_exercises()
    )
}

fn opener(context: &Context<'_>, id: &str, lesson: Lesson, index: usize) -> Button {
    context
        .button(id, &Control::Pick(PickerSource::Lesson(lesson, index), PickerStep::Pieces))
        .styled(Style::Primary)
}

fn menu(context: &Context<'_>) -> Menu {
    let entries = Lesson::ALL
        .iter()
        .map(|&each| Entry::new(&lesson::title(context.language, each), each.name()));
    Menu::new(context.text("button-lessons"), &Control::Lessons, entries)
}

fn names(context: &Context<'_>) -> ByColor<String> {
    ByColor::from_fn(|color| match color {
        Color::White => text::game::drawn_person(&context.actor.person),
        Color::Black => context.text("puzzle-defender"),
    })
}
