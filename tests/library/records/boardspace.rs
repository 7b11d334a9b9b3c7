//! BoardSpace's logs of gestures.

use hivebot::notation::game_string;
use hivebot::rules::{Color, Game, Move};

use super::{PGN, SGF, assert_reads, assert_refused, convert};
use crate::games::{load, random_positions, rows};

const RESIGNATION: &str = "; P0[28 resign]\n; P0[29 done]";

/// The sample's PGN, with another result.
fn ending_in(result: &str, termination: Option<&str>) -> String {
    let tag = termination.map(|how| format!("[Termination \"{how}\"]\n")).unwrap_or_default();
    let pgn = PGN.replace("[Termination \"Resignation\"]\n", &tag).replace("BlackWins", result);
    pgn.replace("\n\nInProgress", "")
}

#[test]
fn only_confirmed_gestures_are_moves() {
    for record in [
        SGF.to_owned(),
        SGF.replace('\n', " "),
        format!("```\n{}```", SGF.replace(r"\\", r"\")),
        SGF.replace("Hive-LM", "hive-ml 2 0 101"),
        SGF.replace("Sun Mar 09 18:05:00 CET 2025", "9 de março de 2025"),
        SGF.replace("; P0[3 done]", "; P0[3 done]; P1[4 done]; P-1[Pop P1\\[4 done\\]]"),
        SGF.replace("; P0[3 done]", "; P0[3 done]; P1[4 resign]; P1[5 resign]"),
        SGF.replace("; P1[27 done]", "; P1[27 done]C[well :) \\] played]"),
    ] {
        assert_reads(record, PGN, &[]);
    }
    assert_reads(format!("Last night\n{SGF}"), PGN, &["first on line 1"]);
    assert_reads(SGF.repeat(2), PGN, &["several games"]);
    assert_reads(SGF.replace("SU[Hive-LM]", ""), PGN, &["no game type"]);
}

#[test]
fn the_result_comes_from_gestures_or_else_from_the_sentence() {
    let with = |gestures: &str, sentence: &str| {
        SGF.replace(RESIGNATION, gestures).replace("Partie gagnée par Bo", sentence)
    };
    let agreed = "; P0[28 offerdraw]; P0[29 done]; P1[30 acceptdraw]; P1[31 done]";
    for (record, result, termination, notes) in [
        (with(agreed, ""), "Draw", Some("Agreement"), &[][..]),
        (with("; P1[28 WinOnTime]", "Bo hat gewonnen"), "BlackWins", Some("Time forfeit"), &[]),
        (with("", "Игру выиграл(а) Zoë."), "WhiteWins", None, &[]),
        (with("", "Game won by Bo1472"), "BlackWins", None, &[]),
        (with("", "La partie est nulle"), "Draw", None, &[]),
        (with("", ""), "InProgress", None, &[]),
        (with("", "Game won by Bob"), "InProgress", None, &["stated result"]),
        (with("; P0[28 dropb wB1 N 13 .]", ""), "InProgress", None, &["first on line 39"]),
    ] {
        assert_reads(record, &ending_in(result, termination), notes);
    }
}

#[test]
fn when_black_moves_first_the_colours_are_swapped() {
    let log = r#"(;GM[27]SU[Hive]P0[id "Ana"]P1[id "Bo"];P1[0 Start P1]
        ;P1[1 movedone B bS1 N 13 .];P0[2 movedone W wG1 O 13 bS1-];P1[3 resign];P1[4 done])"#;
    let (pgn, notes) = convert("pgn", log).unwrap();
    assert!(pgn.contains("[White \"Bo\"]\n[Black \"Ana\"]\n[Result \"BlackWins\"]"), "{pgn}");
    assert!(pgn.contains("1. wS1\n2. bG1 wS1-\n") && notes.contains("swapped"), "{pgn}{notes}");
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (record, error) in [
        (SGF.replace("Hive-LM", "Hive-Ultimate"), "\"Hive-Ultimate\" is not a variant"),
        (SGF.replace("Hive-LM", "Hive-PieLM"), "\"Hive-PieLM\" is not a variant"),
        ("(;GM[1]SZ[19];B[dd])".into(), "\"GM[1]\" is not a variant"),
        (SGF.replace("17 offerdraw", "17 Edit"), "line 28: \"P1[17 Edit]\" is not understood"),
        (SGF.replace("A1 P 13", "A1 P"), "line 32: \"P1[21 move B A1 P bM-]\""),
        (SGF.replace("A1 P 13", "A1 Z 2"), "line 32, move 6, \"21 move B A1 Z 2 bM-\""),
        (
            SGF.replace("17 offerdraw", "17 reset"),
            "line 29, move 6, \"18 done\": a player may pass",
        ),
        (SGF.replace("P0[time", "P1[30 movedone B bA1 O 15 .] P0[time"), "line 42"),
        (SGF.replace(')', ""), "line 1: a bracket opens"),
    ] {
        assert_refused(record, error);
    }
}

/// A log of the game that starts anywhere on the grid, with each turn in one of the site's styles.
fn log_of(game: &Game, rng: &mut fastrand::Rng) -> String {
    let (column, row) = (rng.i32(0..26), rng.i32(0..26));
    let mut log = format!("(;GM[27]SU[Hive-{}]", game.variant().expansions);
    for (seat, &mv) in [0, 1].into_iter().cycle().zip(game.moves()) {
        let gestures = match mv {
            Move::Pass => ["done", "pass;done", "PassDone"][rng.usize(..3)].to_owned(),
            Move::Piece { piece, to } => {
                let letter = char::from(b'A' + (column + to.q).rem_euclid(26) as u8);
                let cell = format!("{letter} {} .", (row - to.r).rem_euclid(26) + 1);
                let side = if piece.color() == Color::White { 'W' } else { 'B' };
                let bare = &piece.to_string()[1..];
                match rng.u8(..3) {
                    0 => format!("pdropb {} {cell};done", piece.to_string().to_lowercase()),
                    1 => format!(
                        "dropb {piece} A 1 .;pickb A 1 {bare};pmove {side} {bare} {cell};Done"
                    ),
                    _ => format!("MoveDone {side} {piece} {cell}"),
                }
            }
        };
        log.extend(gestures.split(';').map(|gesture| format!("\n; P{seat}[0 {gesture}]")));
    }
    log + ")"
}

#[test]
fn any_game_survives_being_logged() {
    let mut rng = fastrand::Rng::with_seed(1);
    let corners = rows::<4>(include_str!("../../data/positions.tsv"));
    let with_passes = corners.iter().filter(|row| row[2].contains("pass"));
    let mut games: Vec<_> = with_passes.map(|row| load("classic", row[2])).collect();
    assert!(!games.is_empty());
    games.extend((0..18).step_by(2).filter_map(|seed| random_positions(seed, 60).last()));
    for game in games {
        let log = log_of(&game, &mut rng);
        assert_eq!(convert("uhp", &log).unwrap().0.trim(), game_string(&game), "{log}");
    }
}
