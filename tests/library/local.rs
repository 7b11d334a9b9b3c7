//! `hivebot local`, with its input piped.

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tempfile::tempdir;

/// White's ants fill the last two cells around the black queen.
const WHOLE_GAME: &str = r"wG1
bG1 wG1-
wQ -wG1
bQ bG1-
wA1 -wQ
bS1 bG1/
wA2 \wQ
bS2 bG1\
/hive move move:wA1 bQ\ game:1
/move bB1 bQ/
wA2 bQ-
";

fn run(folder: &Path, locale: &str, arguments: &[&str], input: &[u8]) -> Output {
    let mut lines = tempfile::tempfile().expect("a file");
    lines.write_all(input).and_then(|()| lines.rewind()).expect("room for the input");
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.arg("local").args(arguments).current_dir(folder).stdin(lines);
    command.env("LC_ALL", locale).env("DATABASE_URL", "sqlite:hive.db");
    command.output().expect("the binary runs")
}

/// What is printed before the first prompt, and then from each prompt to the next.
fn play(folder: &Path, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(folder, "C", &[], input.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let mut screens = vec![String::new()];
    for line in String::from_utf8(output.stdout).expect("UTF-8").split_inclusive('\n') {
        match screens.last_mut() {
            Some(screen) if !line.starts_with("Player 1> ") && !line.starts_with("Player 2> ") => {
                screen.push_str(line);
            }
            _ => screens.push(line.to_owned()),
        }
    }
    screens
}

#[track_caller]
fn assert_shows(screen: &str, expected: &str) {
    assert!(screen.contains(expected), "no {expected:?} in:\n{screen}");
}

fn saved_file(folder: &Path, screen: &str) -> Vec<u8> {
    let path = screen.lines().find_map(|line| line.strip_prefix("Saved: ")).expect(screen);
    fs::read(folder.join(path)).expect("the file that was named")
}

/// The number to type for the choice whose label starts so.
fn number_of(screen: &str, label: &str) -> String {
    let (before, _) = screen.rsplit_once(&format!("] {label}")).expect(screen);
    before.rsplit('[').next().expect(screen).to_owned()
}

#[test]
fn two_people_play_to_a_win_with_a_picture_of_each_move() {
    let folder = tempdir().unwrap();
    let screens = play(folder.path(), format!("{WHOLE_GAME}/hive export\n"));
    assert_shows(&screens[11], "Player 1 wins");
    let pictures: Vec<_> = screens[..12].iter().map(|it| saved_file(folder.path(), it)).collect();
    assert!(pictures.iter().all(|picture| picture.starts_with(b"\x89PNG")));
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(saved_file(folder.path(), &screens[12]).starts_with(b"Base;WhiteWins;Black[6];wG1;"));
    assert!(folder.path().join("hive-local.db").exists());
    assert!(!folder.path().join("hive.db").exists());
    assert_shows(&play(folder.path(), "")[0], "Game 2");
}

#[test]
fn a_later_run_resumes_the_game_and_keeps_the_pictures() {
    let folder = tempdir().unwrap();
    play(folder.path(), "wB1\nbQ wB1\\\nwQ -wB1\nbA1 bQ-\nwQ /wB1\n/quit\nbA1 -wQ\n");
    let screens = play(folder.path(), "bA1 -wQ\r\n\r\nwB1 bQ");
    assert_shows(&screens[0], "0007-board.png");
    assert_shows(&screens[1], "Player 2> bA1 -wQ");
    let board = r"
   / \ / \ /*\
  |bA1|wQ |wB1|
   \ / \ / \2/

Stack, from the top: wB1 > bQ
White's hand: wB2 wS1 wS2 wG1 wG2 wG3 wA1 wA2 wA3
Black's hand: bB1 bB2 bS1 bS2 bG1 bG2 bG3 bA2 bA3
";
    assert_shows(&screens[3], board);
}

#[test]
fn a_destination_is_chosen_by_the_number_on_the_board() {
    // A first run shows which numbers lead to the ant's destinations.
    let seen = play(tempdir().unwrap().path(), "wQ\n");
    let picked = format!("wQ\n{}\n4\n1\n", number_of(&seen[1], "+ Ant"));
    let screens = play(tempdir().unwrap().path(), picked);
    assert_shows(&screens[2], "[3]|wQ |[4]");
    assert_shows(&screens[4], "|wQ |bA1|");
    assert_eq!(
        screens[4].matches("placed black ant 1 right of the white queen").count(),
        1,
        "{}",
        screens[4]
    );
    assert_shows(&screens[5], "Player 1> ");
}

#[test]
fn a_question_mark_lists_moves_to_choose_from() {
    let screens = play(tempdir().unwrap().path(), "ant?\n1\nzebra?\n");
    assert_shows(&screens[1], "[1] wA1");
    assert!(!screens[1].contains("[2]"), "{}", screens[1]);
    assert_shows(&screens[2], "|wA1|");
    assert_shows(&screens[3], "Nothing matches");
}

#[test]
fn a_button_is_pressed_by_the_person_it_is_meant_for() {
    let folder = tempdir().unwrap();
    let opening: Vec<_> = WHOLE_GAME.lines().take(4).collect();
    let lines = "/hive draw\n1\n/challenge expansions:mlp color:Black\n1\nwM\n/switch\nbM wM-\n";
    let screens = play(folder.path(), format!("{}\n{lines}", opening.join("\n")));
    assert_shows(&screens[6], "draw");
    assert_shows(&screens[6], "Rematch");
    assert_shows(&screens[9], "Player 2> wM");
    assert_shows(&screens[9], "|wM |");
    assert_shows(&screens[11], "Player 2> bM wM-");
    assert_shows(&screens[11], "Player 1");
    assert!(!screens[11].contains("|bM |"), "{}", screens[11]);
}

#[test]
fn a_move_typed_at_a_private_board_is_not_played_in_the_game() {
    let seen = play(tempdir().unwrap().path(), "");
    let lines = format!("{}\nwA1\n/hive board\nwA1\n", number_of(&seen[0], "Analyse"));
    let screens = play(tempdir().unwrap().path(), lines);
    assert_shows(&screens[2], "This board is not the game");
    assert_shows(&screens[4], "|wA1|");
}

#[test]
fn a_file_is_named_by_its_path_and_a_form_takes_the_next_line() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("my game"), include_str!("../data/records/resigned.sgf")).unwrap();
    fs::write(folder.path().join("large"), [b' '; 1_000_001]).unwrap();
    let seen = play(folder.path(), "/import absent\n/import large\n/import file:'my game'\n");
    assert_shows(&seen[1], "Cannot read absent");
    assert_shows(&seen[2], "larger than 1 MB");
    let jump = number_of(&seen[3], "Jump");
    assert_shows(&play(folder.path(), format!("/import my game\n{jump}\n3\n"))[2], "Move 3 of 8");
}

#[test]
fn the_computer_replies_before_the_next_line() {
    let screens = play(tempdir().unwrap().path(), "/computer level:1 color:white\nwA1\n");
    assert_shows(&screens[2], "Computer 1 placed");
    assert_shows(&screens[3], "Player 1> ");
}

#[test]
fn a_bad_line_gets_advice_and_the_game_goes_on() {
    let cases: [(&[u8], _); _] = [
        (b"99999999999999999999999", "No choice has the number"),
        (b"/hive dance", "no such command"),
        (b"/hive move", "/hive move move: [game:]"),
        (b"/hive board game:1 game:2", "/hive board [game:]"),
        (b"/hive help me", "like this: /hive help"),
        (b"/hive vacation days:31", "It takes: 0–30"),
        (b"/hive settings confirm:maybe", "true, false"),
        (b"/hive challenge opponent:3", "Player 1, Player 2"),
        (b"/hive challenge color:\x1b[2J\xff", "\"\u{fffd}[2J\u{fffd}\". It takes: white, black"),
        (&[b'x'; 1_000_001], "too long"),
        (b"/help", "/hive-admin abort game:"),
        (b"wA1", "|wA1|"),
    ];
    let screens = play(tempdir().unwrap().path(), cases.map(|(line, _)| line).join(&b'\n'));
    for (screen, (_, advice)) in screens[1..=cases.len()].iter().zip(cases) {
        assert_shows(screen, advice);
        assert!(!screen.contains('\x1b'));
    }
}

#[test]
fn the_language_follows_the_locale() {
    let output = run(tempdir().unwrap().path(), "pt_BR.UTF-8", &[], b"wA1\n");
    assert_shows(&String::from_utf8_lossy(&output.stdout), "Jogador 2> ");
}

#[test]
fn a_database_is_needed_but_pictures_are_not() {
    let folder = tempdir().unwrap();
    let output = run(folder.path(), "C", &["--database", "missing/games.db"], b"");
    assert!(!output.status.success());
    assert_shows(&String::from_utf8_lossy(&output.stderr), "missing/games.db");

    fs::write(folder.path().join("games-pictures"), "in the way").unwrap();
    let output = run(folder.path(), "C", &["--database", "games.db"], b"wA1\n");
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_shows(&printed, "Cannot save games-pictures");
    assert_shows(&printed, "|wA1|");
}

#[tokio::test]
async fn the_database_of_a_bot_is_refused() {
    let folder = tempdir().unwrap();
    play(folder.path(), "");
    let file = SqliteConnectOptions::new().filename(folder.path().join("hive-local.db"));
    let mut database = file.foreign_keys(false).connect().await.unwrap();
    sqlx::query("UPDATE servers SET id = 1 << 60").execute(&mut database).await.unwrap();

    let output = run(folder.path(), "C", &[], b"");
    assert!(!output.status.success());
    assert_shows(&String::from_utf8_lossy(&output.stderr), "holds the bot's games");
}
