//! Game records, through `hivebot convert` and `hivebot render`.

mod boardspace;
mod listings;
mod other_sites;
mod remarks;
mod sides;
mod tools;
mod writing;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::games::{after, load, rows};

const SURROUNDED: &str = include_str!("../../data/records/surrounded.uhp");
const PGN: &str = include_str!("../../data/records/resigned.pgn");
const SGF: &str = include_str!("../../data/records/resigned.sgf");

const TWO_MOVES: &str = "wS1;bG1 wS1-";
/// Black's queen is covered, and there is no cell for a new black piece.
const WITH_A_PASS: &str = r"wQ;bQ wQ-;wB1 \wQ;bQ wB1-;wB1 bQ;pass;wA1 -wQ";

/// What a run printed, and its notes; or its error.
type Outcome = Result<(String, String), String>;

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the binary runs");
    // A refusal can come before all of the input has been read.
    let _ = child.stdin.take().expect("a pipe").write_all(input.as_ref());
    let output = child.wait_with_output().expect("the binary ends");
    let [out, err] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).expect("UTF-8"));
    match output.status.code() {
        Some(0) => Ok((out, err)),
        Some(1) => Err(err),
        _ => panic!("{}: {err}", output.status),
    }
}

fn convert(to: &str, record: impl AsRef<[u8]>) -> Outcome {
    run(&["convert", "-", "--to", to], record)
}

/// Checks that a record reads as this PGN, with one note for each phrase.
#[track_caller]
fn assert_reads(record: impl AsRef<[u8]>, expected: &str, phrases: &[&str]) {
    let shown = String::from_utf8_lossy(record.as_ref());
    let (pgn, notes) = convert("pgn", &record).unwrap_or_else(|error| panic!("{error}in {shown}"));
    assert_eq!(pgn, expected, "{shown}");
    assert_eq!(notes.lines().count(), phrases.len(), "{notes}in {shown}");
    assert!(phrases.iter().all(|phrase| notes.contains(phrase)), "{notes}in {shown}");
}

#[track_caller]
fn assert_refused(record: impl AsRef<[u8]>, phrase: &str) {
    let error = convert("uhp", record).expect_err(phrase);
    assert!(error.contains(phrase), "{error}");
}

/// Checks that a record has these moves, with one note for each phrase besides any on its type.
#[track_caller]
fn assert_moves(record: impl AsRef<[u8]>, moves: &str, phrases: &[&str]) {
    let shown = String::from_utf8_lossy(record.as_ref());
    let (line, notes) = convert("uhp", &record).unwrap_or_else(|error| panic!("{error}in {shown}"));
    assert_eq!(load("classic", &line).moves(), after(moves).moves(), "{shown}");
    let is_usual =
        |note: &&str| ["no game type", "tournament", "--to pgn"].iter().any(|it| note.contains(it));
    assert_eq!(
        notes.lines().filter(|note| !is_usual(note)).count(),
        phrases.len(),
        "{notes}in {shown}"
    );
    assert!(phrases.iter().all(|phrase| notes.contains(phrase)), "{notes}in {shown}");
}

/// A file of `tests/data/records`.
fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records").join(name))
        .expect(name)
}

/// The PGN of a record.
#[track_caller]
fn pgn_of(record: impl AsRef<[u8]>) -> String {
    convert("pgn", record).expect("a record").0
}

#[test]
#[ignore = "needs other people's records, in the folder that HIVE_RECORDS_DIR names"]
fn public_records_give_their_type_result_and_moves() {
    let folder = env::var_os("HIVE_RECORDS_DIR").expect("HIVE_RECORDS_DIR is set");
    let folder = Path::new(&folder);
    let table = fs::read_to_string(folder.join("records.tsv")).unwrap();
    for [file, game_type, result, moves] in rows(&table) {
        let record = fs::read(folder.join("records").join(file)).unwrap();
        let read = |to| convert(to, &record).unwrap_or_else(|error| panic!("{file}: {error}")).0;
        let game = load("classic", &read("uhp"));
        let expected = load("classic", &format!("{game_type};InProgress;White[1];{moves}"));
        assert_eq!(
            (game.variant(), game.moves()),
            (expected.variant(), expected.moves()),
            "{file}"
        );
        assert!(read("pgn").contains(&format!("[Result \"{result}\"]")), "{file}");
    }
}
