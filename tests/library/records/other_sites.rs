//! What Board Game Arena, BoardSpace and hivegame.com do in their own ways.

use super::{PGN, TWO_MOVES, WITH_A_PASS, assert_moves, assert_refused, pgn_of, sample};

#[test]
fn copies_of_a_bug_are_renumbered_in_their_order_of_placing() {
    assert_moves(sample("pieces-out-of-order.uhp"), TWO_MOVES, &["renumbered"]);
    assert_moves(
        r"wA3;bG2 wA3-;wQ -wA3;bG1 bG2-;wA1 \wQ;bQ bG1-;wA1 bG2/;bG3 bQ-",
        r"wA1;bG1 wA1-;wQ -wA1;bG2 bG1-;wA2 \wQ;bQ bG2-;wA2 bG1/;bG3 bQ-",
        &["renumbered"],
    );
    let log = "(;GM[27]SU[Hive];P0[1 movedone W wS2 N 13 .];P1[2 movedone B bG3 O 13 .])";
    assert_moves(log, TWO_MOVES, &["renumbered"]);
    assert_refused("wS2;bG1 wS1-", "wS1 is not on the table");
}

#[test]
fn a_forced_pass_may_be_left_out_but_no_other_move() {
    let added = ["is added as move 6"];
    assert_moves(sample("pass-left-out.sgf"), WITH_A_PASS, &added);
    assert_moves(WITH_A_PASS.replace("pass;", ""), WITH_A_PASS, &added);
    assert_refused("wS1;wQ -wS1", "move 2, \"wQ -wS1\"");
    assert_refused(WITH_A_PASS.replace("pass;wA1 -wQ", "wA1 wQ"), "move 6, \"wA1 wQ\"");
}

#[test]
fn boardspace_columns_go_on_beyond_both_edges() {
    assert_moves(sample("column-left-of-a.sgf"), "wS1;bG1 -wS1", &[]);
    let log = |first: &str, second: &str| {
        format!("(;GM[27]SU[Hive];P0[1 movedone W wS1 {first} .];P1[2 movedone B bG1 {second} .])")
    };
    for (first, second) in [("Z 5", "1Z 5"), ("9Z -3", "10Z -3"), ("200A 300", "199A 300")] {
        assert_moves(log(first, second), TWO_MOVES, &[]);
    }
    assert_refused(log("A 5", "1B 5"), "is not understood");
}

#[test]
fn board_game_arenas_log_is_read_from_its_brackets() {
    assert_moves(sample("bracketed-log.txt"), TWO_MOVES, &[]);
    let log = "Move 1 :\n10:31:05 AM\nAna Maria places a spider [wS2 ]\n\
        Move 2 :\nBo places a grasshopper (new) [bG1 wS2-]\nAna Maria concedes the game";
    let latest_first = log.lines().rev().collect::<Vec<_>>().join("\n");
    for log in [log, &latest_first] {
        assert_moves(log, TWO_MOVES, &["renumbered"]);
        let tags =
            "[White \"Ana Maria\"]\n[Black \"Bo\"]\n[Result \"BlackWins\"]\n[Termination \"Res";
        assert!(pgn_of(log).contains(tags), "{}", pgn_of(log));
    }
    assert_moves("Ana [wS1 ] plays. Bo [bG1 wS1-] plays.", TWO_MOVES, &[]);
    assert_refused("Ana [wS1 ]\nBo [xG1 wS1-]", "line 2, move 2, \"xG1 wS1-\"");
    assert_moves("[wQ early]\nwS1\nbG1 wS1-", TWO_MOVES, &[]);
}

#[test]
fn a_hivegame_link_is_read_from_the_link_alone() {
    assert_moves(sample("analysis-link.txt"), TWO_MOVES, &[]);
    for link in [
        "Look: <https://www.hivegame.com/analysis?x=1&uhp=Base%2BMLP%3BwM%3BbL+wM%5C#top> nice?",
        "[here](https://hivegame.com/analysis?uhp=Base+MLP;wM;bL%20wM%5C)",
        r"hivegame.com/analysis?uhp=Base+MLP;InProgress;White[2];wM;bL wM\",
    ] {
        assert_moves(link, r"wM;bL wM\", &[]);
        assert!(pgn_of(link).contains("\"Base+MLP\""), "{link}");
    }
    for link in ["https://hivegame.com/game/x7Kq", "https://boardgamearena.com/table?table=1"] {
        assert_refused(link, "the link holds no moves");
    }
    assert_moves("https://hivegame.com/analysis?uhp=wQ\nwS1\nbG1 wS1-", TWO_MOVES, &["line 1"]);
}

#[test]
fn a_saved_analysis_is_the_line_to_its_current_move() {
    let moves = r"wA1;bG1 wA1-;wQ \wA1;bQ bG1/";
    let json = String::from_utf8(sample("saved-analysis.json")).unwrap();
    assert_moves(&json, moves, &[]);
    assert_moves(format!("```json\n{}\n```", json.replace(",\"", ",\n  \"")), moves, &[]);
    assert!(pgn_of(json.replace("\"Base\"", "\"MLP\"")).contains("\"Base+MLP\""));
    let earlier = json.replacen("\"node_id\":3", "\"node_id\":1", 1);
    assert_moves(earlier, "wA1;bG1 wA1-", &["other moves too"]);
    for (broken, error) in [
        (json.replace("\"parent\":-1", "\"parent\":3"), "\"node_id\":3\" is not understood"),
        (json.replace("\"parent\":-1", "\"parent\":9"), "\"node_id\":9\" is not understood"),
        (json.replace("\"wA1-\"", "7"), "\"position\":7"),
        (json.replace("wA1-", "wQ-"), "move 2, \"bG1 wQ-\""),
        (json[..200].to_owned(), "never closed"),
    ] {
        assert_refused(broken, error);
    }
}

#[test]
fn an_engines_console_gives_its_last_game_string() {
    let moves = "wS1;bB1 wS1-;wQ /wS1;bQ bB1/";
    let console = String::from_utf8(sample("engine-console.txt")).unwrap();
    for pasted in [
        console.clone(),
        console.replace('\n', " "),
        format!("```\n{console}validmoves\nwA1 -wQ;wA1 /wQ\nok\n```"),
        format!("{console}newgame Base;InProgress;Black[1];wX\nerr unknown piece\nok\n"),
    ] {
        assert_moves(pasted, moves, &[]);
    }
    assert_moves(format!("{console}undo 3\nBase;InProgress;Black[1];wS1\nok"), "wS1", &[]);
    assert_moves(format!("{console}play wA1 -wQ"), moves, &["first on line 19"]);
    assert_refused(console.replace(";bQ bB1/", ";bQ wQ/"), "line 17, move 4");
}

#[test]
fn whoever_claims_a_win_on_time_at_boardspace_has_won() {
    let log = String::from_utf8(sample("won-on-time.sgf")).unwrap();
    assert_moves(&log, "wS1;bG1 wS1-;wQ -wS1", &[]);
    for (claim, result) in [("P1[7 Win", "BlackWins"), ("P0[7 Win", "WhiteWins")] {
        let pgn = pgn_of(log.replace("P1[7 Win", claim));
        assert!(pgn.contains(&format!("\"{result}\"]\n[Termination \"Time forfeit\"]")), "{pgn}");
    }
}

#[test]
fn a_name_cannot_make_pgn_another_format() {
    for name in ["[wQ] [bQ wQ-]", "https://hivegame.com/analysis?uhp=wQ"] {
        let empty = pgn_of("Base").replacen("\"?\"", &format!("\"{name}\""), 1);
        for pgn in [empty, PGN.replace("Bo", name)] {
            assert_eq!(pgn_of(&pgn), pgn);
        }
    }
}

#[test]
fn a_zip_and_an_empty_file_are_refused_as_what_they_are() {
    assert_refused(sample("archive.zip"), "unzip it, and give one game");
    assert_refused(sample("empty.pgn"), "it is empty");
}
