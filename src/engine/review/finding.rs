//! What search and proof say about one position of a game.

use super::effort::Limits;
use super::{chance_of, mover};
use crate::engine::Thinker;
use crate::engine::budget::Budget;
use crate::engine::puzzle::{self, quickest_win};
use crate::engine::score;
use crate::engine::search::Search;
use crate::engine::solver::Solver;
use crate::rules::{Color, Game, Move};

/// The played move is not searched: the later positions of the game show better what it was worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    /// The best move but the one that was played, unless there is none or that one wins quickest.
    pub alternative: Option<Move>,
    /// The expected score that the side to move can have instead of what the game went on to, or
    /// else 0. Only a proved win gives 100.
    pub chance: u8,
    pub proof: Proof,
}

/// What the solver has established, as far as it looks.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// The side to move wins in so many moves.
    pub win: Option<u8>,
    /// The move that was played keeps no such win.
    pub missed: bool,
    /// The alternative prevents the win that the opponent has after the move that was played.
    pub safe: bool,
}

impl Finding {
    /// `threat` is the length of the opponent's proved win after the move that was played.
    pub fn new(
        game: &Game,
        played: Option<Move>,
        threat: Option<u8>,
        thinker: &mut Thinker,
        limits: Limits,
    ) -> Self {
        if let Ok(Some(win)) = quickest_win(game, played, limits.proof()) {
            return Self {
                alternative: Some(win.first).filter(|&first| Some(first) != played),
                chance: 100,
                proof: Proof { win: Some(win.moves), missed: win.is_missed, safe: false },
            };
        }
        Self::estimate(game, played, threat, thinker, limits)
    }

    /// Like [`new`](Self::new), for a position in which no win could be proved.
    pub fn estimate(
        game: &Game,
        played: Option<Move>,
        threat: Option<u8>,
        thinker: &mut Thinker,
        limits: Limits,
    ) -> Self {
        // An imported game may go on past what counts as a repetition here.
        if let (None, Some(ending)) = (played, game.ending()) {
            let chance = ending.winner().map_or(50, |winner| 100 * u8::from(winner == game.turn()));
            return Self { chance, ..Self::default() };
        }
        let search = Search { contempt: 0, ..thinker.brief_search(limits.search()) };
        let Some(choice) = search.best_except(game, played) else { return Self::default() };
        let chance = score::chance(choice.mean_score);
        let safe = threat.is_some_and(|moves| prove_safe(game, choice.mv, moves, limits.proof()));
        Self { alternative: Some(choice.mv), chance, proof: Proof { safe, ..Proof::default() } }
    }

    pub fn is_decided(self) -> bool {
        !(2..=98).contains(&self.chance)
    }
}

/// White's expected score in each position: the mover's better of the alternative and the next
/// position. Only a proved result gives 0 or 100.
pub(super) fn white_chances(findings: &[Finding]) -> Vec<u8> {
    let mut chances = vec![0; findings.len()];
    let mut played = 0;
    for (ply, finding) in findings.iter().enumerate().rev() {
        let chance = finding.chance.max(played);
        chances[ply] = if mover(ply) == Color::White { chance } else { 100 - chance };
        played = (100 - chance).clamp(1, 99);
    }
    chances
}

/// A side's move that did best against its alternative.
pub(super) fn best_move(findings: &[Finding], side: Color) -> Option<usize> {
    let chances = white_chances(findings);
    let lead = |(ply, (finding, &next)): (usize, (&Finding, &u8))| {
        finding.alternative.filter(|_| mover(ply) == side && finding.proof.win.is_none())?;
        Some((i16::from(chance_of(side, next)) - i16::from(finding.chance), ply))
    };
    findings.iter().zip(&chances[1..]).enumerate().filter_map(lead).max().map(|(_, ply)| ply)
}

/// Whether the opponent is proved to have no win in so many moves after `mv`.
fn prove_safe(game: &Game, mv: Move, moves: u8, budget: Budget) -> bool {
    let mut solver = Solver::new(game, !game.turn(), budget);
    solver.wins_after(mv.into(), puzzle::plies(moves)) == Ok(false)
}
