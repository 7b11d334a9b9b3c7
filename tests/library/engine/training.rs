//! `hivebot train`.

use std::fs;

use super::run;

#[test]
fn weights_are_made_from_nothing_and_change_with_the_games() {
    let directory = tempfile::tempdir().unwrap();
    let train = |arguments: &str| {
        let arguments: Vec<_> = ["train"].into_iter().chain(arguments.split(' ')).collect();
        run(directory.path(), &arguments)
    };
    let file = |name| directory.path().join(name);
    assert_eq!(train("fit --output guess").unwrap(), "fitted 0 positions\n");
    let games = train("play 1 --nodes 0 --weights guess").unwrap();
    fs::write(file("games"), &games).unwrap();
    train("fit --output fitted games").unwrap();
    assert_ne!(train("play 1 --nodes 0 --weights fitted").unwrap(), games);

    assert!(train("play 1 --weights games").unwrap_err().contains("games does not hold weights"));
    fs::write(file("games"), games + "Base;InProgress;Black[1];wS1\t1 2\n").unwrap();
    let error = train("fit --output guess games").unwrap_err();
    assert!(error.contains("line 2 of games: expected a tab after the game, and then a score"));
}

#[test]
fn mining_finds_a_win_once_and_gives_it_a_new_id() {
    let game = [
        r"Base;WhiteWins;Black[15];wG1;bB1 -wG1;wQ wG1/;bB2 /bB1;wA1 wG1\;bQ -bB2",
        r"wA2 wQ\;bA1 bQ/;wA1 \bA1;bB2 bA1;wA1 -bQ;bS1 \bB2;wS1 wG1\;bS1 \wQ;wS1 bQ\",
        r"bA2 \bB2;wA2 \bA2;bG1 \bS1;wB1 /wA1;bG1 wQ\;wB1 /bQ;bG2 -bS1;wS2 wB1\;bA3 bG1\",
        r"wS2 bQ-;bA3 -wA2;wG2 -wB1;bG2 wQ/;wG2 \bQ",
    ]
    .join(";");
    let directory = tempfile::tempdir().unwrap();
    let scores = "29999 ".repeat(game.split(';').count() - 3);
    fs::write(directory.path().join("games"), format!("{game}\t{scores}\n").repeat(2)).unwrap();
    let found = run(directory.path(), &["train", "mine", "games"]).unwrap();

    let shipped = include_str!("../../../assets/engine/puzzles.tsv");
    let last_id: u32 = shipped.lines().last().unwrap().split('\t').next().unwrap().parse().unwrap();
    assert!(found.starts_with(&format!("{}\t3\t", last_id + 1)), "{found}");
    assert_eq!(found.lines().count(), 1);
}
