//! What an organiser can do, and what happens without one.

use super::league_tables::started;
use super::leagues::{
    get_under_way, league, leave, manage, resign_all, running_games, standings, start,
};
use crate::chat::tests::harness::*;

fn remove(organiser: &Member, name: &str) -> Seen {
    organiser.press(&organiser.choose(&manage(organiser, "Remove a player"), name), "Confirm")
}

fn invite(organiser: &Member, name: &str, new: &Member) -> Seen {
    organiser.choose_person(&organiser.choose(&manage(organiser, "Replace a player"), name), new)
}

fn replace(world: &World, organiser: &Member, name: &str, new: &Member) -> Seen {
    invite(organiser, name, new);
    new.press(&world.post_saying("will you take the place"), "Accept")
}

fn extend(organiser: &Member, game: u8, days: u8) -> Seen {
    let question = organiser.choose(&manage(organiser, "Give more time"), &format!("Game {game}"));
    organiser.choose(&question, &format!("{days} day"))
}

/// Leads to the question that confirms it.
fn correct(organiser: &Member, game: u8, result: &str) -> Seen {
    let question =
        organiser.choose(&manage(organiser, "Correct a result"), &format!("Game {game}"));
    organiser.choose(&question, result)
}

#[test]
fn nobody_else_may_do_what_an_organiser_does() {
    let (world, [ana, bo, cy], table) = started("");
    cy.resign("game:3");
    let (di, actions) = (world.member("Di"), ana.press(&table, "Manage"));
    let step = |action, entry| ana.choose(&ana.press(&actions, action), entry);
    world.posts();
    let before = world.tables();
    let mut answers = Vec::from_iter(actions.labels().iter().map(|it| bo.press(&actions, it)));
    answers.extend([
        bo.press(&table, "Manage"),
        bo.press(&step("Remove a player", "Cy"), "Confirm"),
        bo.choose_person(&step("Replace a player", "Cy"), &di),
        bo.choose(&step("Give more time", "Game 2"), "1 day"),
        bo.choose(&step("Correct a result", "Game 3"), "A draw"),
        bo.press(&correct(&ana, 3, "A draw"), "Confirm"),
        bo.choose(&ana.press(&actions, "Hand over"), "Cy"),
    ]);
    assert_eq!(answers.len(), 13);
    answers.iter().for_each(|answer| _ = answer.is_refused(Refusal::NotOrganiser));
    assert_eq!(world.tables(), before);
}

#[test]
fn a_league_starts_at_its_time_even_after_an_outage() {
    let (world, [ana, ..], message) = league(["Ana", "Bo", "Cy"], "start:2026-03-03 09:00 -3");
    message.says(&world.time_in(2.days()));
    let form = manage(&ana, "Set a start time");
    for (start, refusal) in
        [("2026-02-01 12:00", "must lie ahead"), ("91d", "90 days"), ("soon", "cannot read")]
    {
        ana.submit(&form, start).says_privately(refusal);
    }
    ana.submit(&form, "3d");
    world.only_post().says(&world.time_in(3.days()));
    world.stop();
    world.wait(2.days()).start();
    world.wait(1.days() - 1.minutes()).is_quiet();
    world.wait(1.minutes()).post_saying("Under way");
    assert_eq!(running_games(&world, &ana).len(), 2);
}

#[test]
fn a_league_with_too_few_players_misses_its_start_and_then_expires() {
    let (world, [ana, _], message) = league(["Ana", "Bo"], "start:1d");
    world.wait(1.days()).only_post().says("needs 3 players").notifies(&[&ana]);
    world.wait(30.days() - 1.minutes()).is_quiet();
    world.wait(1.minutes()).only_post().says("has expired").notifies(&[]);
    world.member("Cy").press(&message, "Join").is_refused(Refusal::LeagueOver);
}

#[test]
fn cancelling_asks_first_even_before_the_start() {
    let (world, [ana, _], message) = league(["Ana", "Bo"], "");
    let question = manage(&ana, "Cancel the league");
    ana.press(question.says_privately("Cancel **League 1**?"), "Back");
    world.member("Cy").press(&message, "Join").says("Players (3)");
    ana.choose(&manage(&ana, "Remove a player"), "Bo");
    standings(&ana).says("Players (2)").omits("Bo");
    ana.press(&question, "Confirm");
    world.only_post().says("cancelled");
}

#[test]
fn a_removed_player_forfeits_but_loses_no_rating() {
    let (world, [ana, bo, cy], table) = started("rated:true");
    get_under_way([&bo, &cy], 1);
    let stale = ana.choose(&manage(&ana, "Remove a player"), "Cy");
    remove(&ana, "Cy");
    world.post_saying("removed").notifies(&[&cy]);
    assert!(running_games(&world, &cy).is_empty());
    bo.run("/hive board game:1").says("is not rated");
    bo.run("/hive-club profile").says("No rating yet");
    world.now_showing(&table).shows("Ana · Pts 1").shows("Bo · Pts 1").shows("Cy · left · Pts 0");
    ana.press(&stale, "Confirm").is_refused(Refusal::NoSuchEntrant(cy.id()));
}

#[test]
fn a_crash_just_after_a_departure_leaves_no_game_running() {
    let (world, [ana, bo, cy], _) = started("");
    get_under_way([&bo, &cy], 1);
    leave(&bo);
    remove(&ana, "Cy");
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
    invite(&ana, "Cy", &bo).is_refused(Refusal::HasPlaceInLeague(bo.id()));
    invite(&ana, "Cy", &ed).is_refused(Refusal::Blocked(ed.id()));
    invite(&ana, "Cy", &di).says_privately("Done");
    let offer = world.post_saying("will you take the place of **Cy**");
    bo.press(offer.notifies(&[&di]), "Accept").is_refused(Refusal::NotInvited);
    assert_eq!(running_games(&world, &cy).len(), 1, "nothing changes until it is accepted");

    di.press(&offer, "Accept").says_publicly("that place was yours").notifies(&[&cy]);
    world.posts();
    assert!(running_games(&world, &cy).is_empty());
    world.now_showing(&table).shows("Di · Pts 1").says("`4` Di – Ana").omits("Cy");
    di.press(&offer, "Accept").is_refused(Refusal::InvitationClosed);
}

#[test]
fn a_place_stays_as_it_is_if_its_offer_is_declined_or_lapses() {
    let (world, [ana, _, cy], _) = started("time:14d");
    let di = world.member("Di");
    invite(&ana, "Cy", &di);
    di.press(&world.post_saying("will you take"), "Decline");
    world.only_post().says("was declined").notifies(&[&ana]);
    invite(&ana, "Cy", &di);
    let offer = world.post_saying("will you take");
    world.wait(3.days());
    di.press(&offer, "Accept").is_refused(Refusal::InvitationClosed);
    assert_eq!(running_games(&world, &cy).len(), 2);
}

#[test]
fn the_replacement_of_someone_who_left_plays_the_games_that_never_got_under_way() {
    for (is_under_way, left, points) in
        [(true, "2 of 3 games", "Cy · Pts 1"), (false, "3 of 3 games", "Cy · Pts 0")]
    {
        let (world, [ana, bo, cy], table) = started("games:1");
        let di = world.member("Di");
        if is_under_way {
            get_under_way([&bo, &cy], 1);
        }
        leave(&bo);
        world.now_showing(&table).says("1 of 3 games");
        replace(&world, &ana, "Bo", &di);
        world.now_showing(&table).says(left).shows("Di · Pts 0").shows("Ana · Pts 0").shows(points);
    }
}

#[test]
fn only_a_manager_can_end_their_own_game_by_taking_a_player_out() {
    let (world, [ana, bo, _], _) = started("rated:true");
    let di = world.member("Di");
    get_under_way([&ana, &bo], 2);
    for name in ["Ana", "Bo"] {
        remove(&ana, name).is_refused(Refusal::OwnGame);
        invite(&ana, name, &di).is_refused(Refusal::OwnGame);
    }
    remove(&ana.as_manager(), "Bo");
    world.posts();
    assert!(running_games(&world, &bo).is_empty());
}

#[test]
fn an_organiser_offers_one_person_a_place_at_most_three_times_a_day() {
    let (world, [ana, ..], _) = started("");
    let di = world.member("Di");
    for _ in 0..3 {
        invite(&ana, "Cy", &di).says("Done");
    }
    invite(&ana, "Cy", &di).is_refused(Refusal::AskedEnough(di.id()));
}

#[test]
fn time_that_was_added_to_a_bank_outlasts_a_move_and_is_not_the_organisers_to_take() {
    let (_world, [ana, bo, _], _) = started("time:1d+8h");
    extend(&ana, 3, 14).is_refused(Refusal::OwnGame);
    extend(&ana, 1, 14);
    bo.run("/hive move move:wA1 game:1");
    bo.run("/hive board game:1").says("⚪ 15d · ⚫ 15d");
}

#[test]
fn a_correction_asks_again_if_the_result_has_changed_and_tells_a_replaced_player() {
    let (world, [ana, bo, cy], _) = started("rated:true");
    let di = world.member("Di");
    get_under_way([&bo, &cy], 1);
    cy.resign("game:1");
    let stale = correct(&ana, 1, "A draw");
    replace(&world, &ana, "Bo", &di);
    world.posts();
    ana.press(&correct(&ana, 1, "for Cy"), "Confirm");
    world.post_saying("result was corrected").notifies(&[&bo]);
    ana.press(&stale, "Confirm").says_privately("from a win for **Cy** to a draw");
}

#[test]
fn more_time_puts_off_the_deadline_and_its_last_call() {
    let (world, [ana, bo, _], _) = started("time:1d+8h");
    extend(&ana, 2, 2).is_refused(Refusal::OwnGame);
    world.wait(23.hours()).posts();
    extend(&ana, 1, 2).says_privately("2 more days");
    world.only_post().says("2 more days").says("⚪ 2d 1h · ⚫ 3d").notifies(&[]);
    world.wait(1.hours()).posts();
    world.wait(46.hours()).post_saying("Last call").says("**Game 1**");
    world.wait(2.hours()).post_saying("ran out of time").says("**Game 1**");
    ana.begin(&bo, "");
    let other_game = ana.board().control(r#"1{"manage":[1,{"extend":4}]}"#, Some("2"));
    ana.send(other_game).is_refused(Refusal::NotLeagueGame);
}

#[test]
fn one_game_gets_thirty_more_days_at_most_whoever_gives_them() {
    let (world, [ana, ..], _) = started("");
    for _ in 0..2 {
        extend(&ana, 1, 14).says("14 more days");
    }
    world.restart();
    extend(&ana, 1, 3).is_refused(Refusal::TooManyExtraDays { left: 2 });
    extend(&ana, 1, 2).says("2 more days");
    extend(&ana.as_manager(), 1, 1).is_refused(Refusal::TooManyExtraDays { left: 0 });
    ana.run("/hive board game:1").says(&world.time_in(33.days()));
}

#[test]
fn of_two_corrections_at_once_the_second_is_told_that_the_result_has_changed() {
    let (world, [_, _, cy], _) = started("");
    cy.resign("game:1");
    let [di, ed] = ["Di", "Ed"].map(|name| world.member(name).as_manager());
    let answers = at_once([(&di, "A draw"), (&ed, "for Cy")].map(|(manager, result)| {
        let question = correct(manager, 1, result);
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
        ana.press(&correct(&ana, 1, result), "Confirm");
        world.post_saying("are corrected");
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
    for (result, right_end) in [("for Cy", black_wins), ("No result", is_aborted)] {
        assert_eq!(
            ratings_after(white_wins, Some(result)),
            ratings_after(right_end, None),
            "{result}"
        );
    }
}

#[test]
fn a_correction_is_confirmed_and_announced_and_can_change_the_winner() {
    let (world, [ana, bo, cy], table) = started("rated:true");
    let too_early = table.control(r#"1{"manage":[1,{"correct":1}]}"#, Some("2"));
    ana.send(too_early).is_refused(Refusal::GameRunning);
    play_until_rated([&bo, &cy], 1);
    resign_all(&world, &ana);
    ana.as_manager().run("/hive-admin abort game:1");
    let end = world.post_saying("share first place");
    correct(&ana, 2, "No result").is_refused(Refusal::OwnGame);

    let question = correct(&ana, 1, "for Cy");
    question.says_privately("from no result to a win for **Cy**");
    world.is_quiet();
    ana.press(&question, "Confirm");
    world.post_saying("league changed game 1").says("**Cy** wins the league").notifies(&[&bo, &cy]);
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
    ana.press(&correct(&ana, 1, "No result"), "Confirm");
    bo.run("/hive-club profile").says("**1588?**").says("after 1 rated game");
    cy.run("/hive-club profile").says("No rating yet");
}

#[test]
fn a_player_can_take_over_once_the_organiser_has_left() {
    let (world, [ana, bo, cy], table) = started("");
    leave(&ana);
    let news = world.post_saying("organiser has left");
    world.member("Di").press(&news, "Take over").is_refused(Refusal::NotInLeague);
    bo.press(&news, "Take over").says_publicly("now organises");
    assert_eq!(world.now_showing(&table).labels(), ["Standings", "Games", "Manage"]);
    cy.press(&news, "Take over").is_refused(Refusal::NotOrganiser);
    ana.press(&table, "Manage").is_refused(Refusal::NotOrganiser);

    bo.choose(&manage(&bo, "Hand over"), "Cy");
    world.post_saying("now organises").notifies(&[&cy]);
    manage(&world.member("Manager").as_manager(), "Take over");
    world.post_saying("now organises");
}

#[test]
fn an_organiser_cannot_annul_their_own_loss_by_removing_its_winner() {
    let (world, [ana, ..], message) = league(["Ana", "Bo", "Cy", "Di"], "games:1");
    start(&ana, &message);
    let [game] = &running_games(&world, &ana)[..] else { panic!("one game") };
    let winner = game.players().find(|it| it.person.id != ana.id()).unwrap();
    ana.resign("");
    remove(&ana, &winner.person.name).is_refused(Refusal::OwnGame);
    remove(&ana.as_manager(), &winner.person.name);
    world.post_saying("was removed").says("none of them counts");
}

#[test]
fn an_offer_lapses_when_its_organiser_hands_over() {
    let (world, [ana, bo, _], _) = started("rated:true");
    let di = world.member("Di");
    invite(&ana, "Bo", &di);
    let offer = world.post_saying("will you take");
    get_under_way([&ana, &bo], 2);
    ana.choose(&manage(&ana, "Hand over"), "Cy");
    di.press(&offer, "Accept").is_refused(Refusal::InvitationClosed);
}

#[test]
fn someone_whose_place_was_given_away_cannot_join_as_a_latecomer() {
    let (world, [ana, _, _, di], message) = league(["Ana", "Bo", "Cy", "Di"], "swiss-rounds:3");
    start(&ana, &message);
    remove(&ana, "Di");
    replace(&world, &ana, "Di", &world.member("Ed")).says("takes over").notifies(&[]);
    di.press(&message, "Join").is_refused(Refusal::LeftLeague);
}
