//! Proves forced wins by trying every move. Nothing here is estimated or pruned on a guess.

use super::budget::{Budget, Spent};
use crate::rules::board::{Board, MoveList, PackedMove, Sides};
use crate::rules::{Bug, Color, Ending, Game, Move, Piece};

/// A move that wins on the spot, in a position in which no queen is surrounded.
///
/// A move adds at most one neighbour to a queen who stays put. So it must fill her last free
/// cell, or throw her into a hole.
#[inline]
pub(super) fn win_in_one(board: &mut Board, scratch: &mut MoveList) -> Option<PackedMove> {
    let loser = !board.turn();
    let cell = board.queen_cell(loser)?;
    let free = Sides::ALL - board.occupied(cell);
    let last = free.first().filter(|_| free.len() == 1).map(|side| cell.neighbor(side));
    let may_be_thrown = || {
        let neighbors = board.tops(cell, board.topped_by(cell, !loser));
        neighbors.has(Bug::Pillbug) || neighbors.has(Bug::Mosquito)
    };
    if last.is_none() && !(board.has_holes() && may_be_thrown()) {
        return None;
    }
    board.generate(scratch);
    let queen = Some(Piece::first(loser, Bug::Queen));
    let mut hopeful = scratch.iter().filter(|mv| Some(mv.to()) == last || mv.piece() == queen);
    let wins = |&&mv: &&PackedMove| {
        let undo = board.make(mv);
        let won = board.is_surrounded(loser) && !board.is_surrounded(!loser);
        board.unmake(undo);
        won
    };
    hopeful.find(wins).copied()
}

/// A search for one side's forced win. Its lengths are in plies.
pub(super) struct Solver<'a> {
    game: &'a Game,
    attacker: Color,
    board: Board,
    /// The line so far under the exact repetition rule. The quickest win never passes a position
    /// twice, so this is needed only if the game itself has already done so.
    line: Option<Game>,
    /// By plies left: a list to reuse, and the move that last settled the question there.
    levels: Vec<(Vec<PackedMove>, PackedMove)>,
    scratch: MoveList,
    budget: Budget<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, attacker: Color, budget: Budget<'a>) -> Self {
        Self {
            game,
            attacker,
            board: game.board(),
            line: game.may_repeat().then(|| game.clone()),
            levels: Vec::new(),
            scratch: MoveList::new(),
            budget,
        }
    }

    /// With the attacker to move, the first move of a quickest win, and that win's length.
    pub fn quickest(&mut self, within: usize) -> Result<Option<(Move, usize)>, Spent> {
        for plies in (1..=within).take_while(|_| self.game.ending().is_none()) {
            if let Some(mv) = self.decisive_move(plies)? {
                return Ok(Some((self.game.unpack(mv), plies)));
            }
        }
        Ok(None)
    }

    /// Whether the attacker has won, or can force a win in so many plies, whoever is to move.
    pub fn wins(&mut self, plies: usize) -> Result<bool, Spent> {
        match self.game.ending() {
            Some(ending) => Ok(ending.winner() == Some(self.attacker)),
            None => self.wins_from_here(plies),
        }
    }

    /// Whether the attacker wins in so many plies after a legal move.
    pub fn wins_after(&mut self, mv: PackedMove, plies: usize) -> Result<bool, Spent> {
        self.budget.spend()?;
        let undo = self.board.make(mv);
        let wins = if self.board.is_surrounded(self.attacker) {
            Ok(false)
        } else if self.board.is_surrounded(!self.attacker) {
            Ok(true)
        } else if plies > 0 && self.line.is_some() {
            self.wins_without_repeating(mv, plies)
        } else {
            self.wins_from_here(plies)
        };
        self.board.unmake(undo);
        wins
    }

    /// Keeps `line` in step with the board, on which the move is already made.
    fn wins_without_repeating(&mut self, mv: PackedMove, plies: usize) -> Result<bool, Spent> {
        let ending = self.line.as_mut().and_then(|line| {
            line.play_unchecked(line.unpack(mv));
            line.ending()
        });
        let drawn = matches!(ending, Some(Ending::Repetition(_)));
        let wins = if drawn { Ok(false) } else { self.wins_from_here(plies) };
        self.line.as_mut().map(Game::undo);
        wins
    }

    fn wins_from_here(&mut self, plies: usize) -> Result<bool, Spent> {
        let attacking = self.board.turn() == self.attacker;
        Ok(plies > 0 && self.decisive_move(plies)?.is_some() == attacking)
    }

    /// A move by which the attacker wins in time, or the defender holds out.
    fn decisive_move(&mut self, plies: usize) -> Result<Option<PackedMove>, Spent> {
        let attacking = self.board.turn() == self.attacker;
        if attacking {
            let win = win_in_one(&mut self.board, &mut self.scratch);
            if win.is_some() || plies == 1 {
                return Ok(win);
            }
        }
        if self.levels.len() <= plies {
            self.levels.resize(plies + 1, (Vec::new(), PackedMove::PASS));
        }
        let mut moves = std::mem::take(&mut self.levels[plies].0);
        self.board.generate(&mut self.scratch);
        self.scratch[..].clone_into(&mut moves);
        if let Some(killer) = moves.iter().position(|&mv| mv == self.levels[plies].1) {
            moves.swap(0, killer);
        }
        let mut found = None;
        for &mv in &moves {
            if self.wins_after(mv, plies - 1)? == attacking {
                (found, self.levels[plies].1) = (Some(mv), mv);
                break;
            }
        }
        self.levels[plies].0 = moves;
        Ok(found)
    }
}
