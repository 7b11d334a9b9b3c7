//! The game that a command means, and those that it cannot reach.

use crate::chat::tests::harness::*;

#[test]
fn the_game_in_this_channel_comes_before_the_others() {
    let (_, ana, bo) = game("");
    let [ana_there, bo_there] = [&ana, &bo].map(|it| it.in_channel(OTHER_CHANNEL));
    ana_there.begin(&bo_there, "");
    ana_there.try_move("wA1").says_publicly("Game 2");
    // Game 1 waits for her, but it is not the one that she is looking at.
    ana_there.try_move("wG1").is_refused(Refusal::NotYourTurn(Some(bo.id())));
    ana.board().says("Game 1");
}

#[test]
fn a_move_goes_to_the_only_game_that_waits_for_it() {
    let (_, ana, bo) = game("");
    bo.begin(&ana, "");
    ana.try_move("wA1").says_publicly("Game 1");
    ana.try_move("wA1").is_refused(Refusal::NoGameWaiting);
}

#[test]
fn when_several_games_fit_the_bot_asks() {
    let (_, ana, bo) = game("");
    ana.begin(&bo, "");
    for command in ["board", "resign", "draw", "export", "history", "move move:wA1"] {
        ana.run(&format!("/hive {command}")).says_privately("Which one");
    }
    let preview = ana.choose(&ana.try_move("wA1"), "Game 2");
    ana.press(&preview, "Confirm");
    let plies = [1, 2].map(|number| ana.run(&format!("/hive board game:{number}")).plies());
    assert_eq!(plies, [0, 1]);
}

#[test]
fn a_suggested_game_is_understood_by_its_value_and_by_its_label() {
    let (world, ana, _) = game("");
    ana.begin(&world.member("Agent 007"), "");
    assert_eq!(ana.suggestions("/hive board game:").len(), 2);
    let [found] = &ana.suggestions("/hive board game:agent")[..] else { panic!() };
    for text in [&found.value, &found.label] {
        ana.run(&format!("/hive board game:{text}")).says("Game 2");
    }
}

#[test]
fn with_no_game_the_bot_says_how_to_start_one() {
    let (_, ana, _) = strangers();
    ana.board().is_refused(Refusal::NoGames);
    ana.run("/hive board game:1").is_refused(Refusal::NoSuchGame);
}

#[test]
fn a_server_lists_and_numbers_only_its_own_games() {
    let (_, ana, bo) = game("");

    let [ana, bo] = [ana, bo].map(|it| it.in_server(OTHER_SERVER));

    ana.run("/hive board game:1").is_refused(Refusal::NoSuchGame);
    ana.run("/hive games").says_privately("no games").says("1 more elsewhere");
    assert!(ana.suggestions("/hive board game:").is_empty());
    ana.as_manager().run("/hive-admin abort game:1").is_refused(Refusal::NoSuchGame);
    ana.begin(&bo, "").says_publicly("Game 1");
}

#[test]
fn a_digit_in_a_name_is_not_a_games_number() {
    let (_, ana, bo) = game("");
    ana.begin(&bo, "");
    ana.run("/hive resign game:ana2").is_refused(Refusal::BadOption("game"));
    ana.run("/hive board game:#2").says("Game 2");
}
