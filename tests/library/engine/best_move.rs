//! The `bestmove` command.

use hivebot::notation::game_string;
use hivebot::rules::{Ending, Game};

use crate::games::{load, random_positions, read};
use crate::uhp::answers;

/// The move that the last of some commands gives, once the game has been loaded.
fn best_move(game: &Game, commands: &str) -> String {
    let rules = game.variant().rules;
    let script = format!("options set Rules {rules}\nnewgame {}\n{commands}", game_string(game));
    answers(format!("options set TableSizeMiB 1\n{script}")).pop().expect("an answer")
}

#[test]
fn every_kind_of_limit_gives_a_legal_move_under_both_rule_sets() {
    for (seed, commands) in (0..).zip([
        "bestmove depth 2",
        "bestmove seconds 0.01",
        "bestmove time 00:00:00",
        "options set NumThreads 3\nbestmove depth 3",
        "options set NumThreads 2\nbestmove seconds 0.02",
        "options set Level 1\nbestmove time 99:00:00",
    ]) {
        for game in random_positions(seed, 24).step_by(12).filter(|game| game.ending().is_none()) {
            assert_eq!(game.check(read(&game, &best_move(&game, commands))), Ok(()), "{commands}");
        }
    }
}

#[test]
fn a_fixed_depth_gives_the_same_move_whatever_came_before() {
    for game in random_positions(1, 18).skip(12).step_by(3) {
        let again = "bestmove seconds 0.02\nbestmove depth 3";
        assert_eq!(best_move(&game, "bestmove depth 3"), best_move(&game, again));
    }
}

#[test]
fn a_forced_win_within_the_depth_is_carried_out() {
    let puzzles = include_str!("../../../assets/engine/puzzles.tsv").lines();
    for line in puzzles.step_by(50) {
        let [_, moves, text] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let mut game = load("tournament", text);
        let winner = game.turn();
        for plies in (1..2 * moves.parse::<u8>().unwrap()).rev() {
            let depth = if game.turn() == winner { plies } else { 2 };
            game.play(read(&game, &best_move(&game, &format!("bestmove depth {depth}")))).unwrap();
            if game.ending().is_some() {
                break;
            }
        }
        assert_eq!(game.ending(), Some(Ending::Surrounded { winner }), "{line}");
        assert_eq!(best_move(&game, "bestmove depth 1"), "err the game is over");
    }
}
