//! What was wrong with a move.

use super::{NameForm, color, color_key, markdown, piece};
use crate::engine::review::{Reason, Restraint, RestraintChange, Review, Slip};
use crate::i18n::{Language, t};
use crate::notation::WrittenMove;
use crate::play::mover_of;
use crate::rules::{Color, Game};

/// The review's turning point with this index: what it cost, and why.
pub(crate) fn point(language: Language, game: &Game, review: &Review, index: usize) -> String {
    let (point, line) = (review.turning_points[index], &review.lines[index]);
    let mover = mover_of(point.ply);
    let played = WrittenMove::of(&game.rewound(point.ply), game.moves()[point.ply]);
    let chance = |ply: usize| {
        let white = review.chances.get(ply).map_or(50, |&chance| chance.min(100));
        if mover == Color::White { white } else { 100 - white }
    };
    let what = match point.kind {
        Slip::MissedWin { moves } => t!(language, "review-missed-win", moves),
        Slip::AllowedWin { moves } => t!(language, "review-allowed-win", moves),
        Slip::LostGround => t!(
            language,
            "review-lost-ground",
            before = chance(point.ply),
            after = chance(point.ply + 1)
        ),
    };
    let cost = t!(
        language,
        "review-point",
        number = point.ply + 1,
        side = color(language, mover),
        notation = markdown::code(played),
        what
    );
    match Reason::find(game, point.ply, line)
        .filter(|_| !matches!(point.kind, Slip::MissedWin { .. }))
    {
        Some(found) => format!("{cost} {}", reason(language, found, point.ply)),
        None => cost,
    }
}

fn reason(language: Language, Reason { change, restraint, plies }: Reason, ply: usize) -> String {
    let (id, held) = match change {
        RestraintChange::Suffered => ("reason-suffered", mover_of(ply)),
        RestraintChange::NotEscaped => ("reason-not-escaped", mover_of(ply)),
        RestraintChange::Released => ("reason-released", !mover_of(ply)),
        RestraintChange::NotImposed => ("reason-not-imposed", !mover_of(ply)),
    };
    let (queen, named) = (color_key(held), |it| piece(language, it, NameForm::Definite));
    let fact = match restraint {
        Restraint::QueenCovered => t!(language, "restraint-queen-covered", color = queen),
        Restraint::QueenTrapped => t!(language, "restraint-queen-trapped", color = queen),
        Restraint::QueenSidesTaken(count) => {
            t!(language, "restraint-sides", color = queen, count)
        }
        Restraint::Pinned(it) => t!(language, "restraint-pinned", piece = named(it)),
        Restraint::Covered(it) => t!(language, "restraint-covered", piece = named(it)),
        Restraint::FreePiecesAtMost(count) => {
            t!(language, "restraint-free", color = queen, count)
        }
    };
    t!(language, id, fact, number = ply + plies)
}
