//! What a lesson asks for, and why a move is not its answer.

use super::{NameForm, bug, bug_key, moves, piece};
use crate::i18n::{Language, t};
use crate::play::{Exercise, Goal, Lesson, Miss};
use crate::rules::{Bug, Game};

/// "3. The queen"
pub(crate) fn title(language: Language, lesson: Lesson) -> String {
    format!("{}. {}", lesson.number(), name(language, lesson))
}

pub(crate) fn name(language: Language, lesson: Lesson) -> String {
    language.text(&format!("lesson-{}", lesson.name()))
}

pub(crate) fn task(language: Language, exercise: &Exercise) -> String {
    let named = |it| piece(language, it, NameForm::Definite);
    let goal = match exercise.goal {
        Goal::Place => language.text("task-place"),
        Goal::Develop => language.text("task-develop"),
        Goal::Approach => language.text("task-approach"),
        Goal::Win => language.text("task-win"),
        Goal::WinInTwo => language.text("task-win-in-two"),
        Goal::Threaten => language.text("task-threaten"),
        Goal::Cover(it) => t!(language, "task-cover", piece = named(it)),
        Goal::Pin(it) => t!(language, "task-pin", piece = named(it)),
        Goal::Free(it) => t!(language, "task-free", piece = named(it)),
        Goal::Escape => language.text("task-escape"),
        Goal::Fill => language.text("task-fill"),
        Goal::Defend => language.text("task-defend"),
        Goal::Race => language.text("task-race"),
    };
    let with = exercise.bug.map(|it| with_bug(language, "task-with", it));
    format!("🎯 **{goal}** {}", with.unwrap_or_default()).trim_end().to_owned()
}

/// `after` is the game with the wrong move played.
pub(crate) fn miss(language: Language, miss: Miss, after: &Game) -> String {
    let named = |it| piece(language, it, NameForm::Definite);
    let order = |reply| moves::legal_order(language, after, reply);
    let why = match miss {
        Miss::OtherBug(it) => with_bug(language, "miss-other-bug", it),
        Miss::NotPlaced => language.text("miss-not-placed"),
        Miss::PinsOwn(it) => t!(language, "miss-pins-own", piece = named(it)),
        Miss::NoNewSide => language.text("miss-no-new-side"),
        Miss::SidesFree(count) => t!(language, "miss-sides-free", count),
        Miss::Defended(reply) => t!(language, "miss-defended", order = order(reply)),
        Miss::NoThreat => language.text("miss-no-threat"),
        Miss::NotCovered(it) => t!(language, "miss-not-covered", piece = named(it)),
        Miss::NotPinned(it) => t!(language, "miss-not-pinned", piece = named(it)),
        Miss::NotFreed(it) => t!(language, "miss-not-freed", piece = named(it)),
        Miss::StillCrowded => language.text("miss-still-crowded"),
        Miss::NotFilled => language.text("miss-not-filled"),
        Miss::CannotLeave(reply) => t!(language, "miss-cannot-leave", order = order(reply)),
        Miss::OwnQueenSurrounded => language.text("miss-own-queen"),
        Miss::Loses(reply) => t!(language, "miss-loses", order = order(reply)),
        Miss::LosesInTwo(reply) => t!(language, "miss-loses-in-two", order = order(reply)),
    };
    t!(language, "miss", why)
}

fn with_bug(language: Language, id: &str, it: Bug) -> String {
    t!(
        language,
        id,
        bug = bug(language, it),
        gender = t!(language, "bug-gender", bug = bug_key(it))
    )
}
