//! What a record claims, before the rules have checked it.

use std::mem::discriminant;

use time::Date;

use super::closing::{Closing, Sides};
use super::numbering::Numbering;
use super::words::tidy;
use super::{GameResult, MAX_RECORD_MOVES, Record, RecordError, Remark, names};
use crate::notation::game_string::{excerpt, split_missing};
use crate::notation::{MoveError, ParseMoveError, Reference, ResolveError, WrittenMove};
use crate::rules::{
    ByColor, Color, Ending, Expansions, Game, MissingPieces, Move, Piece, RuleSet, Variant,
};

#[derive(Default)]
pub(super) struct Transcript {
    pub expansions: Option<Expansions>,
    pub missing: MissingPieces,
    pub rules: Option<RuleSet>,
    pub players: ByColor<Option<String>>,
    pub date: Option<Date>,
    pub result: Option<GameResult>,
    /// It has a result that could not be understood, which matters unless the board has one.
    pub result_unclear: bool,
    /// The phrases since the last move that may end the game, each with its line.
    pub closings: Vec<(usize, Closing)>,
    entries: Vec<Entry>,
    remarks: Vec<Remark>,
}

struct Entry {
    line: usize,
    text: String,
    step: RecordedAction,
}

/// A move, as far as it is known without a position.
#[derive(Clone, Copy)]
pub(super) enum RecordedAction {
    /// An unreadable move is kept, so that the fault reported is the first one in the game.
    Written(Result<WrittenMove, ParseMoveError>),
    /// A move with words beside it that may name another side.
    UnclearSide,
    /// A move from a log of gestures, which may still pass when the game is over.
    Logged(Move),
}

impl Transcript {
    pub fn moves(&self) -> usize {
        self.entries.len()
    }

    /// Takes the expansions and the handicap from a name such as `Base+M-wA3`.
    pub fn set_game_type(&mut self, game_type: &str) -> Result<(), RecordError> {
        let (name, missing) = split_missing(game_type);
        self.expansions = Some(names::expansions(name)?);
        if missing.is_empty() { Ok(()) } else { self.set_handicap(missing) }
    }

    pub fn set_handicap(&mut self, pieces: &str) -> Result<(), RecordError> {
        self.missing = pieces.parse().map_err(|_| RecordError::Handicap(excerpt(pieces)))?;
        Ok(())
    }

    pub fn push(
        &mut self,
        line: usize,
        text: &str,
        step: RecordedAction,
    ) -> Result<(), RecordError> {
        if self.moves() == MAX_RECORD_MOVES {
            return Err(RecordError::TooLong);
        }
        if let Some((line, _)) = std::mem::take(&mut self.closings).pop() {
            self.remark(Remark::TextSkipped { line });
        }
        self.entries.push(Entry { line, text: excerpt(text), step });
        Ok(())
    }

    /// Keeps the first remark of each kind.
    pub fn remark(&mut self, remark: Remark) {
        if !self.remarks.iter().any(|made| discriminant(made) == discriminant(&remark)) {
            self.remarks.push(remark);
        }
    }

    pub fn replay(mut self) -> Result<Record, RecordError> {
        let expansions = self.expansions.unwrap_or_else(|| self.infer_expansions());
        let mut game = Game::without(Variant { expansions, rules: RuleSet::Classic }, self.missing);
        let mut numbering = Numbering::default();
        for (number, Entry { line, text, step }) in (1..).zip(std::mem::take(&mut self.entries)) {
            if matches!(step, RecordedAction::UnclearSide) {
                return Err(RecordError::UnclearSide { line, number, text });
            }
            let played = self.play(&mut game, step, &mut numbering);
            played.map_err(|cause| RecordError::Move { line, number, text, cause })?;
        }
        if game.moves().len() > MAX_RECORD_MOVES {
            return Err(RecordError::TooLong);
        }
        if numbering.changes_any() {
            self.remark(Remark::Renumbered);
        }
        self.follow_closings(game.turn());
        let result = self.settle(game.ending());
        let Self { rules, players, date, remarks, .. } = self;
        Ok(Record { game, rules, players, date, result, remarks })
    }

    /// Plays one step, after the forced pass that the record may have left out before it.
    fn play(
        &mut self,
        game: &mut Game,
        step: RecordedAction,
        numbering: &mut Numbering,
    ) -> Result<(), MoveError> {
        let played = game.moves().len();
        match (game.ending(), step) {
            (Some(Ending::Repetition(_)), _) => {
                self.remark(Remark::PastRepetition { number: played });
            }
            (Some(_), RecordedAction::Logged(Move::Pass)) => return Ok(()),
            _ => {}
        }
        let mv = step.resolve(game, numbering)?;
        let Err(reason) = game.play_past_repetition(mv) else { return Ok(()) };
        game.play_past_repetition(Move::Pass).map_err(|_| reason)?;
        self.remark(Remark::PassAdded { number: played + 1 });
        Ok(game.play_past_repetition(mv)?)
    }

    /// Takes the result from words such as `resign`, which must agree with any that is stated.
    fn follow_closings(&mut self, to_move: Color) {
        let sides = Sides::of(&self.players);
        for (line, closing) in std::mem::take(&mut self.closings) {
            let stated = self.result.and_then(GameResult::decision);
            let likely_loser = stated.flatten().map_or(to_move, |winner| !winner);
            match closing.result(&sides, likely_loser) {
                None => self.remark(Remark::TextSkipped { line }),
                Some(said) if stated.is_none() || stated == said.decision() => {
                    self.result = Some(said);
                }
                Some(_) => {
                    (self.result, self.result_unclear) = (None, true);
                    return;
                }
            }
        }
    }

    fn infer_expansions(&mut self) -> Expansions {
        self.remark(Remark::TypeInferred);
        let pieces = self.entries.iter().filter_map(|entry| entry.step.piece());
        pieces.map(Piece::bug).fold(Expansions::NONE, Expansions::with)
    }

    /// A surrounded queen outweighs the stated result. A repetition does not, as sites count
    /// repetitions differently.
    fn settle(&mut self, ending: Option<Ending>) -> Option<GameResult> {
        let (stated, board) = (self.result, ending.map(GameResult::Board));
        let result = match (stated, ending) {
            (Some(_), None) => stated,
            (None | Some(GameResult::Declared { winner: None }), _) => board,
            (Some(_), Some(Ending::Repetition(_))) => stated,
            (Some(_), Some(_)) => board,
        };
        let overruled = stated.is_some()
            && stated.map(GameResult::decision) != result.map(GameResult::decision);
        if overruled || (self.result_unclear && result.is_none()) {
            self.remark(Remark::ResultIgnored);
        }
        result
    }
}

impl RecordedAction {
    /// The move that these words spell.
    pub fn written(words: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let words: Vec<_> = words.map(|word| tidy(word.as_ref())).collect();
        Self::Written(words.join(" ").parse())
    }

    fn piece(self) -> Option<Piece> {
        match self {
            Self::Written(Ok(WrittenMove::Piece { piece, .. }))
            | Self::Logged(Move::Piece { piece, .. }) => Some(piece),
            _ => None,
        }
    }

    fn resolve(self, game: &Game, numbering: &mut Numbering) -> Result<Move, MoveError> {
        let written = match self {
            Self::Written(written) => written?,
            Self::UnclearSide => return Err(ParseMoveError::TrailingText.into()),
            Self::Logged(Move::Pass) => WrittenMove::Pass,
            Self::Logged(Move::Piece { piece, to }) => {
                return Ok(Move::Piece { piece: numbering.of_mover(piece), to });
            }
        };
        let WrittenMove::Piece { piece, at } = written else { return Ok(Move::Pass) };
        let renumbered = |at: Reference| match numbering.of_placed(at.piece) {
            Some(piece) => Ok(Reference { piece, ..at }),
            None => Err(ResolveError::ReferenceNotOnTable(at.piece)),
        };
        let at = at.map(renumbered).transpose()?;
        Ok(WrittenMove::Piece { piece: numbering.of_mover(piece), at }.resolve(game)?)
    }
}
