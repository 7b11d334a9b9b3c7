//! What search and proof say about one position of a game.

use std::time::Duration;

use crate::engine::Thinker;
use crate::engine::budget::{Budget, Spent};
use crate::engine::puzzle::{self, MAX_MOVES};
use crate::engine::score::expectation;
use crate::engine::search::Search;
use crate::engine::solver::Solver;
use crate::rules::{Color, Ending, Game, Move};

/// With fewer neighbours around the queen, a quick win is too unlikely to look for.
const MIN_CROWD: u8 = 3;

pub(super) struct Finding {
    /// White's expected score. Only a proved result gives 0 or 100.
    pub white_chance: u8,
    /// The engine's move, unless the game is over.
    pub best: Option<Move>,
    pub proof: Proof,
}

/// What the solver has established, as far as it looks.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// The side to move wins in so many moves, starting with `best`.
    pub win: Option<u8>,
    /// The move that was played keeps no such win.
    pub missed: bool,
    /// After `best`, the opponent has no win in so many moves, and none was found in more.
    pub safe: u8,
}

impl Finding {
    /// A position that was not looked into.
    pub fn bare(white_chance: u8) -> Self {
        Self { white_chance, best: None, proof: Proof::default() }
    }

    /// Gives a third of the time to proofs, and the rest to search.
    pub fn new(
        game: &Game,
        played: Option<Move>,
        thinker: &mut Thinker,
        budget: Budget,
        time: Duration,
    ) -> Self {
        let for_white = |chance| if game.turn() == Color::White { chance } else { 100 - chance };
        let proving = budget.time(time / 6);
        if let Ok(Some((mv, proof))) = prove_win(game, played, proving) {
            return Self { white_chance: for_white(100), best: Some(mv), proof };
        }
        let search = Search { contempt: 0, ..thinker.brief_search(budget.time(time * 2 / 3)) };
        let Some(choice) = search.best(game) else {
            let winner = game.ending().and_then(Ending::winner);
            let chance = winner.map_or(50, |winner| 100 * u8::from(winner == game.turn()));
            return Self::bare(for_white(chance));
        };
        let chance = (100.0 * expectation(choice.score)).round().clamp(1.0, 99.0) as u8;
        let safe = if Some(choice.mv) == played {
            0
        } else {
            prove_safe(game, choice.mv, budget.time(time / 6))
        };
        let proof = Proof { safe, ..Proof::default() };
        Self { white_chance: for_white(chance), best: Some(choice.mv), proof }
    }
}

/// How many moves are worth trying for a win of this side.
fn horizon(game: &Game, attacker: Color) -> u8 {
    let crowded = game.queen_neighbors(!attacker) >= Some(MIN_CROWD);
    if crowded { MAX_MOVES } else { 1 }
}

fn prove_win(
    game: &Game,
    played: Option<Move>,
    budget: Budget,
) -> Result<Option<(Move, Proof)>, Spent> {
    let mut solver = Solver::new(game, game.turn(), budget);
    let Some((mv, plies)) = solver.quickest(puzzle::plies(horizon(game, game.turn())))? else {
        return Ok(None);
    };
    // A slower win is no miss, as long as it is as certain.
    let mut keeps = |played: Move| {
        Ok::<_, Spent>(
            solver.wins_after(played.into(), plies - 1)?
                || solver.wins_after(played.into(), puzzle::plies(MAX_MOVES) - 1)?,
        )
    };
    let missed = played.is_some_and(|played| keeps(played) == Ok(false));
    Ok(Some((mv, Proof { win: Some(puzzle::moves(plies)), missed, safe: 0 })))
}

fn prove_safe(game: &Game, mv: Move, budget: Budget) -> u8 {
    let mut solver = Solver::new(game, !game.turn(), budget);
    let horizon = horizon(game, !game.turn());
    for moves in 1..=horizon {
        match solver.wins_after(mv.into(), puzzle::plies(moves)) {
            Ok(false) => {}
            Ok(true) => return 0,
            Err(Spent) => return moves - 1,
        }
    }
    horizon
}
