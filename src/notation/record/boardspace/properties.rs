//! The syntax of a BoardSpace file: `(; KEY[value] ; KEY[value] … )`.
//!
//! It is not quite SGF, whose keys cannot be `P0` or `P-1`.

use crate::notation::game_string::excerpt;
use crate::notation::record::{RecordError, line_at};

pub(super) struct Property<'a> {
    pub line: usize,
    pub key: String,
    /// Still escaped.
    pub value: &'a str,
}

impl Property<'_> {
    pub fn unreadable(&self) -> RecordError {
        let text = excerpt(&format!("{}[{}]", self.key, self.value));
        RecordError::Unreadable { line: self.line, text }
    }
}

pub(super) fn unescape(value: &str) -> String {
    let parts: Vec<_> = value.split(r"\\").map(|part| part.replace('\\', "")).collect();
    parts.join(r"\").replace('\n', " ")
}

/// Where the first game opens: at a bracket and a semicolon that lead to a property.
pub(super) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let node = text[at + 1..].trim_start().strip_prefix(';');
        node.is_some_and(|node| {
            split_key(node.trim_start()).is_some_and(|(key, _)| !key.is_empty())
        })
    })
}

/// Reads the game that opens at `start`, along the first of any variations. Also gives the text
/// that is left.
pub(super) fn main_line(
    text: &str,
    start: usize,
) -> Result<(Vec<Property<'_>>, &str), RecordError> {
    let first_line = line_at(text, start);
    let (mut rest, mut line) = (&text[start..], first_line);
    let mut properties = Vec::new();
    loop {
        let after = match rest.chars().next() {
            None => return Err(RecordError::Unclosed { line: first_line }),
            Some(')') => return Ok((properties, &rest[1..])),
            Some(c) if c.is_whitespace() || c == '(' || c == ';' => &rest[c.len_utf8()..],
            Some(_) => {
                let (key, opened) = split_key(rest).ok_or_else(|| RecordError::Unreadable {
                    line,
                    text: excerpt(rest.lines().next().unwrap_or_default()),
                })?;
                let (value, after) = split_value(opened).ok_or(RecordError::Unclosed { line })?;
                properties.push(Property { line, key: key.to_ascii_uppercase(), value });
                after
            }
        };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
}

/// The key that `text` starts with, and what follows its opening bracket.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-')?);
    Some((key, rest.trim_start().strip_prefix('[')?))
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    // A numbered gesture holds no bracket, so it is safe from a chat that halved its backslashes.
    let may_escape = !text.starts_with(|c: char| c.is_ascii_digit());
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = may_escape && byte == b'\\' && !escaped;
        closes
    })?;
    Some((&text[..end], &text[end + 1..]))
}
