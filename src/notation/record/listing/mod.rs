//! The formats that list moves in notation: game strings, bare lists and PGN.
//!
//! They differ only in what stands around the moves, and people mix them, so they share a reader.

mod tags;
mod tokens;
mod words;

use self::tags::Tags;
use self::tokens::{Kind, Token, is_game_type, starts_moves};
use self::words::{looks_like_move, tidy};
use super::names::{self, State};
use super::transcript::RecordedAction;
use super::{RecordError, Remark, Transcript};
use crate::notation::game_string::moves_before_turn;

pub(super) fn read(text: &str) -> Result<Transcript, RecordError> {
    let tokens = tokens::split(text)?;
    let after_last_word = tokens.iter().rev().take_while(|token| token.kind != Kind::Word).count();
    let mut reader = Reader { after_last_word, ..Reader::default() };
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        match reader.take(token, after)? {
            Flow::Next { also_took } => rest = &after[also_took..],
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
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// Before the moves or outside their fence, where there may be prose.
    #[default]
    Around,
    /// Every word is a move.
    Moves,
    AfterResult,
}

enum Flow {
    Next { also_took: usize },
    AnotherGame,
}

impl<'a> Reader<'a> {
    fn take(&mut self, token: &Token<'a>, after: &[Token<'a>]) -> Result<Flow, RecordError> {
        let &Token { text, line, .. } = token;
        let may_start = token.starts_line || std::mem::take(&mut self.after_label);
        let (played, in_moves) = (self.game.moves(), self.part == Part::Moves);
        match token.kind {
            Kind::Separator => {}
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
                self.game.expansions = Some(names::expansions(text)?);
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
                if ![played + 1, played / 2 + 1].contains(&number) {
                    self.game.remark(Remark::Miscounted { line });
                }
                self.part = Part::Moves;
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
        let destination = after.first().filter(|next| {
            let could_be_a_move = looks_like_move(next.text);
            let ends_field = after.get(1).is_some_and(|token| token.kind == Kind::Separator);
            let belongs = match self.game.moves() {
                0 => next.line == piece.line && !could_be_a_move,
                _ => next.line == piece.line || !could_be_a_move || ends_field,
            };
            next.kind == Kind::Word && belongs && tidy(piece.text) != "pass"
        });
        let words = || [Some(piece), destination].into_iter().flatten().map(|token| token.text);
        let step = RecordedAction::Written(words().map(tidy).collect::<Vec<_>>().join(" ").parse());
        self.game.push(piece.line, &words().collect::<Vec<_>>().join(" "), step)?;
        Ok(Flow::Next { also_took: usize::from(destination.is_some()) })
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
