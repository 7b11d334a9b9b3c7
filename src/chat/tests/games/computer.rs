//! Games against the computer, at the levels that answer at once.

use crate::chat::protocol::Account;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, after, before_last, starting_at};

#[test]
fn the_computer_answers_a_move_even_after_a_crash() {
    let (world, ana, _) = strangers();
    ana.run("/hive computer level:2 color:white").says_publicly("Computer 2").says("no time limit");
    ana.play("wA1").says("thinking").notifies(&[]);
    world.restart();
    assert_eq!(world.only_post().notifies(&[&ana]).plies(), 2);
    world.wait(100.days()).only_post().says("reminder");
}

#[test]
fn challenging_the_bot_starts_a_game_in_which_it_may_open() {
    let (world, ana, _) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    ana.run(&format!("/hive challenge opponent:{bot} color:black time:1d")).says("no time limit");
    assert_eq!(world.only_post().notifies(&[&ana]).plies(), 1);
}

#[test]
fn a_takeback_is_always_granted_even_while_the_computer_thinks() {
    let (world, ana, _) = strangers();
    ana.run("/hive computer color:white");
    ana.play("wA1");
    assert_eq!(ana.run("/hive takeback").plies(), 0);
    world.is_quiet();
    ana.play("wG1");
    assert_eq!(world.only_post().plies(), 2);
    assert_eq!(ana.run("/hive takeback").plies(), 0);
    ana.run("/hive draw").is_refused(Refusal::ComputerPlaysOn);
}

#[test]
fn a_hint_previews_a_move_for_the_player_alone() {
    let (world, ana, bo) = strangers();
    let board = ana.run("/hive computer color:white");
    bo.press(&board, "Hint").is_refused(Refusal::NotYourTurn(Some(ana.id())));
    let hint = ana.press(&board, "Hint");
    assert_eq!((hint.says_privately("Preview").plies(), ana.board().plies()), (1, 0));
    ana.press(&hint, "Confirm");
    assert_eq!(world.posts().last().unwrap().plies(), 2);
}

#[test]
fn a_hint_says_why_only_where_the_rules_confirm_it() {
    let (world, ana, bo) = strangers();
    ana.press(&ana.run("/hive computer color:white"), "Hint").omits("whatever the reply");
    let bot = world.account("hivebot", Account::ThisBot);
    let position = starting_at(&after(NEARLY_WON));
    let board = bo.run(&format!("/hive challenge opponent:{bot} color:white {position}"));
    bo.press(&board, "Hint").says_privately("whatever the reply: the black queen");
}

#[test]
fn there_is_no_hint_in_a_game_between_people_nor_in_a_copy_of_it() {
    let game = after(NEARLY_WON);
    let (world, ana, _) = game_from(&game);
    let board = ana.board();
    assert!(!board.labels().contains(&"Hint"));
    ana.send(board.control(r#"1{"game":[1,0,"hint"]}"#, None)).is_refused(Refusal::NoHelp);
    let bot = world.account("hivebot", Account::ThisBot);
    ana.run(&format!("/hive challenge opponent:{bot} {}", starting_at(&game)))
        .is_refused(Refusal::NoHelp);
}

#[test]
fn a_gentle_level_warns_of_a_move_that_loses_at_once_and_then_takes_the_win() {
    let (earlier, blunder) = before_last(&after(NEARLY_WON));
    let (world, ana, _) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    let options = format!("opponent:{bot} color:black {}", starting_at(&earlier));
    let board = ana.run(&format!("/hive challenge {options}"));
    let preview = ana.preview(&board, &blunder);
    ana.press(preview.says_privately("can win at once"), "Confirm");
    let result = world.posts().pop().unwrap();
    result.says("**Computer 1** wins").notifies(&[&ana]);
    ana.press(&result, "Rematch").says("⚫ **Computer 1**");

    let (_, person, _) = game_from(&earlier);
    person.preview(&person.board(), &blunder).omits("⚠️");
}

#[test]
fn a_game_from_a_position_cannot_be_steered_into_one_between_people() {
    let live = after(NEARLY_WON);
    let (earlier, last) = before_last(&live);
    let (world, ana, _) = game_from(&live);
    let bot = world.account("hivebot", Account::ThisBot);
    ana.run(&format!("/hive challenge opponent:{bot} color:black {}", starting_at(&earlier)));
    ana.try_move(&format!("{last} game:2")).is_refused(Refusal::NoHelp);
    world.is_quiet();
}

#[test]
fn the_adaptive_computer_weakens_after_a_win_and_a_profile_counts_each_kind() {
    let (world, ana, bo) = strangers();
    ana.run("/hive computer level:2 adaptive:true").is_refused(Refusal::LevelOrAdaptive);
    for (options, name) in [("adaptive:true", "2.0"), ("level:2", "2**"), ("adaptive:true", "0.7")]
    {
        ana.run(&format!("/hive computer color:white {options}")).says(&format!("Computer {name}"));
        ana.play("wA1");
        world.posts();
        ana.resign("");
    }
    bo.run("/hive computer adaptive:true color:white").says("Computer 2.0");
    let profile = bo.run(&format!("/hive-club profile player:{ana}"));
    profile
        .says("level 2: 0 won, 0 drawn, 1 lost")
        .says("adaptive computer: 0 won, 0 drawn, 2 lost");
}

#[test]
fn a_win_offers_the_next_level_and_a_win_at_the_last_offers_people() {
    for (level, label) in [(1, "Try level 2"), (5, "Invite anyone")] {
        let (world, ana, bo) = game("");
        play([&ana, &bo], NEARLY_WON);
        world
            .sql(&format!("UPDATE games SET black_id = NULL, computer = 'black', level = {level}"));
        let won = ana.play(crate::chat::tests::samples::WINNING_MOVE);
        ana.press(&won, label).says(if level == 1 { "Computer 2" } else { "Ana" });
        ana.run("/hive-club profile").says(&format!("level {level}: 1 won"));
    }
}

#[test]
fn the_first_board_has_the_expansions_and_the_rules_that_were_chosen() {
    let (_, ana, _) = strangers();
    let board = ana.run("/hive computer color:white expansions:P rules:tournament");
    assert!(board.labels().contains(&"+ Pillbug") && !board.labels().contains(&"+ Queen"));
}
