//! Who hears of a result, and the running score.

use super::threads::{in_thread, with_threads};
use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE};
use crate::play::ChannelId;

/// A game in its own thread, which Ana is about to win.
fn nearly_won() -> (World, Member, Member) {
    let (world, ana, bo) = strangers();
    ana.begin(&with_threads(&bo), "");
    let thread = world.only_post().channel;
    let [ana, bo] = [ana, bo].map(|it| in_thread(&it, thread));
    play([&ana, &bo], NEARLY_WON);
    (world, ana, bo)
}

fn win(winner: &Member, loser: &Member) {
    winner.begin(loser, "");
    play([winner, loser], "wA1;bG1 wA1-");
    loser.resign("");
}

#[test]
fn a_result_appears_above_the_thread_with_its_picture_and_no_ping() {
    let (world, ana, _) = nearly_won();
    let last = ana.play(WINNING_MOVE);
    world.restart();
    let above = world.only_post();
    above.is_in(CHANNEL).says("**Ana** wins").says("**Ana** 1–0 **Bo**").notifies(&[]);
    assert_eq!(above.says(&format!("<#{}>", last.channel)).labels(), ["Review", "Replay"]);
    assert_eq!(above.plies(), last.plies());
    assert_eq!(world.member("Cy").press(&above, "Replay").file().name, "replay.gif");
    assert_eq!(world.now_showing(&last).labels(), last.labels());
}

#[test]
fn someone_who_asks_to_be_forgotten_gets_no_result_posted() {
    let (world, _, bo) = nearly_won();
    bo.press(&bo.run("/hive forget-me"), "Confirm");
    world.wait(1.minutes()).only_post().is_in(bo.actor.channel);
}

#[test]
fn a_manager_can_turn_it_off() {
    let (world, ana, _) = nearly_won();
    ana.run("/hive-admin settings results:false").is_refused(Refusal::ManagersOnly);
    ana.as_manager().run("/hive-admin settings results:false").says("above the thread: no");
    ana.play(WINNING_MOVE);
    world.is_quiet();
}

#[test]
fn a_channel_that_refuses_it_changes_nothing_and_nobody_is_told_instead() {
    let (world, ana, bo) = nearly_won();
    world.discord.fail(CHANNEL, Undelivered::Refused);
    let last = ana.play(WINNING_MOVE);
    for _ in 0..10 {
        world.wait(1.hours()).is_quiet();
    }
    assert!(world.sql("SELECT 1 FROM jobs").is_empty());
    bo.press(&last, "Rematch").says_publicly("rematch");
}

#[test]
fn a_game_whose_thread_is_gone_shows_its_result_once() {
    let (world, ana, bo) = nearly_won();
    world.discord.fail(ana.actor.channel, Undelivered::Gone);
    bo.resign("");
    world.only_post().is_in(CHANNEL).says("resigned");
}

#[test]
fn there_is_none_above_someone_elses_thread_nor_of_an_aborted_game_or_practice() {
    let (world, ana, bo) = strangers();
    win(&in_thread(&ana, OTHER_CHANNEL), &in_thread(&bo, OTHER_CHANNEL));
    ana.begin(&with_threads(&bo), "");
    ana.resign("");
    with_threads(&ana).run("/hive computer color:white");
    ana.play("wS1");
    let mut posts = world.posts();
    ana.resign("");
    posts.extend(world.posts());
    assert!(posts.len() >= 3 && posts.iter().all(|post| post.channel != CHANNEL), "{posts:#?}");
}

#[test]
fn the_score_counts_only_what_its_readers_may_see() {
    let (world, ana, bo) = strangers();
    let both = |place: fn(&Member) -> Member| [&ana, &bo].map(place);
    let server = both(Member::clone);
    let staff = both(|it| it.behind(Obstacle::HiddenChannel, OTHER_CHANNEL));
    let chat = both(|it| it.behind(Obstacle::UserInstall, ChannelId(7)));
    let elsewhere = both(|it| it.in_server(OTHER_SERVER).in_channel(ChannelId(8)));
    for ([ana, bo], wins) in [(&server, 1), (&staff, 2), (&chat, 4), (&elsewhere, 8)] {
        (0..wins).for_each(|_| win(ana, bo));
    }
    ana.begin(&bo, "");
    bo.press(&ana.run("/hive draw"), "Accept").says("**Ana** 1–0 **Bo**, and 1 draw");
    world.posts();
    for ([ana, bo], wins) in [(&server, 1), (&staff, 3), (&chat, 4), (&elsewhere, 8)] {
        bo.begin(ana, "").says(&format!("**Ana** {wins}–0 **Bo**"));
    }
    ana.run(&format!("/hive challenge opponent:{bo} private:true"));
    let invited = world.posts().into_iter().find(|it| it.channel == bo.direct_channel()).unwrap();
    bo.in_own_dm().press(&invited, "Accept").says("**Ana** 15–0 **Bo**");
}

#[test]
fn the_leaderboard_has_everyone_with_a_result_that_the_server_may_see() {
    let (world, ana, bo) = rated_game();
    bo.resign("");
    let [cy, dee, eve] = ["Cy", "Dee", "Eve"].map(|name| world.member(name));
    (0..2).for_each(|_| win(&cy, &dee));
    let [dee, eve] = [dee, eve].map(|it| it.behind(Obstacle::HiddenChannel, OTHER_CHANNEL));
    win(&dee, &eve);
    let board = ana.run("/hive-club leaderboard");
    let lines = Vec::from_iter(board.omits("Eve").text().lines().skip(1).take(4));
    let expected = [
        "` 1.` **Cy** · 2 won, 0 drawn, 0 lost",
        "` 2.` **Ana** · 1 won, 0 drawn, 0 lost · 1662?",
        "` 3.` **Bo** · 0 won, 0 drawn, 1 lost · 1338?",
        "` 4.` **Dee** · 0 won, 0 drawn, 2 lost",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn watch_shows_how_far_each_game_has_come() {
    let (world, ana, bo) = game_under_way("");
    bo.begin(&ana, "");
    world.member("Cy").run("/hive watch").says("**Bo** · 2 moves").says("**Ana** · no moves yet");
}
