//! Moves and games as text, in the notation of the Universal Hive Protocol.
//!
//! ```
//! use hivebot::notation::{WrittenMove, game_string, parse_game_string};
//! use hivebot::rules::RuleSet;
//!
//! let mut game = parse_game_string("Base;InProgress;Black[1];wS1", RuleSet::Classic)?;
//! let written: WrittenMove = "bG1 -wS1".parse()?;
//! game.play(written.resolve(&game)?)?;
//! assert_eq!(game_string(&game), "Base;InProgress;White[2];wS1;bG1 -wS1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game_string;
mod other_rules;
mod record;
mod written_move;

pub use game_string::{GameStringError, MoveError, game_string, parse_game_string, written_moves};
pub(crate) use game_string::{parse_spelled_game_string, spelled_game_string};
pub(crate) use other_rules::replay_under;
pub(crate) use record::{
    GameResult, MAX_RECORD_BYTES, MAX_RECORD_MOVES, Record, RecordError, Remark,
};
pub use written_move::{ParseMoveError, Reference, ResolveError, WrittenMove};
