//! Words among the moves that are no part of one: remarks, offers and resignations.

use super::tokens::{Kind, Token};
use crate::notation::record::closing::{Closing, is_offer};
use crate::notation::record::words::{is_pass, resembles_move};

/// Tokens of one line.
#[derive(Clone, Copy)]
pub(super) struct Prose<'t, 'a>(&'t [Token<'a>]);

impl<'t, 'a> Prose<'t, 'a> {
    /// The prose that `tokens` start with. It ends before anything that could be part of a move.
    pub fn leading(tokens: &'t [Token<'a>]) -> Option<Self> {
        let line = tokens.first()?.line;
        let is_prose = |&(index, token): &(usize, &Token<'_>)| {
            let next = tokens.get(index + 1).filter(|next| next.line == line);
            token.line == line
                && match token.kind {
                    // A real pass is forced, so it is not lost with the remark.
                    Kind::Word => !resembles_move(token.text) || (index > 0 && is_pass(token.text)),
                    Kind::State(_) => token.text.eq_ignore_ascii_case("draw"),
                    _ if index == 0 => false,
                    Kind::Separator => token.text == ",",
                    Kind::Number(_) => next.is_none_or(|next| {
                        token.text.ends_with(char::is_numeric) && !resembles_move(next.text)
                    }),
                    Kind::Aside | Kind::Arrow => true,
                    Kind::Tag(_) | Kind::Fence => false,
                }
        };
        let length = tokens.iter().enumerate().take_while(is_prose).count();
        (length > 0).then(|| Self(&tokens[..length]))
    }

    /// The whole of the line that `tokens` start on, if the next line has this number and no other
    /// number comes before it.
    pub fn up_to_number(tokens: &'t [Token<'a>], number: usize) -> Option<Self> {
        let line = tokens.first()?.line;
        let ends = |token: &Token<'_>| token.line != line || matches!(token.kind, Kind::Number(_));
        let (prose, after) = tokens.split_at(tokens.iter().position(ends)?);
        (after[0].starts_line && after[0].kind == Kind::Number(number)).then_some(Self(prose))
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it begins with something that a viewer may list as a move, such as `offer-draw`.
    pub fn is_action(self) -> bool {
        self.clauses().next().is_some_and(|it| is_offer(&it) || Closing::said_in(&it).is_some())
    }

    /// Its text, cut at the commas.
    pub fn clauses(self) -> impl Iterator<Item = String> {
        let clauses = self.0.split(|token| token.kind == Kind::Separator);
        clauses.map(|clause| {
            let words = clause.iter().filter(|token| token.kind != Kind::Aside);
            words.map(|token| token.text).collect::<Vec<_>>().join(" ")
        })
    }
}
