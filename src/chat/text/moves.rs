//! Moves in words.

use super::{Mover, NameForm, flag, markdown, piece};
use crate::i18n::{Language, t};
use crate::notation::{Reference, WrittenMove};
use crate::play::mover_of;
use crate::rules::{Action, Direction, Game, IllegalMove, Move, Piece};

/// "left of the black queen"
pub(crate) fn cell(language: Language, at: Option<Reference>) -> String {
    cell_for(language, at, false)
}

/// Some languages word the cell that a piece `travels` to unlike one where it lies.
fn cell_for(language: Language, at: Option<Reference>, travels: bool) -> String {
    let Some(Reference { piece: landmark, side }) = at else { return language.text("cell-first") };
    let form = if side.is_some() { NameForm::Landmark } else { NameForm::Beneath };
    let side = match side {
        None => "top",
        Some(Direction::Left) => "left",
        Some(Direction::Right) => "right",
        Some(Direction::UpperLeft) => "upper-left",
        Some(Direction::UpperRight) => "upper-right",
        Some(Direction::LowerLeft) => "lower-left",
        Some(Direction::LowerRight) => "lower-right",
    };
    t!(language, "cell", side, travels = flag(travels), landmark = piece(language, landmark, form))
}

/// Where a legal move goes.
pub(crate) fn destination(language: Language, game: &Game, legal: Move) -> String {
    match WrittenMove::of(game, legal) {
        WrittenMove::Piece { at, .. } => cell(language, at),
        WrittenMove::Pass => String::new(),
    }
}

/// "place black ant 2 left of the white queen", which can also be typed.
pub(crate) fn order(language: Language, game: &Game, written: WrittenMove) -> String {
    let WrittenMove::Piece { piece: mover, at } = written else {
        return language.text("order-pass");
    };
    let travels = game.cell_of(mover).is_some();
    let id = if travels { "order-move" } else { "order-place" };
    let piece = piece(language, mover, NameForm::Definite);
    t!(language, id, piece, cell = cell_for(language, at, travels))
}

/// An [`order`] for a move that is legal in `game`, which tells a throw from a piece's own move.
pub(crate) fn legal_order(language: Language, game: &Game, legal: Move) -> String {
    let written = WrittenMove::of(game, legal);
    let (Action::Throw { piece: thrown, thrower, .. }, WrittenMove::Piece { at, .. }) =
        (game.action(legal), written)
    else {
        return order(language, game, written);
    };
    let [piece, thrower] = [thrown, thrower].map(|it| piece(language, it, NameForm::Definite));
    t!(language, "order-throw", piece, thrower, cell = cell_for(language, at, true))
}

/// "Ana places black ant 2 left of the white queen", for a move that is legal in `game`.
pub(crate) fn sentence(language: Language, game: &Game, legal: Move, mover: &Mover) -> String {
    let (id, moved, thrower) = match game.action(legal) {
        Action::Pass => ("deed-pass", None, None),
        Action::Place { piece, .. } => ("deed-place", Some(piece), None),
        Action::Walk { piece, .. } => ("deed-move", Some(piece), None),
        Action::Throw { piece, thrower, .. } => ("deed-throw", Some(piece), Some(thrower)),
    };
    // "White placed white ant 1" would say the colour twice.
    let form = |it: Piece| match *mover {
        Mover::Side(side) if side == it.color() => NameForm::OwnDefinite,
        _ => NameForm::Definite,
    };
    let [moved, thrower] = [moved, thrower].map(|it| it.map(|it| piece(language, it, form(it))));
    let cell = match WrittenMove::of(game, legal) {
        WrittenMove::Piece { piece, at } => cell_for(language, at, game.cell_of(piece).is_some()),
        WrittenMove::Pass => String::new(),
    };
    let player = mover.name(language);
    t!(language, id, player, mover = mover.key(), piece = moved, thrower, cell)
}

/// A [`sentence`] followed by its notation.
pub(crate) fn report(language: Language, game: &Game, legal: Move, mover: &Mover) -> String {
    let notation = markdown::code(WrittenMove::of(game, legal));
    format!("{} · {notation}", sentence(language, game, legal, mover))
}

/// A [`report`] for each of a game's moves from this index on, by the sides that made them.
pub(crate) fn reports_since(language: Language, game: &Game, first_ply: usize) -> String {
    let moves = game.moves().iter().enumerate().skip(first_ply);
    markdown::lines(
        moves.map(|(ply, &mv)| {
            report(language, &game.rewound(ply), mv, &Mover::Side(mover_of(ply)))
        }),
    )
}

/// The rule that a move breaks: the first sentence of [`illegal`].
pub(crate) fn rule(language: Language, reason: IllegalMove) -> String {
    illegal(language, reason).split_inclusive('.').next().unwrap_or_default().to_owned()
}

/// The rule that a move breaks, and what to do instead.
pub(crate) fn illegal(language: Language, reason: IllegalMove) -> String {
    language.text(match reason {
        IllegalMove::GameOver => "illegal-game-over",
        IllegalMove::PassNotForced => "illegal-pass-not-forced",
        IllegalMove::NotInGame => "illegal-not-in-game",
        IllegalMove::Missing => "illegal-missing",
        IllegalMove::NotYourPiece => "illegal-not-your-piece",
        IllegalMove::OutOfOrder => "illegal-out-of-order",
        IllegalMove::QueenCannotOpen => "illegal-queen-cannot-open",
        IllegalMove::QueenDue => "illegal-queen-due",
        IllegalMove::StartsOnTop => "illegal-starts-on-top",
        IllegalMove::TouchesEnemy => "illegal-touches-enemy",
        IllegalMove::QueenNotPlaced => "illegal-queen-not-placed",
        IllegalMove::Covered => "illegal-covered",
        IllegalMove::JustThrown => "illegal-just-thrown",
        IllegalMove::JustMoved => "illegal-just-moved",
        IllegalMove::SplitsHive => "illegal-splits-hive",
        IllegalMove::CellTaken => "illegal-cell-taken",
        IllegalMove::LeavesHive => "illegal-leaves-hive",
        IllegalMove::GapTooNarrow => "illegal-gap-too-narrow",
        IllegalMove::WrongPattern => "illegal-wrong-pattern",
        IllegalMove::StackedCannotBeThrown => "illegal-stacked-cannot-be-thrown",
        IllegalMove::StaysPut => "illegal-stays-put",
        IllegalMove::ThrowerRests => "illegal-thrower-rests",
    })
}

/// Moves that are legal one after the other from `game`, with arrows between.
pub(crate) fn notation(game: &Game, line: &[Move]) -> String {
    let mut game = game.clone();
    let written = line.iter().map_while(|&mv| {
        let written = WrittenMove::of(&game, mv).to_string();
        game.play_past_repetition(mv).ok().map(|()| written)
    });
    written.collect::<Vec<_>>().join(" → ")
}
