//! Counts of move sequences.

use std::process::{Command, Output};

use hivebot::rules::perft;

use crate::games::{after, load, rows};

fn assert_counts_up_to(limit: u64) {
    for [_, rules, text, counts] in rows(include_str!("../data/perft.tsv")) {
        let game = load(rules, text);
        let counts = counts.split(' ').map(|count| count.parse::<u64>().expect("a count"));
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| count <= limit) {
            assert_eq!(perft(&game, depth), count, "depth {depth} of {rules} {text}");
        }
    }
}

#[test]
fn shallow_counts_match_the_table() {
    assert_counts_up_to(600_000);
}

#[test]
#[ignore = "long: run it with --release after changing the generator"]
fn long_check_all_counts_match_the_table() {
    assert_counts_up_to(u64::MAX);
}

#[test]
fn there_is_one_sequence_of_no_moves() {
    assert_eq!(perft(&after("wQ"), 0), 1);
}

fn command(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivebot"));
    command.arg("perft").args(arguments).output().expect("the binary runs")
}

#[test]
fn the_command_prints_the_count_last() {
    for (arguments, count) in [
        (&["3"][..], "1440"),
        (&["3", "--rules", "classic"], "2220"),
        (&["2", "Base+MLP"], "294"),
        (&["1", "Base;InProgress;Black[1];wS1"], "24"),
    ] {
        let output = command(arguments);
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().last(), Some(count));
    }
}

#[test]
fn the_command_names_the_move_that_it_cannot_play() {
    let output = command(&["1", "Base;InProgress;Black[1];wQ"]);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("move 1, \"wQ\": under tournament"));
}
