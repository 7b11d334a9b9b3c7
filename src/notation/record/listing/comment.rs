//! Comments in braces. Mzinga escapes nothing, so one may hold a closing brace: `{fine :} so far}`.

use crate::notation::record::words::{looks_like_move, pieces_named};

/// The length of the comment that `text` starts with. `None` if it is never closed.
pub(super) fn length(text: &str, starts_line: bool) -> Option<usize> {
    let mut end = text.find('}')? + 1;
    while let Some(more) = text[end..].find(['{', '}'])
        && text[end + more..].starts_with('}')
        && is_comment(&text[end..end + more], starts_line)
    {
        end += more + 1;
    }
    Some(end)
}

/// Whether the text between two closing braces is more of the comment, and not of the game. A
/// comment on lines of its own may speak of moves.
fn is_comment(between: &str, has_own_lines: bool) -> bool {
    let starts_with_move = |line: &str| {
        let line = line.trim_start_matches(|c: char| !c.is_alphabetic());
        line.split_whitespace().next().is_some_and(looks_like_move)
    };
    pieces_named(between) == 0 || (has_own_lines && !between.lines().any(starts_with_move))
}
