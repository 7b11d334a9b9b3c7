//! Going back to a backup.

use super::harness::*;
use crate::play::GameId;

#[test]
fn both_players_are_told_and_the_one_whose_move_was_lost_has_a_day() {
    let (world, ana, bo) = game_under_way("rated:true");
    world.wait(71.hours()).posts();
    let backup = world.back_up();
    ana.play("wQ -wA1");
    world.restore(&backup);
    let notice = world.only_post();
    notice.says("restored from a backup").says(&world.time_in(1.days())).notifies(&[&ana, &bo]);
    assert_eq!(notice.plies(), 2);
    world.restart();
    world.wait(1.days() - 1.seconds()).last_call();
    world.wait(1.seconds()).only_post().says("ran out of time");
}

#[test]
fn a_plain_copy_of_a_stopped_bots_file_counts_as_a_backup() {
    let (world, ana, _) = game_under_way("");
    world.stop();
    let copy = std::fs::read(world.database()).unwrap();
    world.start();
    world.is_quiet();
    ana.play("wQ -wA1");
    world.restore(&copy);
    world.only_post().says("restored from a backup");
}

#[test]
fn nothing_made_after_the_backup_acts_on_anything_else_whatever_the_clock_says() {
    for clock_step in [1.minutes(), -3650.days()] {
        let (world, ana, bo) = game_under_way("");
        let plan = bo.press(&bo.board(), "Analyse");
        let backup = world.back_up();
        let use_new_ids = |white_move| {
            let challenge = ana.run("/hive challenge");
            let puzzle = ana.run("/hive-club puzzle");
            let planned = bo.tap(&plan, white_move);
            let board = ana.unheard().play(white_move);
            world.posts();
            let nonces = std::mem::take(&mut world.discord.state().attempts);
            (challenge, puzzle, planned, board, nonces)
        };
        let (challenge, puzzle, planned, board, lost_nonces) = use_new_ids("wQ -wA1");
        world.jump(clock_step).restore(&backup);
        let (.., nonces) = use_new_ids("wS1 -wA1");

        assert!(!nonces.is_empty() && nonces.iter().all(|nonce| !lost_nonces.contains(nonce)));
        bo.press(&challenge, "Accept").is_refused(Refusal::ChallengeClosed);
        ana.press(&puzzle, "Solution").is_refused(Refusal::LineGone);
        bo.press(&planned, "◀ Back").is_refused(Refusal::LineChanged);
        bo.send(board.pieces().remove(0).1).is_refused(Refusal::Stale(GameId(1)));
    }
}

#[test]
fn many_games_are_told_at_a_pace() {
    let (world, ana, bo) = strangers();
    for _ in 0..12 {
        ana.begin(&bo, "");
    }
    world.restore(&world.back_up());
    assert_eq!([0, 1, 1, 1].map(|step| world.wait(step.seconds()).posts().len()), [5, 5, 2, 0]);
}
