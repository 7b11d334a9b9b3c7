use super::*;
use crate::fuzz;
use crate::notation::game_string;

macro_rules! samples {
    ($($name:literal),+) => {
        [$(&include_bytes!(concat!("../../../tests/data/records/", $name))[..]),+]
    };
}

/// Input is refused on one line, or read as a game that can be written and read again.
fn check(bytes: &[u8]) {
    let record = match Record::read(bytes) {
        Ok(record) => record,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let again = Record::read(record.pgn().as_bytes()).unwrap();
    assert_eq!((again.result, again.date), (record.result, record.date));
    let link = analysis_link(&record.game, usize::MAX);
    let others = [game_string(&record.game)].into_iter().chain(link);
    for again in others.map(|text| Record::read(text.as_bytes()).unwrap()).chain([again]) {
        assert_eq!(again.game.moves(), record.game.moves());
    }
}

#[test]
fn fuzz_listings() {
    fuzz::bytes(&samples!["surrounded.uhp", "resigned.pgn", "brace-in-comment.pgn"], check);
}

#[test]
fn fuzz_words_among_moves() {
    fuzz::bytes(&samples!["resign-word.txt", "words-after-move.txt", "x-for-pass.txt"], check);
}

#[test]
fn fuzz_boardspace_files() {
    fuzz::bytes(&samples!["resigned.sgf", "column-left-of-a.sgf", "pass-left-out.sgf"], check);
}

#[test]
fn fuzz_logs_links_and_other_files() {
    let samples = samples![
        "bracketed-log.txt",
        "analysis-link.txt",
        "pieces-out-of-order.uhp",
        "archive.zip"
    ];
    fuzz::bytes(&samples, check);
}

#[test]
fn fuzz_dates() {
    fuzz::texts(&["2018.10.28", "Sun Oct 28 20:59:12 CET 2018", "28th March, 2025"], |text| {
        assert!(date::parse(text).is_none_or(|date| text.contains(&date.year().to_string())));
    });
}
