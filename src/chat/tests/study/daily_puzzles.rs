//! A channel's puzzle of the day.

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::notation;
use crate::engine::puzzle::winning_move;
use crate::play::PuzzlePost;

const ON: &str = "/hive-club puzzle daily:true";

fn solve(member: &Member, post: &Seen) -> Seen {
    let mut board = member.press(post, "Solve");
    while board.game().ending().is_none() {
        let win = winning_move(board.game(), 3).unwrap();
        board = member.tap(&board, &notation(board.game(), win));
    }
    board
}

#[test]
fn a_manager_turns_it_on_and_a_new_one_comes_each_day_until_it_is_turned_off() {
    let (world, ana, _) = strangers();
    ana.run(ON).is_refused(Refusal::ManagersOnly);
    let manager = ana.as_manager();
    manager
        .behind(Obstacle::HiddenChannel, OTHER_CHANNEL)
        .run(ON)
        .is_refused(Refusal::CannotPostIn(OTHER_CHANNEL));
    manager.run(ON).says_privately("every day");
    manager.run(ON);
    let first = world.only_post();
    first.is_in(CHANNEL).says("Today's puzzle").notifies(&[]);
    world.restart();
    world.wait(23.hours()).is_quiet();
    assert_ne!(world.wait(1.hours()).only_post().game().moves(), first.game().moves());
    manager.run("/hive-club puzzle daily:false");
    world.wait(2.days()).is_quiet();
}

#[test]
fn after_a_refusal_or_a_sleep_the_latest_comes_and_the_time_of_day_stays() {
    let (world, ana, _) = strangers();
    world.discord.fail(CHANNEL, Undelivered::Refused);
    ana.as_manager().run(ON);
    world.is_quiet();
    world.discord.mend();
    world.jump(75.hours()).only_post();
    world.jump(20.hours()).is_quiet();
    world.wait(1.hours()).only_post();
}

#[test]
fn it_goes_on_after_the_clock_is_set_back() {
    let (world, ana, _) = strangers();
    ana.as_manager().run(ON);
    world.only_post();
    world.jump(-(365.days() + 1.hours())).is_quiet();
    world.wait(1.hours()).only_post();
}

#[test]
fn each_member_solves_it_in_private_and_it_counts_once() {
    let (world, ana, bo) = strangers();
    ana.as_manager().run(ON);
    let post = world.only_post();
    for member in [&ana, &bo, &ana] {
        solve(member, &post).says_privately("1 solved");
    }
    world.is_quiet();
}

#[test]
fn it_stops_once_its_channel_is_deleted() {
    let (world, ana, _) = strangers();
    ana.as_manager().run(ON);
    world.only_post();
    world.discord.fail(CHANNEL, Undelivered::Gone);
    for _ in 0..3 {
        world.wait(1.days()).is_quiet();
    }
    assert_eq!(world.discord.state().attempts.len(), 2);
}

#[test]
fn its_message_names_those_who_solved_it_and_notifies_nobody() {
    let (world, ana, bo) = strangers();
    ana.as_manager().run(ON);
    let post = world.only_post();
    bo.press(&bo.press(post.omits("Solved"), "Solve"), "Solution");
    solve(&ana, &post);
    world.wait(1.days()).only_post();
    world.now_showing(&post).says("Solved by **Ana**").omits("Bo").notifies(&[]);

    for _ in 0..PuzzlePost::MOST_NAMED {
        world
            .sql("INSERT INTO people (id, locale, name) SELECT min(id) - 1, 'en', 'x' FROM people");
        world.sql("INSERT INTO post_solvers SELECT NULL, message_id, (SELECT min(id) FROM people) FROM post_solvers LIMIT 1");
    }
    world.sql(&format!("UPDATE people SET name = '{WORST_NAME}' WHERE name = 'x'"));
    solve(&world.member("Cy"), &post);
    world.is_quiet();
    world.now_showing(&post).says("and 2 more").says("Today's puzzle").button("Solve");
}

#[test]
fn it_keeps_to_the_servers_default_expansions() {
    let (world, ana, _) = strangers();
    let manager = ana.as_manager();
    manager.run(ON);
    world.only_post();
    let fortnight = || {
        let posts = (0..14).map(|_| world.jump(1.days()).only_post());
        String::from_iter(posts.map(|post| post.game().variant().expansions.to_string()))
    };
    assert_eq!(fortnight(), "");
    manager.run("/hive-admin settings expansions:MLP");
    assert!(fortnight().contains("MLP"));
}
