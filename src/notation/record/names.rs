//! The names of pieces, game types and results, as loosely as records spell them.

use super::RecordError;
use crate::notation::game_string::excerpt;
use crate::rules::{Color, Expansions, Piece};

/// A piece in any case. `color` is that of a piece written without one, such as `g1`.
pub(super) fn piece(name: &str, color: Option<Color>) -> Option<Piece> {
    let name = name.to_ascii_uppercase();
    let (color, bug) = match name.as_bytes() {
        [b'W', b'A'..=b'Z', ..] => (Color::White, &name[1..]),
        [b'B', b'A'..=b'Z', ..] => (Color::Black, &name[1..]),
        _ => (color?, &name[..]),
    };
    let side = if color == Color::White { 'w' } else { 'b' };
    format!("{side}{bug}").parse().ok()
}

/// Reads `Base+MLP`, BoardSpace's `Hive-PLM`, and `MLP`.
pub(super) fn expansions(game_type: &str) -> Result<Expansions, RecordError> {
    let name = game_type.to_ascii_lowercase().replace(['+', '-', ' '], "");
    let letters = ["base", "hive", "standard"].iter().find_map(|base| name.strip_prefix(base));
    letters.unwrap_or(&name).parse().map_err(|_| RecordError::Variant(excerpt(game_type)))
}

/// What a record says of a game's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Open,
    Over { winner: Option<Color> },
}

impl State {
    pub fn named(word: &str) -> Option<Self> {
        let winner = match word.to_ascii_lowercase().replace('–', "-").replace(' ', "").as_str() {
            "notstarted" | "inprogress" | "*" => return Some(Self::Open),
            "whitewins" | "1-0" => Some(Color::White),
            "blackwins" | "0-1" => Some(Color::Black),
            "draw" | "1/2-1/2" | "½-½" => None,
            _ => return None,
        };
        Some(Self::Over { winner })
    }
}
