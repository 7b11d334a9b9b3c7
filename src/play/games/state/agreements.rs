//! Draws and takebacks, which both players must agree to.

use super::GameState;
use crate::play::{
    Audience, Draw, Event, EventKind, Moment, Offer, OfferKind, Offers, Outcome, Refusal, mover_of,
};
use crate::rules::{Color, Move};

impl GameState {
    /// Offering a draw to someone who offers one accepts theirs. The computer answers at once.
    pub fn offer(&mut self, by: Color, kind: OfferKind, now: Moment) -> Result<Event, Refusal> {
        self.info.check_running()?;
        let against_computer = self.info.computer().is_some();
        match kind {
            OfferKind::Draw if against_computer => return Err(Refusal::ComputerPlaysOn),
            OfferKind::Takeback if against_computer => {
                let kind = self.take_back(by, now)?;
                return Ok(self.info.event(kind, Audience::One(!by)));
            }
            OfferKind::Draw => {
                if let Some(theirs) = self.info.offers.find(kind, !by) {
                    return self.accept(by, theirs, now);
                }
            }
            OfferKind::Takeback => {
                self.last_choice_of(by)?;
            }
        }
        let offer = Offer { kind, by, at: self.info.version };
        self.info.offers.make(offer)?;
        Ok(self.info.event(EventKind::Offered(offer), Audience::One(!by)))
    }

    pub fn accept(&mut self, by: Color, offer: Offer, now: Moment) -> Result<Event, Refusal> {
        self.info.offers.check_answer(offer, by)?;
        let kind = match offer.kind {
            OfferKind::Draw => {
                self.finish(Outcome::Drawn(Draw::Agreement));
                EventKind::Ended
            }
            OfferKind::Takeback => self.take_back(offer.by, now)?,
        };
        Ok(self.info.event(kind, Audience::One(offer.by)))
    }

    pub fn decline(&mut self, by: Color, offer: Offer) -> Result<Event, Refusal> {
        self.info.offers.check_answer(offer, by)?;
        self.info.offers.decline(offer);
        Ok(self.info.event(EventKind::Declined(offer), Audience::One(offer.by)))
    }

    /// The index of the move that a takeback for this side goes back to. A pass is no choice.
    pub fn last_choice_of(&self, color: Color) -> Result<usize, Refusal> {
        if self.info.terms.rated {
            return Err(Refusal::RatedTakeback);
        }
        let moves = self.game.moves();
        (self.info.opening_plies..moves.len())
            .rfind(|&ply| mover_of(ply) == color && moves[ply] != Move::Pass)
            .ok_or(Refusal::NothingToTakeBack)
    }

    fn take_back(&mut self, asker: Color, now: Moment) -> Result<EventKind, Refusal> {
        self.game = self.game.rewound(self.last_choice_of(asker)?);
        // Both were made for a position that is gone.
        self.plans.lines.clear();
        self.info.offers = Offers::default();
        self.info.charge_without_move(now);
        self.begin_turn(now);
        Ok(EventKind::TookBack { asker })
    }
}
