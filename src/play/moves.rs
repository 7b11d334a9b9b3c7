//! Moves, and the passes that they force.

use crate::rules::{Color, Game, IllegalMove, Move, Piece};

/// The side that makes the move with this index.
pub(crate) fn mover_of(ply: usize) -> Color {
    Color::ALL[ply % 2]
}

/// The piece that a move takes somewhere, unless it is a pass.
pub(crate) fn piece_of(mv: Move) -> Option<Piece> {
    if let Move::Piece { piece, .. } = mv { Some(piece) } else { None }
}

/// Plays a move, then every pass that it forces.
pub(crate) fn play_through_passes(game: &mut Game, mv: Move) -> Result<(), IllegalMove> {
    game.play(mv)?;
    play_forced_passes(game);
    Ok(())
}

/// Ends even when neither side can move, because that repeats the position.
pub(crate) fn play_forced_passes(game: &mut Game) {
    while game.play(Move::Pass).is_ok() {}
}
