//! Which tokens describe which piece.

use super::tokens::Token;
use crate::rules::{Bug, Color, Piece};

/// A piece, with whatever was left off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pattern {
    pub color: Option<Color>,
    pub bug: Option<Bug>,
    number: Option<u8>,
}

impl Pattern {
    pub fn fits(self, piece: Piece) -> bool {
        self.color.is_none_or(|color| color == piece.color())
            && self.bug.is_none_or(|bug| bug == piece.bug())
            && self.number.is_none_or(|number| number == piece.number().unwrap_or(1))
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
            Token::Number(number) => Self { number: Some(number), ..blank },
            _ => return None,
        })
    }

    /// Both descriptions together, if they can be of one piece.
    fn and(self, other: Self) -> Option<Self> {
        let clashes = self.bug.and(other.bug).is_some()
            || self.number.and(other.number).is_some()
            || self.color.zip(other.color).is_some_and(|(own, other)| own != other);
        (!clashes).then_some(Self {
            color: self.color.or(other.color),
            bug: self.bug.or(other.bug),
            number: self.number.or(other.number),
        })
    }
}

/// The pieces that the tokens name, each with the index of its first token.
pub(super) fn named(tokens: &[Token], to_move: Color) -> Vec<(usize, Pattern)> {
    let mut pieces = Vec::<(usize, Pattern)>::new();
    // Whether the last piece can take more words.
    let mut is_open = false;
    for (index, &token) in tokens.iter().enumerate() {
        let Some(said) = Pattern::of(token, to_move) else {
            is_open &= !matches!(token, Token::Mark(_) | Token::Heading(_) | Token::Throw);
            continue;
        };
        if let Some((_, last)) = pieces.last_mut().filter(|_| is_open)
            && !(last.bug.is_some() && leads_a_bug(tokens, index))
            && let Some(both) = last.and(said)
        {
            *last = both;
        } else {
            pieces.push((index, said));
        }
        is_open = true;
    }
    pieces
}

/// Whether a colour or number belongs to the bug after it, as in "on the black queen", and not to
/// the one before it, as in "besouro branco na rainha".
fn leads_a_bug(tokens: &[Token], index: usize) -> bool {
    let is_color = |token: &Token| matches!(token, Token::Color(_) | Token::Mine | Token::Theirs);
    let (before, from_here) = tokens.split_at(index);
    let mut rest = from_here.iter().skip_while(|it| is_color(it) || matches!(it, Token::Number(_)));
    matches!(rest.next(), Some(Token::Bug(_)))
        && (before.last() == Some(&Token::Filler)
            || (is_color(&tokens[index]) && !rest.next().is_some_and(is_color)))
}
