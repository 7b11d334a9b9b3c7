//! The third occurrence of a position.

use hivebot::notation::game_string;
use hivebot::rules::{Ending, Game, Hex, IllegalMove, Likeness, Move};

use super::legal_moves::cases;
use crate::games::{after, load, random_positions, read, rows};

const SHUFFLE: &str = r"wA1;bG1 wA1-;wQ \wA1;bQ bG1-;wA2 /wA1;bA1 bQ/;wA2 -wA1;bA1 bQ-;wA2 /wA1;bA1 bQ/;wA2 -wA1;bA1 bQ-;wA2 /wA1;bA1 bQ/";

#[test]
fn each_listed_game_is_drawn_by_its_last_move_or_goes_on() {
    for [case, rules, kind, moves, result] in rows(include_str!("../../data/repetition.tsv")) {
        let mut game = load(rules, kind);
        for text in moves.split(';') {
            assert_eq!(game.play(read(&game, text)), Ok(()), "{case}: {text}");
        }
        match result {
            "draw" => assert!(matches!(game.ending(), Some(Ending::Repetition(_))), "{case}"),
            "goes on" => assert_eq!(game.ending(), None, "{case}"),
            other => panic!("unknown result: {other}"),
        }
    }
}

#[test]
fn a_draw_says_whether_the_position_was_turned_or_mirrored() {
    for (moves, likeness) in [
        (SHUFFLE, Likeness::Same),
        (r"wQ;bQ wQ\;wQ bQ/;bQ wQ\;wQ bQ/;bQ wQ\", Likeness::Same),
        (r"wQ;bQ wQ-;wQ \bQ;bQ /wQ;wQ bQ-;bQ \wQ", Likeness::Turned),
        (
            r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\;wA1 \wQ;bA1 bQ/",
            Likeness::Mirrored,
        ),
    ] {
        assert_eq!(after(moves).ending(), Some(Ending::Repetition(likeness)), "{moves}");
    }
}

#[test]
fn a_draw_stops_play_but_not_a_record_and_can_be_undone() {
    let mut game = after(SHUFFLE);
    let mv = read(&game, "wS1 -wQ");
    assert_eq!(game.legal_moves(), []);
    assert_eq!(game.play(mv), Err(IllegalMove::GameOver));
    assert_eq!(game.play_past_repetition(mv), Ok(()));
    assert_eq!(game.ending(), None);

    game.undo();
    let last = game.undo().expect("a move");
    assert_eq!(game.ending(), None);
    game.play(last).expect("the same move again");
    assert_eq!(game.ending(), Some(Ending::Repetition(Likeness::Same)));
}

#[test]
fn moves_taken_back_do_not_count() {
    let mut game = after(SHUFFLE);
    for _ in 0..3 {
        while game.moves().len() > 6 {
            game.undo();
        }
        for text in ["wA2 -wA1", "bA1 bQ-", "wA2 /wA1", "bA1 bQ/"] {
            game.play(read(&game, text)).expect("legal");
            assert_eq!(game.ending(), None);
        }
    }
}

#[test]
fn forced_passes_are_turns_that_count() {
    /// The draw that comes if one piece goes to and fro twice, while the other side must pass.
    fn shuffled(mut game: Game, there: Move) -> Option<Ending> {
        let Move::Piece { piece, .. } = there else { return None };
        let back = Move::Piece { piece, to: game.cell_of(piece)? };
        for mv in [Move::Pass, there, Move::Pass, back].repeat(2) {
            game.play(mv).ok()?;
        }
        game.ending()
    }
    let mut endings = Vec::new();
    for mut game in cases("forced pass") {
        game.play(Move::Pass).expect("a forced pass");
        let replies = game.legal_moves();
        game.undo();
        endings.extend(replies.into_iter().filter_map(|mv| shuffled(game.clone(), mv)));
    }
    endings.dedup();
    assert_eq!(endings, [Ending::Repetition(Likeness::Same)]);
}

#[test]
fn a_turned_or_mirrored_game_reaches_the_same_positions() {
    let turn = |Hex { q, r }| Hex::new(q + r, -q);
    let mirror = |Hex { q, r }| Hex::new(-q - r, r);
    for seed in 0..12 {
        let map =
            |cell| (0..seed % 6).fold(if seed < 6 { cell } else { mirror(cell) }, |it, _| turn(it));
        let mut positions = random_positions(seed, 60);
        let mut image: Game = positions.next().expect("the start");
        for game in positions {
            assert!(!game.same_position(&image));
            let mv = match *game.moves().last().expect("a move") {
                Move::Piece { piece, to } => Move::Piece { piece, to: map(to) },
                Move::Pass => Move::Pass,
            };
            image.play(mv).expect("the image of a legal move is legal");
            assert!(game.same_position(&image), "{}", game_string(&game));
        }
    }
}

#[test]
fn positions_differ_by_bug_and_by_shape() {
    let game = after("wA1;bG1 wA1-;wQ -wA1");
    assert!(!game.same_position(&after("wS1;bG1 wS1-;wQ -wS1")));
    assert!(!game.same_position(&after("wA1;bG1 wA1-;wQ /wA1")));
}
