//! The words that one language has for a move, from its `typing.ftl`.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::heading::Heading;
use super::manner::Verb;
use super::tokens::{Open, Token};
use super::words::{self, Word};
use crate::chat::text::{bug_key, color_key};
use crate::i18n::Language;
use crate::rules::{Bug, Color, Direction};

/// Each is the message `typed-…`, as are the bugs, the colours and the counts.
const MEANINGS: &[(&str, Token)] = &[
    ("mine", Token::Mine),
    ("theirs", Token::Theirs),
    ("first", Token::Copy(1)),
    ("second", Token::Copy(2)),
    ("third", Token::Copy(3)),
    ("number", Token::Open(Open::Number)),
    ("steps", Token::Open(Open::Steps)),
    ("clock", Token::Open(Open::Clock)),
    ("at-hour", Token::Open(Open::AtHour)),
    ("left", Token::Heading(Heading::Left)),
    ("right", Token::Heading(Heading::Right)),
    ("above", Token::Heading(Heading::Above)),
    ("below", Token::Heading(Heading::Below)),
    ("northwest", Token::Heading(Heading::Exactly(Direction::UpperLeft))),
    ("northeast", Token::Heading(Heading::Exactly(Direction::UpperRight))),
    ("southwest", Token::Heading(Heading::Exactly(Direction::LowerLeft))),
    ("southeast", Token::Heading(Heading::Exactly(Direction::LowerRight))),
    ("top", Token::Heading(Heading::Top)),
    ("onto", Token::Heading(Heading::Onto)),
    ("beside", Token::Heading(Heading::Beside)),
    ("near", Token::Heading(Heading::Near)),
    ("hive", Token::Hive),
    ("just", Token::Open(Open::Just)),
    ("over", Token::Over),
    ("between", Token::Between),
    ("from", Token::From),
    ("to", Token::To),
    ("with", Token::With),
    ("like", Token::Like),
    ("and", Token::And),
    ("new", Token::Verb(Verb::New)),
    ("place", Token::Verb(Verb::Place)),
    ("put", Token::Verb(Verb::Put)),
    ("go", Token::Verb(Verb::Go)),
    ("move", Token::Verb(Verb::Move)),
    ("slide", Token::Verb(Verb::Slide)),
    ("jump", Token::Verb(Verb::Jump)),
    ("climb", Token::Verb(Verb::Climb)),
    ("descend", Token::Verb(Verb::Descend)),
    ("go-up", Token::Verb(Verb::GoUp)),
    ("go-down", Token::Verb(Verb::GoDown)),
    ("throw", Token::Verb(Verb::Throw)),
    ("pass", Token::Pass),
    ("unsupported", Token::Open(Open::Unsupported)),
    ("filler", Token::Filler),
];

/// The most letters that may follow a stem.
const LONGEST_ENDING: usize = 5;

pub(super) static VOCABULARIES: LazyLock<Vec<(Language, Vocabulary)>> =
    LazyLock::new(|| Language::all().map(|it| (it, Vocabulary::of(it))).collect());

/// One or more words, and one thing that they mean.
#[derive(Debug)]
pub(super) struct Entry {
    pub spelling: String,
    /// Folded, and without hyphens.
    pub words: Vec<String>,
    pub token: Token,
}

impl Entry {
    pub fn new(spelling: &str, token: Token) -> Self {
        let words = words::split(spelling).into_iter().filter(|word| !word.is_dash());
        Self { spelling: spelling.to_owned(), words: words.map(|it| it.folded).collect(), token }
    }

    /// Whether it is the likes of `NE`, which in small letters may be another word.
    pub fn is_abbreviation(&self) -> bool {
        matches!(self.token, Token::Heading(_)) && self.spelling.chars().all(char::is_uppercase)
    }

    /// Whether it is listed as `slid*`, to stand for its forms.
    pub fn is_stem(&self) -> bool {
        self.spelling.ends_with('*')
    }

    /// How many of the typed words it covers, if they start with it. Hyphens may part them.
    fn covers(&self, typed: &[Word]) -> Option<usize> {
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
        Some(typed.len() - rest.len())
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
    /// In the order of their words.
    pub entries: Vec<Entry>,
    /// Every word of those.
    words: HashSet<String>,
}

impl Vocabulary {
    pub fn new(mut entries: Vec<Entry>) -> Self {
        entries.retain(|entry| !entry.words.is_empty());
        entries.sort_by(|a, b| a.words.cmp(&b.words));
        let words = entries.iter().flat_map(|entry| entry.words.clone()).collect();
        Self { entries, words }
    }

    fn of(language: Language) -> Self {
        let list = |key| language.text(&format!("typed-{key}"));
        let bugs = Bug::ALL.map(|bug| (bug_key(bug), Token::Bug(bug)));
        let colors = Color::ALL.map(|color| (color_key(color), Token::Color(color)));
        let mut entries = Vec::new();
        for &(key, token) in bugs.iter().chain(&colors).chain(MEANINGS) {
            entries.extend(list(key).split_whitespace().map(|it| Entry::new(it, token)));
        }
        for (count, spellings) in (1..).zip(list("counts").split_whitespace()) {
            let token = Token::Open(Open::Count(count));
            entries.extend(spellings.split('/').map(|it| Entry::new(it, token)));
        }
        Self::new(entries)
    }

    /// Whether the word is spelled out in any entry.
    pub fn lists(&self, folded: &str) -> bool {
        self.words.contains(folded)
    }

    pub fn knows(&self, folded: &str) -> bool {
        self.lists(folded) || !self.stems_of(folded).is_empty()
    }

    /// The entries that the typed words start with, each with how many words it covers.
    pub fn covering(&self, typed: &[Word]) -> impl Iterator<Item = (usize, &Entry)> {
        let alike = typed.first().into_iter().flat_map(|first| self.headed_by(&first.folded));
        alike.filter(|it| !it.is_stem()).filter_map(|it| Some((it.covers(typed)?, it)))
    }

    /// The entries of the longest stem that a word has.
    pub fn stems_of(&self, folded: &str) -> Vec<&Entry> {
        let ends = folded.char_indices().rev().take(LONGEST_ENDING).map(|(end, _)| end);
        let stems = [folded.len()].into_iter().chain(ends).map(|end| &folded[..end]);
        let entries = |stem| Vec::from_iter(self.headed_by(stem).filter(|it| it.is_stem()));
        stems.map(entries).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The entries whose first word starts with these letters.
    pub fn starting_with(&self, letters: &str) -> impl Iterator<Item = &Entry> {
        let start = self.entries.partition_point(|it| *it.words[0] < *letters);
        self.entries[start..].iter().take_while(move |it| it.words[0].starts_with(letters))
    }

    fn headed_by(&self, word: &str) -> impl Iterator<Item = &Entry> {
        self.starting_with(word).take_while(move |it| it.words[0] == word)
    }
}
