//! Pictures of positions, and `hivebot render`.

mod reference;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use hivebot::notation::parse_game_string;
use hivebot::render::{Captions, Scene};
use hivebot::rules::{ByColor, Color, Game, Hex, Move, Piece, RuleSet};

use reference::{Picture, assert_matches_reference, decode};

const GAMES: &str = include_str!("../data/pictures/games.tsv");

fn game_string(name: &str) -> &'static str {
    GAMES.lines().find_map(|row| row.strip_prefix(name)?.strip_prefix('\t')).expect("a listed game")
}

fn game(name: &str) -> Game {
    parse_game_string(game_string(name), RuleSet::Classic).expect("a legal game")
}

fn scene(game: &Game) -> Scene {
    Scene::new(game, Captions::english(game))
}

fn choosing(game: &Game, name: &str, captions: Captions) -> Scene {
    let chosen = name.parse::<Piece>().expect("a piece");
    let destination = |legal| match legal {
        Move::Piece { piece, to } if piece == chosen => Some(to),
        _ => None,
    };
    let mut cells = game.legal_moves().into_iter().filter_map(destination).collect::<Vec<_>>();
    cells.sort_by_key(|cell| (cell.r, cell.q));
    assert!(!cells.is_empty(), "{name} cannot move");
    Scene::new(game, captions).with_choice(chosen, &cells)
}

#[test]
fn positions_look_like_their_references() {
    for name in ["empty", "throw", "stack-of-7", "covered-queens"] {
        assert_matches_reference(&scene(&game(name)).png(), name);
    }
}

#[test]
fn choices_on_the_table_look_like_their_references() {
    for (name, piece) in [("line-of-28", "wA3"), ("beetle-among-stacks", "bB1"), ("tall", "wA1")] {
        let game = game(name);
        assert_matches_reference(&choosing(&game, piece, Captions::english(&game)).png(), name);
    }
}

#[test]
fn a_choice_from_the_hand_with_foreign_captions_looks_like_its_reference() {
    let game = game("queen-due");
    let mut captions = Captions::english(&game);
    captions.names.white = "Пчела Μέλισσα".to_owned();
    captions.names.black = "Louva-a-deus campeão das três colmeias".to_owned();
    captions.colors = ByColor { white: "Brancas".to_owned(), black: "Pretas".to_owned() };
    captions.status = "É a vez".to_owned();
    captions.queen_due = "Rainha obrigatória".to_owned();
    assert_matches_reference(&choosing(&game, "wQ", captions).png(), "queen-due");
}

#[test]
fn every_picture_of_a_game_is_small_and_not_tall() {
    let mut game = game("dense-middle-game");
    while game.undo().is_some() {
        let file = scene(&game).png();
        let (width, height) = decode(&file).size;
        assert!(file.len() <= 60_000 && 3 * height <= 4 * width, "ply {}", game.moves().len());
    }
}

#[test]
fn english_captions_say_how_the_game_stands() {
    let status = |game: &Game| {
        let captions = Captions::english(game);
        (captions.status, captions.status_of)
    };
    assert_eq!(status(&game("throw")), ("To move".to_owned(), Some(Color::Black)));
    assert_eq!(status(&game("won")), ("Winner".to_owned(), Some(Color::Black)));
    assert_eq!(status(&game("drawn")), ("Draw".to_owned(), None));
}

fn with_name(name: &str) -> Picture {
    let mut captions = Captions::default();
    captions.names.white = name.to_owned();
    decode(&Scene::new(&game("empty"), captions).png())
}

#[test]
fn a_decomposed_accent_is_drawn_as_a_composed_one() {
    assert!(with_name("Zanga\u{303}o") == with_name("Zangão"));
    assert!(with_name("Zangao") != with_name("Zangão"));
}

#[test]
fn characters_that_the_font_lacks_leave_no_boxes() {
    assert!(with_name("bee🐝蜂\0\u{202e}") == with_name("bee"));
}

#[test]
fn an_endless_name_is_cut_short() {
    assert!(with_name(&"W".repeat(100_000)) == with_name(&"W".repeat(40)));
}

#[test]
fn a_destination_far_from_the_hive_is_left_out() {
    let chosen =
        |cells: &[Hex]| scene(&game("throw")).with_choice("bA1".parse().unwrap(), cells).png();
    assert!(chosen(&[Hex::new(i32::MAX, i32::MIN)]) == chosen(&[]));
}

fn render(game: &str, output: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.args(["render", game, "-o"]).arg(output).output().expect("the binary runs")
}

#[test]
fn the_tool_writes_the_picture_of_a_game_string() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    assert!(render(game_string("throw"), &path).status.success());
    assert!(fs::read(path).unwrap() == scene(&game("throw")).png());
}

#[test]
fn the_tool_names_what_went_wrong() {
    let folder = tempfile::tempdir().unwrap();
    for (game, file, cause) in [
        ("Base;InProgress;White[2];wS1;bG1 wQ-", "board.png", "bG1 wQ-"),
        ("Base", "missing/board.png", "missing/board.png"),
    ] {
        let path = folder.path().join(file);
        let output = render(game, &path);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && !path.exists());
        assert!(message.contains(cause), "{message}");
    }
}
