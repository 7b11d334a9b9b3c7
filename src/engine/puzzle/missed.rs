//! The forced wins that a player let go in a game.

use super::{MAX_MOVES, moves, plies};
use crate::engine::budget::{Budget, Spent};
use crate::engine::solver::Solver;
use crate::rules::{Color, Game, Move};

/// With fewer neighbours around the queen, only a win in one is worth looking for.
const MIN_CROWD: u8 = 3;
/// For one position. A win that takes more to prove would make a slow puzzle.
const MOST_NODES: u64 = 300_000;
/// A long game shares these out among its positions.
const NODES_IN_ALL: u64 = 8_000_000;

/// A position in which the side to move could force a win, and played a move that kept none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissedWin {
    /// How many moves lead to it.
    pub ply: usize,
    /// The length of the quickest win.
    pub moves: u8,
}

/// Those of one side from this move on, in order. A winning move that was overlooked on several
/// turns counts once.
pub(crate) fn missed_wins(game: &Game, side: Color, first_ply: usize) -> Vec<MissedWin> {
    let played = game.moves().get(first_ply..).unwrap_or_default();
    let nodes = MOST_NODES.min(NODES_IN_ALL / (played.len() as u64 / 2 + 1));
    let (mut position, mut overlooked, mut missed) = (game.rewound(first_ply), vec![], vec![]);
    for (ply, &mv) in (first_ply..).zip(played) {
        if position.turn() == side
            && let Ok(Some(win)) = quickest_win(&position, Some(mv), Budget::UNLIMITED.nodes(nodes))
            && win.is_missed
            && !overlooked.contains(&win.first)
        {
            overlooked.push(win.first);
            missed.push(MissedWin { ply, moves: win.moves });
        }
        position.play_unchecked(mv);
    }
    missed
}

pub(in crate::engine) struct ForcedWin {
    pub first: Move,
    pub moves: u8,
    /// The move that was played is proved to keep no win. A slower one is no miss.
    pub is_missed: bool,
}

/// For the side to move, as far as it is worth looking.
pub(in crate::engine) fn quickest_win(
    game: &Game,
    played: Option<Move>,
    budget: Budget,
) -> Result<Option<ForcedWin>, Spent> {
    let is_crowded = game.queen_neighbors(!game.turn()) >= Some(MIN_CROWD);
    let mut solver = Solver::new(game, game.turn(), budget);
    let quickest = solver.quickest(plies(if is_crowded { MAX_MOVES } else { 1 }))?;
    let Some((first, length)) = quickest else { return Ok(None) };
    let mut keeps = |played: Move| {
        Ok::<_, Spent>(
            solver.wins_after(played.into(), length - 1)?
                || solver.wins_after(played.into(), plies(MAX_MOVES) - 1)?,
        )
    };
    let is_missed = played.is_some_and(|played| keeps(played) == Ok(false));
    Ok(Some(ForcedWin { first, moves: moves(length), is_missed }))
}
