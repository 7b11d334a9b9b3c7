//! Board Game Arena's log, as copied from the page: sentences with each move in square brackets.

use super::closing::Closing;
use super::transcript::RecordedAction;
use super::words::{is_pass, looks_like_move, pieces_named, resembles_move};
use super::{RecordError, Transcript};
use crate::rules::ByColor;

struct Bracket<'a> {
    line: usize,
    /// What stands before it on its line.
    lead: &'a str,
    content: &'a str,
}

impl Bracket<'_> {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.content.split_whitespace().filter(|&word| word != ".")
    }

    /// Only a game's first move is a piece alone.
    fn is_opening(&self) -> bool {
        self.words().count() == 1 && !self.words().any(is_pass)
    }
}

/// `None` unless most of the pieces that the text names are in brackets.
pub(super) fn read(text: &str) -> Option<Result<Transcript, RecordError>> {
    let moves: Vec<_> = brackets(text).filter(|it| it.words().any(resembles_move)).collect();
    moves.iter().find(|it| it.words().next().is_some_and(looks_like_move))?;
    let inside: usize = moves.iter().map(|it| pieces_named(it.content)).sum();
    (2 * inside > pieces_named(text)).then(|| transcribe(text, moves))
}

fn transcribe(text: &str, mut moves: Vec<Bracket<'_>>) -> Result<Transcript, RecordError> {
    // A log may list the latest move first.
    if matches!(&moves[..], [first, .., last] if last.is_opening() && !first.is_opening()) {
        moves.reverse();
    }
    let mut game = Transcript::default();
    if let [first, second, ..] = &moves[..]
        && first.line != second.line
    {
        game.players = ByColor { white: player(first, second), black: player(second, first) };
    }
    for bracket in &moves {
        game.push(bracket.line, bracket.content.trim(), RecordedAction::written(bracket.words()))?;
    }
    let closings =
        (1..).zip(text.lines()).filter_map(|(line, it)| Some((line, Closing::said_in(it)?)));
    game.closings.extend(closings);
    Ok(game)
}

fn brackets(text: &str) -> impl Iterator<Item = Bracket<'_>> {
    (1..).zip(text.lines()).flat_map(|(line, text)| {
        // A bracket that was cut short still counts, so that its move is not lost.
        text.match_indices('[').map(move |(at, _)| {
            let content = text[at + 1..].split(['[', ']']).next().unwrap_or_default();
            Bracket { line, lead: &text[..at], content }
        })
    })
}

/// The name that begins a move's line: the words up to the first that the other's line has too.
fn player(own: &Bracket<'_>, other: &Bracket<'_>) -> Option<String> {
    const MOST_WORDS: usize = 4;
    let is_shared = |word: &&str| other.lead.split_whitespace().any(|it| it == *word);
    let words = own.lead.split_whitespace().skip_while(|it| !it.contains(char::is_alphabetic));
    let name: Vec<_> = words.take(MOST_WORDS).take_while(|word| !is_shared(word)).collect();
    (!name.is_empty()).then(|| name.join(" "))
}
