//! How often people are reminded, and in how many messages.

use crate::chat::tests::harness::*;
use crate::service::Access;

/// The hours, from now, at which this person is notified of something that says these words.
fn hours_notified(world: &World, person: &Member, words: &str, hours: i64) -> Vec<i64> {
    let is_for_them =
        |post: &Seen| post.message.notifies.contains(&person.id()) && post.text().contains(words);
    let mut found = Vec::new();
    for hour in (2..=hours).step_by(2) {
        let posts =
            world.wait(2.hours()).posts().into_iter().filter(|post| post.channel == CHANNEL);
        found.extend(posts.filter(is_for_them).map(|_| hour));
    }
    found
}

#[test]
fn a_player_chooses_their_reminders_and_always_gets_a_last_call() {
    for (choice, hours) in [("once", &[54, 70][..]), ("daily", &[24, 48, 70]), ("none", &[70])] {
        let (world, ana, _) = game_under_way("rated:true");
        ana.run(&format!("/hive settings reminders:{choice}"));
        assert_eq!(hours_notified(&world, &ana, "reminder", 72), hours, "{choice}");
    }
}

#[test]
fn reminders_can_be_chosen_by_taps() {
    let (_, ana, _) = strangers();
    let menu = ana.press(ana.run("/hive settings").says("Reminders: When a quarter"), "Reminders");
    ana.choose(&menu, "Daily").says_privately("Settings saved").says("Reminders: Daily");
}

#[test]
fn a_last_call_comes_only_before_a_game_ends_by_itself() {
    for ((world, ana, _), hours) in [(game("time:1d"), &[22][..]), (game_under_way("time:1d"), &[])]
    {
        assert_eq!(hours_notified(&world, &ana, "Last call", 24), hours);
    }
}

#[test]
fn daily_reminders_wait_for_a_vacation_and_end_with_a_week_without_a_clock() {
    let (world, ana, _) = game_under_way("time:none");
    ana.run("/hive settings reminders:daily");
    ana.run("/hive vacation days:2");
    assert_eq!(
        hours_notified(&world, &ana, "reminder", 11 * 24),
        [3, 4, 5, 6, 7, 8, 9].map(|day| day * 24)
    );
}

#[test]
fn several_waiting_games_make_one_reminder_and_one_last_call() {
    let (world, ana, bo) = game("rated:true");
    for _ in 0..8 {
        world.wait(1.minutes());
        ana.begin(&world.member(WORST_NAME), "rated:true");
    }
    bo.begin(&ana, "time:14d");
    let reminder = world.wait(54.hours() - 8.minutes()).only_post();
    reminder
        .says("**Game 1**")
        .says("8 more games")
        .says("Game 2 vs")
        .omits("Game 10")
        .notifies(&[&ana]);
    world.wait(16.hours()).last_call().says("8 more games");
    world.wait(1.hours()).is_quiet();
}

#[test]
fn daily_reminders_of_games_that_began_apart_become_one() {
    let (world, ana, bo) = game("time:7d");
    ana.run("/hive settings reminders:daily");
    world.wait(10.hours());
    ana.begin(&bo, "time:14d");
    assert_eq!(hours_notified(&world, &ana, "reminder", 96), [14, 38, 62, 86]);
}

#[test]
fn a_reminder_names_a_game_only_where_that_game_may_be_seen() {
    for (notices, messages) in [("mention", 2), ("dm", 1)] {
        let (world, ana, bo) = game("");
        ana.run(&format!("/hive settings notices:{notices}"));
        let [abroad, cy] =
            [&ana, &bo].map(|it| it.in_server(OTHER_SERVER).in_channel(OTHER_CHANNEL));
        abroad.begin(&cy, "");
        world.posts();
        let posts = world.wait(54.hours()).posts();
        assert_eq!(
            posts.iter().filter(|post| post.message.notifies == [ana.id()]).count(),
            messages
        );
        for post in posts {
            assert_eq!(post.text().contains("1 more game"), post.channel == ana.direct_channel());
        }
    }
}

#[test]
fn each_thread_of_a_long_game_gets_a_message_before_it_is_archived() {
    for (choice, notified) in [("once", 1), ("none", 0)] {
        let (world, ana, bo) = strangers();
        let [ana, bo] = [ana, bo].map(|it| it.with(|actor| actor.access = Access::OpenWithThreads));
        ana.run(&format!("/hive settings reminders:{choice}"));
        ana.begin(&bo, "time:14d");
        ana.begin(&bo, "time:14d");
        let channels = |posts: &[Seen]| {
            std::collections::BTreeSet::from_iter(posts.iter().map(|post| post.channel))
        };
        let threads = channels(&world.posts());
        world.wait(6.days() - 1.seconds()).is_quiet();
        let posts = world.wait(1.seconds()).posts();
        assert_eq!((channels(&posts), posts.len()), (threads, 2));
        assert_eq!(posts.iter().flat_map(|post| &post.message.notifies).count(), notified);
    }
}

#[test]
fn a_game_that_is_overdue_but_unclaimed_is_listed_and_no_vacation_saves_it() {
    let (world, ana, bo) = game_under_way("time:1d");
    ana.begin(&bo, "time:3d");
    ana.run("/hive vacation days:1").omits("already run out");
    world.wait(49.hours()).posts();
    world.wait(29.hours()).only_post().says("**Game 2**").says("Game 1 vs");
    ana.run("/hive vacation days:7").says_privately("already run out");
}
