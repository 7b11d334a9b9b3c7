//! The formats that list moves in notation: game strings, bare lists and PGN.
//!
//! They differ only in what stands around the moves, and people mix them, so they share a reader.

mod comment;
mod listed_move;
mod prose;
mod side;
mod tags;
mod tokens;

use self::listed_move::{Context, ListedMove};
use self::prose::Prose;
use self::tags::Tags;
pub(super) use self::tags::first_tag;
use self::tokens::{Kind, Token, is_game_type, starts_moves};
use super::closing::Closing;
use super::names::State;
use super::transcript::RecordedAction;
use super::words::looks_like_move;
use super::{RecordError, Remark, Transcript};
use crate::notation::game_string::moves_before_turn;

pub(super) fn read(text: &str) -> Result<Transcript, RecordError> {
    let tokens = tokens::split(text)?;
    let after_last_word = tokens.iter().rev().take_while(|token| token.kind != Kind::Word).count();
    let mut reader = Reader { after_last_word, ..Reader::default() };
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let (before, rest) = tokens.split_at(at);
        if let Some(prose) = before.last().and_then(|before| reader.prose(before, rest)) {
            reader.take_prose(token.line, prose);
            at += prose.len();
            continue;
        }
        match reader.take(token, &rest[1..])? {
            Flow::Next { also_took } => at += 1 + also_took,
            Flow::AnotherGame => {
                reader.game.remark(Remark::SeveralGames);
                break;
            }
        }
    }
    reader.finish()
}

#[derive(Default)]
struct Reader<'a> {
    game: Transcript,
    tags: Tags<'a>,
    state: Option<State>,
    /// The line of a game string's turn, and how many moves lead to that turn.
    turn: Option<(usize, usize)>,
    part: Part,
    /// The last word was one such as `Moves:`.
    after_label: bool,
    /// How many tokens follow the text's last word.
    after_last_word: usize,
    /// The last move number, until a remark has followed it.
    number: Option<usize>,
    is_numbered: bool,
    has_arrows_between_moves: bool,
    /// How many offers and the like there were, which some viewers number with the moves.
    actions: usize,
    /// The record will be refused, so prose no longer matters.
    has_unreadable_move: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// Before the moves or outside their fence, where there may be prose.
    #[default]
    Around,
    /// Every word is a move, or prose between two.
    Moves,
    AfterResult,
}

enum Flow {
    Next { also_took: usize },
    AnotherGame,
}

impl<'a> Reader<'a> {
    /// The prose that `tokens` start with, unless it stands where only a move can.
    fn prose<'t>(&mut self, before: &Token<'_>, tokens: &'t [Token<'a>]) -> Option<Prose<'t, 'a>> {
        let ([first, after @ ..], played) = (tokens, self.game.moves()) else { return None };
        let among_moves = self.part == Part::Moves && played > 0 && !self.has_unreadable_move;
        if !among_moves || is_game_type(first, after) {
            return None;
        }
        let prose = Prose::leading(tokens)?;
        let needs_a_move = match before.kind {
            Kind::Number(_) => true,
            Kind::Separator => before.text == ";" || !self.is_numbered,
            // In a bare list, one word on a line of its own is a move.
            _ => {
                let is_lone_word = prose.len() == 1 && !first.text.ends_with(['.', '!']);
                first.starts_line && is_lone_word && !self.is_numbered
            }
        };
        if needs_a_move || first.kind != Kind::Word {
            return prose.is_action().then_some(prose);
        }
        // Where each move has its own number, none can hide in a remark, which may then name pieces.
        let is_counted = played > 1 && self.number.take() == Some(played);
        is_counted.then(|| Prose::up_to_number(tokens, played + 1)).flatten().or(Some(prose))
    }

    fn take_prose(&mut self, line: usize, prose: Prose<'_, '_>) {
        self.actions += usize::from(prose.is_action());
        for clause in prose.clauses().filter(|clause| !clause.is_empty()) {
            match Closing::said_in(&clause) {
                Some(closing) => self.game.closings.push((line, closing)),
                None => self.game.remark(Remark::TextSkipped { line }),
            }
        }
    }

    fn take(&mut self, token: &Token<'a>, after: &[Token<'a>]) -> Result<Flow, RecordError> {
        let &Token { text, line, .. } = token;
        let may_start = token.starts_line || std::mem::take(&mut self.after_label);
        let (played, in_moves) = (self.game.moves(), self.part == Part::Moves);
        match token.kind {
            Kind::Separator => {}
            Kind::Arrow => self.has_arrows_between_moves |= in_moves && !token.starts_line,
            Kind::Fence if in_moves => self.part = Part::Around,
            Kind::Fence => {}
            Kind::Tag(tag) => {
                // Tags below the moves are this game's, unless they head more moves.
                let heads_more = played > 0 && after.len() > self.after_last_word;
                if heads_more || !self.tags.insert(line, tag) {
                    return Ok(Flow::AnotherGame);
                }
                self.part = Part::Around;
                self.after_label = true;
            }
            Kind::Word if is_game_type(token, after) => {
                if played > 0 || self.turn.is_some() {
                    return Ok(Flow::AnotherGame);
                }
                self.game.set_game_type(text)?;
                self.after_label = true;
                if after.first().is_some_and(|next| next.text == ";") {
                    self.part = Part::Moves;
                }
            }
            Kind::State(state) if played == 0 && in_moves => self.state = Some(state),
            Kind::State(state) if in_moves || (may_start && self.has_begun()) => {
                if self.part == Part::AfterResult && self.state != Some(state) {
                    self.game.remark(Remark::TextSkipped { line });
                } else {
                    self.state = Some(state);
                    self.part = Part::AfterResult;
                }
            }
            Kind::Word if played == 0 && moves_before_turn(text).is_some() => {
                self.turn = moves_before_turn(text).map(|moves| (line, moves));
                self.part = Part::Moves;
            }
            Kind::Number(number) if in_moves || (may_start && self.numbers_a_move(after)) => {
                if self.part == Part::AfterResult || (number == 1 && played > 1) {
                    return Ok(Flow::AnotherGame);
                }
                // Some number each move, and some each pair of moves.
                if ![played + 1, played + self.actions + 1, played / 2 + 1].contains(&number) {
                    self.game.remark(Remark::Miscounted { line });
                }
                (self.part, self.number, self.is_numbered) = (Part::Moves, Some(number), true);
            }
            Kind::Word if in_moves || (may_start && starts_moves(token, after)) => {
                if self.part == Part::AfterResult {
                    return Ok(Flow::AnotherGame);
                }
                self.part = Part::Moves;
                return self.take_move(token, after);
            }
            _ => {
                self.game.remark(Remark::TextSkipped { line });
                self.after_label = text.ends_with(':');
            }
        }
        Ok(Flow::Next { also_took: 0 })
    }

    fn has_begun(&self) -> bool {
        self.game.moves() > 0 || !self.tags.is_empty()
    }

    /// Whether a number before these tokens is a move's, and not part of a title.
    fn numbers_a_move(&self, after: &[Token<'_>]) -> bool {
        let next = after.iter().find(|next| next.kind != Kind::Separator);
        (self.part == Part::Around && !self.tags.is_empty())
            || next.is_some_and(|next| looks_like_move(next.text))
    }

    fn take_move(&mut self, piece: &Token<'_>, after: &[Token<'_>]) -> Result<Flow, RecordError> {
        let context = Context {
            is_first_move: self.game.moves() == 0,
            has_arrows_between_moves: self.has_arrows_between_moves,
        };
        let ListedMove { step, length } = listed_move::read(piece, after, context);
        let words: Vec<_> =
            [piece].into_iter().chain(after).take(length).map(|it| it.text).collect();
        self.has_unreadable_move |= !matches!(step, RecordedAction::Written(Ok(_)));
        self.game.push(piece.line, &words.join(" "), step)?;
        Ok(Flow::Next { also_took: length - 1 })
    }

    fn finish(mut self) -> Result<Transcript, RecordError> {
        self.tags.describe(self.state, &mut self.game)?;
        if self.game.moves() == 0 && self.game.expansions.is_none() {
            return Err(RecordError::NotARecord);
        }
        if let Some((line, _)) = self.turn.filter(|&(_, moves)| moves != self.game.moves()) {
            self.game.remark(Remark::Miscounted { line });
        }
        Ok(self.game)
    }
}
