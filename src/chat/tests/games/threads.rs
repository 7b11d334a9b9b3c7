//! Where a game lives.

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;
use crate::play::ChannelId;
use crate::service::Access;

pub fn with_threads(member: &Member) -> Member {
    member.with(|it| it.access = Access::OpenWithThreads)
}

pub fn in_thread(member: &Member, thread: ChannelId) -> Member {
    member.in_channel(thread).with(|it| it.parent = Some(CHANNEL))
}

fn game_in_thread() -> (World, Member, Member, ChannelId) {
    let (world, ana, bo) = strangers();
    ana.begin(&with_threads(&bo), "");
    let thread = world.only_post().notifies(&[&ana]).channel;
    (world, ana, bo, thread)
}

#[test]
fn a_game_gets_a_thread_named_after_it_and_its_players() {
    let (world, ana, bo, thread) = game_in_thread();
    let opened = world.discord.state().threads.remove(0);
    assert_eq!((opened.channel, &*opened.name), (CHANNEL, "Game 1 · Ana vs Bo"));
    assert_eq!(world.discord.state().members, [(thread, ana.id()), (thread, bo.id())]);
    in_thread(&ana, thread).try_move("wA1").says_publicly("Game 1");
    bo.try_move("bG1 wA1-").says_privately(&format!("<#{thread}>"));
    world.only_post().is_in(thread).notifies(&[&ana]);
}

#[test]
fn a_game_that_can_have_no_thread_stays_in_the_channel() {
    let (world, ana, bo) = strangers();
    world.discord.state().refuses_threads = true;
    ana.begin(&with_threads(&bo), "");
    world.only_post().is_in(CHANNEL).notifies(&[&ana]);
    ana.try_move("wA1").says_publicly("Game 1");
}

#[test]
fn a_retry_does_not_open_a_second_thread() {
    let (world, ana, bo, thread) = game_in_thread();
    world.discord.interrupt(thread);
    ana.play("wA1");
    world.is_quiet();
    world.discord.mend();
    world.wait(1.minutes()).only_post().is_in(thread).notifies(&[&bo]);
    assert_eq!(world.discord.state().threads.len(), 1);
}

#[test]
fn a_game_whose_thread_is_closed_moves_to_the_parent_channel() {
    let (world, ana, bo, thread) = game_in_thread();
    world.discord.fail(thread, Undelivered::Gone);
    ana.play("wA1");
    world.only_post().is_in(CHANNEL).notifies(&[&bo]);
    bo.try_move("bG1 wA1-").says_publicly("Game 1");
}

#[test]
fn a_game_whose_channel_is_gone_too_goes_on_by_direct_message() {
    let (world, ana, bo, thread) = game_in_thread();
    for closed in [thread, CHANNEL] {
        world.discord.fail(closed, Undelivered::Gone);
    }
    ana.in_channel(OTHER_CHANNEL).play("wA1");
    let notice = world.only_post();
    notice.is_in(bo.direct_channel()).notifies(&[&bo]);
    bo.in_channel(OTHER_CHANNEL).try_move("bG1 wA1-").says_privately("Game 1");
    world.only_post().is_in(ana.direct_channel());
}

#[test]
fn in_a_finished_games_thread_a_command_does_not_reach_for_another_game() {
    let (world, ana, bo, thread) = game_in_thread();
    ana.resign("");
    world.only_post();
    ana.begin(&bo, "");
    in_thread(&ana, thread).try_move("wA1").is_refused(Refusal::GameOver);
}

#[test]
fn a_rematch_gets_its_own_thread() {
    let (world, ana, bo, thread) = game_in_thread();
    ana.resign("");
    let result = world.only_post();
    in_thread(&bo, thread).press(&in_thread(&ana, thread).press(&result, "Rematch"), "Accept");
    assert_ne!(world.only_post().says("Game 2").channel, thread);
    let opened = world.discord.state().threads.remove(1);
    assert_eq!((opened.channel, &*opened.name), (CHANNEL, "Game 2 · Bo vs Ana"));
}

#[test]
fn a_game_arranged_in_someone_elses_thread_stays_in_it() {
    let (_, ana, bo) = strangers();
    in_thread(&ana, OTHER_CHANNEL)
        .begin(&in_thread(&bo, OTHER_CHANNEL), "")
        .says_publicly("Game 1");
}
