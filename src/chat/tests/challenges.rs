//! Challenges, who may answer them, and rematches.

use super::harness::*;
use crate::chat::Account;
use crate::rules::Variant;

#[test]
fn a_challenge_notifies_the_opponent_and_its_acceptance_the_challenger() {
    let (world, ana, bo) = strangers();
    let challenge = ana.run(&format!("/hive challenge opponent:{bo}"));
    challenge.announces("challenges you").says("random").says("3 days a move").notifies(&[&bo]);
    assert_eq!(challenge.labels(), ["Accept", "Decline", "Cancel"]);

    world.restart();
    let board = bo.press(&challenge, "Accept");
    board.announces("Game 1").notifies(&[&ana]);
    assert_eq!(board.labels(), ["Move", "Plan", "More"]);
    assert_eq!(board.game().variant(), Variant::default());
    bo.press(&challenge, "Accept").whispers("has been answered");
    world.is_quiet();
}

#[test]
fn the_game_has_the_terms_that_were_asked_for() {
    let (world, ana, bo) = strangers();
    let options = "color:black expansions:MP rules:tournament time:7d";
    let board = bo.press(&ana.run(&format!("/hive challenge opponent:{bo} {options}")), "Accept");
    board.says("⚪ **Bo**").says("Tournament").says("mosquito and pillbug");
    board.says(&world.time_in(7.days()));
    bo.try_move("wQ").whispers("may not be your first piece");
    bo.play("wP");
}

#[test]
fn each_button_works_only_for_the_right_person() {
    let (world, ana, bo) = strangers();
    let (cy, challenge) = (world.member("Cy"), ana.run(&format!("/hive challenge opponent:{bo}")));
    for label in ["Accept", "Decline"] {
        ana.press(&challenge, label).whispers("your own challenge");
        cy.press(&challenge, label).whispers("for someone else");
    }
    for other in [&bo, &cy] {
        other.press(&challenge, "Cancel").whispers("Only the challenger");
    }
    bo.press(&challenge, "Accept").announces("Game 1");
}

#[test]
fn a_declined_or_cancelled_challenge_cannot_be_accepted() {
    let (_, ana, bo) = strangers();
    let [first, second] = [(); 2].map(|()| ana.run(&format!("/hive challenge opponent:{bo}")));
    bo.press(&first, "Decline").announces("declined").notifies(&[&ana]);
    ana.press(&second, "Cancel").announces("cancelled").notifies(&[]);
    for closed in [first, second] {
        bo.press(&closed, "Accept").whispers("has been answered or cancelled");
    }
}

#[test]
fn the_challenger_hears_of_a_refusal_even_if_the_answer_is_lost() {
    let (world, ana, bo) = strangers();
    bo.unheard().press(&ana.run(&format!("/hive challenge opponent:{bo}")), "Decline");
    world.restart();
    world.only_post().says("declined").notifies(&[&ana]);
}

#[test]
fn nobody_challenges_themselves_or_another_bot_or_beyond_the_server() {
    let (world, ana, _) = strangers();
    let robot = world.account("Robot", Account::OtherBot);
    ana.run(&format!("/hive challenge opponent:{ana}")).whispers("cannot challenge yourself");
    ana.run(&format!("/hive challenge opponent:{robot}")).whispers("Other bots");
    let outsider = world.account("Cy", Account::Outsider);
    ana.run(&format!("/hive challenge opponent:{outsider}")).whispers("not in this server");
    ana.with(|it| it.server = None).run("/hive challenge").whispers("played in servers");
}

#[test]
fn an_open_challenge_goes_to_exactly_one_of_those_who_accept_it() {
    let (world, ana, bo) = strangers();
    let (cy, challenge) = (world.member("Cy"), ana.run("/hive challenge"));
    challenge.announces("Anyone can accept").notifies(&[]);
    let answers = at_once([&bo, &cy].map(|it| (it, challenge.button("Accept"))));
    assert_eq!(answers.iter().filter(|answer| !answer.private).count(), 1);
    ana.run("/hive games").says("Game 1").omits("Game 2");
}

#[test]
fn a_challenge_expires_after_seven_days() {
    let (world, ana, bo) = strangers();
    let [first, second] = [(); 2].map(|()| ana.run("/hive challenge"));
    world.wait(7.days() - 1.seconds());
    bo.press(&first, "Accept").announces("Game 1");
    world.wait(1.seconds());
    bo.press(&second, "Accept").whispers("expired");
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_terms() {
    let (world, ana, bo) = game_under_way("expansions:L time:1d");
    bo.resign("");
    let result = world.only_post();
    world.member("Cy").press(&result, "Rematch").whispers("Only that game's players");
    ana.press(&result, "Rematch").announces("plays Black").notifies(&[&bo]);
    ana.press(&result, "Rematch").whispers("already been asked");
    let board = bo.press(&result, "Rematch");
    board.announces("Game 2").says("⚪ **Bo**").says("ladybug").says("1 day a move");
}
