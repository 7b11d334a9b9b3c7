//! Cuts what a sentence says of places into phrases, and finds each way that they can go together.

use std::mem;

use super::heading::{self, Heading};
use super::manner::Verb;
use super::pieces::{Item, Pattern};
use super::tokens::Token;
use crate::rules::Piece;

/// Such as "to the left of the queen", "over the ant" or "one step up".
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Phrase {
    pub link: Link,
    /// It says where the piece is, not where it goes.
    pub is_start: bool,
    /// "And" adds it to the phrase before, so both are of the start or both of the end.
    pub is_added: bool,
    pub headings: Vec<Heading>,
    pub steps: Option<u8>,
    pub landmarks: Option<Vec<Piece>>,
}

/// The word that leads a phrase.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Link {
    #[default]
    None,
    Verb(Verb),
    To,
    Over,
    Between,
}

impl Phrase {
    pub fn has_direction(&self) -> bool {
        self.headings.iter().any(|it| it.is_direction())
    }

    fn is_empty(&self) -> bool {
        self.headings.is_empty() && self.steps.is_none() && self.landmarks.is_none()
    }

    /// Whether it names a side of its landmark, or could.
    fn takes_a_side(&self) -> bool {
        !matches!(self.link, Link::Over | Link::Between)
    }

    /// Itself with the directions and steps of another. "On" says nothing before a direction.
    fn with(&self, other: &Self) -> Self {
        let mut headings = [&self.headings[..], &other.headings].concat();
        if self.landmarks.is_some() && other.has_direction() {
            headings.retain(|&it| it != Heading::Onto);
        }
        let landmarks = self.landmarks.clone().or_else(|| other.landmarks.clone());
        Self { headings, steps: self.steps.or(other.steps), landmarks, ..*self }
    }
}

/// The phrases in what is left of a sentence without its mover. `landmarks` finds a name's pieces.
pub(super) fn cut(
    items: &[Item],
    can_climb: bool,
    mut landmarks: impl FnMut(&Pattern) -> Vec<Piece>,
) -> Vec<Phrase> {
    let mut cutter = Cutter::default();
    let mut previous = None;
    for item in items {
        match item {
            Item::Piece(pattern) => cutter.landmark(landmarks(pattern), previous),
            Item::Word(token) => cutter.word(*token, previous),
        }
        previous = if let Item::Word(token) = item { Some(*token) } else { None };
    }
    cutter.end();
    if !can_climb {
        let headings = cutter.done.iter_mut().flat_map(|phrase| &mut phrase.headings);
        headings.filter(|it| **it == Heading::Onto).for_each(|it| *it = Heading::Beside);
    }
    cutter.done
}

#[derive(Default)]
struct Cutter {
    done: Vec<Phrase>,
    open: Phrase,
}

impl Cutter {
    fn word(&mut self, token: Token, previous: Option<Token>) {
        match token {
            Token::Heading(heading) => self.heading(heading),
            Token::Distance(steps) => self.open.steps = Some(steps),
            Token::Verb(verb) => {
                self.lead(Link::Verb(verb));
                match verb {
                    Verb::GoUp => self.heading(Heading::Above),
                    Verb::GoDown => self.heading(Heading::Below),
                    _ => {}
                }
                self.end();
            }
            // "up and to the left" is one direction.
            Token::To if previous == Some(Token::And) && !self.open.is_empty() => {}
            Token::To => self.lead(Link::To),
            Token::Over | Token::Between => {
                self.end();
                self.open.link = if token == Token::Over { Link::Over } else { Link::Between };
            }
            Token::From => {
                self.end();
                self.open.is_start = true;
            }
            Token::And if self.open.is_empty() => {
                self.open.is_added = true;
                self.open.is_start = self.done.last().is_some_and(|it| it.is_start);
            }
            Token::Hive => self.hive(),
            Token::Pause => self.end(),
            _ => {}
        }
    }

    fn heading(&mut self, heading: Heading) {
        self.open.headings.pop_if(|last| *last == Heading::Onto);
        // In "left onto the queen" the direction may be the piece's own.
        let may_start_a_place = !heading.is_direction() && self.open.has_direction();
        let contradicts =
            heading::sides(&[&self.open.headings[..], &[heading]].concat(), false).is_empty();
        if may_start_a_place || contradicts {
            self.end();
        }
        // The "over" of "over next to the queen" says nothing.
        if !self.open.takes_a_side() {
            self.open.link = Link::To;
        }
        self.open.headings.push(heading);
    }

    fn landmark(&mut self, pieces: Vec<Piece>, previous: Option<Token>) {
        let is_listed = matches!(previous, Some(Token::And | Token::Pause));
        if self.open.headings.is_empty() {
            match (self.open.link, self.done.last_mut()) {
                // "jumps the queen", "descend de la reine"
                (Link::Verb(Verb::Jump), _) => self.open.link = Link::Over,
                (Link::Verb(Verb::Descend), _) => self.open.is_start = true,
                (Link::None, Some(before)) if is_listed && before.link == Link::Over => {
                    self.open.link = Link::Over;
                }
                // The second piece of "next to A and B" or "between A and B".
                (Link::None, Some(before)) if is_listed && before.landmarks.is_some() => {
                    if before.link == Link::Between {
                        (before.link, before.headings) = (Link::To, vec![Heading::Beside]);
                    }
                    self.open.headings.push(Heading::Beside);
                }
                _ => {}
            }
        }
        self.open.landmarks = Some(pieces);
        self.end();
    }

    /// "At the right end of the top row" gives no side of any piece, so any side may be meant.
    fn hive(&mut self) {
        let is_said_of_it = self.open.link != Link::Over && !self.open.headings.is_empty();
        if is_said_of_it {
            self.open = Phrase::default();
            while self.done.pop_if(|it| it.landmarks.is_none() && it.steps.is_none()).is_some() {}
        }
    }

    fn lead(&mut self, link: Link) {
        self.end();
        // "goes to the left" is led by its verb, but "jumps to the queen" is no "jumps the queen".
        let link = match (self.open.link, link) {
            (Link::Verb(_), Link::To) => Link::Verb(Verb::Go),
            _ => link,
        };
        self.open = Phrase { link, ..Phrase::default() };
    }

    fn end(&mut self) {
        if !self.open.is_empty() {
            self.done.push(mem::take(&mut self.open));
        }
    }
}

/// Every way to understand the phrases that have no landmark. Each may belong to the phrase before
/// or after it, be said of the `unspoken` landmarks, or be the piece's own direction.
pub(super) fn arrangements(phrases: &[Phrase], unspoken: &[Piece]) -> Vec<Vec<Phrase>> {
    let mut found = Vec::new();
    arrange(Vec::new(), phrases, unspoken, &mut found);
    found
}

fn arrange(done: Vec<Phrase>, rest: &[Phrase], unspoken: &[Piece], found: &mut Vec<Vec<Phrase>>) {
    let [phrase, after @ ..] = rest else {
        if !found.contains(&done) {
            found.push(done);
        }
        return;
    };
    let then = |phrase: Phrase| [&done[..], &[phrase]].concat();
    if phrase.landmarks.is_some() {
        return arrange(then(phrase.clone()), after, unspoken, found);
    }
    if let [next, later @ ..] = after
        && next.takes_a_side()
    {
        arrange(done.clone(), &[&[phrase.with(next)], later].concat(), unspoken, found);
    }
    if let [earlier @ .., before] = &done[..]
        && before.landmarks.is_some()
        && before.takes_a_side()
    {
        arrange([earlier, &[before.with(phrase)]].concat(), after, unspoken, found);
        // In "next to the queen, on the left" the side is surely the queen's.
        let awaits_a_side = phrase.has_direction()
            && !before.is_start
            && before.headings.iter().all(|it| matches!(it, Heading::Beside | Heading::Near));
        if awaits_a_side && phrase.steps.is_none() && !matches!(phrase.link, Link::Verb(_)) {
            return;
        }
    }
    if !unspoken.is_empty() {
        let landmarks = Some(unspoken.to_vec());
        arrange(then(Phrase { landmarks, ..phrase.clone() }), after, unspoken, found);
    }
    arrange(then(phrase.clone()), after, unspoken, found);
}
