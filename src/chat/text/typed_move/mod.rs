//! Moves as people type them: loose notation, or words in any of the bot's languages.

mod query;
#[cfg(test)]
mod tests;
mod tokens;

use query::Query;

use crate::notation::WrittenMove;
use crate::play::piece_of;
use crate::rules::{Game, IllegalMove, Move, Piece};

/// More than any move takes. It bounds the work that a text can cause.
const LONGEST_TEXT: usize = 200;

/// What a text means in a position.
#[derive(Debug, PartialEq)]
pub(crate) enum Reading {
    Legal(Move),
    /// More than one legal move fits.
    Several(Vec<Move>),
    /// Each move that it could mean, with the rule that it breaks.
    Illegal(Vec<(WrittenMove, IllegalMove)>),
    /// It says what to play but not where. The piece is named if only one can be played.
    NoDestination(Option<Piece>),
    LandmarkNotOnTable,
    Unreadable,
}

pub(crate) fn read(game: &Game, text: &str) -> Reading {
    let query =
        meaningful(text).and_then(tokens::whole).and_then(|it| Query::new(&it, game.turn()));
    query.map_or(Reading::Unreadable, |query| query.read(game))
}

/// The legal moves that the text could be the start of, spelled by the landmark that it names.
/// One that it means as it stands comes first. Then the pieces take turns, so that all of them show.
pub(crate) fn complete(game: &Game, text: &str) -> Vec<WrittenMove> {
    let beginnings = meaningful(text).map(tokens::unfinished).unwrap_or_default();
    let queries: Vec<_> = beginnings.iter().filter_map(|it| Query::new(it, game.turn())).collect();
    let as_it_stands = read(game, text);
    let mut fitting = Vec::new();
    let (mut piece_before, mut rank) = (None, 0);
    for mv in game.legal_moves() {
        let Some(written) = queries.iter().find_map(|query| query.spell(game, mv)) else {
            continue;
        };
        rank = if piece_of(mv) == piece_before { rank + 1 } else { 0 };
        piece_before = piece_of(mv);
        fitting.push(((as_it_stands != Reading::Legal(mv), rank), written));
    }
    fitting.sort_by_key(|&(rank, _)| rank);
    fitting.into_iter().map(|(_, written)| written).collect()
}

/// A line of autocomplete says its move twice, with a dot between.
fn meaningful(text: &str) -> Option<&str> {
    text.split('·').next().filter(|_| text.chars().count() <= LONGEST_TEXT)
}
