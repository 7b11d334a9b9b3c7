//! `hivebot match`.
#![cfg(unix)]

use std::fs;

use super::{HIVEBOT, run};
use crate::games::load;

/// Plays level 2 against a command, in a directory that holds `script.sh`.
fn play(second: &str, script: &str, more: &[&str]) -> Result<String, String> {
    let directory = tempfile::tempdir().expect("a directory");
    std::os::unix::fs::symlink(HIVEBOT, directory.path().join("hivebot")).expect("a link");
    fs::write(directory.path().join("script.sh"), script).expect("a file");
    let first = ["--first-option", "Level=2", "--first-option", "TableSizeMiB=1"];
    let engines = ["match", "./hivebot uhp", second, "--openings", "1"];
    run(directory.path(), &[&engines, &first[..], more].concat())
}

/// An engine that agrees to everything, and does this when it is asked for a move.
fn script(on_best_move: &str) -> String {
    format!(
        "echo ok; while read -r c _; do case $c in bestmove) {on_best_move};; esac; echo ok; done"
    )
}

#[test]
fn an_opening_is_played_with_both_colours_and_a_long_game_is_drawn() {
    let more = ["--second-option", "Level=1", "--max-plies", "8", "--expansions", "P"];
    let report = play("./hivebot uhp", "", &more).unwrap();
    let lines: Vec<_> = report.lines().collect();
    let [white, black] = [("White", lines[0]), ("Black", lines[1])].map(|(color, line)| {
        let text = line.strip_prefix(&format!("draw as {color}\ttoo long\t")).expect(line);
        load("tournament", text)
    });
    assert_eq!((white.moves().len(), &white.moves()[..4]), (8, &black.moves()[..4]));
    assert!(lines[2].starts_with("./hivebot uhp: 0 faults"), "{report}");
    assert!(lines[4].starts_with("+0 =2 -0: 50.0%"), "{report}");
}

#[test]
fn a_fault_forfeits_the_game_and_is_named() {
    for (conduct, fault) in [
        ("exit", "it has crashed"),
        ("echo pass", "it played \"pass\": a player may pass only when no move is possible"),
        ("echo err no", "it answered \"bestmove seconds 0.1\" with \"err no\""),
    ] {
        let report = play("sh script.sh", &script(conduct), &[]).unwrap();
        assert_eq!(report.matches(&format!("forfeits: {fault}\t")).count(), 2, "{report}");
        assert!(
            report.contains("sh script.sh: 2 faults") && report.contains("+2 =0 -0"),
            "{report}"
        );
    }
}

#[test]
fn a_slow_answer_is_counted_as_an_overrun() {
    let relay = r#"while read -r line; do
        case $line in bestmove*) sleep 0.05;; esac; printf '%s\n' "$line"
    done | ./hivebot uhp"#;
    let more = ["--seconds", "0.001", "--max-plies", "6", "--second-option", "Level=1"];
    let report = play("sh script.sh", relay, &more).unwrap();
    assert!(report.contains("sh script.sh: 0 faults, 2 overruns in 2 moves"), "{report}");
}

#[test]
fn an_engine_that_cannot_be_set_up_stops_the_match() {
    assert!(play("./missing", "", &[]).unwrap_err().contains("cannot start ./missing"));
    let error = play("./hivebot uhp", "", &["--second-option", "Level=9"]).unwrap_err();
    assert!(error.contains("expected a whole number from 1 to 5"), "{error}");
}
