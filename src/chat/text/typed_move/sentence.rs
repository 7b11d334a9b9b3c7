//! What one choice of senses says, and the queries that it can stand for.

use super::Progress;
use super::heading::{self, Heading};
use super::manner::{Manner, Verb};
use super::phrases::{self, Link, Phrase};
use super::pieces::Pattern;
use super::place::Place;
use super::query::Query;
use super::roles::Roles;
use super::tokens::Token;
use super::travel;
use crate::rules::{Bug, Game, Piece};

/// These bound the work that a text can cause, which grows fourfold with a phrase that has no landmark.
const MOST_PHRASES: usize = 8;
const MOST_LOOSE_PHRASES: usize = 4;

pub(super) struct Sentence {
    /// The pieces that it may play. Empty for a pass.
    pub movers: Vec<Piece>,
    can_climb: bool,
    manner: Manner,
    phrases: Vec<Phrase>,
    progress: Progress,
}

impl Sentence {
    /// `None` unless the tokens pass, name a piece to play, or may yet do so.
    pub fn new(tokens: &[Token], game: &Game, progress: Progress) -> Option<Self> {
        let Roles { mover, manner, rest } = Roles::of(tokens, game, progress);
        let is_pass = tokens.contains(&Token::Pass);
        let movers = match mover.bug {
            Some(_) => manner.movers(game, mover.pieces(game)),
            None if progress == Progress::Typing && !is_pass => mover.pieces(game),
            None => Vec::new(),
        };
        let climbs = |it: &Piece| matches!(it.bug(), Bug::Beetle | Bug::Mosquito);
        let can_climb = manner.throwers.is_empty() && movers.iter().any(climbs);
        let mut landmarks =
            Landmarks { game, named: manner.throwers.clone(), last_bug: mover.bug, progress };
        let phrases = phrases::cut(&rest, can_climb, |pattern| landmarks.fitting(pattern));
        (is_pass || !movers.is_empty()).then_some(Self {
            movers,
            can_climb,
            manner,
            phrases,
            progress,
        })
    }

    /// Each way to understand it.
    pub fn queries(&self, game: &Game) -> Vec<Query<'_>> {
        let loose = self.phrases.iter().filter(|it| it.landmarks.is_none()).count();
        if self.phrases.len() > MOST_PHRASES || loose > MOST_LOOSE_PHRASES {
            return Vec::new();
        }
        let is_typing = self.progress == Progress::Typing;
        // A side may be said of a piece that is yet to be typed, the only one there is, or the thrower.
        let unspoken = if is_typing || game.moves().len() == 1 {
            Piece::all().filter(|&it| game.cell_of(it).is_some()).collect()
        } else {
            self.manner.throwers.clone()
        };
        let mut queries = Vec::new();
        for phrases in phrases::arrangements(&self.phrases, &unspoken) {
            // In "the ant next to my queen goes left" nothing marks the first place as the start.
            let may_end_from = |&at: &usize| phrases.get(at).is_some_and(|it| !it.is_added);
            for starts in [0].into_iter().chain((1..phrases.len()).filter(may_end_from)) {
                queries.extend(self.query(game, &phrases, starts));
            }
        }
        queries
    }

    /// The query in which so many of the first phrases say where the piece starts, if they can.
    fn query(&self, game: &Game, phrases: &[Phrase], starts: usize) -> Option<Query<'_>> {
        let (mut movers, mut places) = (self.movers.clone(), Vec::new());
        for (index, phrase) in phrases.iter().enumerate() {
            if index < starts || phrase.is_start {
                movers = self.starting_at(game, &movers, phrase)?;
            } else {
                let is_open = self.progress == Progress::Typing && index + 1 == phrases.len();
                places.extend(self.places(phrase, is_open)?);
            }
        }
        Some(Query { is_pass: self.movers.is_empty(), movers, manner: &self.manner, places })
    }

    /// Those of the movers that lie where a phrase says. `None` if there are none.
    fn starting_at(&self, game: &Game, movers: &[Piece], phrase: &Phrase) -> Option<Vec<Piece>> {
        let mut movers = movers.to_vec();
        movers.retain(|&it| game.cell_of(it).is_some());
        if phrase.steps.is_some() {
            return None;
        } else if phrase.landmarks.is_some() {
            let places = self.places(phrase, true)?;
            movers.retain(|&piece| {
                let holds = |cell| places.iter().all(|it| it.holds(game, piece, cell));
                game.cell_of(piece).is_some_and(holds)
            });
        } else if phrase.has_direction() && (movers.len() > 1 || phrase.is_start) {
            // "the ant on the left"
            movers = travel::outermost(game, &movers, &heading::sides(&phrase.headings, false));
        } else {
            return None;
        }
        Some(movers).filter(|it| !it.is_empty())
    }

    /// What a phrase asks of a cell. `None` if its words contradict each other. If it `is_open`, a
    /// landmark without a side stands for any.
    fn places(&self, phrase: &Phrase, is_open: bool) -> Option<Vec<Place>> {
        let can_climb = self.can_climb;
        let steps = phrase.steps.map(Place::Steps);
        let Some(landmarks) = phrase.landmarks.clone() else {
            let mut sides = heading::sides(&phrase.headings, can_climb);
            if phrase.headings.contains(&Heading::Top) {
                // "para cima" is also up the picture.
                sides.extend(heading::sides(&phrase.headings, false));
            }
            let towards = phrase.has_direction().then(|| Place::Towards(sides.clone()));
            return (!sides.is_empty()).then(|| towards.into_iter().chain(steps).collect());
        };
        let headings = match (&phrase.headings[..], phrase.link) {
            (_, Link::Between) => return Some(vec![Place::Between(landmarks)]),
            (_, Link::Over) => {
                let may_stop =
                    !self.manner.says(Verb::Jump) && self.manner.model != Some(Bug::Grasshopper);
                return Some(
                    [Place::Over { landmarks, may_stop }].into_iter().chain(steps).collect(),
                );
            }
            ([] | [Heading::Onto], _) if is_open => &[Heading::Near],
            // As in notation, a bare landmark is climbed.
            ([], Link::None | Link::Verb(Verb::Climb)) => &[Heading::Onto],
            ([], _) => &[Heading::Near],
            (headings, _) => headings,
        };
        Some(match (&heading::sides(headings, can_climb)[..], phrase.steps) {
            ([], _) => return None,
            (&[side], Some(steps)) => vec![Place::StepsFrom { landmarks, side, steps }],
            (sides, _) => vec![Place::At { landmarks, sides: sides.to_vec() }],
        })
    }
}

/// Finds the landmarks in their order, since a name may refer back to an earlier one.
struct Landmarks<'a> {
    game: &'a Game,
    named: Vec<Piece>,
    last_bug: Option<Bug>,
    progress: Progress,
}

impl Landmarks<'_> {
    /// The pieces on the table that a name may mean.
    fn fitting(&mut self, pattern: &Pattern) -> Vec<Piece> {
        let mut pattern = pattern.clone();
        if pattern.number.is_some() && self.progress == Progress::Finished {
            // "ants 1 and 2"
            pattern.bug = pattern.bug.or(self.last_bug);
        }
        let mut fitting = pattern.pieces(self.game);
        fitting.retain(|&it| self.game.cell_of(it).is_some());
        if pattern.bug.is_some() {
            self.last_bug = pattern.bug;
            self.named.extend(&fitting);
        } else {
            // "hers" may be the opponent's, or "her" a piece that was named before.
            fitting.extend(&self.named);
        }
        fitting
    }
}
