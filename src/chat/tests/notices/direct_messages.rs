//! A person's DM with the bot.

use crate::chat::tests::harness::*;

#[test]
fn it_lists_games_of_every_server_and_tells_equal_numbers_apart() {
    let (world, ana, _) = game("");
    let cy = world.member("Cy").in_server(OTHER_SERVER).in_channel(OTHER_CHANNEL);
    ana.in_server(OTHER_SERVER).in_channel(OTHER_CHANNEL).begin(&cy, "");
    let ana = ana.in_own_dm();
    let list = ana.run("/hive games");
    list.says("2 are waiting").says("**Bo**").says("**Cy**");
    ana.press(&list, "Move in game 1 · Cy").says("**Cy**");
    ana.choose(&ana.run("/hive board game:1"), "Ana vs Bo").says("**Bo**");
    let [suggested] = &ana.suggestions("/hive move game:cy")[..] else { panic!() };
    ana.try_move(&format!("wA1 game:{}", suggested.value)).says("**Cy**");
    ana.try_move("wG1 game:1").says("**Bo**");
}

#[test]
fn a_notice_has_the_boards_buttons_and_a_move_there_shows_in_the_games_place() {
    let (world, ana, bo) = strangers();
    let bo = bo.in_own_dm();
    bo.run("/hive settings notices:dm");
    world.discord.state().refuses_threads = true;
    ana.run(&format!("/hive challenge opponent:{bo} color:black"));
    bo.press(&world.only_post(), "Accept").says_publicly("Game 1");
    let board = world.only_post();
    board.is_in(CHANNEL).notifies(&[&ana]);
    assert!(bo.try_move("wA1").says_publicly("`wA1`").message.is_silent);
    world.only_post().is_in(CHANNEL).notifies(&[&ana]);
    ana.play("bG1 wA1-");
    let notice = world.only_post();
    assert!(!notice.is_in(bo.direct_channel()).message.is_silent);
    bo.tap(&notice, "wQ -wA1");
    let channels: Vec<_> =
        world.posts().iter().map(|post| post.says("`wQ -wA1`").channel).collect();
    assert_eq!(channels, [CHANNEL, bo.direct_channel()]);
}

#[test]
fn the_computer_puzzles_and_imports_need_no_server() {
    let (world, ana, _) = strangers();
    let ana = ana.in_own_dm();
    ana.run("/hive settings notices:none");
    ana.run("/hive computer color:white").says_publicly("Game 1");
    ana.try_move("wA1");
    assert_eq!(world.posts().pop().unwrap().is_in(ana.direct_channel()).plies(), 2);
    ana.run("/hive-club puzzle").says("Puzzle");
    ana.run("/hive import text:wS1;bS1 wS1-").says("Imported");
    ana.run("/hive-club leaderboard").is_refused(Refusal::NotInServer);
    ana.run("/hive challenge").is_refused(Refusal::NeedsOpponent);
    assert!(world.tables()["servers"].is_empty());
}

#[test]
fn someone_who_left_the_server_erases_their_data_there() {
    let (world, ana, bo) = game_under_way("");
    let bo = bo.in_own_dm();
    bo.press(&bo.run("/hive forget-me"), "Confirm").says("erased");
    world.only_post().is_in(CHANNEL).says("resigned").notifies(&[&ana]);
    assert_eq!(world.tables_with(&bo.to_string()), [""; 0]);
}

#[test]
fn a_turn_that_begins_while_the_server_is_without_the_bot_keeps_its_whole_time() {
    let (world, ana, bo) = game_under_way("");
    let set_presence = |is_present| {
        world.finish(world.chat().service().note_presence(&[(SERVER, is_present)])).unwrap();
    };
    set_presence(false);
    ana.in_own_dm().try_move("wQ -wA1");
    set_presence(true);
    bo.board().says(&world.time_in(3.days()));
}
