//! Splits a listing into its words and tags. Lines matter little, as a paste can lose them.

use super::comment;
use super::tags::Tag;
use crate::notation::game_string::split_missing;
use crate::notation::record::RecordError;
use crate::notation::record::names::State;
use crate::notation::record::words::{MARKS, looks_like_move};

const ARROWS: [&str; 6] = ["-->", "->", "–>", "=>", "→", ">"];

pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub line: usize,
    /// Only white space, comments and fences come before it on its line.
    pub starts_line: bool,
}

#[derive(PartialEq)]
pub(super) enum Kind<'a> {
    Word,
    Tag(Tag<'a>),
    /// `12.`
    Number(usize),
    State(State),
    /// `;` or `,`
    Separator,
    /// `->`, before a destination or between moves.
    Arrow,
    /// Backticks, as around code in a chat message.
    Fence,
    /// Text in round brackets, such as another line of play.
    Aside,
}

pub(super) fn split(text: &str) -> Result<Vec<Token<'_>>, RecordError> {
    let mut tokens = Vec::new();
    let (mut rest, mut line, mut starts_line) = (text, 1, true);
    let (mut spaced, mut is_pgn) = (true, false);
    while !rest.is_empty() {
        let (length, kind) =
            next(rest, starts_line, is_pgn && spaced).ok_or(RecordError::Unclosed { line })?;
        let (text, after) = rest.split_at(length);
        spaced = kind.is_none();
        let is_bullet = starts_line && matches!(text, "-" | "•");
        if let Some(kind) = kind.filter(|_| !is_bullet) {
            is_pgn |= matches!(kind, Kind::Tag(_) | Kind::Number(_));
            let transparent = kind == Kind::Fence;
            tokens.push(Token { kind, text, line, starts_line });
            starts_line = transparent;
        }
        let breaks = text.matches('\n').count();
        (rest, line, starts_line) = (after, line + breaks, starts_line || breaks > 0);
    }
    Ok(tokens)
}

/// The length of what `rest` starts with, and its kind unless it means nothing. `None` if it is
/// never closed.
fn next(
    rest: &str,
    starts_line: bool,
    semicolon_comments: bool,
) -> Option<(usize, Option<Kind<'_>>)> {
    let line_end = || rest.find('\n').unwrap_or(rest.len());
    let first = rest.chars().next()?;
    Some(match first {
        '{' => (comment::length(rest, starts_line)?, None),
        '#' | '%' => (line_end(), None),
        // With nothing after them, the slashes may be a move's.
        '/' if rest.starts_with("//") && rest[..line_end()].trim_end() != "//" => {
            (line_end(), None)
        }
        ';' if semicolon_comments && is_prose(&rest[1..]) => (line_end(), None),
        ';' | ',' => (1, Some(Kind::Separator)),
        '`' | '~' => (fence(rest, first), Some(Kind::Fence)),
        '(' => (aside(rest)?, Some(Kind::Aside)),
        '[' if Tag::starts(rest) => {
            let (length, tag) = Tag::read(rest)?;
            (length, Some(Kind::Tag(tag)))
        }
        _ if is_filler(first) || (first == '>' && starts_line) => (first.len_utf8(), None),
        _ => arrow(rest).map_or_else(|| word(rest), |length| (length, Some(Kind::Arrow))),
    })
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || "\"'“”‘’|".contains(c)
}

fn word(rest: &str) -> (usize, Option<Kind<'_>>) {
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…', ')', ':']);
    if let Ok(number) = rest[..rest.len() - after_digits.len()].parse()
        && (after_dots.len() < after_digits.len() || after_digits.starts_with([' ', ',']))
    {
        return (rest.len() - after_dots.len(), Some(Kind::Number(number)));
    }
    let word = first_word(rest);
    let is_annotation = word.trim_matches(['!', '?', '.', '…']).is_empty()
        || word.strip_prefix('$').is_some_and(|glyph| glyph.parse::<u8>().is_ok());
    (word.len(), (!is_annotation).then(|| State::named(word).map_or(Kind::Word, Kind::State)))
}

fn first_word(text: &str) -> &str {
    let word = text.split(|c| is_filler(c) || ";,{(`".contains(c)).next().unwrap_or_default();
    // `wA1->bQ-` is three tokens, but the dash of `bQ->` may be a mark.
    let is_joined = |&at: &usize| {
        word.get(at..).and_then(arrow).is_some_and(|length| at + length < word.len())
            && looks_like_move(&word[..at])
    };
    ("wQ".len()..="wA1".len()).find(is_joined).map_or(word, |at| &word[..at])
}

/// The length of the arrow that `text` starts with.
fn arrow(text: &str) -> Option<usize> {
    ARROWS.iter().find(|&arrow| text.starts_with(arrow)).map(|arrow| arrow.len())
}

/// In PGN a semicolon starts a comment, but people also put one between moves.
fn is_prose(after_semicolon: &str) -> bool {
    let word = first_word(after_semicolon.trim_start_matches(' '));
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    !(is_number || looks_like_move(word) || State::named(word).is_some())
}

/// The length of a fence, with the name of a language after it.
fn fence(rest: &str, mark: char) -> usize {
    let after = rest.trim_start_matches(mark);
    let word = first_word(after);
    let is_language = word.bytes().all(|c| c.is_ascii_lowercase()) && !looks_like_move(word);
    rest.len() - after.len() + if is_language { word.len() } else { 0 }
}

fn aside(rest: &str) -> Option<usize> {
    let mut depth = 0_isize;
    let end = rest.bytes().position(|byte| {
        depth += isize::from(byte == b'(') - isize::from(byte == b')');
        depth == 0
    });
    Some(end? + 1)
}

/// Whether a word is a game type, be it one that is played here or not.
pub(super) fn is_game_type(word: &Token<'_>, after: &[Token<'_>]) -> bool {
    let name = split_missing(word.text).0.to_ascii_lowercase();
    let is_base = name == "base" || name.starts_with("base+");
    match after {
        [next, Token { kind: Kind::State(_), .. }, last, ..]
            if next.text == ";" && last.text == ";" =>
        {
            is_base || word.starts_line
        }
        [next, ..] if next.text == ";" => is_base,
        [next, ..] if next.line == word.line => {
            is_base && word.starts_line && (next.kind != Kind::Word || looks_like_move(next.text))
        }
        _ => is_base && word.starts_line,
    }
}

/// Whether moves start at this word, and not a title such as `wQ opens too early`.
pub(super) fn starts_moves(word: &Token<'_>, after: &[Token<'_>]) -> bool {
    let next = after.first().filter(|next| next.kind == Kind::Word && next.line == word.line);
    looks_like_move(word.text)
        && (next.is_none_or(|next| looks_like_move(next.text.trim_matches(MARKS)))
            || black_replies(word, after))
}

/// Whether the next move after a word is Black's, so that the word must have been White's.
fn black_replies(word: &Token<'_>, after: &[Token<'_>]) -> bool {
    let is_last_line = after.last().is_some_and(|last| last.line == word.line);
    let reply = after.iter().find(|next| looks_like_move(next.text));
    reply.is_some_and(|reply| reply.text.starts_with('b') && (reply.starts_line || is_last_line))
}
