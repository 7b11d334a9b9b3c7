//! Reminders, deadlines, and the time that is charged to nobody.

use crate::chat::tests::harness::*;
use crate::play::GameId;

/// Ana has missed her deadline, and Bo has this notice of it.
fn overdue() -> (World, Member, Member, Seen) {
    let (world, ana, bo) = game_under_way("");
    let notice = world.wait(3.days()).only_post();
    (world, ana, bo, notice)
}

#[test]
fn each_pace_has_one_reminder_at_a_quarter_and_then_its_deadline() {
    for days in [1, 2, 3, 7, 14] {
        let (world, ana, bo) = game_under_way(&format!("time:{days}d"));
        let quarter = (6 * days).hours();
        ana.board().says(&world.time_in(days.days()));
        world.wait(quarter * 3 - 1.seconds()).is_quiet();
        world.wait(1.seconds()).only_post().says("reminder").notifies(&[&ana]);
        world.stop();
        world.start();
        world.wait(quarter - 1.seconds()).is_quiet();
        let notice = world.wait(1.seconds()).only_post();
        assert_eq!(notice.notifies(&[&bo]).labels(), ["Claim the win", "Give more time"]);
    }
}

#[test]
fn a_game_with_no_clock_gets_one_reminder_after_seven_idle_days() {
    let (world, ana, _) = game_under_way("time:none");
    world.wait(7.days() - 1.seconds()).is_quiet();
    world.wait(1.seconds()).only_post().says("reminder").omits("<t:").notifies(&[&ana]);
    world.wait(400.days()).is_quiet();
}

#[test]
fn a_move_starts_the_other_clock_afresh() {
    let (world, ana, bo) = game_under_way("");
    world.wait(2.days());
    ana.play("wQ -wA1").says(&world.time_in(3.days()));
    world.wait(2.days()).is_quiet();
    world.wait(6.hours()).only_post().says("reminder").notifies(&[&bo]);
}

#[test]
fn only_the_waiting_player_can_claim_the_win() {
    let (world, ana, bo, notice) = overdue();
    for label in notice.labels() {
        ana.press(&notice, label).is_refused(Refusal::OwnDeadline);
        world.member("Cy").press(&notice, label).is_refused(Refusal::NotAPlayer);
    }
    bo.press(&notice, "Claim the win").says_publicly("**Bo** wins").says("time").notifies(&[&ana]);
}

#[test]
fn more_time_is_one_more_period() {
    let (world, ana, bo, notice) = overdue();
    world.wait(1.days());
    bo.press(&notice, "Give more time").says_publicly(&world.time_in(3.days())).notifies(&[&ana]);
    for label in notice.labels() {
        bo.press(&notice, label).is_refused(Refusal::NotOverdue);
    }
    world.wait(3.days()).only_post().says("out of time").notifies(&[&bo]);
}

#[test]
fn the_late_player_may_move_until_the_claim() {
    let (world, ana, bo, notice) = overdue();
    world.wait(13.days()).is_quiet();
    ana.play("wQ -wA1");
    bo.press(&notice, "Claim the win").is_refused(Refusal::Stale(GameId(1)));
    world.wait(2.days()).is_quiet();
}

#[test]
fn of_a_move_and_a_claim_at_once_exactly_one_counts() {
    for claim_first in [false, true] {
        let (_, ana, bo, notice) = overdue();

        let preview = ana.preview(&ana.board(), "wQ -wA1");
        let mut race = [(&ana, preview.button("Confirm")), (&bo, notice.button("Claim the win"))];
        race.rotate_left(claim_first.into());
        let refused = at_once(race).map(|answer| answer.text().contains("earlier position"));
        assert_ne!(refused[0], refused[1]);
        let board = ana.board();
        assert_eq!(board.text().contains("wins"), board.plies() == 2, "{board:?}");
    }
}

#[test]
fn unclaimed_for_fourteen_days_the_game_is_lost_on_time() {
    let (world, ana, bo, _) = overdue();
    world.wait(14.days() - 2.hours()).last_call().says(&world.time_in(2.hours()));
    world.wait(2.hours() - 1.seconds()).is_quiet();
    let result = world.wait(1.seconds()).only_post();
    result.says(&format!("<@{bo}> wins")).says("ran out of time").notifies(&[&ana, &bo]);
}

#[test]
fn a_deadline_missed_before_both_have_moved_aborts_the_game() {
    let (world, ana, bo) = game("");
    ana.play("wA1");
    world.wait(3.days()).only_post().says("aborted").omits("wins").notifies(&[&ana, &bo]);
}

#[test]
fn time_in_which_the_bot_was_stopped_or_killed_is_charged_to_nobody() {
    for stop in [World::stop, World::kill] {
        let (world, ana, _) = game_under_way("");
        world.wait(1.days()).is_quiet();
        stop(&world);
        world.wait(30.days()).start();
        world.only_post().says("long stop");
        ana.board().says(&world.time_in(2.days()));
        world.wait(2.days()).only_post().says("out of time");
    }
}

#[test]
fn time_in_which_the_bot_was_cut_off_is_charged_to_nobody() {
    let (world, ana, bo) = game_under_way("");
    let challenge = ana.run("/hive challenge");
    world.wait(1.days()).set_able(Ability::Hear, false);
    world.wait(30.days()).is_quiet();
    world.set_able(Ability::Hear, true);
    world.is_quiet();
    ana.board().says(&world.time_in(2.days()));
    bo.press(&challenge, "Accept").says_publicly("Game 2");
}
