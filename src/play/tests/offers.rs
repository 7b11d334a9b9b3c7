use ::time::ext::NumericalDuration;

use super::*;
use crate::rules::Color::{self, Black, White};

fn offer(state: &mut GameState, by: Color, kind: OfferKind) -> Result<Offer, Refusal> {
    let at = state.info.version;
    state.offer(by, kind, Moment(0)).map(|_| Offer { kind, by, at })
}

#[test]
fn a_draw_offer_outlasts_its_own_move_and_lapses_at_the_reply() {
    let (mut state, now) = (under_way(Terms::default()), at(1.hours()));
    let draw = offer(&mut state, White, OfferKind::Draw).unwrap();
    play(&mut state, "wQ -wA1", now).unwrap();
    assert_eq!(state.info.offers.open(), [draw]);
    play(&mut state, "bQ bG1-", now).unwrap();
    assert_eq!(state.accept(Black, draw, now), Err(Refusal::OfferClosed));
}

#[test]
fn two_draw_offers_make_a_draw_but_nobody_accepts_their_own() {
    let mut state = under_way(Terms::default());
    let draw = offer(&mut state, White, OfferKind::Draw).unwrap();
    assert_eq!(state.accept(White, draw, Moment(0)), Err(Refusal::OwnOffer));
    offer(&mut state, Black, OfferKind::Draw).unwrap();
    assert_eq!(state.info.outcome, Some(Outcome::Drawn(Draw::Agreement)));
}

#[test]
fn a_declined_offer_comes_again_only_after_a_move() {
    let mut state = under_way(Terms::default());
    let draw = offer(&mut state, White, OfferKind::Draw).unwrap();
    state.decline(Black, draw).unwrap();
    assert_eq!(offer(&mut state, White, OfferKind::Draw), Err(Refusal::OfferRepeated));
    play(&mut state, "wQ -wA1", at(1.hours())).unwrap();
    let again = offer(&mut state, White, OfferKind::Draw).unwrap();
    assert_eq!(state.info.offers.open(), [again]);
}

#[test]
fn a_takeback_undoes_the_askers_move_and_any_reply() {
    for (asker, plies_left) in [(White, 0), (Black, 1)] {
        let mut state = under_way(Terms::default());
        let takeback = offer(&mut state, asker, OfferKind::Takeback).unwrap();
        state.accept(!asker, takeback, at(1.hours())).unwrap();
        assert_eq!((state.game.moves().len(), state.info.turn), (plies_left, asker));
    }
    let ask = |mut state| offer(&mut state, White, OfferKind::Takeback);
    assert_eq!(ask(under_way(rated())), Err(Refusal::RatedTakeback));
    assert_eq!(ask(begin(Terms::default())), Err(Refusal::NothingToTakeBack));
}
