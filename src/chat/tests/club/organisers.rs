//! What an organiser can do, and what happens without one.

use super::league_tables::started;
use super::leagues::{league, resign_all, running_games};
use crate::chat::tests::harness::*;

fn confirm(person: &Member, command: &str) -> Seen {
    person.press(&person.run(&format!("/hive-club league {command}")), "Confirm")
}

#[track_caller]
fn post_saying(world: &World, words: &str) -> Seen {
    let posts = world.posts();
    let found = posts.iter().find(|post| post.text().contains(words));
    found.unwrap_or_else(|| panic!("{words:?} is not in {posts:#?}")).clone()
}

fn get_under_way(players: [&Member; 2], game: usize) {
    play(players, &format!("wA1 game:{game};bG1 wA1- game:{game}"));
}

#[test]
fn nobody_else_may_do_what_an_organiser_does() {
    let (world, [ana, bo, cy], _) = started("");
    cy.resign("game:3");
    let (di, question) =
        (world.member("Di"), ana.run("/hive-club league correct game:3 result:draw"));
    world.posts();
    let before = world.tables();
    for command in [
        "schedule start:1d".to_owned(),
        format!("remove player:{cy}"),
        format!("replace player:{cy} with:{di}"),
        "extend game:2 days:1".to_owned(),
        "correct game:3 result:draw".to_owned(),
        "organiser".to_owned(),
        format!("organiser player:{cy}"),
    ] {
        bo.run(&format!("/hive-club league {command}")).is_refused(Refusal::NotOrganiser);
    }
    bo.press(&question, "Confirm").is_refused(Refusal::NotOrganiser);
    assert_eq!(world.tables(), before);
}

#[test]
fn a_league_starts_at_its_time_even_after_an_outage() {
    let (world, [ana, ..], message) = league(["Ana", "Bo", "Cy"], "start:2026-03-03 09:00 -3");
    message.says(&world.time_in(2.days()));
    for (start, refusal) in
        [("2026-02-01 12:00", "must lie ahead"), ("91d", "90 days"), ("soon", "cannot read")]
    {
        ana.run(&format!("/hive-club league schedule start:{start}")).says_privately(refusal);
    }
    ana.run("/hive-club league schedule start:3d").says_publicly(&world.time_in(3.days()));
    world.stop();
    world.wait(2.days()).start();
    world.wait(1.days() - 1.minutes()).is_quiet();
    post_saying(world.wait(1.minutes()), "Under way");
    assert_eq!(running_games(&world, &ana).len(), 2);
}

#[test]
fn a_league_with_too_few_players_misses_its_start_and_then_expires() {
    let (world, [ana, bo], message) = league(["Ana", "Bo"], "start:1d");
    world.wait(1.days()).only_post().says("needs 3 players").notifies(&[&ana]);
    world.wait(30.days() - 1.minutes()).is_quiet();
    world.wait(1.minutes()).only_post().says("has expired").notifies(&[&ana, &bo]);
    world.member("Cy").press(&message, "Join").is_refused(Refusal::LeagueOver);
}

#[test]
fn cancelling_asks_first_even_before_the_start() {
    let (world, [ana, bo], message) = league(["Ana", "Bo"], "");
    let question = ana.run("/hive-club league cancel");
    ana.press(question.says_privately("Cancel **League 1**?"), "Back");
    world.member("Cy").press(&message, "Join").says("Players (3)");
    ana.run(&format!("/hive-club league remove player:{bo}")).says_privately("Players (2)");
    ana.press(&question, "Confirm");
    world.only_post().says("cancelled");
}

#[test]
fn a_removed_player_forfeits_but_loses_no_rating() {
    let (world, [ana, bo, cy], table) = started("rated:true");
    get_under_way([&bo, &cy], 1);
    confirm(&ana, &format!("remove player:{cy}"));
    post_saying(&world, "removed").notifies(&[&cy]);
    assert!(running_games(&world, &cy).is_empty());
    bo.run("/hive board game:1").says("is not rated");
    bo.run("/hive-club leaderboard").says("Nobody is rated");
    world.now_showing(&table).says("**Ana** · 1").says("**Bo** · 1").says("**Cy** 🚪 · 0");
    ana.run(&format!("/hive-club league remove player:{cy}"))
        .is_refused(Refusal::NoSuchEntrant(cy.id()));
}

#[test]
fn a_crash_just_after_a_departure_leaves_no_game_running() {
    let (world, [ana, bo, cy], _) = started("");
    get_under_way([&bo, &cy], 1);
    confirm(&bo, "leave");
    confirm(&ana, &format!("remove player:{cy}"));
    assert!(!running_games(&world, &cy).is_empty());
    world.restart();
    world.posts();
    assert!(running_games(&world, &ana).is_empty());
    cy.run("/hive board game:1").says("resign");
}

#[test]
fn a_replacement_keeps_the_results_and_plays_the_rest() {
    let (world, [ana, bo, cy], table) = started("");
    let [di, ed] = ["Di", "Ed"].map(|name| world.member(name));
    bo.resign("game:1");
    ed.run(&format!("/hive block player:{ana}"));
    let replace =
        |new: &Member| ana.run(&format!("/hive-club league replace player:{cy} with:{new}"));
    replace(&bo).is_refused(Refusal::HasPlaceInLeague(bo.id()));
    replace(&ed).is_refused(Refusal::Blocked(ed.id()));
    replace(&di).says_publicly("takes over").notifies(&[&di]);
    world.posts();
    assert!(running_games(&world, &cy).is_empty());
    world.now_showing(&table).says("**Di** · 1").says("`4` Di – Ana").omits("Cy");
}

#[test]
fn the_replacement_of_someone_who_left_plays_the_games_that_never_got_under_way() {
    for (is_under_way, left, points) in
        [(true, "2 of 3 games", "**Cy** · 1"), (false, "3 of 3 games", "**Cy** · 0")]
    {
        let (world, [ana, bo, cy], table) = started("games:1");
        let di = world.member("Di");
        if is_under_way {
            get_under_way([&bo, &cy], 1);
        }
        confirm(&bo, "leave");
        world.now_showing(&table).says("1 of 3 games");
        ana.run(&format!("/hive-club league replace player:{bo} with:{di}"));
        world.now_showing(&table).says(left).says("**Di** · 0").says("**Ana** · 0").says(points);
    }
}

#[test]
fn only_a_manager_can_end_their_own_game_by_taking_a_player_out() {
    let (world, [ana, bo, _], _) = started("rated:true");
    let di = world.member("Di");
    get_under_way([&ana, &bo], 2);
    for player in [&ana, &bo] {
        confirm(&ana, &format!("remove player:{player}")).is_refused(Refusal::OwnGame);
        ana.run(&format!("/hive-club league replace player:{player} with:{di}"))
            .is_refused(Refusal::OwnGame);
    }
    confirm(&ana.as_manager(), &format!("remove player:{bo}"));
    world.posts();
    assert!(running_games(&world, &bo).is_empty());
}

#[test]
fn an_organiser_gives_one_person_a_place_at_most_three_times_a_day() {
    let (world, [ana, _, cy], _) = started("");
    let di = world.member("Di");
    let replace = |old: &Member, new: &Member| {
        ana.run(&format!("/hive-club league replace player:{old} with:{new}"))
    };
    for _ in 0..3 {
        replace(&cy, &di).says("takes over");
        replace(&di, &cy).says("takes over");
    }
    replace(&cy, &di).is_refused(Refusal::AskedEnough(di.id()));
}

#[test]
fn time_that_was_added_to_a_bank_outlasts_a_move_and_is_not_the_organisers_to_take() {
    let (_world, [ana, bo, _], _) = started("time:1d+8h");
    ana.run("/hive-club league extend game:3 days:14").is_refused(Refusal::OwnGame);
    ana.run("/hive-club league extend game:1 days:14");
    bo.run("/hive move move:wA1 game:1");
    bo.run("/hive board game:1").says("⚪ 15d · ⚫ 15d");
}

#[test]
fn a_correction_asks_again_if_the_result_has_changed_and_tells_a_replaced_player() {
    let (world, [ana, bo, cy], _) = started("rated:true");
    let di = world.member("Di");
    get_under_way([&bo, &cy], 1);
    cy.resign("game:1");
    let stale = ana.run("/hive-club league correct game:1 result:draw");
    ana.run(&format!("/hive-club league replace player:{bo} with:{di}"));
    world.posts();
    confirm(&ana, "correct game:1 result:black");
    post_saying(&world, "result was corrected").notifies(&[&bo]);
    ana.press(&stale, "Confirm").says_privately("from a win for **Cy** to a draw");
}

#[test]
fn more_time_puts_off_the_deadline_and_its_last_call() {
    let (world, [ana, bo, cy], _) = started("time:1d+8h");
    let suggested = ana.suggestions("/hive-club league extend game:cy");
    assert_eq!(Vec::from_iter(suggested.iter().map(|it| &it.value)), ["3", "1"]);
    ana.run("/hive-club league extend game:2 days:2").is_refused(Refusal::OwnGame);
    world.wait(23.hours()).posts();
    ana.run("/hive-club league extend game:1 days:2").says_privately("2 more days");
    world.only_post().says("2 more days").says("⚪ 2d 1h · ⚫ 3d").notifies(&[&bo, &cy]);
    world.wait(1.hours()).posts();
    post_saying(world.wait(46.hours()), "Last call").says("**Game 1**");
    post_saying(world.wait(2.hours()), "ran out of time").says("**Game 1**");
    ana.begin(&bo, "");
    ana.run("/hive-club league extend game:4 days:2").is_refused(Refusal::NotLeagueGame);
}

#[test]
fn one_game_gets_thirty_more_days_at_most_whoever_gives_them() {
    let (world, [ana, ..], _) = started("");
    let extend =
        |who: &Member, days| who.run(&format!("/hive-club league extend game:1 days:{days}"));
    for _ in 0..2 {
        extend(&ana, 14).says("14 more days");
    }
    world.restart();
    extend(&ana, 3).is_refused(Refusal::TooManyExtraDays { left: 2 });
    extend(&ana, 2).says("2 more days");
    extend(&ana.as_manager(), 1).is_refused(Refusal::TooManyExtraDays { left: 0 });
    ana.run("/hive board game:1").says(&world.time_in(33.days()));
}

#[test]
fn of_two_corrections_at_once_the_second_is_told_that_the_result_has_changed() {
    let (world, [_, _, cy], _) = started("");
    cy.resign("game:1");
    let [di, ed] = ["Di", "Ed"].map(|name| world.member(name).as_manager());
    let answers = at_once([(&di, "draw"), (&ed, "black")].map(|(manager, result)| {
        let question = manager.run(&format!("/hive-club league correct game:1 result:{result}"));
        (manager, question.button("Confirm"))
    }));
    let told = answers.iter().filter(|it| it.text().contains("changed that game's result since"));
    assert_eq!(Vec::from_iter(told.map(Seen::labels)), [["Confirm", "Back"]]);
    let posts = world.posts();
    assert_eq!(posts.iter().filter(|it| it.text().contains("league changed game 1")).count(), 1);
}

/// All ratings and their history after four rated games, of which Bo and Cy's ends as `end` has it.
/// Then the organiser may correct it.
fn ratings_after(end: fn([&Member; 3]), correction: Option<&str>) -> Vec<String> {
    let (world, [ana, bo, cy], _) = started("rated:true time:14d");
    let di = world.member("Di");
    di.begin(&cy, "rated:true time:14d");
    for (players, game) in [([&ana, &bo], 2), ([&cy, &ana], 3), ([&bo, &cy], 1), ([&di, &cy], 4)] {
        play_until_rated(players, game);
    }
    ana.resign("game:2");
    end([&ana, &bo, &cy]);
    world.wait(8.days());
    cy.resign("game:3");
    di.resign("game:4");
    if let Some(result) = correction {
        world.wait(20.days());
        confirm(&ana, &format!("correct game:1 result:{result}")).says("are corrected");
    }
    world.texts(
        "SELECT format('%d %.6f %.6f %.9f %d', user_id, rating, deviation, volatility, rated_at) FROM ratings
         UNION ALL SELECT format('%d %d %.6f %.6f', game_id, user_id, before, after) FROM rating_changes
         ORDER BY 1",
    )
}

#[test]
fn a_correction_leaves_the_ratings_as_if_the_game_had_ended_so() {
    let white_wins: fn([&Member; 3]) = |[_, _, cy]| _ = cy.resign("game:1");
    let black_wins: fn([&Member; 3]) = |[_, bo, _]| _ = bo.resign("game:1");
    let is_aborted: fn([&Member; 3]) =
        |[ana, ..]| _ = ana.as_manager().run("/hive-admin abort game:1");
    for (result, right_end) in [("black", black_wins), ("annulled", is_aborted)] {
        assert_eq!(
            ratings_after(white_wins, Some(result)),
            ratings_after(right_end, None),
            "{result}"
        );
    }
}

#[test]
fn a_correction_is_confirmed_and_announced_and_can_change_the_winner() {
    let (world, [ana, bo, cy], _) = started("rated:true");
    ana.run("/hive-club league correct game:1 result:draw").is_refused(Refusal::GameRunning);
    play_until_rated([&bo, &cy], 1);
    resign_all(&world, &ana);
    ana.as_manager().run("/hive-admin abort game:1");
    let end = post_saying(&world, "share first place");
    ana.run("/hive-club league correct game:2 result:annulled").is_refused(Refusal::OwnGame);

    let question = ana.run("/hive-club league correct game:1 result:black");
    question.says_privately("from no result to a win for **Cy**");
    world.is_quiet();
    ana.press(&question, "Confirm");
    post_saying(&world, "league changed game 1")
        .says("**Cy** wins the league")
        .notifies(&[&bo, &cy]);
    world.now_showing(&end).says("**Cy** wins the league");
    bo.run("/hive board game:1")
        .says("**Cy** wins: the league's result was corrected")
        .says("**Cy** 1662");
    ana.press(&question, "Confirm").is_refused(Refusal::SameResult);
}

#[test]
fn a_correction_keeps_what_a_game_against_a_forgotten_player_was_worth() {
    let (world, [ana, bo, cy], _) = started("rated:true");
    let di = world.member("Di");
    play_until_rated([&bo, &cy], 1);
    cy.resign("game:1");
    di.begin(&bo, "rated:true");
    play_until_rated([&di, &bo], 4);
    di.press(&di.run("/hive forget-me"), "Confirm");
    bo.run("/hive board game:4").says("**Bo** 1751 (+89)");
    confirm(&ana, "correct game:1 result:annulled");
    bo.run("/hive-club profile").says("**1588?**").says("after 1 rated game");
    cy.run("/hive-club profile").says("No rating yet");
}

#[test]
fn a_player_can_take_over_once_the_organiser_has_left() {
    let (world, [ana, bo, cy], table) = started("");
    confirm(&ana, "leave");
    let news = post_saying(&world, "organiser has left");
    world.member("Di").press(&news, "Take over").is_refused(Refusal::NotInLeague);
    bo.press(&news, "Take over").says_publicly("now organises");
    assert_eq!(world.now_showing(&table).labels(), ["Standings", "Games"]);
    cy.press(&news, "Take over").is_refused(Refusal::NotOrganiser);
    ana.run("/hive-club league cancel").is_refused(Refusal::NotOrganiser);

    bo.run(&format!("/hive-club league organiser player:{cy}")).notifies(&[&cy]);
    world
        .member("Manager")
        .as_manager()
        .run("/hive-club league organiser")
        .says_publicly("now organises");
}
