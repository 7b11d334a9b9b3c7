//! Judges one move, and names the rule that it breaks.
//!
//! This follows the rule sheet as plainly as it can, and shares nothing with the move generator,
//! so that each is a test of the other.

mod gait;

use std::collections::BTreeSet;

use super::position::Position;
use super::{Action, Bug, Hex, IllegalMove, Move, Piece, RuleSet, StuckReason};

/// What the move does, or why it may not be played, in a game that is not over.
pub(super) fn judge(position: &Position, mv: Move) -> Result<Action, IllegalMove> {
    let Move::Piece { piece, to } = mv else {
        let can_move = candidates(position).any(|other| judge(position, other).is_ok());
        return if can_move { Err(IllegalMove::PassNotForced) } else { Ok(Action::Pass) };
    };
    require(position.variant.expansions.includes(piece.bug()), IllegalMove::NotInGame)?;
    require(!position.missing.contains(piece), IllegalMove::Missing)?;
    let Some(from) = position.cell_of(piece) else {
        return place(position, piece, to).map(|()| Action::Place { piece, to });
    };

    let own = piece.color() == position.turn();
    let throwers = throwers_beside(position, from);
    require(own || !throwers.is_empty(), IllegalMove::NotYourPiece)?;
    require(!position.queen_due(), IllegalMove::QueenDue)?;
    require(position.queen(position.turn()).is_some(), IllegalMove::QueenNotPlaced)?;

    let walked = if own { walk(position, piece, from, to) } else { Err(IllegalMove::NotYourPiece) };
    let Err(mut reason) = walked else { return Ok(Action::Walk { piece, from, to }) };
    for (thrower, over) in throwers {
        if !over.neighbors().contains(&to) {
            continue;
        }
        match throw(position, piece, [from, over, to]) {
            Ok(()) => return Ok(Action::Throw { piece, from, to, thrower }),
            // These two say only that the move is no walk, so it was meant as a throw.
            Err(why) if matches!(reason, IllegalMove::NotYourPiece | IllegalMove::WrongPattern) => {
                reason = why;
            }
            Err(_) => {}
        }
    }
    Err(reason)
}

/// What holds a piece of the side to move that is known to have no legal move.
pub(super) fn why_stuck(position: &Position, piece: Piece, from: Hex) -> StuckReason {
    let lifted = position.without(piece);
    if position.queen(position.turn()).is_none() {
        StuckReason::QueenNotPlaced
    } else if position.top(from) != Some(piece) {
        StuckReason::Covered
    } else if position.last_moved == Some(piece) {
        StuckReason::Resting
    } else if !is_one_hive(&lifted) {
        StuckReason::SplitsHive
    } else {
        let bugs = moves_as(&lifted, piece, from).into_iter();
        let gates: BTreeSet<_> = bugs.flat_map(|bug| gait::gates(&lifted, bug, from)).collect();
        if gates.is_empty() {
            StuckReason::NoDestination
        } else {
            StuckReason::Gates(gates.into_iter().collect())
        }
    }
}

/// Every piece to every cell on or beside the hive.
fn candidates(position: &Position) -> impl Iterator<Item = Move> {
    let mut cells: Vec<_> = position.placed().flat_map(|(_, spot)| spot.cell.neighbors()).collect();
    cells.push(Hex::ORIGIN);
    cells.sort_unstable();
    cells.dedup();
    cells.into_iter().flat_map(|to| Piece::all().map(move |piece| Move::Piece { piece, to }))
}

fn require(holds: bool, otherwise: IllegalMove) -> Result<(), IllegalMove> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn place(position: &Position, piece: Piece, to: Hex) -> Result<(), IllegalMove> {
    let (color, bug) = (piece.color(), piece.bug());
    require(color == position.turn(), IllegalMove::NotYourPiece)?;
    require(bug == Bug::Queen || !position.queen_due(), IllegalMove::QueenDue)?;
    let previous = piece.number().and_then(|number| Piece::new(color, bug, number - 1));
    require(previous.is_none_or(|it| position.spot(it).is_some()), IllegalMove::OutOfOrder)?;
    let opening = position.turn_number() == 1;
    if opening && position.variant.rules == RuleSet::Tournament {
        require(bug != Bug::Queen, IllegalMove::QueenCannotOpen)?;
    }
    if position.ply == 0 {
        return require(to == Hex::ORIGIN, IllegalMove::LeavesHive);
    }
    require(!position.is_occupied(to), IllegalMove::StartsOnTop)?;
    require(position.tops_around(to).next().is_some(), IllegalMove::LeavesHive)?;
    let among_friends = position.tops_around(to).all(|top| top.color() == color);
    require(opening || among_friends, IllegalMove::TouchesEnemy)
}

fn walk(position: &Position, piece: Piece, from: Hex, to: Hex) -> Result<(), IllegalMove> {
    require(position.top(from) == Some(piece), IllegalMove::Covered)?;
    let lifted = lift(position, piece, from, to)?;
    let bugs = moves_as(&lifted, piece, from);
    if lifted.is_occupied(to) {
        require(bugs.contains(&Bug::Beetle), IllegalMove::CellTaken)?;
    } else {
        require(lifted.tops_around(to).next().is_some(), IllegalMove::LeavesHive)?;
    }
    let mut reason = IllegalMove::WrongPattern;
    for bug in bugs {
        match gait::travel(&lifted, bug, from, to) {
            Ok(()) => return Ok(()),
            Err(IllegalMove::WrongPattern) => {}
            Err(obstacle) => reason = obstacle,
        }
    }
    Err(reason)
}

/// The bugs whose moves a piece has, on the table that it was lifted from.
fn moves_as(lifted: &Position, piece: Piece, from: Hex) -> Vec<Bug> {
    match piece.bug() {
        Bug::Mosquito if lifted.is_occupied(from) => vec![Bug::Beetle],
        Bug::Mosquito => lifted.tops_around(from).map(Piece::bug).collect(),
        bug => vec![bug],
    }
}

fn throw(position: &Position, piece: Piece, [from, over, to]: [Hex; 3]) -> Result<(), IllegalMove> {
    require(position.height(from) == 1, IllegalMove::StackedCannotBeThrown)?;
    require(position.top(over) != position.last_moved, IllegalMove::ThrowerRests)?;
    let lifted = lift(position, piece, from, to)?;
    require(!lifted.is_occupied(to), IllegalMove::CellTaken)?;
    let gated = gait::is_gated(&lifted, from, over) || gait::is_gated(&lifted, over, to);
    require(!gated, IllegalMove::GapTooNarrow)
}

/// The table without a piece that is about to walk or be thrown.
fn lift(position: &Position, piece: Piece, from: Hex, to: Hex) -> Result<Position, IllegalMove> {
    if position.last_moved == Some(piece) {
        let own = piece.color() == position.turn();
        return Err(if own { IllegalMove::JustThrown } else { IllegalMove::JustMoved });
    }
    require(from != to, IllegalMove::StaysPut)?;
    let lifted = position.without(piece);
    require(is_one_hive(&lifted), IllegalMove::SplitsHive)?;
    Ok(lifted)
}

fn is_one_hive(position: &Position) -> bool {
    let mut unreached: Vec<_> = position.placed().map(|(_, spot)| spot.cell).collect();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(cell) = frontier.pop() {
        let around = cell.neighbors();
        frontier.extend(unreached.extract_if(.., |other| around.contains(other)));
    }
    unreached.is_empty()
}

/// The mover's pieces beside a cell that have the power to throw, the pillbug first.
pub(super) fn throwers_beside(position: &Position, cell: Hex) -> Vec<(Piece, Hex)> {
    let thrower = |bug| {
        let piece = Piece::first(position.turn(), bug);
        let at = position.cell_of(piece).filter(|at| cell.neighbors().contains(at))?;
        let has_power =
            bug == Bug::Pillbug || position.tops_around(at).any(|top| top.bug() == Bug::Pillbug);
        (has_power && position.height(at) == 1).then_some((piece, at))
    };
    [Bug::Pillbug, Bug::Mosquito].into_iter().filter_map(thrower).collect()
}
