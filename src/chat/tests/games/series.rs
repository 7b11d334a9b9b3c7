//! A series: each game starts the next.

use super::threads::{in_thread, with_threads};
use crate::chat::protocol::Account;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE};

const STOP: &str = "Stop the series";

fn count_games(world: &World) -> usize {
    world.sql("SELECT 1 FROM games").len()
}

/// Ana has won game 1. Returns its last board, and the first of game 2.
fn second_game() -> (World, Member, Member, [Seen; 2]) {
    let (world, ana, bo) = game_under_way("series:true");
    bo.resign("");
    let boards = world.posts().try_into().unwrap();
    (world, ana, bo, boards)
}

#[test]
fn the_next_game_follows_the_result_with_the_colours_swapped_and_pings_only_its_mover() {
    let (world, ana, bo) = game("series:true expansions:M time:7d");
    play([&ana, &bo], NEARLY_WON);
    let result = ana.play(WINNING_MOVE);
    result.says("**Ana** 1–0 **Bo**").says("next game of the series");
    assert_eq!(result.labels(), [STOP, "Replay", "Review", "Analyse", "More"]);
    world.restart();
    let next = world.only_post();
    next.says("**Game 2** · ⚪ **Bo** vs ⚫ **Ana**")
        .says("Game 2 of this series")
        .notifies(&[&bo]);
    next.says("**Ana** 1–0 **Bo**").says(&world.time_in(7.days()));
    assert_eq!(next.game().variant(), result.game().variant());
    ana.send(result.control(r#"1{"game":[1,0,"rematch"]}"#, None)).says("already begun");
    assert_eq!(count_games(&world), 2);
}

#[test]
fn a_series_keeps_one_thread() {
    let (world, ana, bo) = strangers();
    ana.begin(&with_threads(&bo), "series:true");
    let thread = world.only_post().channel;
    let [ana, bo] = [ana, bo].map(|it| in_thread(&it, thread));
    play([&ana, &bo], "wA1;bG1 wA1-");
    bo.resign("");
    assert!(world.posts().iter().any(|post| post.channel == thread && post.plies() == 0));
    bo.try_move("wS1").says_publicly("Game 2");
    let names = Vec::from_iter(world.discord.state().threads.drain(..).map(|it| it.name));
    assert_eq!(names, ["Series · Ana vs Bo"]);
}

#[test]
fn one_tap_on_any_of_its_boards_stops_it_and_calls_off_a_game_that_has_just_begun() {
    for pressed in 0..2 {
        let (world, ana, bo, boards) = second_game();
        bo.play("wS1");
        world.member("Cy").press(&boards[pressed], STOP).is_refused(Refusal::NotAPlayer);
        let stopped = ana.press(&boards[pressed], STOP);
        stopped.says_publicly("**Ana** stopped the series").says("called off").notifies(&[]);
        assert_eq!(stopped.labels(), ["Rematch", "Start a series"]);
        bo.press(&boards[pressed], STOP).is_refused(Refusal::SeriesOver);
        world.wait(30.days()).is_quiet();
        ana.run("/hive board game:2").says("**Ana** 1–0 **Bo**");
    }
}

#[test]
fn a_game_under_way_goes_on_as_the_last() {
    let (world, ana, bo, _) = second_game();
    let board = play([&bo, &ana], "wS1;bS1 wS1-");
    assert!(!board.labels().contains(&STOP));
    ana.press(&ana.press(&board, "More"), STOP);
    world.only_post().says("goes on, and is the last").notifies(&[]);
    bo.tap(&board, "wQ -wS1");
    world.only_post();
    ana.resign("");
    let result = world.only_post();
    assert!(result.says("1–1").says("series ends here").labels().contains(&"Rematch"));
}

#[test]
fn a_stop_just_after_the_result_comes_before_the_next_game() {
    let (world, ana, bo) = game("series:true");
    play([&ana, &bo], NEARLY_WON);
    bo.press(&ana.play(WINNING_MOVE), STOP).says("stopped the series");
    world.is_quiet();
    assert_eq!(count_games(&world), 1);
}

#[test]
fn it_stops_by_itself_for_someone_who_may_have_gone() {
    let endings: [fn(&World, &Member, &Member); 5] = [
        |world, _, _| _ = world.wait(30.days()).posts(),
        |world, _, bo| _ = bo.press(&world.wait(3.days()).posts().pop().unwrap(), "Claim the win"),
        |_, ana, _| _ = ana.as_manager().run("/hive-admin abort game:1"),
        |_, _, bo| _ = bo.press(&bo.run("/hive forget-me"), "Confirm"),
        |_, ana, bo| {
            bo.run(&format!("/hive block player:{ana}"));
            bo.resign("");
        },
    ];
    for end in endings {
        let (world, ana, bo) = game_under_way("series:true");
        end(&world, &ana, &bo);
        for post in world.posts() {
            post.omits("next game");
        }
        assert_eq!(world.texts("SELECT reason FROM games").len(), 1);
        assert!(!ana.run("/hive board game:1").labels().contains(&STOP));
    }
}

#[test]
fn it_goes_on_in_a_friends_chat_and_in_private() {
    let (world, ana, bo) = strangers();
    let [ana, bo] = [ana, bo].map(|it| it.behind(Obstacle::UserInstall, OTHER_CHANNEL));
    ana.begin(&bo, "series:true");
    play([&ana, &bo], "wA1;bG1 wA1-");
    bo.resign("");
    world.posts()[1].is_in(OTHER_CHANNEL).says("Game 2 of this series").says("1–0");

    let [ana, bo] = [ana, bo].map(|it| it.in_own_dm());
    ana.run(&format!("/hive challenge opponent:{bo} color:white series:true"));
    bo.press(world.posts().iter().find(|it| it.channel == bo.direct_channel()).unwrap(), "Accept");
    play([&ana, &bo], "wA1 game:3;bG1 wA1- game:3");
    ana.resign("game:3");
    let firsts = world.posts().into_iter().filter(|it| it.text().contains("**Game 4**"));
    assert_eq!(firsts.count(), 2);
}

#[test]
fn a_rematch_offers_one_and_a_plain_rematch_does_not_accept_it() {
    let (world, ana, bo) = game_under_way("");
    bo.resign("");
    let result = world.only_post();
    ana.press(&result, "Start a series").says_publicly("It is a series").notifies(&[&bo]);
    let theirs = bo.press(&result, "Rematch");
    assert_eq!(theirs.says_privately("It is a series").labels(), ["Accept", "Decline"]);
    assert_eq!(count_games(&world), 1);
    assert!(bo.press(&result, "Start a series").says("Game 2").labels().contains(&STOP));
}

#[test]
fn the_computer_plays_none() {
    let (world, ana, _) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    let asked = ana.run(&format!("/hive challenge opponent:{bot} series:true"));
    asked.is_refused(Refusal::SeriesNeedsPeople);
}

#[test]
fn a_result_notifies_nobody_while_the_next_game_is_about_to() {
    let (world, _, bo) = game_under_way("series:true");
    bo.resign("");
    let [result, next] = &world.posts()[..] else { panic!("two posts") };
    result.says("next game of the series").notifies(&[]);
    next.says("**Game 2**").notifies(&[&bo]);
}

#[test]
fn whoever_wants_direct_messages_is_told_quietly_that_the_series_was_stopped() {
    let (world, ana, bo, boards) = second_game();
    bo.run("/hive settings notices:dm");
    ana.press(&boards[1], STOP);
    world.only_post().is_in(bo.direct_channel()).says("called off").notifies(&[]);
}
