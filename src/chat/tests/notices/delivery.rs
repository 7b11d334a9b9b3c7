//! Telling people of their games, whatever goes wrong on the way.

use std::time::Duration;

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;

#[test]
fn an_answer_that_was_lost_is_posted_as_a_notice_even_after_a_crash() {
    let (world, ana, bo) = strangers();
    ana.unheard().run(&format!("/hive challenge opponent:{bo} color:white"));
    bo.unheard().press(world.only_post().notifies(&[&bo]), "Accept");
    world.only_post().says("Game 1").notifies(&[&ana]);
    ana.unheard().play("wA1");
    world.restart();
    assert_eq!(world.only_post().is_in(CHANNEL).notifies(&[&bo]).plies(), 1);
    world.restart();
    world.is_quiet();
}

#[test]
fn a_notice_is_retried_ever_more_slowly_until_it_is_delivered() {
    let (world, ana, bo) = game("");
    world.discord.interrupt(CHANNEL);
    ana.unheard().play("wA1");
    for _ in 0..60 {
        world.wait(1.seconds()).is_quiet();
    }
    let attempts = world.discord.state().attempts.clone();
    assert!((3..=8).contains(&attempts.len()), "{attempts:?}");
    assert!(attempts.iter().all(|&job| job == attempts[0]), "a retry must have the same nonce");

    world.restart();
    world.discord.mend();
    world.wait(5.minutes()).only_post().notifies(&[&bo]);
    world.wait(1.hours()).is_quiet();
}

#[test]
fn a_retry_waits_as_long_as_discord_asks() {
    let (world, ana, _) = game("");
    world.discord.fail(CHANNEL, Undelivered::Later { wait: Duration::from_secs(600) });
    ana.unheard().play("wA1");
    world.is_quiet();
    world.discord.mend();
    world.wait(599.seconds()).is_quiet();
    world.wait(1.seconds()).only_post();
}

#[test]
fn an_outdated_notice_is_dropped() {
    let (world, ana, bo) = game("");
    let challenge = ana.unheard().run("/hive challenge");
    ana.press(&challenge, "Cancel");
    ana.unheard().run("/hive draw");
    ana.unheard().play("wA1");
    bo.unheard().play("bG1 wA1-");
    assert_eq!(world.only_post().notifies(&[&ana]).plies(), 2);
}

#[test]
fn a_refused_notice_goes_by_direct_message_once_and_to_its_place_when_that_opens() {
    for refusal in [Undelivered::Gone, Undelivered::Refused] {
        let (world, ana, bo) = game("");
        world.discord.fail(CHANNEL, refusal);
        ana.unheard().play("wA1");
        world.only_post().is_in(bo.direct_channel()).notifies(&[&bo]);
        for _ in 0..24 * 6 {
            world.wait(10.minutes()).is_quiet();
        }
        let attempts = world.discord.state().attempts.len();
        assert!((10..=16).contains(&attempts), "{attempts} in a day");
        assert_eq!(world.texts("SELECT place_state FROM games"), [r#""answer_only""#]);
        world.discord.mend();
        world.wait(6.hours()).only_post().is_in(CHANNEL).notifies(&[&bo]);
        assert_eq!(world.texts("SELECT place_state FROM games"), [r#""open""#]);
        assert_eq!(bo.run("/hive help").aside, None);
    }
}

#[test]
fn a_player_whom_nothing_reached_hears_of_it_once() {
    let (world, ana, bo) = game("");
    for closed in [CHANNEL, bo.direct_channel()] {
        world.discord.fail(closed, Undelivered::Refused);
    }
    ana.unheard().play("wA1");
    world.is_quiet();
    assert_eq!(ana.run("/hive help").aside, None);
    assert!(bo.run("/hive help").aside.unwrap().contains("game 1"));
    world.wait(1.hours()).is_quiet();
    assert_eq!(bo.run("/hive help").aside, None);
}

#[test]
fn a_direct_message_has_the_picture_and_a_link_and_replaces_the_mention() {
    let (world, ana, bo) = strangers();
    bo.choose(&bo.run("/hive settings"), "Direct message").says_privately("saved");
    let challenge = ana.run(&format!("/hive challenge opponent:{bo} color:white"));
    challenge.notifies(&[]);
    world.only_post().is_in(bo.direct_channel()).says("challenges you");
    bo.press(&challenge, "Accept");
    ana.play("wA1").notifies(&[]);
    let direct = world.only_post();
    assert_eq!(direct.is_in(bo.direct_channel()).says(&format!("<#{CHANNEL}>")).plies(), 1);
}

#[test]
fn closed_direct_messages_fall_back_to_a_mention() {
    let (world, ana, bo) = game("");
    bo.run("/hive settings notices:dm");
    world.discord.fail(bo.direct_channel(), Undelivered::Gone);
    ana.play("wA1").notifies(&[]);
    world.only_post().is_in(CHANNEL).says("game 1").notifies(&[&bo]);
}

#[test]
fn someone_who_wants_no_notices_gets_none() {
    let (world, ana, bo) = game_under_way("");
    bo.run("/hive settings notices:none");
    ana.play("wQ -wA1").notifies(&[]);
    ana.run("/hive draw").notifies(&[]);
    world.is_quiet();
}

#[test]
fn a_player_hears_of_every_game_whose_notice_they_missed_in_that_server() {
    let (world, ana, bo) = game("");
    ana.begin(&bo, "");
    for closed in [CHANNEL, bo.direct_channel()] {
        world.discord.fail(closed, Undelivered::Refused);
    }
    for number in [1, 2] {
        ana.unheard().play(&format!("wA1 game:{number}"));
    }
    world.is_quiet();
    assert_eq!(bo.in_server(OTHER_SERVER).run("/hive help").aside, None);
    assert!(bo.run("/hive help").aside.unwrap().contains("games 1, 2"));
}
