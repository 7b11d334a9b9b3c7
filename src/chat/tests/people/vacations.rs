//! Stopping one's clocks.

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;

#[test]
fn a_vacation_stops_my_clocks_in_every_server_and_tells_each_opponent_once() {
    let (world, ana, bo) = game_under_way("");
    ana.begin(&bo, "");
    let [abroad, cy] =
        [&ana, &world.member("Cy")].map(|it| it.in_server(OTHER_SERVER).in_channel(OTHER_CHANNEL));
    abroad.begin(&cy, "");
    world.wait(1.days());
    ana.run("/hive vacation days:10").says_privately(&world.time_in(10.days()));

    let posts = world.posts();
    let mut told = Vec::from_iter(posts.iter().map(|it| it.says("vacation").notifies(&[]).channel));
    told.sort();
    assert_eq!(told, [CHANNEL, OTHER_CHANNEL]);
    world.restart();
    abroad.board().says(&world.time_in(12.days()));
    world.wait(11.days()).is_quiet();
    assert_eq!(world.wait(6.hours()).posts().len(), 2, "one reminder in each server");
}

#[test]
fn my_opponents_clock_runs_on_and_mine_waits_for_my_return() {
    let (world, ana, bo) = game_under_way("");
    bo.run("/hive vacation days:10");
    ana.board().says(&world.time_in(3.days()));
    world.wait(1.days());
    ana.play("wQ -wA1").says(&world.time_in(12.days()));
}

#[test]
fn ending_a_vacation_early_restarts_the_clock_and_gives_back_unused_days() {
    let (world, ana, _) = game_under_way("");
    let away = ana.run("/hive vacation days:10");
    world.wait(36.hours()).only_post();
    ana.press(&away, "End vacation now").says_privately("left this year: 28");
    world.only_post().says("**Ana** is back early").notifies(&[]);
    ana.board().says(&world.time_in(3.days()));
    ana.run("/hive vacation days:0").is_refused(Refusal::NotAway);
    world.wait(3.days()).only_post().says("out of time");
}

#[test]
fn a_year_has_thirty_days_of_vacation() {
    let (world, ana, _) = strangers();
    ana.run("/hive vacation days:25");
    ana.run("/hive vacation days:1").is_refused(Refusal::AlreadyAway);
    world.wait(25.days());
    ana.run("/hive vacation days:6").is_refused(Refusal::TooFewVacationDays { left: 5 });
    ana.run("/hive vacation days:5").says_privately("You are on vacation");
    world.wait(365.days());
    ana.run("/hive vacation days:30").says_privately("You are on vacation");
}

#[test]
fn a_vacation_does_not_give_back_time_that_has_run_out() {
    let (world, ana, bo) = game_under_way("");
    let notice = world.wait(3.days()).only_post();
    ana.run("/hive vacation days:10");
    bo.press(&notice, "Claim the win").says_publicly("wins");
}

#[test]
fn a_game_that_begins_during_a_vacation_waits_for_its_end() {
    let (world, ana, bo) = strangers();
    ana.run("/hive vacation days:5");
    ana.begin(&bo, "").says(&world.time_in(8.days()));
}

#[test]
fn a_change_of_vacation_replaces_its_own_unsent_notices_and_no_others() {
    let (world, ana, bo) = game_under_way("");
    world.discord.fail(CHANNEL, Undelivered::Later { wait: std::time::Duration::from_secs(60) });
    bo.run("/hive vacation days:3");
    for days in [1, 0, 2] {
        ana.run(&format!("/hive vacation days:{days}"));
    }
    world.discord.mend();
    let posts = world.wait(10.minutes()).posts();
    let [first, second] = &posts[..] else { panic!("{posts:#?}") };
    first.says("**Bo** is on vacation");
    second.says("**Ana** is on vacation");
}
