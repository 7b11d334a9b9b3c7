//! Rated games, profiles and the leaderboard.

use crate::chat::protocol::Account;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::NEARLY_WON;

/// Begins a rated game, and plays it far enough to count.
fn begin_rated(white: &Member, black: &Member, number: usize) {
    white.begin(black, "rated:true");
    play_until_rated([white, black], number);
}

#[test]
fn a_rated_game_changes_each_rating_exactly_once() {
    let (world, ana, bo) = rated_game();
    let question = bo.run("/hive resign");
    at_once([(); 2].map(|()| (&bo, question.button("Confirm"))));
    world.restart();
    // What Glicko-2 gives two newcomers.
    world.only_post().says("**Ana** 1662 (+162)").says("**Bo** 1338 (-162)");
    let profile = bo.run(&format!("/hive-club profile player:{ana}"));
    profile.says_privately("1662?").says("provisional").says("after 1 rated game");
    profile.says("As White: 1 won, 0 drawn, 0 lost").says("against them: 0 won, 0 drawn, 1 lost");
    assert_eq!(profile.file().name, "rating.png");
    ana.in_server(OTHER_SERVER).run("/hive-club profile").says("No rating yet");
}

#[test]
fn two_games_that_end_at_once_both_count() {
    let (world, ana, bo) = strangers();
    let cy = world.member("Cy");
    begin_rated(&ana, &bo, 1);
    begin_rated(&ana, &cy, 2);
    at_once([&bo, &cy].map(|it| (it, it.run("/hive resign").button("Confirm"))));
    // The second win starts from the rating that the first one gave.
    ana.run("/hive-club profile").says("**1751?**").says("after 2 rated games");
}

#[test]
fn a_rated_game_has_a_clock_and_no_takebacks_and_ends_at_its_deadline() {
    let (world, ana, bo) = rated_game();
    ana.run("/hive challenge rated:true time:none").is_refused(Refusal::NeedsClock);
    ana.run("/hive challenge rated:true").says("a missed deadline loses");
    bo.run("/hive takeback").is_refused(Refusal::RatedTakeback);
    world.wait(3.days());
    ana.try_move("wG1 -wS2").is_refused(Refusal::OutOfTime);
    let result = world.only_post();
    result.says("ran out of time").says("**Bo** 1662").notifies(&[&ana, &bo]);
}

#[test]
fn friendly_and_aborted_games_are_not_rated() {
    let (world, ana, bo) = game_under_way("");
    bo.resign("");
    ana.begin(&bo, "rated:true");
    ana.play("wA1");
    world.wait(3.days()).posts();
    begin_rated(&ana, &bo, 3);
    ana.as_manager().run("/hive-admin abort game:3").omits("Ratings");
    ana.run("/hive-club leaderboard").says("**Ana** · 1 won, 0 drawn, 0 lost\n");
    ana.run("/hive-club profile").says("As White: 1 won, 0 drawn, 0 lost");
}

#[test]
fn games_from_a_position_or_against_the_computer_cannot_be_rated() {
    let (world, ana, _) = strangers();
    let bot = world.account("hivebot", Account::ThisBot);
    for options in [format!("opponent:{bot}"), format!("position:{NEARLY_WON}")] {
        ana.run(&format!("/hive challenge rated:true {options}")).is_refused(Refusal::NeverRated);
    }
}

#[test]
fn the_leaderboard_pages_from_the_best_down() {
    let world = World::new();
    for number in 1..=6 {
        let [winner, loser] = ["Winner", "Loser"].map(|name| world.member(name));
        begin_rated(&winner, &loser, number);
        loser.resign("");
    }
    let cy = world.member("Cy");
    let first = cy.run("/hive-club leaderboard");
    first
        .says_privately("6.` **Winner** · 1 won, 0 drawn, 0 lost · 1662?")
        .says("7.` **Loser**")
        .omits("11.");
    let second = cy.press(&first, "Next");
    assert_eq!(second.says("12.` **Loser**").labels(), ["Previous", "Share"]);
    cy.in_server(OTHER_SERVER).run("/hive-club leaderboard").says("Nobody has finished");
}

#[test]
fn an_idle_rating_becomes_provisional_again_and_then_moves_further() {
    let (world, ana, bo) = rated_game();
    bo.resign("");
    world.sql("UPDATE ratings SET rating = 1500, deviation = 100");
    ana.run("/hive-club profile").says("**1500**");
    world.jump(150.days()).posts();
    ana.run("/hive-club profile").says("**1500?**");
    ana.run("/hive-club leaderboard").says("1500?");
    begin_rated(&ana, &bo, 2);
    bo.resign("");
    // With a deviation of 100 it would be 26.
    world.only_post().says("(+31)");
}

#[test]
fn games_that_are_given_up_before_both_queens_are_due_earn_no_rating() {
    let (world, ana, bo) = strangers();
    for moves in ["wA1;bG1 wA1-", "wA1;bG1 wA1-;wQ -wA1;bQ bG1-;wS1 -wQ;bS1 bQ-;wS2 -wS1"] {
        ana.begin(&bo, "rated:true");
        play([&ana, &bo], moves);
        bo.resign("");
        world.only_post().says("**Bo** resigned").says("Not rated");
    }
    ana.run("/hive-club leaderboard").says("**Ana** · 2 won, 0 drawn, 0 lost\n");
}

#[test]
fn a_dozen_wins_against_one_account_rank_below_any_settled_rating() {
    let (world, ana, bo) = rated_game();
    bo.resign("");
    world.sql("UPDATE ratings SET deviation = 60");
    let [cy, second_account] = ["Cy", "Dee"].map(|name| world.member(name));
    for number in 2..=13 {
        begin_rated(&cy, &second_account, number);
        second_account.resign("");
    }
    let leaders = ana.run("/hive-club leaderboard");
    leaders
        .says("2.` **Bo** · 0 won, 0 drawn, 1 lost · 1338")
        .says("3.` **Cy** · 12 won")
        .says("1855?");
}
