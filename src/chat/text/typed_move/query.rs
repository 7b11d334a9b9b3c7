//! What is known of a move from the words so far, and the moves that fit it.

use super::pieces::{self, Pattern};
use super::tokens::{Heading, Mark, Token};
use super::{Meaning, Problem};
use crate::notation::{Reference, WrittenMove};
use crate::rules::{Bug, Color, Direction, Game, Move, Piece};

#[derive(Debug)]
pub(super) struct Query {
    pass: bool,
    from_hand: bool,
    is_thrown: bool,
    mover: Pattern,
    landmark: Option<Pattern>,
    /// Where the cell may lie from the landmark, `None` being on top. Empty if nothing was said.
    sides: Vec<Option<Direction>>,
}

impl Query {
    /// `None` if the tokens are not a piece, then perhaps a side and a landmark.
    pub fn new(tokens: &[Token], to_move: Color) -> Option<Self> {
        let mut pieces = pieces::named(tokens, to_move);
        // "The pillbug throws…" names the thrower first.
        if let [(_, thrower), (second, _), _] = pieces[..]
            && matches!(thrower.bug, Some(Bug::Pillbug | Bug::Mosquito))
            && tokens[..second].contains(&Token::Throw)
        {
            pieces.remove(0);
        }
        let (mover, landmark) = match pieces[..] {
            [] => (Pattern::default(), None),
            [(_, mover)] => (mover, None),
            // After "left of the queen, …" the first piece may be either.
            [(first, _), _] if tokens[..first].iter().any(|it| matches!(it, Token::Heading(_))) => {
                return None;
            }
            [(_, mover), landmark] => (mover, Some(landmark)),
            _ => return None,
        };
        let (mut bearings, mut marked) = (Vec::new(), Vec::new());
        for (index, &token) in tokens.iter().enumerate() {
            match token {
                Token::Mark(mark) => {
                    marked
                        .push(marked_side(mark, landmark.is_some_and(|(start, _)| start < index)));
                }
                Token::Heading(bearing) => bearings.push(bearing),
                _ => {}
            }
        }
        let sides = match (&marked[..], &bearings[..]) {
            ([], []) => Vec::new(),
            (&[side], []) => vec![Some(side)],
            ([], bearings) => Some(spoken_sides(bearings)).filter(|sides| !sides.is_empty())?,
            _ => return None,
        };
        let mut query = Self {
            pass: tokens.contains(&Token::Pass),
            from_hand: tokens.contains(&Token::Place),
            is_thrown: tokens.contains(&Token::Throw),
            mover,
            landmark: landmark.map(|(_, landmark)| landmark),
            sides,
        };
        if !pieces.is_empty() {
            query.mover.color.get_or_insert(to_move);
        }
        Some(query)
    }

    /// Takes the text as finished: no side means on top, as in notation.
    pub fn read(&self, game: &Game) -> Meaning {
        if self.pass {
            return judge(game, vec![WrittenMove::Pass]);
        }
        let (movers, pieces) = (self.movers(game), self.playable(game));
        if self.mover.bug.is_none() || movers.is_empty() {
            return Problem::Unreadable.into();
        }
        let spots: Vec<_> = match self.landmark {
            Some(Pattern { bug: None, .. }) => return Problem::Unreadable.into(),
            Some(_) if self.sides.is_empty() => self.references(game, &[None]).map(Some).collect(),
            Some(_) => self.references(game, &self.sides).map(Some).collect(),
            None if game.moves().is_empty() => vec![None],
            None => return Meaning::Unclear { problem: Problem::NoDestination, pieces },
        };
        if spots.is_empty() {
            return Meaning::Unclear { problem: Problem::LandmarkNotOnTable, pieces };
        }
        let meanings = movers
            .iter()
            .flat_map(|&piece| spots.iter().map(move |&at| WrittenMove::Piece { piece, at }));
        judge(game, meanings.collect())
    }

    /// The pieces that may be meant and can be played.
    pub fn playable(&self, game: &Game) -> Vec<Piece> {
        let (legal, mut movers) = (game.legal_moves(), self.movers(game));
        movers.retain(|&piece| legal.iter().any(|&mv| super::piece_of(mv) == Some(piece)));
        if self.mover.bug.is_some() { movers } else { Vec::new() }
    }

    /// Takes the text as unfinished, and writes a legal move if it fits.
    pub fn spell(&self, game: &Game, legal: Move) -> Option<WrittenMove> {
        let Move::Piece { piece, .. } = legal else {
            return self.pass.then_some(WrittenMove::Pass);
        };
        if self.pass || !self.may_move(game, piece) {
            return None;
        }
        if self.landmark.is_none() && self.sides.is_empty() {
            return Some(WrittenMove::of(game, legal));
        }
        let any_side = spoken_sides(&[]);
        let sides = if self.sides.is_empty() { &any_side } else { &self.sides };
        let landmarks = self.references(game, sides).filter(|at| at.piece != piece);
        let mut spellings = landmarks.map(|at| WrittenMove::Piece { piece, at: Some(at) });
        spellings.find(|written| written.resolve(game) == Ok(legal))
    }

    fn may_move(&self, game: &Game, piece: Piece) -> bool {
        self.mover.fits(piece) && !(self.from_hand && game.cell_of(piece).is_some())
    }

    /// Those that fit on the table, and the first that fits in hand.
    fn movers(&self, game: &Game) -> Vec<Piece> {
        let fitting = Piece::all().filter(|&piece| self.mover.fits(piece));
        let (mut placed, in_hand): (Vec<_>, Vec<_>) =
            fitting.partition(|&it| game.cell_of(it).is_some());
        // "Put the beetle on the queen" is no placing, since a new piece never goes on top.
        let climbs = self.landmark.is_some() && self.sides.iter().all(Option::is_none);
        if self.from_hand && !climbs && !in_hand.is_empty() {
            placed.clear();
        }
        if !self.is_thrown || placed.is_empty() {
            placed.extend(in_hand.first());
        }
        placed
    }

    fn references(
        &self,
        game: &Game,
        sides: &[Option<Direction>],
    ) -> impl Iterator<Item = Reference> {
        let pattern = self.landmark.unwrap_or_default();
        let landmarks =
            Piece::all().filter(move |&it| pattern.fits(it) && game.cell_of(it).is_some());
        landmarks.flat_map(|piece| sides.iter().map(move |&side| Reference { piece, side }))
    }
}

fn judge(game: &Game, meanings: Vec<WrittenMove>) -> Meaning {
    let (mut legal, mut illegal) = (Vec::new(), Vec::new());
    for written in meanings {
        let Ok(mv) = written.resolve(game) else { continue };
        match game.check(mv) {
            Ok(()) => legal.push(mv),
            Err(reason) => illegal.push((written, reason)),
        }
    }
    legal.sort_unstable();
    legal.dedup();
    match legal[..] {
        [] if illegal.is_empty() => Problem::NoMoveFits.into(),
        [] => Meaning::Illegal(illegal),
        [only] => Meaning::Interpreted(only),
        _ => Meaning::Several(legal),
    }
}

fn marked_side(mark: Mark, after_landmark: bool) -> Direction {
    match (mark, after_landmark) {
        (Mark::Dash, false) => Direction::Left,
        (Mark::Dash, true) => Direction::Right,
        (Mark::Slash, false) => Direction::LowerLeft,
        (Mark::Slash, true) => Direction::UpperRight,
        (Mark::Backslash, false) => Direction::UpperLeft,
        (Mark::Backslash, true) => Direction::LowerRight,
    }
}

/// The sides that all these words allow. "Left" alone is straight left, as the bot itself says it.
fn spoken_sides(bearings: &[Heading]) -> Vec<Option<Direction>> {
    use Heading::{Above, Below, Beside, Corner, Left, Right, Top};
    let said = |bearing| bearings.contains(&bearing);
    let (sideways, upright) = (said(Left) || said(Right), said(Above) || said(Below) || said(Top));
    let described_by = |side| -> &[Heading] {
        match side {
            None => &[Top, Above],
            Some(Direction::Left) => &[Left, Beside],
            Some(Direction::Right) => &[Right, Beside],
            Some(_) if sideways && !upright || said(Top) && !sideways => &[],
            Some(Direction::UpperLeft) => &[Above, Top, Left, Beside],
            Some(Direction::UpperRight) => &[Above, Top, Right, Beside],
            Some(Direction::LowerLeft) => &[Below, Left, Beside],
            Some(Direction::LowerRight) => &[Below, Right, Beside],
        }
    };
    let sides = Direction::ALL.into_iter().map(Some).chain([None]);
    let allows = |side, bearing: &Heading| match *bearing {
        Corner(corner) => side == Some(corner),
        _ => described_by(side).contains(bearing),
    };
    sides.filter(|&side| bearings.iter().all(|bearing| allows(side, bearing))).collect()
}
