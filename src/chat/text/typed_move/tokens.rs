//! Cuts typed text into the few things that a move can mention.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::chat::text::{bug_key, color_key};
use crate::i18n::Language;
use crate::rules::{Bug, Color, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A bug's name.
    Bug(Bug),
    /// A bug's letter, after its colour's if that is given.
    Letters(Option<Color>, Bug),
    Color(Color),
    /// The colour of the side to move.
    Mine,
    Theirs,
    Number(u8),
    Mark(Mark),
    Heading(Heading),
    /// The piece comes from the hand.
    Place,
    Pass,
    /// A word such as "the".
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Dash,
    Slash,
    Backslash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Left,
    Right,
    Above,
    Below,
    /// On top, or above when it goes with left or right.
    Top,
    Beside,
    /// Such as "northwest".
    Corner(Direction),
}

/// The words of every language, since people mix them.
static VOCABULARY: LazyLock<Vec<(String, Token)>> = LazyLock::new(|| {
    let bugs = Bug::ALL.map(|bug| (bug_key(bug), Token::Bug(bug)));
    let colors = Color::ALL.map(|color| (color_key(color), Token::Color(color)));
    let others = [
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
        ("place", Token::Place),
        ("pass", Token::Pass),
        ("filler", Token::Filler),
    ];
    let mut vocabulary = Vec::new();
    for (key, token) in bugs.into_iter().chain(colors).chain(others) {
        for language in Language::all() {
            let words = folded(&language.text(&format!("typed-{key}")));
            vocabulary.extend(words.split_whitespace().map(|word| (word.to_owned(), token)));
        }
    }
    vocabulary
});

/// `None` if any word is unknown.
pub(super) fn whole(text: &str) -> Option<Vec<Token>> {
    let tokens = split(&folded(text)).into_iter().map(token).collect::<Option<Vec<_>>>()?;
    Some(tidied(&tokens))
}

/// Every way to go on from a text whose last word may be unfinished.
pub(super) fn unfinished(text: &str) -> Vec<Vec<Token>> {
    let text = folded(text);
    let mut words = split(&text);
    let last = words.pop_if(|_| text.ends_with(char::is_alphabetic));
    let Some(known) = words.into_iter().map(token).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let Some(start) = last else {
        // A last "a" may yet turn out to be a word.
        let shorter =
            known.strip_suffix(&[Token::Letters(None, Bug::Ant)]).filter(|rest| !rest.is_empty());
        return [&known[..]].into_iter().chain(shorter).map(tidied).collect();
    };
    let longer = VOCABULARY.iter().filter(|(word, _)| word.starts_with(start));
    let mut endings: Vec<_> = token(start).into_iter().chain(longer.map(|&(_, it)| it)).collect();
    // A filler would let every move through, so it counts only where nothing else can be meant.
    if endings.iter().any(|&ending| ending != Token::Filler) && known.is_empty() {
        endings.retain(|&ending| ending != Token::Filler);
    }
    endings.into_iter().map(|ending| tidied(&[&known[..], &[ending]].concat())).collect()
}

/// Lower case, without accents or a possessive "s", and with one kind of dash.
fn folded(text: &str) -> String {
    let text = text.replace("'s ", " ").replace("’s ", " ");
    let plain = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    plain.map(|c| if matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}') { '-' } else { c }).collect()
}

/// Runs of letters, of digits and of one mark. Spaces, quotes and the like only part them.
fn split(text: &str) -> Vec<&str> {
    let parts = |c: char| c.is_whitespace() || "`'\"‘’“”.,;:!()*#\u{200b}\u{feff}".contains(c);
    let kind = |c: char| match c {
        _ if c.is_alphabetic() => 'a',
        _ if c.is_ascii_digit() => '0',
        _ => c,
    };
    let mut runs = Vec::new();
    for mut rest in text.split(parts) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len());
            runs.push(&rest[..end]);
            rest = &rest[end..];
        }
    }
    runs
}

fn token(run: &str) -> Option<Token> {
    let bug = |letter: u8| Bug::from_letter(char::from(letter.to_ascii_uppercase()));
    let notation = match *run.as_bytes() {
        [b'-', ..] => Some(Token::Mark(Mark::Dash)),
        [b'/', ..] => Some(Token::Mark(Mark::Slash)),
        [b'\\', ..] => Some(Token::Mark(Mark::Backslash)),
        [digit @ b'1'..=b'3'] => Some(Token::Number(digit - b'0')),
        [b'w', letter] => bug(letter).map(|bug| Token::Letters(Some(Color::White), bug)),
        [b'b', letter] => bug(letter).map(|bug| Token::Letters(Some(Color::Black), bug)),
        [letter] => bug(letter).map(|bug| Token::Letters(None, bug)),
        _ => None,
    };
    notation.or_else(|| VOCABULARY.iter().find(|(word, _)| word == run).map(|&(_, token)| token))
}

/// Without fillers, the hyphens of "upper-left" and "tatu-bola", the "my" of "my opponent", and any
/// "a" that is a word rather than an ant.
fn tidied(tokens: &[Token]) -> Vec<Token> {
    const HYPHENATED: [Token; 3] =
        [Token::Bug(Bug::Pillbug), Token::Mark(Mark::Dash), Token::Filler];
    let mut tokens = tokens.to_vec();
    if let Some(start) = tokens.windows(3).position(|three| three == HYPHENATED) {
        tokens.remove(start + 1);
    }
    tokens.retain(|&token| token != Token::Filler);
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let has_piece = kept.iter().any(|it| matches!(it, Token::Bug(_) | Token::Letters(..)));
        let is_noise = match (kept.last(), token, tokens.get(index + 1)) {
            (Some(Token::Heading(_)), Token::Mark(Mark::Dash), Some(Token::Heading(_))) => true,
            (
                _,
                Token::Letters(None, Bug::Ant),
                Some(Token::Bug(_) | Token::Color(_) | Token::Mine),
            ) => true,
            (_, Token::Letters(None, Bug::Ant), Some(Token::Heading(_))) => has_piece,
            (_, Token::Mine, Some(Token::Theirs)) => true,
            _ => false,
        };
        if !is_noise {
            kept.push(token);
        }
    }
    kept
}
