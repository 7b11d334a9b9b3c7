//! One way to understand a text, and the moves that fit.

use super::manner::Manner;
use super::place::Place;
use super::{Meaning, Problem};
use crate::notation::WrittenMove;
use crate::play::piece_of;
use crate::rules::{Game, IllegalMove, Move, Piece};

#[derive(Debug)]
pub(super) struct Query<'a> {
    pub is_pass: bool,
    pub movers: Vec<Piece>,
    pub manner: &'a Manner,
    /// All that is said of the destination.
    pub places: Vec<Place>,
}

/// What a finished text means, given every way to understand it.
pub(super) fn answer(game: &Game, queries: &[Query<'_>]) -> Result<Meaning, Problem> {
    let complete: Vec<_> = queries.iter().filter(|it| it.is_complete(game)).collect();
    let legal = game.legal_moves();
    let mut fitting: Vec<_> = complete.iter().flat_map(|it| it.meant(game, &legal)).collect();
    fitting.sort_unstable();
    fitting.dedup();
    match fitting[..] {
        [only] => Ok(Meaning::Interpreted(only)),
        [_, _, ..] => Ok(Meaning::Several(fitting)),
        [] if queries.is_empty() => Err(Problem::Unreadable),
        [] if complete.is_empty() => Err(Problem::NoDestination),
        [] if complete.iter().all(|it| it.places.iter().any(Place::lacks_its_landmark)) => {
            Err(Problem::LandmarkNotOnTable)
        }
        [] => {
            let reasons = complete.iter().find_map(|it| it.broken_rules(game));
            reasons.map(Meaning::Illegal).ok_or(Problem::NoMoveFits)
        }
    }
}

impl Query<'_> {
    /// Writes a legal move if it fits, by the landmark that the text names if there is one.
    pub fn spell(&self, game: &Game, legal: Move) -> Option<WrittenMove> {
        self.fits(game, legal).then(|| {
            let named = piece_of(legal).into_iter().flat_map(|it| self.spellings(it));
            named
                .filter(|it| !matches!(it, WrittenMove::Piece { piece, at: Some(at) } if at.piece == *piece))
                .find(|written| written.resolve(game) == Ok(legal))
                .unwrap_or_else(|| WrittenMove::of(game, legal))
        })
    }

    /// Whether it says where to go, or need not.
    fn is_complete(&self, game: &Game) -> bool {
        self.is_pass || !self.places.is_empty() || game.moves().is_empty()
    }

    fn meant(&self, game: &Game, legal: &[Move]) -> Vec<Move> {
        let mut fitting: Vec<_> = legal.iter().copied().filter(|&mv| self.fits(game, mv)).collect();
        let is_placing = |mv: &Move| piece_of(*mv).is_some_and(|it| game.cell_of(it).is_none());
        if self.manner.prefers_the_hand() && fitting.iter().any(is_placing) {
            fitting.retain(is_placing);
        }
        fitting
    }

    fn fits(&self, game: &Game, legal: Move) -> bool {
        let Move::Piece { piece, to } = legal else { return self.is_pass };
        self.movers.contains(&piece)
            && self.places.iter().all(|place| place.holds(game, piece, to))
            && self.manner.fits(game, piece, to)
    }

    /// Why each move that it names cannot be played. `None` unless it names moves as plainly as
    /// notation does, and the rules alone stand in their way.
    fn broken_rules(&self, game: &Game) -> Option<Vec<(WrittenMove, IllegalMove)>> {
        let named = match self.places[..] {
            [] if self.is_pass => vec![WrittenMove::Pass],
            [] => self.movers.iter().map(|&piece| WrittenMove::Piece { piece, at: None }).collect(),
            [_] => self.movers.iter().flat_map(|&it| self.spellings(it)).collect(),
            _ => return None,
        };
        let reason = |it: WrittenMove| Some((it, game.check(it.resolve(game).ok()?).err()?));
        named.into_iter().map(reason).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }

    fn spellings(&self, piece: Piece) -> impl Iterator<Item = WrittenMove> {
        let references = self.places.iter().flat_map(move |it| it.references(piece));
        references.map(move |at| WrittenMove::Piece { piece, at: Some(at) })
    }
}
