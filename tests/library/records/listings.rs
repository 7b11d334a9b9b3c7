//! Game strings, bare lists and PGN, as people save and paste them.

use super::{PGN, SURROUNDED, assert_reads, assert_refused, convert, pgn_of};

const OPENING: &str = r"Base+L;InProgress;White[3];wL;bG1 wL-;wQ \wL;bQ bG1\";
const INFERRED: &str = "no game type";

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{PGN}");
    let files: [Vec<u8>; _] = [
        PGN.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        PGN.replace('\n', "\r\n").into(),
        PGN.replace('\n', "\r").into(),
        PGN.replace('\n', " \n\n\t").into(),
        format!("{PGN}\u{1a}").into(),
    ];
    for file in files {
        assert_reads(file, PGN, &[]);
    }
}

#[test]
fn a_file_in_another_encoding_loses_accents_and_is_refused_if_a_move_loses_anything() {
    let windows_1252 = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    for file in [
        PGN.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        PGN.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows_1252(PGN),
    ] {
        assert_reads(file, &PGN.replace('ë', "\u{fffd}"), &["not UTF-8"]);
    }
    for (list, error) in [
        ("wS1, bG1 –wS1", "move 2, \"bG1 \u{fffd}wS1\""),
        ("wS1\nbG1\u{a0}wS1-", "bG1\u{fffd}wS1-"),
        (r"wQ;bQ wQ-;wB1 \wQ;bA1 bQ-;wB1 wQ–", "move 5, \"wB1 wQ\u{fffd}\""),
    ] {
        assert_refused(windows_1252(list), error);
    }
}

#[test]
fn pgn_may_be_laid_out_and_spelled_in_many_ways() {
    let (tags, moves) = PGN.split_once("\n\n").unwrap();
    let reversed: Vec<_> = tags.lines().rev().collect();
    for record in [
        PGN.replace('\n', " "),
        format!("```pgn\n{PGN}```"),
        format!("```{}```", PGN.replace('\n', " ")),
        format!("{}\n{moves}", reversed.join("\n")),
        format!("{moves}\n{tags}"),
        PGN.replace("[GameType \"Base+ML", "[gametype  \"base+lm").replace("[White", "[WHITE"),
        PGN.replace("\"Bo\"", "“Bo”").replace("\"Zoë\"", "Zoë"),
        PGN.replace("BlackWins", "0-1"),
        PGN.replace("\nBlackWins", ""),
        PGN.replace("[Result \"BlackWins\"]", "[Event \"Club ] night\"]"),
        PGN.replace("wL", "wL1").replace("bM", "BM1").replace(". ", "."),
        PGN.replace("bM wL-", "bM wL-!? $14 {a [good\nmove] 3. wA1} ; or so\n# they\n// say"),
        PGN.replace('\\', r"\\").replace("wL-", "wL–"),
        PGN.replace("2025.03.09", "09-Mar-2025_14:53:24"),
        PGN.replace("2025.03.09", "March 9th, 2025"),
        PGN.replace("2025.03.09", "2025-03-09T10:00:00Z"),
    ] {
        assert_reads(record, PGN, &[]);
    }
}

#[test]
fn a_bare_list_gets_its_type_from_its_pieces() {
    let expected = pgn_of(OPENING);
    assert!(expected.contains("\"Base+L\"") && expected.ends_with("4. bQ bG1\\\n"), "{expected}");
    for list in [
        r"wL;bG1 wL-;wQ \wL;bQ bG1\",
        r"wL ., bG1 wL-, wQ \wL, bQ bG1\",
        r"wL bG1 wL- wQ \wL bQ bG1\",
        "wL\nbG1 wL-\nwQ \\wL\nbQ bG1\\",
        "1. wL bG1 wL-\n2. wQ \\wL 2... bQ bG1\\ *",
        "1) wL; 2) bG1 wL-; 3) wQ \\wL; 4) bQ bG1\\",
        "- wL\n- bG1 wL-\n- `wQ \\wL`\n- bQ bG1\\",
        "> 1 wL\n> 2 bG1 wL-\n> 3 wQ \\wL\n> 4 bQ bG1\\",
    ] {
        assert_reads(list, &expected, &[INFERRED]);
    }
}

#[test]
fn a_game_string_may_be_quoted_wrapped_or_short_of_its_state() {
    let expected = pgn_of(OPENING);
    for record in [
        format!("`{OPENING}`"),
        format!("\"{OPENING};\"\n"),
        OPENING.replace(' ', "\n"),
        OPENING.replace(';', ";\n"),
        OPENING.replace("InProgress;White[3];", ""),
        OPENING.replace(";InProgress;White[3]", "").replace(';', "\n"),
    ] {
        assert_reads(record, &expected, &[]);
    }
}

#[test]
fn whatever_is_left_out_is_mentioned() {
    for (record, note) in [
        (format!("My 1st game (won by Bo) :)\n\n{PGN}"), "first on line 1"),
        (format!("Base game, 2. round: wQ early\n{PGN}"), "first on line 1"),
        (format!("GIF of my game\n{PGN}"), "first on line 1"),
        (format!("[Hive] 1-0\n{PGN}"), "first on line 1"),
        (format!("{PGN}Well played!"), "first on line 18"),
        (PGN.replace("2. bM wL-", "2. bM wL- (2. bA1 wL- (2. bG1 -wL))"), "first on line 9"),
        (format!("{PGN}\n{}", PGN.replace("Bo", "Cy")), "several games"),
        (format!("{}\n[Event \"next\"]\n1. wA1", PGN.replace("\nBlackWins", "")), "several games"),
        (PGN.replace("5. ", "15. "), "line 12 counts the moves differently"),
    ] {
        assert_reads(record, PGN, &[note]);
    }
    let opening = pgn_of(OPENING);
    assert_reads(format!("Look: ```{OPENING}``` nice?"), &opening, &["first on line 1"]);
    assert_reads(format!("{OPENING}\n{SURROUNDED}"), &opening, &["several games"]);
    assert_reads(OPENING.replace("[3]", "[9]"), &opening, &["some may be missing"]);
    let undated = PGN.replace("2025.03.09", "????.??.??");
    assert_reads(PGN.replace("2025.03.09", "09/03/2025"), &undated, &["first on line 2"]);
}

#[test]
fn the_board_outweighs_a_stated_result() {
    let won = pgn_of(SURROUNDED);
    assert!(won.contains("[Result \"WhiteWins\"]\n[Termination \"Queen surrounded\"]"), "{won}");
    assert_reads(SURROUNDED.replace("WhiteWins", "InProgress"), &won, &[]);
    assert_reads(SURROUNDED.replace("WhiteWins", "Draw"), &won, &["stated result"]);

    let open = PGN.replace("\n\nBlackWins", "").replace("[Termination \"Resignation\"]\n", "");
    let open = open.replace("BlackWins", "InProgress");
    assert_reads(open.replace("InProgress", "Bo won"), &open, &["stated result"]);
    assert_reads(PGN.replace("\nBlackWins", "\n1-0"), &open, &["stated result"]);
}

#[test]
fn a_queen_may_open_and_play_may_go_on_past_a_repetition() {
    let shuffle = r"wQ \bQ;bQ wQ-;wQ \bQ;bQ wQ-;wQ \bQ;bQ wQ-";
    let (line, notes) = convert("uhp", format!("Base;wQ;bQ wQ-;{shuffle};wA1 -wQ")).unwrap();
    assert!(line.starts_with("Base;InProgress;Black[5];wQ;"), "{line}");
    assert!(notes.contains("past a draw by repetition at move 6"), "{notes}");
    assert!(notes.contains("tournament engines will refuse move 1, \"wQ\""), "{notes}");
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (record, error) in [
        (PGN.replace("6. bA1 bQ/", "6. bA1 wQ/"), "line 13, move 6, \"bA1 wQ/\": a new piece may"),
        (PGN.replace("6. bA1 bQ/", "6. bA1 bS1/"), "bS1 is not on the table"),
        (PGN.replace("6. bA1 bQ/", "6. bA1"), "line 13, move 6, \"bA1\": every move after"),
        (PGN.replace("6. bA1", "6. bX1"), "line 13, move 6, \"bX1 bQ/\""),
        (PGN.replace("1. wL", "1. e4 e5"), "line 8, move 1, \"e4 e5\""),
        (PGN.replace("Base+ML", "Base+L"), "move 2, \"bM wL-\": that bug is not in this game"),
        (PGN.replace("Base+ML", "Base+MLD"), "\"Base+MLD\" is not a variant"),
        (PGN.replace("3. ", "3. { "), "line 10: a bracket opens"),
        (PGN.replace("\"Bo\"]", "\"Bo"), "line 4: a bracket opens"),
        (OPENING.replace("Base+L", "Ultimate"), "\"Ultimate\" is not a variant"),
        (OPENING.replace("wL;", "oops;"), "move 1, \"oops\""),
        (format!("{};wG2 -wQ", SURROUNDED.trim()), "move 13, \"wG2 -wQ\": the game is over"),
        ("wX1\nbG1 -wS1".into(), "line 1, move 1, \"wX1\""),
        ("wA1\n\u{1b}[2Jb".into(), "line 2, move 2, \"[2Jb\""),
    ] {
        assert_refused(record, error);
    }
    for (other, error) in [
        (&b"\xef\xbb\xbf \r\n"[..], "it is empty"),
        (b"Dear all,\nwe play at 8.", "it is not a game string"),
        (b"\x7fELF(\0\0\0\0\0\nwQ", "it is not a game string"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rwQ", "it is a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "it is a picture"),
        (&[&b"\xff\xd8\xff"[..], &[1; 2_000_000]].concat(), "it is a picture"),
        (b"\x1f\x8b\x08", "unzip it"),
        (b"%PDF-1.7\n%\xe2\xe3\nwQ", "it is not a game string"),
    ] {
        assert_refused(other, error);
    }
}

#[test]
fn the_limits_are_exact() {
    let padded = |bytes: usize| PGN.to_owned() + &" ".repeat(bytes - PGN.len());
    assert_reads(padded(1_000_000), PGN, &[]);
    assert_refused(padded(1_000_001), "larger than 1 MB");

    let longest = format!("Base;wQ;bQ wQ-{}", r";wQ \bQ;bQ wQ-".repeat(9999));
    assert!(convert("uhp", &longest).unwrap().0.contains(";White[10001];"));
    assert_refused(longest + r";wQ \bQ", "more than 20000 moves");
}
