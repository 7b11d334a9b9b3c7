//! An engine's console, as pasted: commands, and answers that each end in `ok`.

use super::names::State;
use super::{RecordError, Remark, Transcript, line_at, listing};
use crate::rules::MissingPieces;

const END_OF_ANSWER: &str = "ok";

/// The last game string that the engine answered with. `None` unless there is one, among several
/// answers.
pub(super) fn read(text: &str) -> Option<Result<Transcript, RecordError>> {
    let is_word = |&at: &usize| {
        text[..at].ends_with(char::is_whitespace)
            && !text[at + END_OF_ANSWER.len()..].starts_with(char::is_alphanumeric)
    };
    let ends: Vec<_> =
        text.match_indices(END_OF_ANSWER).map(|(at, _)| at).filter(is_word).collect();
    let &[_, .., last_end] = &ends[..] else { return None };
    let mut starts = text[..last_end].rmatch_indices("Base").map(|(at, _)| at);
    let start = starts.find(|&at| is_game_string(&text[at..]) && !is_command(&text[..at]))?;
    let end = ends[ends.partition_point(|&end| end < start)];

    // The blank lines keep the numbers of lines in errors.
    let game = "\n".repeat(line_at(text, start) - 1) + &text[start..end];
    let unanswered = last_end + END_OF_ANSWER.len();
    Some(listing::read(&game).map(|mut game| {
        if let Some(at) = text[unanswered..].find(char::is_alphanumeric) {
            game.remark(Remark::TextSkipped { line: line_at(text, unanswered + at) });
        }
        game
    }))
}

/// Whether a state follows the game type that the text starts with.
fn is_game_string(text: &str) -> bool {
    let longest = "Base+MLP;NotStarted;".len() + 2 * MissingPieces::MOST_OF_A_SIDE * "-wA3".len();
    let head: String = text.chars().take(longest).take_while(|c| !c.is_whitespace()).collect();
    head.split(';').nth(1).and_then(State::named).is_some()
}

/// Whether a game string after this text was given to the engine, which may have refused it.
fn is_command(before: &str) -> bool {
    before.trim_end_matches(' ').ends_with("newgame")
}
