//! Time banks, as their players see them.

use super::harness::*;

#[test]
fn a_bank_pays_for_the_time_used_and_grows_up_to_its_limit() {
    for (time, at_first, after_ten_hours, most) in [
        ("1d+8h", "1d", "22h", "3d"),
        ("3d+1d", "3d", "3d 14h", "7d"),
        ("7d+1d", "7d", "7d 14h", "14d"),
    ] {
        let (world, ana, bo) = strangers();
        ana.begin(&bo, &format!("time:{time}"))
            .says("a time bank of")
            .says(&format!("⚪ {at_first} · ⚫ {at_first}"));
        world.wait(10.hours());
        ana.play("wA1").says(&format!("⚪ {after_ten_hours} · ⚫ {at_first}"));
        for (ply, player) in (0..16).zip([&bo, &ana].into_iter().cycle()) {
            let moves = player.suggestions("/hive move move:");
            player.play(&moves[ply % moves.len()].value);
        }
        ana.board().says(&format!("⚪ {most} · ⚫ {most}"));
    }
}

#[test]
fn a_bank_pays_for_neither_downtime_nor_a_vacation_and_loses_a_rated_game_when_empty() {
    let (world, ana, bo) = game_under_way("time:1d+8h rated:true");
    world.wait(20.hours()).is_quiet();
    world.kill();
    world.wait(5.days()).start();
    world.only_post().says("long stop").says("⚪ 12h · ⚫ 1d 8h");
    ana.run("/hive vacation days:3");
    world.wait(2.days()).only_post().says("on vacation");
    ana.play("wQ -wA1").says("⚪ 20h · ⚫ 1d 8h").says(&world.time_in(32.hours()));
    world.wait(24.hours()).only_post().says("A reminder").says("⚫ 8h").notifies(&[&bo]);
    world.wait(8.hours()).only_post().says("ran out of time");
}

#[test]
fn a_bank_does_not_keep_the_time_for_which_its_server_was_without_the_bot() {
    let (world, ana, _) = game_under_way("time:1d+8h");
    world.finish(world.chat().service().note_presence(&[(SERVER, false)])).unwrap();
    ana.in_own_dm().play("wQ -wA1").says("⚪ 1d 16h");
}
