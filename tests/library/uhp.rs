//! The Universal Hive Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use hivebot::engine::uhp::serve;

/// The answers to some lines, without the greeting and the `ok` that ends each.
pub fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    serve(input.as_ref(), &mut output).expect("memory does not fail");
    let output = String::from_utf8(output).expect("text");
    assert!(output.starts_with("id hivebot ") && output.ends_with("\nok\n"), "{output}");
    output.split_terminator("\nok\n").skip(1).map(str::to_owned).collect()
}

fn assert_dialogue(dialogue: &[(&str, &str)]) {
    let (commands, expected): (Vec<_>, Vec<_>) = dialogue.iter().copied().unzip();
    assert_eq!(answers(commands.join("\r\n")), expected);
}

#[test]
fn info_lists_the_expansions_and_exit_ends_the_session() {
    let info = format!("id hivebot {}\nMosquito;Ladybug;Pillbug", env!("CARGO_PKG_VERSION"));
    assert_eq!(answers("info\nexit\ninfo\n"), [info]);
}

#[test]
fn a_game_is_played_and_undone_in_the_clients_own_spelling() {
    assert_dialogue(&[
        ("validmoves", "err there is no game: start one with newgame"),
        ("newgame", "Base;NotStarted;White[1]"),
        ("validmoves", "wB1;wS1;wG1;wA1"),
        ("play wS1", "Base;InProgress;Black[1];wS1"),
        ("pass", "invalidmove a player may pass only when no move is possible"),
        ("play bG1 wQ-", "invalidmove wQ is not on the table"),
        ("undo 2", "err cannot undo 2 of 1 moves"),
        ("undo", "Base;NotStarted;White[1]"),
        (
            "newgame Base+M;InProgress;White[3];wS1;bM wS1-;wQ -wS1;bQ bM-",
            "Base+M;InProgress;White[3];wS1;bM wS1-;wQ -wS1;bQ bM-",
        ),
        ("play wQ wQ/", "Base+M;InProgress;Black[3];wS1;bM wS1-;wQ -wS1;bQ bM-;wQ wQ/"),
        ("undo 4", "Base+M;InProgress;Black[1];wS1"),
    ]);
}

#[test]
fn the_rules_option_applies_to_any_game_that_has_not_broken_them() {
    let classic = "Rules;enum;Classic;Tournament;Classic;Tournament";
    let tournament = "Rules;enum;Tournament;Tournament;Classic;Tournament";
    let refusal = "invalidmove under tournament rules the queen may not be a player's first piece";
    assert_dialogue(&[
        ("options get Rules", tournament),
        ("newgame", "Base;NotStarted;White[1]"),
        ("play wQ", refusal),
        ("options set Rules Classic", classic),
        ("options set Rules House", "err expected Classic or Tournament"),
        ("options get Rules", classic),
        ("play wQ", "Base;InProgress;Black[1];wQ"),
        ("options set Rules Tournament", tournament),
        ("play bQ wQ-", "Base;InProgress;White[2];wQ;bQ wQ-"),
        ("newgame", "Base;NotStarted;White[1]"),
        ("play wQ", refusal),
    ]);
}

#[test]
fn the_engines_options_are_listed_with_their_limits() {
    let listing = "Rules;enum;Tournament;Tournament;Classic;Tournament\n\
        NumThreads;int;4;1;1;64\nTableSizeMiB;int;16;16;1;1024\nLevel;int;5;5;1;5";
    assert_dialogue(&[
        ("options set numthreads 4", "NumThreads;int;4;1;1;64"),
        ("options set NumThreads 65", "err expected a whole number from 1 to 64"),
        ("options", listing),
        ("bestmove depth 1", "err there is no game: start one with newgame"),
    ]);
}

#[test]
fn a_repetition_ends_play_but_a_game_that_went_past_one_loads() {
    let moves = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\;wA1 \wQ;bA1 bQ/";
    let past = format!("Base;InProgress;Black[6];{moves};wS1 -wQ");
    assert_dialogue(&[
        (&format!("newgame {past}"), &past),
        ("undo", &format!("Base;Draw;White[6];{moves}")),
        ("play wS1 -wQ", "err the game is over"),
        ("validmoves", "err the game is over"),
    ]);
}

#[test]
fn a_bad_line_gets_one_line_of_error_and_changes_nothing() {
    let endless = vec![b'x'; 3 << 20];
    for line in [
        &b""[..],
        b"dance",
        b"\xff\xfe\0",
        b"play",
        b"play \xf0\x9f\x90\x9d",
        b"pass twice",
        b"undo 0",
        b"undo -1",
        b"undo 99999999999999999999999",
        b"newgame Base+Z",
        b"newgame Base;InProgress;White[2];wA1;wA2 wA1-",
        b"options get",
        b"options set Colour Red",
        b"options set NumThreads 0",
        b"options set TableSizeMiB 99999999",
        b"options set Level 6",
        b"bestmove",
        b"bestmove depth 0",
        b"bestmove depth 256",
        b"bestmove time 5",
        b"bestmove time 0:0:-1",
        b"bestmove seconds -1",
        b"bestmove seconds NaN",
        b"bestmove seconds 1e99",
        &endless,
    ] {
        let answers = answers([b"newgame\nplay wS1\n", line, b"\nplay bG1 -wS1\n"].concat());
        let [_, _, refusal, next] = &answers[..] else { panic!("{answers:?}") };
        assert!(refusal.starts_with("err ") || refusal.starts_with("invalidmove "), "{refusal}");
        assert_eq!(refusal.lines().count(), 1);
        assert_eq!(next, "Base;InProgress;White[2];wS1;bG1 -wS1");
    }
}

#[test]
fn the_binary_answers_each_line_as_it_comes_and_ends_with_its_input() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.arg("uhp").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = command.spawn().expect("the binary runs");
    let output = BufReader::new(engine.stdout.take().expect("a pipe"));
    let mut lines = output.lines().map_while(Result::ok);
    assert_eq!(lines.nth(2).as_deref(), Some("ok"));

    writeln!(engine.stdin.as_ref().expect("a pipe"), "newgame Base+P").expect("the engine listens");
    assert_eq!(lines.next().as_deref(), Some("Base+P;NotStarted;White[1]"));
    assert!(engine.wait().expect("an exit").success());
}

#[cfg(unix)]
#[test]
fn the_binary_ends_well_on_sigint_while_it_waits() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.arg("uhp").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = command.spawn().expect("the binary runs");
    // Waiting would close it, which also ends the engine.
    let _input = engine.stdin.take();
    let output = BufReader::new(engine.stdout.take().expect("a pipe"));
    let mut lines = output.lines().map_while(Result::ok);
    assert_eq!(lines.nth(2).as_deref(), Some("ok"));
    kill_process(Pid::from_child(&engine), Signal::INT).expect("the engine runs");
    assert!(engine.wait().expect("an exit").success());
}
