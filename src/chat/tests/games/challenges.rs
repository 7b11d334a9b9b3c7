//! Challenges, who may answer them, and rematches.

use crate::chat::protocol::Account;
use crate::chat::tests::harness::*;
use crate::rules::Variant;

#[test]
fn a_challenge_notifies_the_opponent_and_its_acceptance_the_challenger() {
    let (world, ana, bo) = strangers();
    let challenge = ana.run(&format!("/hive challenge opponent:{bo}"));
    challenge.says_publicly("challenges you").says("random").says("3 days a move").notifies(&[&bo]);
    assert_eq!(challenge.labels(), ["Accept", "Decline", "Cancel"]);

    world.restart();
    let board = bo.press(&challenge, "Accept");
    board.says_publicly("Game 1").notifies(&[&ana]);
    assert_eq!(board.labels()[4..], ["+ Ant 1", "Analyse", "More"]);
    assert_eq!(board.game().variant(), Variant::default());
    bo.press(&challenge, "Accept").is_refused(Refusal::ChallengeClosed);
    world.is_quiet();
}

#[test]
fn the_game_has_the_terms_that_were_asked_for() {
    let (world, ana, bo) = strangers();
    let options = "color:black expansions:MP rules:tournament time:7d";
    let board = bo.press(&ana.run(&format!("/hive challenge opponent:{bo} {options}")), "Accept");
    board.says("⚪ **Bo**").says("Tournament").says("mosquito and pillbug");
    board.says(&world.time_in(7.days()));
    bo.try_move("wQ").says_privately("may not be your first piece");
    bo.play("wP");
}

#[test]
fn each_button_works_only_for_the_right_person() {
    let (world, ana, bo) = strangers();
    let (cy, challenge) = (world.member("Cy"), ana.run(&format!("/hive challenge opponent:{bo}")));
    for label in ["Accept", "Decline"] {
        ana.press(&challenge, label).is_refused(Refusal::OwnChallenge);
        cy.press(&challenge, label).is_refused(Refusal::NotChallenged);
    }
    for other in [&bo, &cy] {
        other.press(&challenge, "Cancel").is_refused(Refusal::NotChallenger);
    }
    bo.press(&challenge, "Accept").says_publicly("Game 1");
}

#[test]
fn a_declined_or_cancelled_challenge_cannot_be_accepted() {
    let (_, ana, bo) = strangers();
    let [first, second] = [(); 2].map(|()| ana.run(&format!("/hive challenge opponent:{bo}")));
    bo.press(&first, "Decline").says_publicly("declined").notifies(&[&ana]);
    ana.press(&second, "Cancel").says_publicly("cancelled").notifies(&[]);
    for closed in [first, second] {
        bo.press(&closed, "Accept").is_refused(Refusal::ChallengeClosed);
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
    ana.run(&format!("/hive challenge opponent:{ana}")).is_refused(Refusal::ChallengeSelf);
    ana.run(&format!("/hive challenge opponent:{robot}")).is_refused(Refusal::ChallengeBot);
    let outsider = world.account("Cy", Account::Outsider);
    ana.run(&format!("/hive challenge opponent:{outsider}")).is_refused(Refusal::ChallengeOutsider);
}

#[test]
fn an_open_challenge_goes_to_exactly_one_of_those_who_accept_it() {
    let (world, ana, bo) = strangers();
    let (cy, challenge) = (world.member("Cy"), ana.run("/hive challenge"));
    challenge.says_publicly("Accept to play").notifies(&[]);
    let answers = at_once([&bo, &cy].map(|it| (it, challenge.button("Accept"))));
    assert_eq!(answers.iter().filter(|answer| !answer.private).count(), 1);
    ana.run("/hive games").says("Game 1").omits("Game 2");
}

#[test]
fn a_challenge_expires_after_seven_days() {
    let (world, ana, bo) = strangers();
    let [first, second] = [(); 2].map(|()| ana.run("/hive challenge"));
    world.wait(7.days() - 1.seconds());
    bo.press(&first, "Accept").says_publicly("Game 1");
    world.wait(1.seconds());
    bo.press(&second, "Accept").is_refused(Refusal::ChallengeClosed);
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_terms() {
    let (world, ana, bo) = game_under_way("expansions:L time:1d");
    bo.resign("");
    let result = world.only_post();
    world.member("Cy").press(&result, "Rematch").is_refused(Refusal::NotAPlayer);
    ana.press(&result, "Rematch").says_publicly("plays Black").notifies(&[&bo]);
    ana.press(&result, "Rematch").is_refused(Refusal::OfferAlreadyOpen);
    let board = bo.press(&result, "Rematch");
    board.says_publicly("Game 2").says("⚪ **Bo**").says("ladybug").says("1 day a move");
}
