//! PGN's tags: `[White "Ana"]`.

use std::collections::HashMap;

use crate::notation::record::names::State;
use crate::notation::record::{GameResult, RecordError, Remark, Transcript, date};
use crate::rules::ByColor;

/// Word processors curl quotes.
const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tag<'a> {
    key: &'a str,
    /// Without its quotes, but still escaped.
    value: &'a str,
}

impl<'a> Tag<'a> {
    /// Whether `text` starts with a bracket, a key and a value, unlike a title such as `[Hive]`.
    pub fn starts(text: &str) -> bool {
        let (key, rest) = split_key(text);
        !key.is_empty() && (rest.starts_with(' ') || rest.starts_with(QUOTES))
    }

    /// The tag that `text` starts with, and its length. `None` if its line does not close it.
    pub fn read(text: &'a str) -> Option<(usize, Self)> {
        let (key, rest) = split_key(text);
        let rest = rest.trim_start_matches(' ');
        let (value, after) = match rest.strip_prefix(QUOTES) {
            Some(quoted) => split_quoted(quoted, rest.starts_with('"'))?,
            None => {
                let (value, after) = rest.split_at(rest.find([']', '\n'])?);
                (value, after.strip_prefix(']')?)
            }
        };
        Some((text.len() - after.len(), Self { key, value }))
    }

    fn value(self) -> String {
        let parts: Vec<_> =
            self.value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join(r"\").trim().to_owned()
    }
}

/// Where the first tag with a quoted value opens.
pub(in crate::notation::record) fn first_tag(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('[').map(|(at, _)| at);
    brackets.find(|&at| text[at + 1..].trim_start_matches(char::is_alphabetic).starts_with(" \""))
}

fn split_key(text: &str) -> (&str, &str) {
    let text = text[1..].trim_start_matches(' ');
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

/// Splits at the closing quote and bracket. Mzinga and hivegame.com escape nothing, so at the end
/// of a line even a quote after a backslash closes.
fn split_quoted(text: &str, straight: bool) -> Option<(&str, &str)> {
    let mut escaped = false;
    for (at, c) in text.char_indices().take_while(|&(_, c)| c != '\n') {
        if (c == '"' || (!straight && QUOTES.contains(&c)))
            && let Some(after) = text[at + c.len_utf8()..].trim_start_matches(' ').strip_prefix(']')
            && (!escaped || after.starts_with('\n'))
        {
            return Some((&text[..at], after));
        }
        escaped = c == '\\' && !escaped;
    }
    None
}

/// One game's tags, each with its line, by their keys in lower case.
#[derive(Default)]
pub(super) struct Tags<'a>(HashMap<String, (usize, Tag<'a>)>);

impl<'a> Tags<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a tag, unless its key is taken.
    pub fn insert(&mut self, line: usize, tag: Tag<'a>) -> bool {
        self.0.entry(tag.key.to_ascii_lowercase()).or_insert((line, tag)).1 == tag
    }

    /// A tag's line and value. PGN writes question marks for what is not known.
    fn get(&self, key: &str) -> Option<(usize, String)> {
        let &(line, tag) = self.0.get(key)?;
        let value = tag.value();
        (!matches!(value.as_str(), "" | "?" | "????.??.??")).then_some((line, value))
    }

    /// Fills in what the tags say. `state` is the one that stands among the moves.
    pub fn describe(&self, state: Option<State>, game: &mut Transcript) -> Result<(), RecordError> {
        let value = |key| self.get(key).map(|(_, value)| value);
        for game_type in ["variant", "gametype"].into_iter().filter_map(value) {
            game.set_game_type(&game_type)?;
        }
        if let Some(pieces) = value("handicap") {
            game.set_handicap(&pieces)?;
        }
        game.players = ByColor { white: value("white"), black: value("black") };
        game.rules = self.parse("rules", game, |rules| rules.parse().ok());
        game.date = self.parse("date", game, date::parse);

        let tagged = value("result").map(|result| State::named(&result));
        game.result_unclear = tagged == Some(None);
        let decision = match (tagged.flatten(), state) {
            (Some(State::Over { winner }), Some(State::Over { winner: other }))
                if winner != other =>
            {
                game.result_unclear = true;
                None
            }
            (Some(State::Over { winner }), _) | (_, Some(State::Over { winner })) => Some(winner),
            _ => None,
        };
        game.result = GameResult::stated(decision, &value("termination").unwrap_or_default());
        Ok(())
    }

    /// A value that the game can do without.
    fn parse<T>(&self, key: &str, game: &mut Transcript, read: fn(&str) -> Option<T>) -> Option<T> {
        let (line, value) = self.get(key)?;
        let parsed = read(&value);
        if parsed.is_none() {
            game.remark(Remark::TextSkipped { line });
        }
        parsed
    }
}
