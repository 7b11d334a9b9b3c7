//! A database that cannot be written, and stored things that make no sense.

use super::club::leagues::{league, leave, running_games, start};
use super::harness::*;

/// Makes writes to these tables fail, as on a full disk, or succeed again.
fn set_full(world: &World, is_full: bool) {
    for table in ["jobs", "clock"] {
        world.sql(&match is_full {
            true => format!(
                "CREATE TRIGGER full_{table} BEFORE INSERT ON {table}
                 BEGIN SELECT raise(FAIL, 'full'); END"
            ),
            false => format!("DROP TRIGGER full_{table}"),
        });
    }
}

fn damage_games(world: &World) {
    world.sql("UPDATE games SET rules = 'nonsense'");
}

#[test]
fn a_move_that_cannot_be_saved_is_not_shown_and_can_be_tried_again() {
    let (world, ana, _) = game("");
    set_full(&world, true);
    ana.try_move("wA1").says_privately("not saved");
    set_full(&world, false);
    assert_eq!(ana.play("wG1").plies(), 1);
}

#[test]
fn clocks_stand_still_while_nothing_can_be_saved() {
    let (world, ana, _) = game_under_way("rated:true");
    set_full(&world, true);
    world.wait(1.days()).is_quiet();
    world.wait(30.days()).is_quiet();
    set_full(&world, false);
    world.wait(1.minutes()).is_quiet();
    ana.board().says(&world.time_in(2.days()));
    world.wait(2.days()).only_post().says("ran out of time");
}

#[test]
fn a_damaged_game_affects_no_other() {
    let (world, ana, bo) = game_under_way("");
    ana.begin(&bo, "");
    world.sql("UPDATE moves SET notation = 'nonsense'");
    ana.run("/hive board game:1").says_privately("cannot read what is stored");
    ana.play("wA1 game:2");
    ana.run("/hive games").says("Game 2");
    world.wait(60.hours()).only_post().says("Game 2").says("reminder");
    ana.run("/hive vacation days:1").says_privately("You are on vacation");
}

#[test]
fn a_damaged_game_is_written_off_by_a_manager_or_by_being_forgotten() {
    let abort: fn(&Member) -> Seen = |it| it.as_manager().run("/hive-admin abort game:1");
    let forget = |it: &Member| it.press(&it.run("/hive forget-me"), "Confirm");
    for abort_damaged in [abort, forget] {
        let (world, ana, _) = game_under_way("");
        damage_games(&world);
        abort_damaged(&ana).omits("cannot read");
        assert_eq!(world.texts("SELECT result FROM games"), ["aborted"]);
        assert!(world.tables()["jobs"].is_empty());
    }
}

#[test]
fn leaving_a_league_writes_off_a_damaged_game_so_that_the_rest_can_start() {
    let (world, players, message) = league(["Ana", "Bo", "Cy"], "games:1");
    start(&players[0], &message);
    let leaver = players.iter().find(|it| !running_games(&world, it).is_empty()).unwrap();
    damage_games(&world);
    leave(leaver).says_privately("forfeited");
    leaver.run("/hive board game:2").says("is to move");
}

#[test]
fn a_damaged_league_holds_up_neither_its_games_nor_other_leagues() {
    let (world, [ana, bo, _], message) = league(["Ana", "Bo", "Cy"], "");
    start(&ana, &message);
    world.sql("UPDATE leagues SET pairings = 'nonsense'");
    ana.run("/hive-club league standings league:1").says_privately("cannot read what is stored");
    let game = running_games(&world, &ana)[0].number;
    ana.resign(&format!("game:{game}")).says("resigned");
    ana.run("/hive-club league create").says_publicly("League 2");
    bo.press(&bo.run("/hive-club league standings"), "Join").says_privately("Players (2)");
    bo.press(&bo.run("/hive forget-me"), "Confirm").says_privately("erased");
}

#[test]
fn a_damaged_challenge_hides_no_other() {
    let (world, ana, bo) = strangers();
    let damaged = ana.run(&format!("/hive challenge opponent:{bo}"));
    world.sql("UPDATE challenges SET opening = 'nonsense'");
    bo.press(&damaged, "Accept").says_privately("cannot read what is stored");
    ana.run(&format!("/hive challenge opponent:{bo}")).notifies(&[&bo]);
    bo.run("/hive games").says("1 is waiting for you");
}
