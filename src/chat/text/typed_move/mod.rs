//! Moves as people type them: loose notation, or words in any of the bot's languages.

mod dictionary;
mod pieces;
mod query;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;
mod words;

use dictionary::{Dictionary, UnknownWord};
use query::Query;

use crate::i18n::Language;
use crate::notation::WrittenMove;
use crate::play::{GameInfo, Person, piece_of};
use crate::rules::{ByColor, Game, IllegalMove, Move, Piece};

/// More than any move takes. It bounds the work that a text can cause.
const LONGEST_TEXT: usize = 200;

/// What a text means in a position.
#[derive(Debug, PartialEq)]
pub(crate) enum Reading {
    Legal(Move),
    /// More than one legal move fits.
    Several(Vec<Move>),
    /// Each move that it could mean, with the rule that it breaks.
    Illegal(Vec<(WrittenMove, IllegalMove)>),
    /// It says what to play but not where. The piece is named if only one can be played.
    NoDestination(Option<Piece>),
    LandmarkNotOnTable,
    /// The first word that means nothing, as it was typed.
    UnknownWord(String),
    /// Its words are known, but make no move.
    Unreadable,
}

/// What a text is read with.
pub(crate) struct Author {
    /// It is tried first.
    language: Language,
    /// What each side's player may be called.
    names: ByColor<Vec<String>>,
}

impl Author {
    /// Only a stored game has players to name.
    pub fn new(language: Language, game: Option<&GameInfo>) -> Self {
        let names = |Person { id, name, nickname, username }: &Person| {
            // The id is all that is left of a mention.
            [name.clone(), username.clone(), id.to_string()]
                .into_iter()
                .chain(nickname.clone())
                .collect()
        };
        let of = |color| game?.seats[color].player().map(|player| names(&player.person));
        Self { language, names: ByColor::from_fn(|color| of(color).unwrap_or_default()) }
    }
}

/// Why a reading may not be what was meant.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Doubts {
    pub corrections: Vec<Correction>,
    /// A word was taken at its meaning, though it is also a player's name.
    may_be_a_name: bool,
}

impl Doubts {
    pub fn any(&self) -> bool {
        self.may_be_a_name || !self.corrections.is_empty()
    }
}

/// A slip of one letter.
#[derive(Debug, PartialEq)]
pub(crate) struct Correction {
    pub typed: String,
    pub meant: String,
}

pub(crate) fn read(game: &Game, text: &str, author: &Author) -> (Reading, Doubts) {
    let Some(words) = meaningful(text).map(words::split) else {
        return (Reading::Unreadable, Doubts::default());
    };
    match Dictionary::new(author, &words).whole(&words) {
        Ok((tokens, doubts)) => {
            let query = Query::new(&tokens, game.turn());
            (query.map_or(Reading::Unreadable, |query| query.read(game)), doubts)
        }
        Err(UnknownWord(word)) => (Reading::UnknownWord(word), Doubts::default()),
    }
}

/// The legal moves that the text could be the start of, spelled by the landmark that it names.
/// One that it means as it stands comes first. Then the pieces take turns, so that all of them show.
pub(crate) fn complete(game: &Game, text: &str, author: &Author) -> Vec<WrittenMove> {
    let Some(text) = meaningful(text) else { return Vec::new() };
    let (words, is_open) = (words::split(text), text.ends_with(char::is_alphabetic));
    let beginnings = Dictionary::new(author, &words).unfinished(&words, is_open);
    let queries: Vec<_> = beginnings.iter().filter_map(|it| Query::new(it, game.turn())).collect();
    let (as_it_stands, _) = read(game, text, author);
    let mut fitting = Vec::new();
    let (mut piece_before, mut rank) = (None, 0);
    for mv in game.legal_moves() {
        let Some(written) = queries.iter().find_map(|query| query.spell(game, mv)) else {
            continue;
        };
        rank = if piece_of(mv) == piece_before { rank + 1 } else { 0 };
        piece_before = piece_of(mv);
        fitting.push(((as_it_stands != Reading::Legal(mv), rank), written));
    }
    fitting.sort_by_key(|&(rank, _)| rank);
    fitting.into_iter().map(|(_, written)| written).collect()
}

/// A line of autocomplete says its move twice, with a dot between.
fn meaningful(text: &str) -> Option<&str> {
    text.split('·').next().filter(|_| text.chars().count() <= LONGEST_TEXT)
}
