//! Time banks, as their players see them.

use proptest::prelude::*;

use super::plans::save_line;
use crate::chat::tests::harness::*;
use crate::fuzz::seeded;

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

const MOVES: [&str; 12] = [
    "wA1", "bG1 wA1-", "wQ -wA1", "bQ bG1-", "wA2 -wQ", "bG2 bQ-", "wA3 -wA2", "bG3 bG2-",
    "wS1 -wA3", "bS1 bG3-", "wS2 -wS1", "bS2 bS1-",
];

#[derive(Clone, Copy, Debug)]
enum Step {
    Wait,
    Crash,
    Outage,
    Move,
    AnsweredMove,
    TakeBack,
    Vacation,
}

/// Each lasts so many hours, if it takes time.
fn steps() -> impl Strategy<Value = Vec<(Step, i64)>> {
    use Step::*;
    let step = prop::sample::select(vec![
        Wait,
        Wait,
        Crash,
        Outage,
        Move,
        AnsweredMove,
        TakeBack,
        Vacation,
    ]);
    prop::collection::vec((step, 1..40i64), 0..20)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    /// The rules alone have a longer test in `play`. This one goes through the database and real downtime.
    #[test]
    fn the_deadline_shown_is_what_the_bank_holds(steps in steps()) {
        let (world, ana, bo) = game_under_way("time:1d+8h");
        // In hours, for each player.
        let (players, mut plies, mut banks, mut away) = ([ana, bo], 2, [32i64; 2], [0i64; 2]);
        for (step, hours) in steps {
            let (own, other) = (plies % 2, 1 - plies % 2);
            match step {
                Step::Wait => {
                    world.wait(hours.hours());
                    banks[own] -= (hours - away[own]).max(0);
                    away = away.map(|left| (left - hours).max(0));
                }
                Step::Crash => {
                    world.kill();
                    world.wait(hours.hours()).start();
                }
                Step::Outage => {
                    world.set_able(Ability::Hear, false);
                    world.wait(hours.hours()).set_able(Ability::Hear, true);
                }
                Step::Move | Step::AnsweredMove if plies + 2 <= MOVES.len() => {
                    let count = if matches!(step, Step::Move) { 1 } else { 2 };
                    if count == 2 {
                        save_line(&players[other], &MOVES[plies..plies + 2].join(";"));
                    }
                    players[own].play(MOVES[plies]);
                    for &mover in &[own, other][..count] {
                        banks[mover] = (banks[mover] + 8).min(72);
                    }
                    plies += count;
                }
                Step::TakeBack if plies > 2 => {
                    players[own].press(&players[other].run("/hive takeback"), "Accept");
                    (plies, banks[own]) = (plies - 1, banks[own].max(8));
                }
                Step::Vacation => {
                    away[own] = if away[own] == 0 { 24 } else { 0 };
                    players[own].run(&format!("/hive vacation days:{}", away[own] / 24));
                }
                _ => {}
            }
            world.posts();
            let (own, other) = (plies % 2, 1 - plies % 2);
            if banks[own] <= 0 {
                players[other].press(&players[other].board(), "Give more time");
                banks[own] = 24;
                world.posts();
            }
            players[other].board().says(&world.time_in((away[own] + banks[own]).hours()));
        }
    }
}
