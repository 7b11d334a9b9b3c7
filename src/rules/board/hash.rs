//! Hashing without tables of random numbers.

use super::grid::Cell;
use crate::rules::Piece;

/// What a piece adds to a board's hash. Pieces of one kind are interchangeable.
pub(super) fn tile_key(piece: Piece, cell: Cell, level: u8) -> u64 {
    let kind = Piece::first(piece.color(), piece.bug()).index();
    scramble((cell.index() << 8 | kind << 3 | usize::from(level)) as u64)
}

/// Spreads a small number over 64 bits, by folding a wide product.
pub(in crate::rules) const fn scramble(value: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let spread = value.wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    let product = spread as u128 * (spread.rotate_left(32) ^ GOLDEN_RATIO) as u128;
    product as u64 ^ (product >> 64) as u64
}
