//! Whatever arrives in an option or as a press gets a private answer, and changes nothing.

use super::harness::*;
use super::released::custom_ids;
use crate::chat::protocol::{Command, Input, Invocation, OptionKind, Value};

/// Gives each option of each command this value, beside any other that the command requires.
fn with_each_option(value: &Value, applies: fn(&OptionKind) -> bool) {
    let (world, ana, _) = game_under_way("");
    let (ana, before) = (ana.as_manager(), world.tables());
    for &command in Command::ALL {
        for option in command.options().into_iter().filter(|option| applies(&option.kind)) {
            let mut options = vec![(option.name.to_owned(), value.clone())];
            if command == Command::Move && option.name != "move" {
                options.push(("move".into(), Value::Text("wQ -wA1".into())));
            }
            let answer = ana.send(Input::Command(Invocation { command: Some(command), options }));
            let is_refusal = answer.private && answer.message.file.is_none();
            assert!(is_refusal, "{command:?} {}: {answer:?}", option.name);
            answer.omits("not saved").omits("@everyone");
        }
    }
    assert_eq!(world.tables(), before);
}

#[test]
fn six_thousand_characters_in_any_option_are_refused() {
    for unit in ["a", "1", "🐝", "*", "wA1;", "@everyone ", "'\"\\\0\n{"] {
        let text: String = unit.chars().cycle().take(6000).collect();
        with_each_option(&Value::Text(text.clone()), |_| true);
        let (_, ana, _) = game("");
        for line in ["hive move move", "hive board game", "hive-club league standings league"] {
            assert!(ana.suggestions(&format!("/{line}:{text}")).is_empty());
        }
    }
}

#[test]
fn a_number_out_of_range_is_refused() {
    for number in [-1, 31, 200, i64::MAX, i64::MIN] {
        with_each_option(&Value::Integer(number), |_| true);
    }
}

#[test]
fn a_choice_that_was_not_offered_is_refused() {
    for text in ["4", "Classic; --"] {
        with_each_option(&Value::Text(text.into()), |kind| matches!(kind, OptionKind::Choice(_)));
    }
}

#[test]
fn an_unknown_command_or_id_is_refused() {
    let (_, ana, _) = game("");
    let unknown = Invocation { command: None, options: Vec::new() };
    ana.send(Input::Command(unknown)).is_refused(Refusal::UnknownCommand);
    let (board, deep) = (ana.board(), format!("1{}", "[".repeat(6000)));
    for id in ["", "1", "🐝", "move:1", r#"2"rules""#, r#"1{"game":[1,-1,"move"]}"#, &deep] {
        ana.send(board.control(id, None)).is_refused(Refusal::UnknownButton);
    }
}

#[test]
fn a_forged_cell_or_menu_value_plays_nothing() {
    let (_, ana, _) = game_under_way("");
    let cells = ana.try_move("queen next to ant");
    for (q, r) in
        [(i32::MAX, i32::MAX), (i32::MIN, 0), (-32_768, 32_767), (63, 0), (255, 0), (0, 0)]
    {
        let id =
            format!(r#"1{{"pick":[{{"game":[1,2]}},{{"confirm":["wQ",{{"q":{q},"r":{r}}}]}}]}}"#);
        let refusal = ana.send(cells.control(&id, None));
        assert!(refusal.omits("earlier position").omits("does not work").private);
        for (menu, _) in cells.entries() {
            for value in [None, Some(""), Some("bQ"), Some(&*format!("wQ {q} {r}"))] {
                assert_eq!(ana.send(cells.control(&menu.custom_id, value)).labels(), [""; 0]);
            }
        }
    }
    assert_eq!(ana.board().plies(), 2);
}

#[test]
fn no_id_lets_a_stranger_change_a_game_or_a_challenge() {
    // The released ids name game 1 at version 2, and challenge 2.
    let (world, ana, bo) = game_under_way("");
    ana.run("/hive draw");
    ana.run(&format!("/hive challenge opponent:{bo}"));
    let (board, before, stranger) = (ana.board(), world.tables(), world.member("Eve"));
    let starts_a_game =
        ["open_challenge", "play_", r#""challenge"]"#, "challenge_at", "computer_at"];
    for id in custom_ids().filter(|id| !starts_a_game.iter().any(|word| id.contains(word))) {
        for id in [id, &id.replace('3', &u64::MAX.to_string())] {
            let answer = stranger.send(board.control(id, Some("1")));
            assert!(answer.private || id.contains("share"), "{id}: {answer:?}");
        }
        world.wait(3.seconds());
    }
    let after = world.tables();
    for table in ["games", "moves", "plans", "challenges", "jobs"] {
        assert_eq!(after[table], before[table]);
    }
}
