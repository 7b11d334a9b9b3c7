//! Moves as stored: in notation, with semicolons between.

use super::Result;
use super::columns::damaged;
use crate::notation::WrittenMove;
use crate::rules::{Game, Move};

/// Plays stored moves on from `game`.
pub(super) fn replay(mut game: Game, line: &str) -> Result<Game> {
    for text in line.split(';').filter(|_| !line.is_empty()) {
        let number = game.moves().len() + 1;
        let fault =
            |cause: &dyn std::fmt::Debug| damaged(&format!("move {number}"), &(text, cause));
        let written: WrittenMove = text.parse().map_err(|cause| fault(&cause))?;
        let mv = written.resolve(&game).map_err(|cause| fault(&cause))?;
        game.play_past_repetition(mv).map_err(|cause| fault(&cause))?;
    }
    Ok(game)
}

/// Writes moves that are legal one after the other from `game`.
pub(super) fn write(mut game: Game, moves: &[Move]) -> Result<Vec<String>> {
    let write_one = |&mv| {
        let written = WrittenMove::of(&game, mv).to_string();
        game.play_past_repetition(mv).map_err(|cause| damaged(&written, &cause))?;
        Ok(written)
    };
    moves.iter().map(write_one).collect()
}

/// Writes a game's moves from this index on.
pub(super) fn write_from(game: &Game, first_ply: usize) -> Result<Vec<String>> {
    write(game.rewound(first_ply), &game.moves()[first_ply..])
}
