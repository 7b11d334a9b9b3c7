//! Draw offers and takebacks.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{self, before_last};
use crate::play::GameId;

#[test]
fn a_draw_offer_notifies_and_only_the_opponent_can_accept_it() {
    let (world, ana, bo) = game_under_way("");
    let offer = ana.run("/hive draw");
    offer.says_publicly("offers a draw").notifies(&[&bo]);
    ana.press(&offer, "Accept").is_refused(Refusal::OwnOffer);
    world.member("Cy").press(&offer, "Accept").is_refused(Refusal::NotAPlayer);
    world.restart();
    bo.press(&offer, "Accept").says_publicly("draw, by agreement").notifies(&[&ana]);
}

#[test]
fn an_open_offer_shows_on_the_board_and_in_the_inbox() {
    let (_, ana, bo) = game_under_way("");
    ana.run("/hive draw");
    let board = ana.play("wQ -wA1");
    board.says("offers a draw");
    bo.press(&board, "More").button("Accept draw");
    bo.run("/hive games").says("draw offered");
    bo.press(&board, "Accept draw").says_publicly("by agreement");
}

#[test]
fn an_offer_lapses_when_the_opponent_moves_instead() {
    let (_, ana, bo) = game_under_way("");
    let offers = ["/hive draw", "/hive takeback"].map(|command| bo.run(command));
    ana.play("wQ -wA1").omits("offers").omits("take back");
    for offer in offers {
        ana.press(&offer, "Accept").is_refused(Refusal::OfferClosed);
    }
}

#[test]
fn an_offer_cannot_be_repeated_within_a_turn() {
    for command in ["/hive draw", "/hive takeback"] {
        let (_, ana, bo) = game_under_way("");
        let first = bo.run(command);
        bo.run(command).is_refused(Refusal::OfferAlreadyOpen);
        ana.press(&first, "Decline").says_publicly("declined").notifies(&[&bo]);
        bo.run(command).is_refused(Refusal::OfferRepeated);
        ana.play("wQ -wA1");
        bo.run(command).notifies(&[&ana]);
        ana.press(&first, "Accept").is_refused(Refusal::OfferClosed);
    }
}

#[test]
fn a_takeback_undoes_the_askers_last_move_and_any_reply() {
    let (world, ana, bo) = game_under_way("");
    ana.play("wQ -wA1");
    let request = ana.run("/hive takeback");
    request.says_publicly("asks to take back").notifies(&[&bo]);
    assert_eq!(bo.press(&request, "Accept").notifies(&[&ana]).plies(), 2);

    play([&ana, &bo], "wS1 -wA1;bQ bG1-");
    world.wait(2.days());
    let board = bo.press(&ana.run("/hive takeback"), "Accept");
    assert_eq!(board.says(&world.time_in(3.days())).plies(), 2);
    world.restart();
    assert_eq!(ana.play("wB1 -wA1").plies(), 3);
}

#[test]
fn a_takeback_reaches_across_a_forced_pass() {
    let stuck = samples::position("forced pass");
    let (before_blow, blow) = before_last(&stuck);
    let (start, blunder) = before_last(&before_blow);
    let (_, victim, attacker) = game_from(&start);
    play([&victim, &attacker], &format!("{blunder};{blow}")).says("passed");
    let board = victim.press(&attacker.run("/hive takeback"), "Accept");
    assert_eq!(board.game().moves(), before_blow.moves());

    attacker.play(&blow);
    let board = attacker.press(&victim.run("/hive takeback"), "Accept");
    assert_eq!(board.game().moves(), start.moves());
    victim.run("/hive takeback").is_refused(Refusal::NothingToTakeBack);
}

#[test]
fn a_picker_from_before_a_takeback_plays_nothing() {
    let (_, ana, bo) = game_under_way("");
    let preview = ana.preview(&ana.board(), "wQ -wA1");
    ana.press(&bo.run("/hive takeback"), "Accept");
    bo.play("bS1 wA1-");
    assert_eq!(ana.press(&preview, "Confirm").is_refused(Refusal::Stale(GameId(1))).plies(), 2);
}
