//! One thing that a player did with the mouse: `12 dropb wQ O 13 wS1-`.

use crate::notation::record::names;
use crate::rules::{Color, Hex, Piece};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    /// Picks a piece from this side's hand.
    Pick(Color),
    /// Leaves no move waiting: a piece is lifted from the board, or put back in the hand.
    Retract,
    /// Puts a piece on a cell of the site's grid.
    Drop(Piece, Hex),
    Pass,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Made by the winner.
    WinOnTime,
    /// Leaves the winner to the sentence that gives the result.
    OutOfTime,
    /// Confirms what is waiting.
    Done,
}

impl Gesture {
    /// The gesture of a player with this colour, and whether it needs no `done` after it.
    pub fn parse(text: &str, color: Color) -> Option<(Self, bool)> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace().skip_while(|word| word.parse::<u32>().is_ok());
        let verb = words.next()?;
        let confirmed = verb.strip_suffix("done").filter(|verb| !verb.is_empty());
        let gesture = match confirmed.unwrap_or(verb) {
            "pick" => Self::Pick(side(words.next()?)?),
            "pickb" | "drop" | "reset" | "start" => Self::Retract,
            "dropb" | "pdropb" => Self::drop(color, words)?,
            "move" | "pmove" => Self::drop(side(words.next()?)?, words)?,
            "pass" => Self::Pass,
            "resign" => Self::Resign,
            "offerdraw" => Self::OfferDraw,
            "acceptdraw" => Self::AcceptDraw,
            "declinedraw" => Self::DeclineDraw,
            "winontime" => return Some((Self::WinOnTime, true)),
            "loseontime" => return Some((Self::OutOfTime, true)),
            "done" => Self::Done,
            _ => return None,
        };
        Some((gesture, confirmed.is_some()))
    }

    /// Reads `wQ O 13`. The reference that follows can be stale, and is left alone.
    fn drop<'a>(color: Color, mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let piece = names::piece(words.next()?, Some(color))?;
        let column = column(words.next()?)?;
        let number: i16 = words.next()?.parse().ok()?;
        // Letters grow to the right, and numbers to the upper left.
        Some(Self::Drop(piece, Hex::new(column, -i32::from(number))))
    }
}

/// A letter, or a count of columns beyond an edge: `2A` is two left of `A`, and `1Z` right of `Z`.
fn column(name: &str) -> Option<i32> {
    let (count, letter) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let letter = letter.bytes().next()?.to_ascii_uppercase();
    let beyond = match (count, letter) {
        ("", _) => 0,
        (_, b'A') => -i32::from(count.parse::<u16>().ok()?),
        (_, b'Z') => i32::from(count.parse::<u16>().ok()?),
        _ => return None,
    };
    Some(i32::from(letter) + beyond)
}

fn side(letter: &str) -> Option<Color> {
    match letter {
        "w" => Some(Color::White),
        "b" => Some(Color::Black),
        _ => None,
    }
}
