//! Counts move sequences, to test and time the move generator.

use super::Game;
use super::board::{Board, MoveList};

/// How many sequences of `depth` legal moves start from the game's position.
///
/// A forced pass is a move, a surrounded queen ends a sequence, and repetition is ignored.
pub fn perft(game: &Game, depth: u8) -> u64 {
    count(&mut game.board(), &mut vec![MoveList::new(); depth.into()])
}

/// Takes one list for each ply that is left.
fn count(board: &mut Board, lists: &mut [MoveList]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    board.generate(moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    let hash = board.hash();
    let mut total = 0;
    for &mv in moves.iter() {
        let undo = board.make(mv);
        total += count(board, deeper);
        board.unmake(undo);
        debug_assert_eq!(board.hash(), hash);
    }
    total
}
