//! A game from its first move to its ending.

use std::collections::{HashMap, HashSet};

use super::board::{Board, PackedMove, Undo};
use super::position::Position;
use super::repetition::{self, Fingerprint};
use super::{
    Action, Color, Ending, Hex, IllegalMove, MissingPieces, Move, Piece, RuleSet, StuckPiece,
    Variant, referee,
};

/// A variant, the moves played so far, and the position that they lead to.
///
/// ```
/// use hivebot::rules::{Bug, Color, Game, Hex, IllegalMove, Move, Piece, Variant};
///
/// let mut game = Game::new(Variant::default());
/// game.play(Move::Piece { piece: Piece::first(Color::White, Bug::Ant), to: Hex::ORIGIN })?;
/// assert_eq!(game.legal_moves().len(), 5 * 6);
/// assert_eq!(game.play(Move::Pass), Err(IllegalMove::PassNotForced));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    moves: Vec<Move>,
    now: PastPosition,
    /// The current position again, in the form that finds moves.
    board: Box<Board>,
    /// The moment before each move, and how to take the board back to it.
    past: Vec<(PastPosition, Undo)>,
    /// For each fingerprint in `past`, the last index that has it.
    last_seen: HashMap<Fingerprint, usize>,
}

#[derive(Clone, Debug)]
struct PastPosition {
    position: Position,
    fingerprint: Fingerprint,
    /// The last earlier moment with the same fingerprint.
    lookalike: Option<usize>,
    ending: Option<Ending>,
}

impl PastPosition {
    fn is_like(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            && repetition::likeness(&self.position, &other.position).is_some()
    }
}

impl Game {
    /// A game with an empty table.
    pub fn new(variant: Variant) -> Self {
        Self::without(variant, MissingPieces::NONE)
    }

    /// A game with an empty table, and a handicap.
    pub(crate) fn without(variant: Variant, missing: MissingPieces) -> Self {
        let position = Position::new(variant, missing);
        let board = Box::new(Board::new(&position));
        let now = PastPosition {
            position,
            fingerprint: Fingerprint::default(),
            lookalike: None,
            ending: None,
        };
        Self { moves: Vec::new(), now, board, past: Vec::new(), last_seen: HashMap::new() }
    }

    /// Its pieces and rules.
    pub fn variant(&self) -> Variant {
        self.now.position.variant
    }

    pub(crate) fn missing(&self) -> MissingPieces {
        self.now.position.missing
    }

    /// The moves played so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.now.position.turn()
    }

    /// Which of its own turns the side to move is on, from 1.
    pub fn turn_number(&self) -> usize {
        self.now.position.turn_number()
    }

    /// Every legal move, sorted: only [`Move::Pass`] when that is forced, and none after the end.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.ending().is_some() {
            return Vec::new();
        }
        let packed = self.board().legal_moves();
        let mut moves: Vec<_> = packed.iter().map(|&mv| self.unpack(mv)).collect();
        moves.sort_unstable();
        moves
    }

    /// Says whether a move is legal, and if not, why.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        referee::judge(&self.now.position, mv).map(drop)
    }

    /// What the rules of another set say of a move here, whether or not the game is over.
    pub(crate) fn check_under(&self, rules: RuleSet, mv: Move) -> Result<(), IllegalMove> {
        let mut position = self.now.position.clone();
        position.variant.rules = rules;
        referee::judge(&position, mv).map(drop)
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.play_past_repetition(mv)
    }

    /// Like [`play`](Self::play), but a draw by repetition does not stop it. This is for records
    /// from sites and engines that count repetitions differently.
    pub fn play_past_repetition(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !matches!(self.ending(), None | Some(Ending::Repetition(_))) {
            return Err(IllegalMove::GameOver);
        }
        // The board's grid wraps, so a far cell packs like a near one, but unpacks differently.
        let packed = PackedMove::from(mv);
        if !self.board.legal_moves().contains(&packed) || self.unpack(packed) != mv {
            let verdict = referee::judge(&self.now.position, mv);
            debug_assert!(verdict.is_err(), "the generator missed {mv:?}");
            return Err(verdict.err().unwrap_or(IllegalMove::WrongPattern));
        }
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        self.last_seen.insert(self.now.fingerprint, self.past.len());
        let position = self.now.position.after(mv);
        let fingerprint = self.now.fingerprint.advance(&self.now.position, &position);
        let lookalike = self.last_seen.get(&fingerprint).copied();
        let next = PastPosition { position, fingerprint, lookalike, ending: None };
        self.past.push((std::mem::replace(&mut self.now, next), self.board.make(mv.into())));
        self.moves.push(mv);
        self.now.ending = self.now.position.surrounded().or_else(|| self.repetition());
    }

    /// The draw, if the current position has occurred twice before.
    fn repetition(&self) -> Option<Ending> {
        let before = |moment: &PastPosition| moment.lookalike.map(|index| &self.past[index].0);
        let lookalikes = std::iter::successors(before(&self.now), |moment| before(moment));
        lookalikes.clone().nth(1)?;
        let mut occurrences =
            lookalikes.filter_map(|then| repetition::likeness(&self.now.position, &then.position));
        Some(Ending::Repetition(occurrences.next()?.max(occurrences.next()?)))
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, undo) = self.past.pop()?;
        self.board.unmake(undo);
        self.now = before;
        match self.now.lookalike {
            Some(index) => self.last_seen.insert(self.now.fingerprint, index),
            None => self.last_seen.remove(&self.now.fingerprint),
        };
        self.moves.pop()
    }

    /// How the current position ends the game, if it does.
    pub fn ending(&self) -> Option<Ending> {
        self.now.ending
    }

    /// What a legal move would do. An illegal one is described at face value, never as a throw.
    pub fn action(&self, legal: Move) -> Action {
        describe(&self.now.position, legal)
    }

    /// What the last move did.
    pub fn last_action(&self) -> Option<Action> {
        Some(describe(&self.past.last()?.0.position, *self.moves.last()?))
    }

    /// The index of the last move that was no pass, or 0.
    pub(crate) fn last_change_ply(&self) -> usize {
        self.moves.iter().rposition(|&mv| mv != Move::Pass).unwrap_or(0)
    }

    /// What that move did.
    pub(crate) fn last_change(&self) -> Option<Action> {
        let ply = self.last_change_ply();
        Some(describe(&self.past.get(ply)?.0.position, self.moves[ply]))
    }

    /// Where a piece is, if it is on the table.
    pub fn cell_of(&self, piece: Piece) -> Option<Hex> {
        self.now.position.cell_of(piece)
    }

    /// The pieces on a cell, bottom first.
    pub fn stack(&self, cell: Hex) -> Vec<Piece> {
        self.now.position.stack(cell)
    }

    /// Every occupied cell, in order, with its pieces bottom first.
    pub fn stacks(&self) -> Vec<(Hex, Vec<Piece>)> {
        let ground = self.now.position.placed().filter(|(_, spot)| spot.level == 0);
        let mut stacks: Vec<_> = ground.map(|(_, at)| (at.cell, self.stack(at.cell))).collect();
        stacks.sort_unstable();
        stacks
    }

    /// The pieces that a side has yet to place, in the order of [`Piece::all`].
    pub fn hand(&self, color: Color) -> Vec<Piece> {
        Piece::all()
            .filter(|&piece| piece.color() == color && self.now.position.has(piece))
            .filter(|&piece| self.cell_of(piece).is_none())
            .collect()
    }

    /// The piece that just moved or was thrown, when its rest changes the legal moves.
    pub fn resting(&self) -> Option<Piece> {
        repetition::resting(&self.now.position)
    }

    /// The pieces of the side to move that are on the table and have no legal move, in the order of
    /// [`Piece::all`]. A piece that can be thrown is not stuck, and none is after the end.
    pub(crate) fn stuck_pieces(&self) -> Vec<StuckPiece> {
        if self.ending().is_some() {
            return Vec::new();
        }
        let (position, legal) = (&self.now.position, self.legal_moves());
        let can_move =
            |it| legal.iter().any(|&mv| matches!(mv, Move::Piece { piece, .. } if piece == it));
        position
            .placed()
            .filter(|&(piece, _)| piece.color() == self.turn() && !can_move(piece))
            .map(|(piece, at)| StuckPiece {
                piece,
                reason: referee::why_stuck(position, piece, at.cell),
            })
            .collect()
    }

    /// Whether the side to move must place its queen now.
    pub fn queen_due(&self) -> bool {
        self.now.position.queen_due()
    }

    /// How many of the six cells around a side's queen are taken, if she is on the table.
    pub fn queen_neighbors(&self, color: Color) -> Option<u8> {
        self.now.position.queen_neighbors(color)
    }

    /// Whether the two current positions are the same, as the repetition rule sees them: up to
    /// shifting, turning, mirroring and the numbers of pieces.
    pub fn same_position(&self, other: &Self) -> bool {
        self.now.is_like(&other.now)
    }

    /// The game as it stood after this many moves.
    pub(crate) fn rewound(&self, plies: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves().len() > plies {
            earlier.undo();
        }
        earlier
    }

    /// Whether this game stands at the other's current position or one move after it, or did so
    /// after at least so many moves. Which piece rests makes no difference, as that changes with the
    /// order of the moves.
    pub(crate) fn comes_near(&self, other: &Self, least_moves: usize) -> bool {
        let PastPosition { position, fingerprint, .. } = &other.now;
        let after = |mv| fingerprint.advance(position, &position.after(mv));
        let near: HashSet<_> =
            other.legal_moves().into_iter().map(after).chain([*fingerprint]).collect();
        let earlier = self.past.iter().skip(least_moves).map(|(then, _)| then);
        earlier.chain([&self.now]).any(|then| near.contains(&then.fingerprint))
    }

    /// A board at the current position, to look ahead on.
    pub(crate) fn board(&self) -> Board {
        (*self.board).clone()
    }

    /// The board's hashes of the positions that have occurred twice and could still come again,
    /// latest first. They go by fingerprints, so there may be one too many, but none too few.
    pub(crate) fn repeated_hashes(&self) -> Vec<u64> {
        let mut board = self.board();
        let mut hashes = Vec::from_iter(self.now.lookalike.map(|_| board.hash()));
        for (moment, undo) in self.past.iter().rev().take_while(|(_, undo)| !undo.is_placement()) {
            board.unmake(*undo);
            hashes.extend(moment.lookalike.map(|_| board.hash()));
        }
        hashes
    }

    /// Whether any position is one occurrence away from a draw.
    pub(crate) fn may_repeat(&self) -> bool {
        !self.repeated_hashes().is_empty()
    }

    /// One of the board's legal moves, in the table's own coordinates.
    pub(crate) fn unpack(&self, legal: PackedMove) -> Move {
        self.board.unpack(legal, &self.now.position)
    }
}

fn describe(position: &Position, mv: Move) -> Action {
    let Move::Piece { piece, to } = mv else { return Action::Pass };
    let Some(from) = position.cell_of(piece) else { return Action::Place { piece, to } };
    let walk = Action::Walk { piece, from, to };
    // Judging an ant's walk is slow, and only a throw can be anything else.
    if referee::throwers_beside(position, from).is_empty() {
        walk
    } else {
        referee::judge(position, mv).unwrap_or(walk)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Bug, Likeness};

    /// No known game leaves both sides without a move, so these passes are not checked.
    #[test]
    fn two_players_who_only_pass_draw_at_the_fourth_pass() {
        let mut game = Game::new(Variant::default());
        for (q, color) in (0..).zip(Color::ALL) {
            let piece = Piece::first(color, Bug::Queen);
            assert_eq!(game.play(Move::Piece { piece, to: Hex::new(q, 0) }), Ok(()));
        }
        for _ in 0..4 {
            assert_eq!(game.ending(), None);
            game.play_unchecked(Move::Pass);
        }
        assert_eq!(game.ending(), Some(Ending::Repetition(Likeness::Same)));
    }
}
