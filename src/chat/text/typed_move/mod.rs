//! Moves as people type them: notation, or words in any of the bot's languages.
//!
//! A text is cut into `words`, which the `dictionary` turns into `tokens`. `roles` finds the piece
//! that moves and its `manner`, and the rest is cut into `phrases` that name places. Each way to
//! understand such a `sentence` is a `query`, which the legal moves are tested against.
//!
//! No step chooses between two meanings. Each passes on both, and the person is asked if more than
//! one legal move is left at the end.

mod dictionary;
mod heading;
mod manner;
mod notation;
mod phrases;
mod pieces;
mod place;
mod query;
mod roles;
mod sentence;
#[cfg(test)]
mod tests;
mod tokens;
mod travel;
mod vocabulary;
mod words;

use dictionary::{Dictionary, Lookup};
use query::Query;
use sentence::Sentence;
use tokens::Token;

use crate::i18n::Language;
use crate::notation::WrittenMove;
use crate::play::{GameInfo, Person, piece_of};
use crate::rules::{ByColor, Game, IllegalMove, Move, Piece};

/// More than any move takes. It bounds the work that a text can cause.
const LONGEST_TEXT: usize = 200;
/// A text that can be understood in more ways than this is not read, for the same reason.
const MOST_QUERIES: usize = 400;

/// What a text means in a position, and what had to be corrected for that.
#[derive(Debug, PartialEq)]
pub(crate) struct Reading {
    pub meaning: Meaning,
    pub corrections: Vec<Correction>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Meaning {
    /// A legal move in notation, which left nothing to interpret.
    Notation(Move),
    /// The one legal move that fits. Its author must see it before it counts.
    Interpreted(Move),
    /// More than one legal move fits.
    Several(Vec<Move>),
    /// Each move that it could mean, with the rule that it breaks.
    Illegal(Vec<(WrittenMove, IllegalMove)>),
    /// It gives no move. The pieces are those that it may be about and that can be played.
    Unclear { problem: Problem, pieces: Vec<Piece> },
}

/// Why a text gives no move.
#[derive(Debug, PartialEq)]
pub(crate) enum Problem {
    /// It says what to play but not where.
    NoDestination,
    LandmarkNotOnTable,
    /// No legal move does all that it says.
    NoMoveFits,
    /// The first word that means nothing, as it was typed.
    UnknownWord(String),
    /// Its words are known, but make no move.
    Unreadable,
}

impl From<Problem> for Meaning {
    fn from(problem: Problem) -> Self {
        Self::Unclear { problem, pieces: Vec::new() }
    }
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

/// A slip of one letter.
#[derive(Debug, PartialEq)]
pub(crate) struct Correction {
    pub typed: String,
    pub meant: String,
}

pub(crate) fn read(game: &Game, text: &str, author: &Author) -> Reading {
    let uncorrected = |meaning| Reading { meaning, corrections: Vec::new() };
    let Some(text) = meaningful(text) else { return uncorrected(Problem::Unreadable.into()) };
    if let Some(meaning) = notation::read(game, text) {
        return uncorrected(meaning);
    }
    let words = words::split(text);
    let Lookup { readings, corrections, unknown } = Dictionary::new(author, &words).whole(&words);
    let sentences = sentences(game, &readings, Progress::Finished);
    let unclear = |problem| Meaning::Unclear { problem, pieces: playable(game, &sentences) };
    match unknown {
        Some(word) => uncorrected(unclear(Problem::UnknownWord(word))),
        None => {
            let meaning = query::answer(game, &queries(game, &sentences));
            Reading { meaning: meaning.unwrap_or_else(unclear), corrections }
        }
    }
}

/// The legal moves that the text could be the start of, spelled by the landmark that it names.
/// One that it means as it stands comes first. Then the pieces take turns, so that all of them show.
pub(crate) fn complete(game: &Game, text: &str, author: &Author) -> Vec<WrittenMove> {
    let Some(text) = meaningful(text) else { return Vec::new() };
    let (words, is_open) = (words::split(text), text.ends_with(char::is_alphabetic));
    let beginnings = Dictionary::new(author, &words).unfinished(&words, is_open);
    let sentences = sentences(game, &beginnings, Progress::Typing);
    let queries = queries(game, &sentences);
    let as_it_stands = match read(game, text, author).meaning {
        Meaning::Notation(mv) | Meaning::Interpreted(mv) => Some(mv),
        _ => None,
    };
    let mut fitting = Vec::new();
    let (mut piece_before, mut rank) = (None, 0);
    for mv in game.legal_moves() {
        let Some(written) = queries.iter().find_map(|query| query.spell(game, mv)) else {
            continue;
        };
        rank = if piece_of(mv) == piece_before { rank + 1 } else { 0 };
        piece_before = piece_of(mv);
        fitting.push(((as_it_stands != Some(mv), rank), written));
    }
    fitting.sort_by_key(|&(rank, _)| rank);
    fitting.into_iter().map(|(_, written)| written).collect()
}

/// Whether more words may follow.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Typing,
    Finished,
}

fn sentences(game: &Game, readings: &[Vec<Token>], progress: Progress) -> Vec<Sentence> {
    let readings = readings.iter().filter(|_| readings.len() <= MOST_QUERIES);
    readings.filter_map(|tokens| Sentence::new(tokens, game, progress)).collect()
}

fn queries<'a>(game: &Game, sentences: &'a [Sentence]) -> Vec<Query<'a>> {
    let all = sentences.iter().flat_map(|sentence| sentence.queries(game));
    let queries: Vec<_> = all.take(MOST_QUERIES + 1).collect();
    if queries.len() > MOST_QUERIES { Vec::new() } else { queries }
}

/// The pieces that the sentences may be about, and that have a legal move.
fn playable(game: &Game, sentences: &[Sentence]) -> Vec<Piece> {
    let mut pieces: Vec<_> = game.legal_moves().into_iter().filter_map(piece_of).collect();
    pieces.dedup();
    pieces.retain(|piece| sentences.iter().any(|it| it.movers.contains(piece)));
    pieces
}

/// A line of autocomplete says its move twice, with a dot between.
fn meaningful(text: &str) -> Option<&str> {
    text.split('·').next().filter(|_| text.chars().count() <= LONGEST_TEXT)
}
