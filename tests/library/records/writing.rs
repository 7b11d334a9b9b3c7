//! What is written can be read again, here and elsewhere.

use hivebot::notation::game_string;

use super::{PGN, assert_reads, convert, pgn_of};
use crate::games::random_positions;

#[test]
fn any_game_survives_a_round_trip_through_pgn() {
    for game in (0..18).filter_map(|seed| random_positions(seed, 5 * seed as usize).last()) {
        let line = game_string(&game);
        assert_eq!(convert("uhp", pgn_of(&line)).unwrap().0.trim(), line);
    }
}

#[test]
fn pgn_keeps_the_rules_and_every_way_to_end() {
    let ending = |result, how| PGN.replace("BlackWins", result).replace("Resignation", how);
    for pgn in [
        ending("WhiteWins", "Time forfeit"),
        ending("Draw", "Agreement"),
        ending("InProgress", "Aborted").replace("\n\nInProgress", ""),
        PGN.replace("\n\n1.", "\n[Rules \"tournament\"]\n\n1."),
    ] {
        assert_reads(&pgn, &pgn, &[]);
    }
}

#[test]
fn a_game_string_has_the_state_of_the_board() {
    let (line, notes) = convert("uhp", PGN).unwrap();
    assert!(line.starts_with("Base+ML;InProgress;White[5];wL;"), "{line}");
    assert!(notes.contains("only --to pgn keeps its result"), "{notes}");
}

#[test]
fn names_stay_inside_their_tags() {
    for (read, written) in [
        (r#"\"] 1. wQ {\\"#, r#"\"] 1. wQ {\\"#),
        (r#"Bo "the ant" \o/\"#, r#"Bo \"the ant\" \\o/\\"#),
        ("[GameType 1] [Result", "[ GameType 1] [ Result"),
        ("B\u{1b}o\u{2028}1.\twQ", "B o 1. wQ"),
        ("蜂 (;GM[27]) 🐝", "蜂 (;GM[27]) 🐝"),
    ] {
        let expected = PGN.replace("Bo", written);
        assert_reads(PGN.replace("Bo", read), &expected, &[]);
        assert_reads(&expected, &expected, &[]);
    }
}
