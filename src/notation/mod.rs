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
    GameResult, MAX_OPENING_MOVES, MAX_RECORD_BYTES, MAX_RECORD_MOVES, Record, RecordError, Remark,
    analysis_link,
};
pub use written_move::{ParseMoveError, Reference, ResolveError, WrittenMove};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzz;
    use crate::rules::{Expansions, RuleSet};

    #[test]
    fn fuzz_moves() {
        fuzz::texts(&["wA1 -bQ", r"bL1 wB2\", "wS1", "pass"], |text| {
            if let Ok(written) = text.parse::<WrittenMove>() {
                assert_eq!(written.to_string().parse(), Ok(written));
            }
        });
    }

    #[test]
    fn fuzz_variants() {
        fuzz::texts(&["MLP", "pl", "tournament"], |text| {
            if let Ok(expansions) = text.parse::<Expansions>() {
                assert_eq!(expansions.to_string().parse().ok(), Some(expansions));
            }
            if let Ok(rules) = text.parse::<RuleSet>() {
                assert_eq!(rules.to_string().parse().ok(), Some(rules));
            }
        });
    }

    #[test]
    fn fuzz_game_strings() {
        let samples = [include_str!("../../tests/data/records/surrounded.uhp"), "Base+MLP"];
        fuzz::texts(&samples, |text| match parse_game_string(text, RuleSet::Classic) {
            Ok(game) => {
                let again = parse_game_string(&game_string(&game), RuleSet::Classic).unwrap();
                assert_eq!(again.moves(), game.moves());
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        });
    }
}
