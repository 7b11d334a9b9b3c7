//! Answer-only places: friends' chats, private threads, staff channels and servers without the bot.

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;
use crate::play::ChannelId;

const PLACE: ChannelId = ChannelId(9_200_000_000_000_000_003);
const OBSTACLES: [Obstacle; 6] = [
    Obstacle::VoiceChannel,
    Obstacle::ReadOnly,
    Obstacle::HiddenChannel,
    Obstacle::PrivateThread,
    Obstacle::NoBotUser,
    Obstacle::UserInstall,
];

fn strangers_behind(obstacle: Obstacle) -> (World, Member, Member) {
    let (world, ana, bo) = strangers();
    (world, ana.behind(obstacle, PLACE), bo.behind(obstacle, PLACE))
}

#[test]
fn each_move_shows_in_the_place_and_a_reminder_goes_by_direct_message() {
    for obstacle in OBSTACLES {
        let (world, ana, bo) = strangers_behind(obstacle);
        let board = ana.begin(&bo, "time:3d");
        assert!(board.says_publicly("Game 1").aside.as_ref().unwrap().contains("can only answer"));
        ana.tap(&board, "wA1");
        world.only_post().is_in(PLACE).says("`wA1`").notifies(&[&bo]);
        world.wait(60.hours()).only_post().is_in(bo.direct_channel()).says("reminder");
        assert_eq!(ana.begin(&bo, "").aside, None, "the advice comes once");
    }
}

#[test]
fn the_computers_reply_follows_up_the_move() {
    for obstacle in OBSTACLES {
        let (world, ana, _) = strangers_behind(obstacle);
        ana.run("/hive computer color:white");
        ana.try_move("wA1");
        assert_eq!(world.posts().pop().unwrap().is_in(PLACE).plies(), 2);
    }
}

#[test]
fn a_game_in_a_private_thread_goes_neither_to_its_parent_nor_to_the_channel_for_games() {
    let (world, ana, bo) = strangers_behind(Obstacle::PrivateThread);
    ana.as_manager().run(&format!("/hive-admin settings channel:{OTHER_CHANNEL}"));
    ana.begin(&bo, "").says_publicly("Game 1");
    world.discord.fail(PLACE, Undelivered::Gone);
    world.wait(60.hours()).only_post().is_in(ana.direct_channel());
    assert!(world.discord.state().threads.is_empty());
}

#[test]
fn once_the_bot_is_let_in_it_posts_there() {
    let (world, ana, bo) = strangers_behind(Obstacle::PrivateThread);
    ana.begin(&bo, "");
    world.discord.mend();
    world.wait(60.hours()).only_post().is_in(PLACE).says("reminder");
}

#[test]
fn a_board_that_a_crash_kept_from_a_chat_appears_at_the_next_press() {
    let (world, ana, bo) = strangers_behind(Obstacle::UserInstall);
    world.discord.fail(bo.direct_channel(), Undelivered::Refused);
    let board = ana.begin(&bo, "");
    ana.tap(&board, "wA1");
    world.restart();
    world.is_quiet();
    ana.press(&board, "More");
    world.only_post().is_in(PLACE).says("`wA1`").notifies(&[&bo]);
}

#[test]
fn a_friend_does_everything_by_buttons_in_an_unrated_game_without_a_clock() {
    let (world, ana, bo) = strangers_behind(Obstacle::UserInstall);
    ana.run("/hive challenge rated:true").is_refused(Refusal::RatedNeedsClub);
    let board = ana.begin(&bo, "");
    let more = bo.press(board.says("no time limit"), "More");
    let vacation = bo.press(&bo.press(&more, "Settings"), "Vacation");
    bo.choose(&vacation, "2 days").says("You are on vacation");
    bo.press(&more, "My games").says("Game 1");
    bo.press(&bo.press(&more, "Resign"), "Confirm");
    world.posts().pop().unwrap().is_in(PLACE).says("aborted");
    let settings = bo.press(&bo.press(&board, "More"), "Settings");
    bo.press(&bo.press(&settings, "Erase my data"), "Confirm").says("erased");
    assert_eq!(world.tables_with(&bo.to_string()), [""; 0]);
}

#[test]
fn games_without_the_bot_are_not_erased_as_if_a_server_had_removed_it() {
    for (obstacle, is_kept_for_good) in
        [(Obstacle::NoBotUser, true), (Obstacle::UserInstall, false)]
    {
        let (world, ana, bo) = strangers_behind(obstacle);
        ana.begin(&bo, "time:none");
        let abroad = ana.in_server(OTHER_SERVER).in_channel(CHANNEL);
        world.member("Cy").in_server(OTHER_SERVER).begin(&abroad, "");
        world.restart();
        world.finish(world.chat().service().review_presence(|_| Some(false))).unwrap();
        world.wait(365.days()).posts();
        assert_eq!(world.texts("SELECT name FROM people ORDER BY id"), ["Ana", "Bo"]);
        assert_eq!(world.tables()["games"].len(), 1);
        world.wait(7.days()).posts();
        assert_eq!(world.tables()["games"].len(), usize::from(is_kept_for_good));
    }
}

#[test]
fn a_manager_who_picks_a_closed_channel_is_refused() {
    let (_, ana, _) = strangers_behind(Obstacle::HiddenChannel);
    let pick = |channel| ana.as_manager().run(&format!("/hive-admin settings channel:{channel}"));
    pick(PLACE).is_refused(Refusal::CannotPostIn(PLACE));
    pick(CHANNEL).says("Saved").omits("I cannot post in");
}

#[test]
fn a_press_on_a_board_that_was_left_behind_brings_it_up_to_date() {
    for is_over in [false, true] {
        let (world, ana, bo) = strangers_behind(Obstacle::UserInstall);
        let board = ana.begin(&bo, "");
        world.wait(1.hours());
        ana.in_own_dm().play("wA1");
        if is_over {
            ana.in_own_dm().resign("");
        }
        assert!(world.posts().iter().all(|post| post.channel != PLACE));
        let now = bo.press(&board, "+ Queen");
        assert_eq!(now.says_publicly("`wA1`").notifies(&[]).plies(), 1);
        assert_eq!(now.labels().contains(&"Rematch"), is_over);
    }
}
