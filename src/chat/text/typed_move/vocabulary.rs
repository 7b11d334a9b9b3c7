//! The words that one language has for a move, from its `typing.ftl`.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::tokens::{Heading, Token};
use super::words::{self, Word};
use crate::chat::text::{bug_key, color_key};
use crate::i18n::Language;
use crate::rules::{Bug, Color, Direction};

/// Each is the message `typed-…`, as are the bugs and colours.
const MEANINGS: [(&str, Token); 20] = [
    ("left", Token::Heading(Heading::Left)),
    ("right", Token::Heading(Heading::Right)),
    ("above", Token::Heading(Heading::Above)),
    ("below", Token::Heading(Heading::Below)),
    ("top", Token::Heading(Heading::Top)),
    ("beside", Token::Heading(Heading::Beside)),
    ("northwest", Token::Heading(Heading::Corner(Direction::UpperLeft))),
    ("northeast", Token::Heading(Heading::Corner(Direction::UpperRight))),
    ("southwest", Token::Heading(Heading::Corner(Direction::LowerLeft))),
    ("southeast", Token::Heading(Heading::Corner(Direction::LowerRight))),
    ("mine", Token::Mine),
    ("theirs", Token::Theirs),
    ("one", Token::One),
    ("first", Token::Number(1)),
    ("second", Token::Number(2)),
    ("third", Token::Number(3)),
    ("place", Token::Place),
    ("throw", Token::Throw),
    ("pass", Token::Pass),
    ("filler", Token::Filler),
];

pub(super) static VOCABULARIES: LazyLock<Vec<(Language, Vocabulary)>> =
    LazyLock::new(|| Language::all().map(|it| (it, Vocabulary::of(it))).collect());

/// One or more words, and what they mean.
#[derive(Debug)]
pub(super) struct Phrase {
    pub spelling: String,
    /// Folded, and without hyphens.
    pub words: Vec<String>,
    pub token: Token,
}

impl Phrase {
    pub fn new(spelling: &str, token: Token) -> Self {
        let words = words::split(spelling).into_iter().filter(|word| !word.is_dash());
        Self { spelling: spelling.to_owned(), words: words.map(|it| it.folded).collect(), token }
    }

    /// How many of the typed words it covers, if they start with it. Hyphens may part them.
    pub fn covers(&self, typed: &[Word]) -> Option<usize> {
        let mut rest = typed;
        for (index, word) in self.words.iter().enumerate() {
            rest = match rest {
                [next, after @ ..] if next.folded == *word => after,
                [dash, next, after @ ..] if index > 0 && dash.is_dash() && next.folded == *word => {
                    after
                }
                _ => return None,
            };
        }
        Some(typed.len() - rest.len()).filter(|&count| count > 0)
    }

    /// Whether the typed words are a start of it. The last one may be unfinished if `is_open`.
    pub fn continues(&self, typed: &[Word], is_open: bool) -> bool {
        let is_start = |(index, word): (usize, &Word), own: Option<&String>| {
            own.is_some_and(|own| {
                *own == word.folded
                    || (is_open && index + 1 == typed.len() && own.starts_with(&word.folded))
            })
        };
        let mut own = self.words.iter();
        let mut parts = typed.iter().enumerate().filter(|(index, it)| *index == 0 || !it.is_dash());
        parts.all(|part| is_start(part, own.next())) && (is_open || own.next().is_some())
    }
}

pub(super) struct Vocabulary {
    pub phrases: Vec<Phrase>,
    /// Every word of those.
    words: HashSet<String>,
}

impl Vocabulary {
    fn of(language: Language) -> Self {
        let bugs = Bug::ALL.map(|bug| (bug_key(bug), Token::Bug(bug)));
        let colors = Color::ALL.map(|color| (color_key(color), Token::Color(color)));
        let mut phrases = Vec::new();
        for (key, token) in bugs.into_iter().chain(colors).chain(MEANINGS) {
            let listed = language.text(&format!("typed-{key}"));
            phrases.extend(listed.split_whitespace().map(|spelling| Phrase::new(spelling, token)));
        }
        let words = phrases.iter().flat_map(|phrase| phrase.words.clone()).collect();
        Self { phrases, words }
    }

    pub fn has(&self, folded: &str) -> bool {
        self.words.contains(folded)
    }
}
