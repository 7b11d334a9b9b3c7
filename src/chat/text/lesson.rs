//! What a lesson asks for, and why a move is not its answer.

use super::{NameForm, bug, bug_key, moves, piece};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::{Exercise, Goal, Lesson, Miss};
use crate::rules::{Bug, Game};

/// "3. The queen"
pub(crate) fn title(language: Language, lesson: Lesson) -> String {
    format!("{}. {}", lesson.number(), language.text(&format!("lesson-{}", lesson.name())))
}

pub(crate) fn task(language: Language, exercise: &Exercise) -> String {
    let goal = match exercise.goal {
        Goal::Place => language.text("task-place"),
        Goal::Approach => language.text("task-approach"),
        Goal::Win => language.text("task-win"),
        Goal::Cover => language.text("task-cover"),
        Goal::Pin(it) => t!(language, "task-pin", piece = piece(language, it, NameForm::Definite)),
        Goal::Escape => language.text("task-escape"),
        Goal::Defend => language.text("task-defend"),
    };
    let with = exercise.bug.map(|it| with_bug(language, "task-with", it));
    format!("🎯 **{goal}** {}", with.unwrap_or_default()).trim_end().to_owned()
}

/// `after` is the game with the wrong move played.
pub(crate) fn miss(language: Language, miss: Miss, after: &Game) -> String {
    let why = match miss {
        Miss::OtherBug(it) => with_bug(language, "miss-other-bug", it),
        Miss::NotPlaced => language.text("miss-not-placed"),
        Miss::NoNewSide => language.text("miss-no-new-side"),
        Miss::SidesFree(count) => t!(language, "miss-sides-free", count),
        Miss::NotCovered => language.text("miss-not-covered"),
        Miss::NotPinned(it) => {
            t!(language, "miss-not-pinned", piece = piece(language, it, NameForm::Definite))
        }
        Miss::StillCrowded => language.text("miss-still-crowded"),
        Miss::OwnQueenSurrounded => language.text("miss-own-queen"),
        Miss::Loses(reply) => t!(
            language,
            "miss-loses",
            order = moves::order(language, after, WrittenMove::of(after, reply))
        ),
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
