use proptest::collection::vec;
use proptest::prelude::any;
use proptest::proptest;
use proptest::sample::{Index, select};

use super::*;
use crate::fuzz;
use crate::notation::{Reference, WrittenMove, game_string, written_moves};
use crate::rules::{Direction, Move, Variant};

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
fn fuzz_sides_and_arrows() {
    fuzz::bytes(&samples!["direction-word.txt", "arrow.txt"], check);
}

#[test]
fn fuzz_consoles_and_analyses() {
    fuzz::bytes(&samples!["engine-console.txt", "saved-analysis.json"], check);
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

/// What a word or a mark that is added to a move means.
#[derive(Clone, Copy, Debug)]
enum Sense {
    Nothing,
    Side(Direction),
    /// Some side, but not one in particular.
    Vague,
}

const ADDITIONS: [(&str, Sense); 27] = [
    ("good", Sense::Nothing),
    ("what a move", Sense::Nothing),
    ("!?", Sense::Nothing),
    ("{left}", Sense::Nothing),
    ("(forced)", Sense::Nothing),
    ("offer-draw", Sense::Nothing),
    ("->", Sense::Nothing),
    (">", Sense::Nothing),
    ("NE", Sense::Side(Direction::UpperRight)),
    ("(se)", Sense::Side(Direction::LowerRight)),
    (", W", Sense::Side(Direction::Left)),
    ("right", Sense::Side(Direction::Right)),
    ("lower-left", Sense::Side(Direction::LowerLeft)),
    ("north west", Sense::Side(Direction::UpperLeft)),
    ("↗", Sense::Side(Direction::UpperRight)),
    ("à esquerda", Sense::Side(Direction::Left)),
    ("rechts", Sense::Side(Direction::Right)),
    ("3 o'clock", Sense::Side(Direction::Right)),
    ("on the left", Sense::Side(Direction::Left)),
    ("\nSW", Sense::Side(Direction::LowerLeft)),
    ("\nlinks", Sense::Side(Direction::Left)),
    ("below", Sense::Vague),
    ("N", Sense::Vague),
    ("-", Sense::Vague),
    ("/", Sense::Vague),
    ("\\", Sense::Vague),
    ("\u{fffd}", Sense::Vague),
];

/// Beetles climb in most of its later moves, where a side that was lost leaves a legal move.
const CLIMBS: &str =
    r"wQ;bQ wQ-;wB1 \wQ;bB1 bQ/;wB1 wQ;bB1 bQ;wA1 -wQ;bB1 wB1;wB2 /wA1;bB1 wA1;wB1 bQ";

/// The moves that a list means if the words of a side are added to one. `None` if it means no game.
fn meant(moves: &[WrittenMove], changed: usize, sense: Sense) -> Option<Vec<Move>> {
    let mut game = Game::new(Variant::default());
    for (index, mut written) in moves.iter().copied().enumerate() {
        if let WrittenMove::Piece { at: Some(Reference { side: side @ None, .. }), .. } =
            &mut written
            && index == changed
        {
            match sense {
                Sense::Nothing => {}
                Sense::Side(said) => *side = Some(said),
                Sense::Vague => return None,
            }
        }
        game.play_past_repetition(written.resolve(&game).ok()?).ok()?;
    }
    Some(game.moves().to_vec())
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 2000, ..fuzz::seeded() })]

    #[test]
    fn added_words_and_marks_give_the_same_game_the_one_they_mean_or_a_refusal(
        length in 2..=CLIMBS.split(';').count(),
        from_end in select(&[0, 0, 0, 1, 2, 5][..]),
        (addition, sense) in select(&ADDITIONS[..]),
        is_before_landmark in any::<bool>(),
        (is_numbered, separator) in (any::<bool>(), select(&["\n", " ", ", ", ";"][..])),
        remarks in vec(any::<Index>(), 0..3),
    ) {
        let whole = Record::read(CLIMBS.as_bytes()).unwrap().game;
        let moves = written_moves(&whole.rewound(length));
        let changed = (length - 1).saturating_sub(from_end).max(1);
        let mut lines: Vec<_> = moves.iter().map(WrittenMove::to_string).collect();
        lines[changed] = match is_before_landmark {
            true => lines[changed].replace(' ', &format!(" {addition} ")),
            false => format!("{} {addition}", lines[changed]),
        };
        for at in remarks {
            lines[at.index(length)] += " {or so}";
        }
        let numbered = (1..).zip(&lines).map(|(number, line)| format!("{number}. {line}"));
        let list = if is_numbered { numbered.collect() } else { lines.clone() }.join(separator);

        if let Ok(record) = Record::read(list.as_bytes()) {
            assert_eq!(Some(record.game.moves().to_vec()), meant(&moves, changed, sense), "{list}");
        }
    }
}
