//! What a record claims, before the rules have checked it.

use std::mem::discriminant;

use time::Date;

use super::{GameResult, MAX_RECORD_MOVES, Record, RecordError, Remark};
use crate::notation::game_string::excerpt;
use crate::notation::{MoveError, ParseMoveError, WrittenMove};
use crate::rules::{ByColor, Ending, Expansions, Game, Move, Piece, RuleSet, Variant};

#[derive(Default)]
pub(super) struct Transcript {
    pub expansions: Option<Expansions>,
    pub rules: Option<RuleSet>,
    pub players: ByColor<Option<String>>,
    pub date: Option<Date>,
    pub result: Option<GameResult>,
    /// It has a result that could not be understood, which matters unless the board has one.
    pub result_unclear: bool,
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
    /// A move from a log of gestures, which may still pass when the game is over.
    Logged(Move),
}

impl Transcript {
    pub fn moves(&self) -> usize {
        self.entries.len()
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
        let mut game = Game::new(Variant { expansions, rules: RuleSet::Classic });
        for (number, Entry { line, text, step }) in (1..).zip(std::mem::take(&mut self.entries)) {
            match (game.ending(), step) {
                (Some(Ending::Repetition(_)), _) => {
                    self.remark(Remark::PastRepetition { number: number - 1 });
                }
                (Some(_), RecordedAction::Logged(Move::Pass)) => continue,
                _ => {}
            }
            step.play(&mut game).map_err(|cause| RecordError::Move {
                line,
                number,
                text,
                cause,
            })?;
        }
        let result = self.settle(game.ending());
        let Self { rules, players, date, remarks, .. } = self;
        Ok(Record { game, rules, players, date, result, remarks })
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
    fn piece(self) -> Option<Piece> {
        match self {
            Self::Written(Ok(WrittenMove::Piece { piece, .. }))
            | Self::Logged(Move::Piece { piece, .. }) => Some(piece),
            _ => None,
        }
    }

    fn play(self, game: &mut Game) -> Result<(), MoveError> {
        let mv = match self {
            Self::Written(written) => written?.resolve(game)?,
            Self::Logged(mv) => mv,
        };
        Ok(game.play_past_repetition(mv)?)
    }
}
