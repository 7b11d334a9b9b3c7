//! Files in and out.

use std::fs;

use hivebot::render::{Captions, Scene};
use hivebot::rules::{ByColor, Color};

use super::{PGN, SGF, SURROUNDED, convert, run};
use crate::games::load;

#[test]
fn a_file_is_known_by_its_content_and_becomes_a_game_string() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    let path = path.to_str().unwrap();
    assert!(run(&["convert", path], "").unwrap_err().contains(path));
    fs::write(path, SGF).unwrap();
    assert_eq!(run(&["convert", path], ""), convert("uhp", PGN));
}

#[test]
fn a_picture_of_a_file_shows_its_players_and_result() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["game", "game.png", "game.jpg"].map(|name| folder.path().join(name));
    let [record, png, jpg] = paths.each_ref().map(|path| path.to_str().unwrap());
    assert!(run(&["render", record, "-o", png], "").unwrap_err().contains(record));
    fs::write(record, SGF).unwrap();
    assert!(run(&["render", record, "-o", jpg], "").unwrap_err().contains(".png or .gif"));

    let mut captions = Captions::default();
    captions.names = ByColor { white: "Zoë".into(), black: "Bo".into() };
    (captions.status, captions.status_of) = ("Winner".into(), Some(Color::Black));
    let expected = Scene::new(&load("classic", &convert("uhp", PGN).unwrap().0), captions).png();
    for (source, input) in [(record, ""), ("-", PGN)] {
        run(&["render", source, "-o", png], input).unwrap();
        assert!(fs::read(png).unwrap() == expected);
        fs::remove_file(png).unwrap();
    }
}

#[test]
fn an_output_named_gif_is_an_animation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.GIF");
    run(&["render", SURROUNDED, "-o", path.to_str().unwrap()], "").unwrap();
    let frames = gif::Decoder::new(fs::File::open(path).unwrap()).unwrap().into_iter();
    assert_eq!(frames.map(Result::unwrap).count(), 13);
}
