//! When two positions count as the same.

use super::board::{Board, scramble};
use super::position::{Position, Spot};
use super::{Bug, Color, Hex, Likeness, Piece};

/// A number that is equal for positions that count as the same, and almost never otherwise.
///
/// It is a sum over pairs of pieces, of a number made from their kinds, their levels and the
/// distance between them. Shifting, turning and mirroring change no distance, and a move changes
/// only the pairs of one piece. It leaves resting out, so [`likeness`] has the last word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint of `after`, given that this is the one of `before`, a move earlier.
    pub fn advance(self, before: &Position, after: &Position) -> Self {
        const BLACK_TO_MOVE: u64 = 1 << 63;
        let change = after
            .last_moved
            .map_or(0, |piece| pairs_of(after, piece).wrapping_sub(pairs_of(before, piece)));
        Self(self.0.wrapping_add(change) ^ BLACK_TO_MOVE)
    }
}

fn pairs_of(position: &Position, piece: Piece) -> u64 {
    let Some(spot) = position.spot(piece) else { return 0 };
    let kind = |piece: Piece, spot: Spot| {
        (Piece::first(piece.color(), piece.bug()).index() as u64) << 3 | u64::from(spot.level)
    };
    let own = kind(piece, spot);
    let pairs = position.placed().map(|(other, there)| {
        let (q, r) = (there.cell.q - spot.cell.q, there.cell.r - spot.cell.r);
        let squared_distance = u64::from((q * q + q * r + r * r).unsigned_abs());
        let other = kind(other, there);
        scramble(squared_distance << 16 | own.max(other) << 8 | own.min(other))
    });
    pairs.fold(0, u64::wrapping_add)
}

/// The least that it takes to lay one position over the other, if they count as the same.
pub(super) fn likeness(a: &Position, b: &Position) -> Option<Likeness> {
    if a.turn() != b.turn() {
        return None;
    }
    let wanted = normalized(tiles(a));
    let mut tiles = tiles(b);
    for mirrored in [false, true] {
        for sixths in 0..6 {
            tiles = normalized(tiles);
            if tiles == wanted {
                return Some(match (mirrored, sixths) {
                    (false, 0) => Likeness::Same,
                    (false, _) => Likeness::Turned,
                    (true, _) => Likeness::Mirrored,
                });
            }
            transform(&mut tiles, |Hex { q, r }| Hex::new(-r, q + r));
        }
        transform(&mut tiles, |Hex { q, r }| Hex::new(r, q));
    }
    None
}

/// A piece on the table, without its number.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Tile {
    cell: Hex,
    level: u8,
    color: Color,
    bug: Bug,
    rests: bool,
}

fn tiles(position: &Position) -> Vec<Tile> {
    let resting = resting(position);
    let tile = |(piece, Spot { cell, level }): (Piece, Spot)| Tile {
        cell,
        level,
        color: piece.color(),
        bug: piece.bug(),
        rests: resting == Some(piece),
    };
    position.placed().map(tile).collect()
}

/// The tiles in order, shifted so that the first is at the origin.
fn normalized(mut tiles: Vec<Tile>) -> Vec<Tile> {
    tiles.sort_unstable();
    let first = tiles.first().map_or(Hex::ORIGIN, |tile| tile.cell);
    transform(&mut tiles, |Hex { q, r }| Hex::new(q - first.q, r - first.r));
    tiles
}

fn transform(tiles: &mut [Tile], map: impl Fn(Hex) -> Hex) {
    for tile in tiles {
        tile.cell = map(tile.cell);
    }
}

/// The resting piece, if its rest changes the legal moves.
pub(super) fn resting(position: &Position) -> Option<Piece> {
    let piece = position.last_moved?;
    let pillbugs = Color::ALL.map(|color| position.spot(Piece::first(color, Bug::Pillbug)));
    if pillbugs == [None, None] {
        return None;
    }
    let mut awake = position.clone();
    awake.last_moved = None;
    let [with_rest, without] = [position, &awake].map(|it| Board::new(it).legal_moves());
    (*with_rest != *without).then_some(piece)
}
