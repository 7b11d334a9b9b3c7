//! Which tokens describe which piece.

use super::heading::{self, Heading};
use super::manner::Verb;
use super::tokens::Token;
use super::travel;
use crate::rules::{Bug, Color, Game, Piece};

/// A piece that a sentence names, or any other token of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Piece(Pattern),
    Word(Token),
}

/// A piece, with whatever was left off.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Pattern {
    pub color: Option<Color>,
    pub bug: Option<Bug>,
    pub number: Option<u8>,
    /// Where it lies among its copies, as in "my left ant".
    headings: Vec<Heading>,
}

impl Pattern {
    /// The pieces that fit, in hand or on the table.
    pub fn pieces(&self, game: &Game) -> Vec<Piece> {
        let fits = |piece: &Piece| {
            self.color.is_none_or(|color| color == piece.color())
                && self.bug.is_none_or(|bug| bug == piece.bug())
                && self.number.is_none_or(|number| number == piece.number().unwrap_or(1))
        };
        let fitting: Vec<_> = Piece::all().filter(fits).collect();
        if self.headings.is_empty() {
            return fitting;
        }
        travel::outermost(game, &fitting, &heading::sides(&self.headings, false))
    }

    /// What one token says of a piece, if anything.
    fn of(token: Token, to_move: Color) -> Option<Self> {
        let blank = Self::default();
        Some(match token {
            Token::Bug(bug) => Self { bug: Some(bug), ..blank },
            Token::Letters(color, bug) => Self { color, bug: Some(bug), ..blank },
            Token::Color(color) => Self { color: Some(color), ..blank },
            Token::Mine => Self { color: Some(to_move), ..blank },
            Token::Theirs => Self { color: Some(!to_move), ..blank },
            Token::Copy(number) => Self { number: Some(number), ..blank },
            _ => return None,
        })
    }

    /// Both descriptions together, if they can be of one piece.
    fn and(&self, other: &Self) -> Option<Self> {
        let clashes = self.bug.and(other.bug).is_some()
            || self.number.and(other.number).is_some()
            || self.color.zip(other.color).is_some_and(|(own, other)| own != other);
        (!clashes).then(|| Self {
            color: self.color.or(other.color),
            bug: self.bug.or(other.bug),
            number: self.number.or(other.number),
            headings: [&self.headings[..], &other.headings].concat(),
        })
    }
}

/// Gathers the tokens of each piece, and drops the fillers.
pub(super) fn grouped(tokens: &[Token], to_move: Color) -> Vec<Item> {
    let mut items = Vec::new();
    // The index of the last piece, while it can take more words.
    let mut open = None;
    for (index, &token) in tokens.iter().enumerate() {
        let last = open.and_then(|at| match &items[at] {
            Item::Piece(pattern) => Some((at, pattern)),
            Item::Word(_) => None,
        });
        let awaits_a_bug = last.is_some_and(|(_, pattern)| pattern.bug.is_none())
            || !tokens[..index].iter().any(|it| it.names_a_bug());
        let adjective = adjective(&tokens[index..]).filter(|_| awaits_a_bug);
        let Some(said) = adjective.or_else(|| Pattern::of(token, to_move)) else {
            if !matches!(token, Token::Filler | Token::Pause | Token::Verb(Verb::New)) {
                open = None;
            }
            items.extend((token != Token::Filler).then_some(Item::Word(token)));
            continue;
        };
        let both = last
            .filter(|_| awaits_a_bug || !leads_a_bug(tokens, index))
            .and_then(|(at, last)| Some((at, last.and(&said)?)));
        if let Some((at, both)) = both {
            items[at] = Item::Piece(both);
        } else {
            open = Some(items.len());
            items.push(Item::Piece(said));
        }
    }
    without_lone_possessives(&items)
}

/// What the first token says, if it is a direction that stands right before a bug's name.
fn adjective(tokens: &[Token]) -> Option<Pattern> {
    let direction = |token: &Token| match *token {
        Token::Heading(heading) if heading.is_direction() => Some(heading),
        _ => None,
    };
    let heading = direction(tokens.first()?)?;
    let noun = tokens.iter().find(|it| direction(it).is_none() && !matches!(it, Token::Color(_)));
    matches!(noun, Some(Token::Bug(_)))
        .then(|| Pattern { headings: vec![heading], ..Pattern::default() })
}

/// Whether a colour or number belongs to the bug after it, as in "on the black queen", and not to
/// the one before it, as in "besouro branco rainha preta".
fn leads_a_bug(tokens: &[Token], index: usize) -> bool {
    let (before, from_here) = tokens.split_at(index);
    let mut rest =
        from_here.iter().skip_while(|it| it.names_a_color() || matches!(it, Token::Copy(_)));
    matches!(rest.next(), Some(Token::Bug(_)))
        && (matches!(before.last(), Some(Token::Filler | Token::Pause))
            || (tokens[index].names_a_color() && !rest.next().is_some_and(|it| it.names_a_color())))
}

/// Drops the "my" of "my turn" and the "her" of "to her left", which name no piece.
fn without_lone_possessives(items: &[Item]) -> Vec<Item> {
    let has_bug = |item: &Item| matches!(item, Item::Piece(Pattern { bug: Some(_), .. }));
    let is_lone = |index: usize| {
        let is_first = !items[..index].iter().any(has_bug);
        matches!(items[index], Item::Piece(Pattern { bug: None, number: None, .. }))
            && match items.get(index + 1) {
                Some(Item::Word(Token::Heading(_) | Token::Verb(_) | Token::Like)) => true,
                next => is_first && next.is_some(),
            }
    };
    (0..items.len()).filter(|&index| !is_lone(index)).map(|index| items[index].clone()).collect()
}
