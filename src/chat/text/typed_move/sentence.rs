//! The part that each named piece plays, and the queries that a sentence can stand for.

use super::Progress;
use super::heading::{self, Heading};
use super::manner::{Manner, Verb};
use super::phrases::{self, Link, Phrase};
use super::pieces::{self, Item, Pattern};
use super::place::Place;
use super::query::Query;
use super::tokens::Token;
use super::travel;
use crate::rules::{Bug, Color, Game, Piece};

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
        let mut items = pieces::grouped(tokens, game.turn());
        let verb = |token: &Token| if let Token::Verb(verb) = *token { Some(verb) } else { None };
        let verbs: Vec<_> = tokens.iter().filter_map(verb).collect();
        let model = take_model(&mut items);
        let throwers = throwers(game, take_thrower(&mut items), &verbs);
        let manner = Manner { verbs, model, throwers };
        if tokens.contains(&Token::Pass) {
            return Some(Self {
                movers: Vec::new(),
                can_climb: false,
                manner,
                phrases: Vec::new(),
                progress,
            });
        }

        let first = find_mover(&items, game.turn());
        let mut mover = first.and_then(|at| take(&mut items, at)).unwrap_or_default();
        if progress == Progress::Finished {
            // "pin your ant with mine"
            let first_bug = tokens
                .iter()
                .find_map(|it| if let Token::Bug(bug) = *it { Some(bug) } else { None });
            mover.bug = Some(mover.bug.or(first_bug.filter(|_| mover.color.is_some()))?);
        }
        if manner.throwers.is_empty() && first.is_some() {
            mover.color.get_or_insert(game.turn());
        }
        let movers = match mover.bug {
            Some(_) => manner.movers(game, mover.pieces(game)),
            None => mover.pieces(game),
        };

        let climbs = |it: &Piece| matches!(it.bug(), Bug::Beetle | Bug::Mosquito);
        let can_climb = manner.throwers.is_empty() && movers.iter().any(climbs);
        let (mut named, mut last_bug) = (manner.throwers.clone(), mover.bug);
        let phrases = phrases::cut(&items, can_climb, |pattern| {
            let mut pattern = pattern.clone();
            if pattern.number.is_some() && progress == Progress::Finished {
                // "ants 1 and 2"
                pattern.bug = pattern.bug.or(last_bug);
            }
            let mut fitting = pattern.pieces(game);
            fitting.retain(|&it| game.cell_of(it).is_some());
            if pattern.bug.is_some() {
                last_bug = pattern.bug;
                named.extend(&fitting);
            } else {
                // "hers" may be the opponent's, or "her" a piece that was named before.
                fitting.extend(&named);
            }
            fitting
        });
        (!movers.is_empty()).then_some(Self { movers, can_climb, manner, phrases, progress })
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

/// The indices of the pieces that no word makes a landmark.
fn subjects(items: &[Item]) -> Vec<usize> {
    let mut subjects = Vec::new();
    let mut is_governed = false;
    for (index, item) in items.iter().enumerate() {
        match item {
            Item::Piece(_) if !is_governed => subjects.push(index),
            Item::Piece(_) | Item::Word(Token::Verb(_) | Token::With | Token::Pause) => {
                is_governed = false;
            }
            Item::Word(Token::And) => {
                is_governed |= index > 0 && bug_at(items, index - 1).is_some()
            }
            Item::Word(Token::Like | Token::Hive) => {}
            Item::Word(_) => is_governed = true,
        }
    }
    subjects
}

/// The first subject, unless that is the opponent's and the next is used on it: "circle your ant with
/// my spider".
fn find_mover(items: &[Item], to_move: Color) -> Option<usize> {
    match subjects(items)[..] {
        [first, second, ..]
            if follows_with(items, second)
                && matches!(&items[first], Item::Piece(it) if it.color == Some(!to_move)) =>
        {
            Some(second)
        }
        ref all => all.first().copied(),
    }
}

/// Removes the "ant" of "mosquito as an ant" or "mosquito with the ant's power".
fn take_model(items: &mut [Item]) -> Option<Bug> {
    let is_like = |at: usize| items.get(at) == Some(&Item::Word(Token::Like));
    let others =
        || (0..items.len()).filter(|&at| bug_at(items, at).is_some_and(|it| it != Bug::Mosquito));
    let model = others()
        .find(|&at| at > 0 && is_like(at - 1))
        .or_else(|| others().find(|&at| is_like(at + 1)))?;
    let subject = subjects(items).into_iter().find(|&at| at != model)?;
    if bug_at(items, subject) != Some(Bug::Mosquito) {
        return None;
    }
    take(items, model)?.bug
}

/// Removes the "pillbug" of "the pillbug moves your ant" or "move your ant with my pillbug".
fn take_thrower(items: &mut [Item]) -> Option<Pattern> {
    let subjects = subjects(items);
    let &[first, second, ..] = &subjects[..] else { return None };
    let can_throw = |at| matches!(bug_at(items, at), Some(Bug::Pillbug | Bug::Mosquito));
    let is_tool = |&at: &usize| at > first && follows_with(items, at);
    let acts_on_second = items[first..second].iter().any(|it| {
        matches!(it, Item::Word(Token::Verb(Verb::Throw | Verb::Move | Verb::Put | Verb::Place)))
    });
    let is_used = follows_with(items, first);
    let thrower = match subjects.iter().copied().find(is_tool) {
        Some(tool) => Some(tool).filter(|&at| can_throw(at)),
        None => Some(first).filter(|&at| can_throw(at) && (acts_on_second || is_used)),
    };
    take(items, thrower?)
}

/// The pieces on the table that are said to throw. Without any, "throw" is a loose word for "play".
fn throwers(game: &Game, named: Option<Pattern>, verbs: &[Verb]) -> Vec<Piece> {
    let own = |bug| Piece::first(game.turn(), bug);
    let is_placed = |piece| game.cell_of(piece).is_some();
    match named {
        Some(Pattern { bug: Some(bug), .. }) => vec![own(bug)],
        _ if verbs.contains(&Verb::Throw)
            && Piece::all().any(|it| it.bug() == Bug::Pillbug && is_placed(it)) =>
        {
            [Bug::Pillbug, Bug::Mosquito].map(own).into_iter().filter(|&it| is_placed(it)).collect()
        }
        _ => Vec::new(),
    }
}

fn follows_with(items: &[Item], at: usize) -> bool {
    items[..at].last() == Some(&Item::Word(Token::With))
}

fn bug_at(items: &[Item], at: usize) -> Option<Bug> {
    if let Item::Piece(pattern) = &items[at] { pattern.bug } else { None }
}

/// Takes a piece out. A pause is left in its place, so that the words around it stay apart.
fn take(items: &mut [Item], at: usize) -> Option<Pattern> {
    match std::mem::replace(&mut items[at], Item::Word(Token::Pause)) {
        Item::Piece(pattern) => Some(pattern),
        Item::Word(_) => None,
    }
}
