//! The tokens that make up one move. No word that could change its meaning is left to be skipped.

use super::side;
use super::tokens::{Kind, Token};
use crate::notation::record::closing::{Closing, is_offer};
use crate::notation::record::transcript::RecordedAction;
use crate::notation::record::words::{is_pass, looks_like_move, pieces_named, resembles_move};
use crate::notation::{Reference, WrittenMove};
use crate::rules::Direction;

/// As many as stand in `-> upper left of`.
const MOST_WORDS_BEFORE_LANDMARK: usize = 4;
/// These end a side that stands before its landmark.
const OF: [&str; 4] = ["of", "de", "da", "do"];

pub(super) struct ListedMove {
    pub step: RecordedAction,
    /// How many tokens it has.
    pub length: usize,
}

/// What the list has shown so far.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub is_first_move: bool,
    pub has_arrows_between_moves: bool,
}

/// The move that starts with `piece`.
pub(super) fn read(piece: &Token<'_>, after: &[Token<'_>], context: Context) -> ListedMove {
    let may_have_lead = !context.is_first_move && !is_pass(piece.text);
    let (skipped, side_before) = lead(piece, after).filter(|_| may_have_lead).unwrap_or_default();
    let [landmark, rest @ ..] = &after[skipped..] else { return alone(piece) };
    if skipped == 0 && !is_destination(piece, landmark, rest, context) {
        return alone(piece);
    }
    let step = RecordedAction::written([piece.text, landmark.text].into_iter());
    let length = skipped + 2;
    let RecordedAction::Written(Ok(WrittenMove::Piece { piece, at: Some(at) })) = step else {
        return ListedMove { step, length };
    };

    let marked = at.side.map(Some);
    let remark = Following::of(landmark, rest, context);
    let side_after = side::named(&remark.text).filter(|_| remark.is_on_same_line);
    let mut sides = [side_before, marked, side_after].into_iter().flatten();
    let side = sides.next();
    let is_clear = sides.all(|other| Some(other) == side)
        && (side_after.is_some() || !remark.may_name_a_side(side.is_some()));
    let at = Some(Reference { side: side.flatten(), ..at });
    let step = match is_clear {
        true => RecordedAction::Written(Ok(WrittenMove::Piece { piece, at })),
        false => RecordedAction::UnclearSide,
    };
    let takes_remark = side_after.is_some() || !is_clear;
    ListedMove { step, length: length + if takes_remark { remark.length } else { 0 } }
}

fn alone(piece: &Token<'_>) -> ListedMove {
    ListedMove { step: RecordedAction::written([piece.text].into_iter()), length: 1 }
}

fn is_destination(
    piece: &Token<'_>,
    next: &Token<'_>,
    rest: &[Token<'_>],
    context: Context,
) -> bool {
    let could_be_a_move = looks_like_move(next.text);
    let ends_field = rest.first().is_some_and(|token| token.kind == Kind::Separator);
    let belongs = if context.is_first_move {
        next.line == piece.line && !could_be_a_move && resembles_move(next.text)
    } else {
        next.line == piece.line || !could_be_a_move || ends_field
    };
    next.kind == Kind::Word && belongs && !is_pass(piece.text)
}

/// How many tokens stand between a piece and its landmark, if they are an arrow, a side or both,
/// and that side.
fn lead(piece: &Token<'_>, after: &[Token<'_>]) -> Option<(usize, Option<Option<Direction>>)> {
    let mut on_line =
        after.iter().take(MOST_WORDS_BEFORE_LANDMARK + 1).take_while(|it| it.line == piece.line);
    let length = on_line.position(|it| it.kind == Kind::Word && resembles_move(it.text))?;
    let words = after[..length].iter().filter(|it| it.kind != Kind::Arrow);
    let mut words: Vec<_> = words.map(|it| it.text).collect();
    if words.is_empty() {
        return Some((length, None));
    }
    words.pop_if(|last| OF.contains(last));
    Some((length, Some(side::named(&words.join(" "))?)))
}

/// The text that follows a landmark, up to the end of a line or whatever is surely something else.
struct Following {
    /// Without other lines of play in brackets.
    text: String,
    length: usize,
    is_on_same_line: bool,
}

impl Following {
    fn of(landmark: &Token<'_>, rest: &[Token<'_>], context: Context) -> Self {
        let first = rest.iter().find(|it| it.text != ",");
        let line = first.map_or(landmark.line, |it| it.line);
        let is_on_same_line = line == landmark.line;
        let is_text = |&(index, token): &(usize, &Token<'_>)| {
            let leads_a_move = rest.get(index + 1).is_some_and(|it| looks_like_move(it.text));
            token.line <= line
                && match token.kind {
                    Kind::Word => !resembles_move(token.text),
                    Kind::Aside => true,
                    Kind::Separator => token.text == ",",
                    Kind::Arrow => !context.has_arrows_between_moves,
                    // The 3 of "3 o'clock"
                    Kind::Number(_) => {
                        is_on_same_line && token.text.ends_with(char::is_numeric) && !leads_a_move
                    }
                    Kind::State(_) => token.text.eq_ignore_ascii_case("draw"),
                    Kind::Tag(_) | Kind::Fence => false,
                }
        };
        let length = rest.iter().enumerate().take_while(is_text).count();
        let words = rest[..length].iter().map(|it| it.text);
        let words: Vec<_> = words.filter(|it| *it != "," && pieces_named(it) == 0).collect();
        Self { text: words.join(" "), length, is_on_same_line }
    }

    /// Whether it could give the move a side, or add to the one that it has.
    fn may_name_a_side(&self, has_side: bool) -> bool {
        let directions: Vec<_> = side::directions(&self.text).collect();
        let ends_or_offers = is_offer(&self.text) || Closing::said_in(&self.text).is_some();
        if directions.is_empty() {
            false
        } else if has_side {
            directions.iter().all(|&it| it)
        } else if ends_or_offers || self.text.eq_ignore_ascii_case("draw") {
            directions.contains(&true)
        } else {
            // A side can be said in more words and languages than are known here.
            let is_sentence = directions.len() > 2 || self.text.ends_with(['.', '!', '?']);
            self.is_on_same_line || !is_sentence || directions[0]
        }
    }
}
