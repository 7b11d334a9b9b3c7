//! Reasons and gains in small positions.

use crate::engine::review::{Gain, Reason, Restraint, RestraintChange, mover};
use crate::notation::parse_game_string;
use crate::rules::{Game, Move, RuleSet};

/// One row: `wA1 wQ wG1 bG1 bQ bA1`.
const ROW: &str = "wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 -wQ;bA1 bQ-";

fn game(moves: &str) -> Game {
    let plies = moves.split(';').count();
    let text = format!("Base;InProgress;{:?}[{}];{moves}", mover(plies), plies / 2 + 1);
    parse_game_string(&text, RuleSet::Classic).unwrap()
}

fn reason(start: &str, played: &str, better: &str) -> Option<(RestraintChange, Restraint)> {
    let ply = game(start).moves().len();
    let [played, better] = [played, better].map(|line| game(&format!("{start};{line}")));
    Reason::find(&played, ply, better.moves()[ply]).map(|found| (found.change, found.restraint))
}

fn pinned(piece: &str) -> Restraint {
    Restraint::Pinned(piece.parse().unwrap())
}

#[test]
fn a_reason_is_what_the_better_move_makes_sure_of() {
    use RestraintChange::{NotImposed, Released};
    assert_eq!(reason(ROW, r"wA1 \wG1", "wA1 bA1-"), Some((NotImposed, pinned("bA1"))));
    assert_eq!(
        reason(&format!("{ROW};wA1 bA1-;bS1 bQ/"), r"wA1 \wG1", r"wS1 \wG1"),
        Some((Released, pinned("bA1")))
    );
}

#[test]
fn a_move_does_not_avoid_what_another_reply_to_it_would_bring_about() {
    // Black's ant can pin White's after either move.
    assert_eq!(reason(ROW, r"wS1 \wQ;bA1 -wA1", r"wS1 /wQ"), None);
}

#[test]
fn a_beetle_on_the_queen_is_avoided_only_by_taking_her_out_of_its_reach() {
    let start = r"wG1;bG1 wG1-;wQ \wG1;bQ bG1\;wS1 -wG1;bB1 bG1/;wS2 -wS1;bB1 bG1;wA1 -wS2;bB1 wG1";
    let covered = Some((RestraintChange::Suffered, Restraint::QueenCovered));
    assert_eq!(reason(start, "wA2 -wA1;bB1 wQ", r"wQ \wS1"), covered);
    assert_eq!(reason(start, "wA2 -wA1;bB1 wQ", r"wA2 \wA1"), None);
}

#[test]
fn there_is_none_for_the_same_move_or_for_one_that_cannot_be_played() {
    assert_eq!(reason(ROW, r"wS1 \wQ;bA1 -wA1", r"wS1 \wQ"), None);
    let game = game(&format!(r"{ROW};wS1 \wQ;bA1 -wA1"));
    for (ply, better) in [(6, Move::Pass), (99, game.moves()[6])] {
        assert_eq!(Reason::find(&game, ply, better), None);
    }
}

#[test]
fn a_gain_is_what_no_reply_undoes() {
    let gain = |mv: &str| Gain::of(&game(ROW), game(&format!("{ROW};{mv}")).moves()[6]);
    assert_eq!(gain("wA1 bA1-"), Some(Gain::Imposes(pinned("bA1"))));
    assert_eq!(gain(r"wS1 \wQ"), None);
}
